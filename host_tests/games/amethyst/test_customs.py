"""Table talk and giving up in the rules, the saves and the records, and when a round counts as hopeless."""

import pytest

from games.amethyst.helpers import GIVING_UP, TALK, dig_east, discard_round, new_game, play
from steinreich.core.amethyst import hindsight, outlook
from steinreich.core.amethyst.layout import DIGGING, GIVE_UP, SAYS_STONE, SAYS_TREASURE, UNMASKING
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import GOALS
from steinreich.core.game import TABLE, Illegal
from steinreich.core.match import Seat
from steinreich.core.rng import seed_from_number
from steinreich.firmware.games.amethyst import setup
from steinreich.tools import records
from steinreich.tools.records.reader import RecordError
from support.playouts import Playout

DEAL = (
    "game: amethyst\nplayers: 3\nsaboteurs 1: 2\ngoals 1: stone-ne treasure stone-nw\ndeck 1: map ew ew ew ns ns map\n"
)


def is_hopeless(game):
    task = outlook.hopeless(game.view(TABLE))
    while True:
        try:
            next(task)
        except StopIteration as end:
            return end.value


def test_a_map_and_its_claim_are_one_turn_and_a_lie_is_allowed():
    game = play(new_game(options=TALK), "map middle")
    assert (game.seat, game.turns, sorted(game.legal())) == (0, 0, [0, 1, 2])
    play(game, "claim treasure", "ew 1,0")
    assert (game.seat, game.turns, game.view(TABLE).claims) == (2, 2, bytes((SAYS_TREASURE, 0)))


def test_no_claim_follows_the_last_card_of_a_round():
    assert play(discard_round(new_game(options=TALK), 66), "map upper").phase == UNMASKING


def test_a_game_without_customs_has_no_new_actions_and_the_first_format():
    game = play(new_game(), "map middle")
    assert (game.seat, game.to_bytes()[0]) == (1, 1)
    for action in (SAYS_TREASURE, SAYS_STONE, GIVE_UP):
        with pytest.raises(Illegal):
            game.apply(action)


def test_giving_up_pays_the_saboteurs_and_shows_the_treasure():
    game = play(new_game(saboteurs=(1, 4), options=GIVING_UP), "ew 1,0", "ew 2,0", "give up")
    assert game.view(TABLE).goals == game.goals
    game.apply(0)
    assert (list(game.totals), game.round, game.opener) == ([0, 3, 0, 0, 3], 1, 2)


@pytest.mark.parametrize(
    ("options", "claims"), [(TALK, b"\1\0"), (TALK, b"\0\3"), (TALK, b""), (TALK, bytes(3)), (GIVING_UP, b"\0\1")]
)
def test_a_save_with_impossible_claims_is_refused(options, claims):
    game = play(new_game(options=options), "ew 1,0", "map upper")
    Game.from_bytes(game.to_bytes())
    game.claims = claims
    with pytest.raises(ValueError, match="claims"):
        Game.from_bytes(game.to_bytes())


def test_a_record_may_leave_out_a_silence():
    game = records.read_record(DEAL + "customs: table-talk, giving-up\nmap upper\nmap lower\nclaim stone\n")
    assert records.summarize(game)["claims"] == [{"seat": 1, "goal": "lower", "claim": "stone"}]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("map upper\nclaim stone", "add 'customs: table-talk'"),
        ("give up", "add 'customs: giving-up'"),
        ("customs: table-tlak", "table-talk"),
        ("customs: table-talk\nclaim stone", "follows a map"),
        ("customs: table-talk\nmap upper\nclaim gold", "write 'claim treasure'"),
    ],
)
def test_a_wrong_custom_in_a_record_says_what_to_write(lines, reason):
    with pytest.raises(RecordError, match=reason):
        records.read_record(DEAL + lines)


@pytest.mark.parametrize(("level", "talks"), [(-1, [False, True, False]), (0, [True, True, False])])
def test_table_talk_is_on_by_default_only_when_a_computer_sits(level, talks):
    seats = [Seat(0), Seat(1), Seat(2, level)]
    options = [setup.prepare(seats, 0, bytes((0, value, 0))) for value in range(3)]
    assert [bool(setup.again(seats, each)[2] & 1) for each in options] == talks


@pytest.mark.parametrize(
    ("turns", "needed"),
    [
        ([], 7),
        (["ew 1,0", "ew 2,0", "ew 3,0"], 4),
        (["ew 1,0", "ew 2,0", "ew 3,0", "rockfall 2,0"], 5),
        (["ew 1,0", "ew 2,0", "dead-ew 3,0"], 6),
    ],
)
def test_a_round_is_hopeless_once_fewer_turns_are_left_than_cards_are_needed(turns, needed):
    game = discard_round(play(new_game(), *turns), 67 - needed)
    assert not is_hopeless(game)
    assert is_hopeless(discard_round(game, 68 - needed))


def test_a_shut_tunnel_is_hopeless_once_all_rockfalls_are_spent():
    game = play(new_game(), *["ew 1,0", "rockfall 1,0"] * 2, "ew 1,0")
    play(game, "dead-w 2,0", "dead-ew -1,0", "dead-s 0,1", "dead-ns 0,-1")
    assert not is_hopeless(game)
    assert is_hopeless(play(game, "rockfall 1,0", "dead-new 1,0"))


def test_a_round_is_hopeless_once_nobody_can_ever_dig_again():
    game = dig_east(new_game(3), 1)
    for card in ("repair-pick", "repair-pick", "repair-pick-lamp", "repair-pick-cart"):
        game.broken[0] = 1
        assert not is_hopeless(game)
        play(game, f"{card} 0")
    assert is_hopeless(play(game, "break-pick 0", "break-pick 1", "break-pick 2"))


def test_no_round_turns_up_a_goal_after_it_was_hopeless_and_hindsight_knows_its_roles():
    verdicts = 0
    for number in range(4):
        playout = Playout("amethyst", 5, b"", number)
        game, lost = playout.game, {}
        for _ in playout:
            goals = [game.table[cell] & 64 for cell in GOALS]
            assert lost.get(game.round, goals) == goals
            if game.phase == DIGGING and len(game.history) > 50 and is_hopeless(game):
                lost[game.round] = goals
            if game.phase == UNMASKING:
                secrets = hindsight.roles_and_goals(game.view(TABLE), seed_from_number(number))
                assert secrets == (game.saboteurs, game.goals)
        verdicts += len(lost)
    assert verdicts
