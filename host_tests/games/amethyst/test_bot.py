import pytest

from games.amethyst.helpers import STONE_NE, STONE_NW, TREASURE, dig_east, hold, new_game, play
from steinreich.core.amethyst import bot
from steinreich.core.amethyst.sample import sample
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools import vipercheck
from steinreich.tools.games.amethyst.notation import turn_text
from steinreich.tools.games.amethyst.tournament import RANDOM, seekers_win


def decide(game, level=HARD, hurry=False):
    *slices, (action,) = bot.think(game.view(game.seat), level, Rng(seed_from_number(5)), lambda: hurry)
    assert not any(slices)
    return action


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


@pytest.mark.parametrize(("seats", "level"), [(3, EASY), (7, NORMAL), (10, HARD)])
def test_the_choice_is_legal_and_depends_on_the_view_alone(seats, level):
    game = new_game(seats, options=b"\0\1", seed=seats)
    rng = Rng(seed_from_number(0))
    while not game.result():
        action = decide(game, level)
        assert decide(sample(game.view(game.seat), rng), level) == action
        assert decide(game, level, hurry=True) in game.legal()
        game.apply(action)


def test_the_flood_stays_within_what_viper_allows():
    with vipercheck.installed("steinreich.core.amethyst.native"):
        game = play(dig_east(new_game(), 7), *(f"ns 0,{y}" for y in range(1, 8)), "ew -1,0", "ew -2,0", "ew -3,0")
        assert decide(game) in game.legal()


def test_each_side_beats_a_random_player_in_its_place():
    def wins(seekers, saboteurs):
        return sum(seekers_win(deal, seekers, saboteurs) for deal in range(16))

    assert wins(RANDOM, HARD) < wins(HARD, HARD) < wins(HARD, RANDOM)
