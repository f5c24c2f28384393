"""Each opponent errs in its own way. The rungs are compared on the same positions, with the same dice."""

import zlib
from functools import cache
from itertools import pairwise

import pytest

from games.steinreich.bot_helpers import EDITIONS, played
from games.steinreich.tour import at
from games.steinreich.tour_ladder import WIDEST, name
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich import bot
from steinreich.core.steinreich.facts import FACTS
from steinreich.core.steinreich.layout import BERYL, EMERALD, EMPTY, RIM
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.view import printed_points
from steinreich.tools.games.steinreich import players, tournament
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.tournament.runtime import on_micropython
from support.layout import top, words

MOLE, DORMOUSE, MAGPIE, HARE, FROG, HEDGEHOG, BADGER, FOX, OWL, DRAGON = players.RUNGS


@pytest.fixture(scope="module")
def call():
    with on_micropython(players, {players.PATIENT: tournament.patient_source(3)}) as call:
        yield call


@pytest.fixture(scope="module")
def turns(call):
    """The games after a player's turn in each of 120 positions that two careless players have reached."""
    positions = []
    for deal in range(6):
        game = Game(2, b"", seed_from_number(deal))
        for action in call("play", [DORMOUSE, DORMOUSE], deal)[2]:
            if not game.step() and 8 <= game.turns < 28:
                positions.append(game.copy())
            game.apply(action)
    return cache(lambda player: [after(call, player, game, seed) for seed, game in enumerate(positions)])


def after(call, player, game, seed=0):
    return played(game, call("next_turn", player, game.to_bytes().hex(), seed))


def haul(game):
    return printed_points(game.latest().tiles)


def test_the_old_levels_are_rungs_and_keep_their_moves(call):
    assert sorted(FACTS.ladder) == list(range(10))
    assert [FACTS.ladder.index(level) + 1 for level in (EASY, NORMAL, HARD)] == [2, 5, 10]
    # Checksums of two games as the release with three levels played them.
    played_now = [call("play", seating, 1) for seating in ([DORMOUSE, FROG], [FROG, DRAGON])]
    assert [zlib.crc32(str(game).encode()) for game in played_now] == [1858113006, 2896871946]


def test_the_mole_misses_gems_at_the_end_of_long_lines(turns):
    def farthest_tool(game, square):
        ends = [end for end in game.reach(square) if game.area(end) == RIM and game.piece(end) != EMPTY]
        others = [end for end in ends if end != game.latest().target]
        return max(abs(end - square) // (1 if abs(end - square) < game.width else game.width) for end in others)

    def far_and_near(player):
        distances = [farthest_tool(game, square) for game in turns(player) for square in game.latest().taken]
        return sum(distance > 3 for distance in distances), sum(distance <= 3 for distance in distances)

    (far, near), (hares_far, hares_near) = far_and_near(MOLE), far_and_near(HARE)
    assert far < 0.6 * hares_far and near >= hares_near


def test_the_dormouse_sleeps_through_some_hauls_and_finds_others(turns):
    assert sum(map(haul, turns(DORMOUSE))) < 0.85 * sum(map(haul, turns(HARE)))
    assert sum(haul(its) >= haul(hares) > 0 for its, hares in zip(turns(DORMOUSE), turns(HARE), strict=True)) > 40


def test_the_magpie_gives_up_other_gems_for_emeralds_and_beryls(turns):
    def shiny_and_dull(player):
        shiny = [kind in (EMERALD, BERYL) for game in turns(player) for kind in game.latest().tiles]
        return shiny.count(True), shiny.count(False)

    (shiny, dull), (hares_shiny, hares_dull) = shiny_and_dull(MAGPIE), shiny_and_dull(HARE)
    assert shiny > 1.1 * hares_shiny and dull < 0.9 * hares_dull


def test_from_the_hare_to_the_badger_each_leaves_less_open(call):
    def conceded(rung):
        return sum(call("play", [rung, MAGPIE], deal)[1][1] for deal in range(16))

    assert all(more > less for more, less in pairwise(map(conceded, (HARE, FROG, HEDGEHOG, BADGER))))


def test_from_the_badger_up_each_looks_further_and_none_works_longer_than_hard(call, turns):
    state = turns(HARE)[5].to_bytes().hex()
    efforts = [call("effort", state, 1, level) for level in FACTS.ladder]
    assert [depth for _, depth, *_ in efforts[:-1]] == [1] * 7 + [2, 3] and efforts[-1][1] > 3
    assert max(nodes for nodes, *_ in efforts) < bot._BUDGET + 2 * bot._SLICE


def test_even_the_lowest_rung_is_far_from_random(call):
    assert tournament.match(call, MOLE, "random", 20, 0).share >= 0.9


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_rung_plays_every_edition_and_alike_on_both_runtimes(call, edition):
    assert call("play", players.RUNGS[:-1], 2, edition.hex())[0]
    assert call("play", [MOLE, MAGPIE], 2, edition.hex()) == players.play([MOLE, MAGPIE], 2, edition.hex())


def test_more_nodes_change_some_of_hards_moves(call, turns):
    positions = turns(HARE)[:12]
    same = [after(call, DRAGON, game).to_bytes() == after(call, players.PATIENT, game).to_bytes() for game in positions]
    assert 3 < sum(same) < 12


@pytest.mark.parametrize(
    ("against_greedy", "step", "met"), [(1, 15, True), (1, 12, False), (1, 18, False), (10, 15, False)]
)
def test_the_tournament_holds_each_step_to_its_band(against_greedy, step, met, capsys):
    def call(_, seating, deal):
        """Of 20 games, the higher rung wins `step`."""
        order = ["greedy", *players.RUNGS]
        higher = seating.index(max(seating, key=order.index))
        wins = against_greedy if "greedy" in seating else step
        return [[higher if 2 * deal + higher < wins else 1 - higher]]

    assert tournament.ladder(call, 0.05, 0) == met
    assert ("MISSED" not in capsys.readouterr().out) == met


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_the_opponent_is_shown_in_play_and_at_the_end(board):
    with Handheld(board, draw=False) as h:
        sprites = h.module("steinreich.firmware.packs").numbers
        at(h, 0, 0, computers={1: FACTS.ladder[2]})
        assert "Maggie" in words(h) and [sprite for sprite in sprites if "face" in sprite] == ["face3"]
        at(h, 0, 30, computers={1: FACTS.ladder[2]})
        assert words(h).count("1 left") == 2
        at(h, 0, 32, computers={0: HARD})
        name(h, 1)
        assert "Ember" in words(h) and WIDEST in words(h) and "face10" in sprites
        while top(h) != "victory":
            h.press("ok")
        assert "Ember's Cave" in words(h) and "face10" in sprites and "emblem" not in sprites
