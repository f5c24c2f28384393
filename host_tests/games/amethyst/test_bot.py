from pathlib import Path

import pytest

from games.amethyst.helpers import STONE_NE, STONE_NW, TREASURE, action, dig_east, hold, new_game, play
from steinreich.core.amethyst import bot
from steinreich.core.amethyst.bot_layout import GOAL_ROWS
from steinreich.core.amethyst.bot_mind import PATHS, Mind
from steinreich.core.amethyst.cards import action_for, card_of, turned
from steinreich.core.amethyst.deal import pile
from steinreich.core.amethyst.layout import (
    DEAD_END,
    DIGGING,
    DISCARD,
    GIVE_UP,
    GIVING_UP,
    ROCKFALL,
    SAYS_STONE,
    SAYS_TREASURE,
    TABLE_TALK,
    TARGET_MASK,
)
from steinreich.core.amethyst.sample import sample
from steinreich.core.amethyst.table import GOALS, column_of
from steinreich.core.amethyst.view import place_of
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools import vipercheck
from steinreich.tools.games.amethyst.notation import turn_text
from steinreich.tools.games.amethyst.players import hopeful_plays
from steinreich.tools.records import read_file

FAILING = Path(__file__).parents[2] / "samples" / "failing"
TALK = bytes((0, 1, TABLE_TALK))


def decide(game, level=HARD, hurry=False, seed=5):
    *slices, (action,) = bot.think(game.view(game.seat), level, Rng(seed_from_number(seed)), lambda: hurry)
    assert not any(slices)
    return action


def chances(game, viewer):
    """The percentages that each seat is a saboteur, and that each goal is the treasure."""
    mind = Mind(game.view(viewer))
    list(mind.study())
    return mind.chances[: game.seats], mind.chances[GOAL_ROWS : GOAL_ROWS + 3]


def read_map(game, goal, claim):
    play(game, f"map {goal}").apply(action(game, f"claim {claim}"))
    return game


def choice(game, *hand):
    game.hands[game.seat] = bytes(hold(game, name) for name in hand)
    return turn_text(game, decide(game))


def test_a_seeker_digs_towards_the_goals_and_never_lays_a_dead_end():
    game = dig_east(new_game(saboteurs=(3, 4)), 2)
    assert choice(game, "dead-ew", "ew", "ns") == "ew 3,0"
    assert choice(game, "dead-ew") == "discard dead-ew"


@pytest.mark.parametrize(
    ("goals", "turn"), [((TREASURE, STONE_NE, STONE_NW), "nw"), ((STONE_NE, STONE_NW, TREASURE), "sw")]
)
def test_a_seeker_reads_a_map_and_heads_for_the_treasure(goals, turn):
    game = new_game(3, goals, saboteurs=(1,))
    assert choice(game, "map", "ns").startswith("map")
    dig_east(play(game, f"map {'upper' if goals[0] == TREASURE else 'lower'}"), 5)
    assert choice(game, "nw", "ne") == f"{turn} 6,0"


def test_a_seeker_breaks_only_the_tools_of_a_seat_that_obstructed():
    game = play(new_game(saboteurs=(3, 4)), "ew 1,0", "ew 2,0")
    assert choice(game, "break-pick") == "discard break-pick"
    play(game, "ew 3,0", "dead-ew 4,0", "discard map")
    assert choice(game, "break-pick") == "break-pick 3"
    assert choice(game, "rockfall") == "rockfall 4,0"


def test_a_seeker_repairs_itself_and_friends_but_no_suspect():
    game = play(new_game(saboteurs=(0, 4)), "dead-ew 1,0", "break-pick 0")
    assert choice(game, "repair-pick") == "discard repair-pick"
    assert choice(play(game, "break-pick 3"), "repair-pick") == "repair-pick 3"


def test_a_saboteur_bluffs_at_first_and_obstructs_later():
    hand = ("dead-ew", "break-pick", "nes")
    assert not choice(new_game(saboteurs=(0, 4)), *hand).startswith(("dead", "break"))
    assert choice(dig_east(new_game(saboteurs=(0, 4)), 5), *hand) == "dead-ew 6,0"


def test_a_seeker_turns_up_a_goal_although_another_is_further_off():
    game = read_file(str(FAILING / "seeker-will-not-finish.txt"))
    assert turn_text(game, decide(game)) == "sw 8,-1"


def test_a_saboteur_does_not_dig_up_the_treasure():
    game = read_file(str(FAILING / "saboteur-digs-treasure.txt"))
    assert hopeful_plays(game)
    assert decide(game) not in hopeful_plays(game)


def wander(game, rng):
    """An action that tends towards the goals, and then puts paths, holes and claims all around them."""
    legal = game.legal()
    if game.view(game.seat).claiming:
        return legal[rng.below(len(legal))]
    hopeful = hopeful_plays(game)
    legal = [each for each in legal if each not in hopeful or not rng.below(6)]
    digs = [each for each in legal if card_of(each) < DEAD_END and each & TARGET_MASK != DISCARD]
    if digs and rng.below(6):
        return min(digs, key=lambda each: abs(column_of(GOALS[0]) - column_of(place_of(game, each))) * 2 + rng.below(3))
    legal = [each for each in legal if not DEAD_END < card_of(each) < ROCKFALL or each & TARGET_MASK == DISCARD]
    return legal[rng.below(len(legal))]


def test_a_seeker_who_can_turn_up_a_goal_that_may_be_the_treasure_does_and_a_saboteur_never():
    rng = Rng(seed_from_number(1))
    met = [0, 0]
    for seed in range(32):
        game = dig_east(new_game(3 + seed % 8, options=TALK, seed=seed), 5)
        game.goals = (game.goals * 2)[seed % 3 :][:3]
        while game.phase == DIGGING:
            view = game.view(game.seat)
            hopeful = not view.claiming and hopeful_plays(game)
            if hopeful:
                saboteur = view.is_saboteur(game.seat)
                met[saboteur] += 1
                assert (decide(game, seed % 3 if seed % 2 else HARD) in hopeful) != saboteur, (seed, game.turns)
            game.apply(wander(game, rng))
    assert min(met) > 40


def test_the_computer_counts_the_paths_that_are_in_the_box():
    box = [min(card, turned(card)) for card in pile("deck") if card < DEAD_END]
    assert list(PATHS) == [box.count(card) for card in range(DEAD_END)]


def test_a_saboteur_who_only_discards_is_suspected_and_attacked():
    game = new_game(saboteurs=(3, 4))
    play(game, "ew 1,0", "ew 2,0", "ew 3,0", "discard map", "discard map")
    play(game, "ew 4,0", "discard map", "discard map", "discard map", "discard map")
    seats, _ = chances(game, 0)
    assert max(seats[:3]) < 20 < 80 < min(seats[3:])
    assert choice(game, "break-pick") in ("break-pick 3", "break-pick 4")


def test_discarding_with_a_broken_tool_is_no_guilt():
    game = play(new_game(saboteurs=(3, 4)), "break-pick 1")
    assert chances(game, 3) == chances(play(game, "discard map"), 3)


def test_a_seeker_whose_hunch_was_right_is_not_punished():
    game = play(new_game(saboteurs=(3, 4)), "ew 1,0", "break-pick 3", "ew 2,0", "discard map", "ew 3,0")
    assert choice(game, "break-lamp") != "break-lamp 1"
    play(game, "ew 4,0", "ew 5,0", "discard map", "rockfall 2,0", "discard map")
    seats, _ = chances(game, 0)
    assert seats[1] < 20 < 90 < seats[3]


def test_whoever_repairs_a_saboteur_shares_the_suspicion():
    def suspicion(turn):
        game = play(new_game(saboteurs=(1, 3)), "map upper", "dead-ew 1,0", "break-pick 1", turn, "map upper")
        return chances(game, 0)[0][3]

    assert suspicion("map upper") < 60 < 80 < suspicion("repair-pick 1")


def test_the_suspicions_add_up_to_the_saboteurs_at_the_table():
    game = play(new_game(10, saboteurs=(1, 2, 3, 4)), "ew 1,0", "dead-ew 2,0", "break-pick 0", "discard map")
    for viewer in (0, 1):
        seats, goals = chances(game, viewer)
        assert seats[viewer] == 100 * viewer
        assert 390 < sum(seats) <= 400 and 97 < sum(goals) <= 100


def claims(saboteur, goal, level=HARD):
    game = play(new_game(saboteurs=(0 if saboteur else 1, 4), options=TALK), f"map {goal}")
    return [decide(game, level, seed=seed) for seed in range(40)]


@pytest.mark.parametrize("level", [EASY, HARD])
def test_a_seeker_tells_the_truth_and_a_saboteur_lies_mostly_about_the_treasure(level):
    assert set(claims(False, "upper", level)) == {SAYS_TREASURE}
    assert set(claims(False, "lower", level)) == {SAYS_STONE}
    assert 0 < claims(True, "lower", level).count(SAYS_TREASURE) < 20
    assert 20 < claims(True, "upper", level).count(SAYS_STONE) < 40


def test_a_saboteur_never_calls_two_goals_the_treasure():
    game = play(new_game(3, saboteurs=(0,), options=bytes((2, 1, TABLE_TALK))), "discard map")
    play(read_map(game, "lower", "treasure"), "discard map", "discard map", "map upper")
    assert {decide(game, seed=seed) for seed in range(20)} == {SAYS_STONE}


@pytest.mark.parametrize(("goal", "turn"), [("upper", "nw"), ("lower", "sw")])
def test_a_seeker_follows_the_claim_of_a_seat_that_has_helped(goal, turn):
    game = read_map(dig_east(new_game(saboteurs=(3, 4), options=TALK), 5), goal, "treasure")
    assert choice(game, "nw", "ne") == f"{turn} 6,0"


def test_of_two_claims_that_clash_the_innocent_seats_counts():
    game = play(new_game(saboteurs=(1, 4), options=TALK), "ew 1,0", "dead-ew 2,0", "map middle")
    game.apply(SAYS_STONE)
    play(game, "discard map", "discard map", "discard map")
    read_map(read_map(game, "lower", "treasure"), "upper", "treasure")
    _, (upper, _, lower) = chances(game, 0)
    assert lower < 25 < 70 < upper


def test_a_lie_that_a_seeker_has_seen_through_marks_the_liar():
    def suspicion(claim):
        game = read_map(read_map(new_game(saboteurs=(1, 4), options=TALK), "upper", "nothing"), "upper", claim)
        return chances(game, 0)[0][1]

    assert suspicion("treasure") < suspicion("nothing") < 90 < suspicion("stone")


def test_the_computer_never_gives_a_round_up():
    game = new_game(options=bytes((0, 1, GIVING_UP)))
    play(game, "dead-w 1,0", "dead-e -1,0", "dead-s 0,1", "dead-n 0,-1")
    while game.phase == DIGGING:
        assert GIVE_UP in game.legal() and decide(game) != GIVE_UP
        game.apply(action_for(game.hands[game.seat][0], DISCARD))


@pytest.mark.parametrize(("seats", "level"), [(3, EASY), (7, NORMAL), (10, HARD)])
def test_the_choice_is_legal_and_depends_on_the_view_alone(seats, level):
    game = new_game(seats, options=TALK, seed=seats)
    rng = Rng(seed_from_number(0))
    while not game.result():
        action = decide(game, level, seed=game.turns)
        assert decide(sample(game.view(game.seat), rng), level, seed=game.turns) == action
        assert decide(game, level, hurry=True) in game.legal()
        game.apply(action)


def test_the_inner_loops_stay_within_what_viper_allows():
    """The tunnel leaves the computer's grid, and the evidence against ten seats is as lopsided as it can be."""
    game = play(dig_east(new_game(10), 7), *(f"ns 0,{y}" for y in range(1, 8)), "ew -1,0", "ew -2,0", "ew -3,0")
    hold(game, "nesw")
    with vipercheck.installed("steinreich.core.amethyst.native"):
        assert decide(game) in game.legal()
        for weight in (-999, 999):
            mind = Mind(game.view(0))
            for row in range(GOAL_ROWS + 3):
                for seat in range(10):
                    mind.note(row, seat, weight if (row + seat) % 3 else -weight)
            list(mind.study())
            assert 390 < sum(mind.chances[:10]) <= 400
