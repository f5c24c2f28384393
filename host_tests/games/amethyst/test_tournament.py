"""The computer's strength, in matches short enough for a test. `make tournament` has the long ones."""

import zlib

import pytest

from steinreich.core.amethyst.layout import DIGGING
from steinreich.core.amethyst.rules import Game
from steinreich.core.game import EASY, HARD
from steinreich.core.rng import seed_from_number
from steinreich.tools.device.matches import play_out
from steinreich.tools.games.amethyst import players, tournament
from steinreich.tools.games.amethyst.players import REFERENCE
from steinreich.tools.tournament.stats import Rate


@pytest.fixture(scope="module")
def call():
    with tournament.runtime() as call:
        yield call


@pytest.mark.parametrize(("seats", "checksum"), [(3, 2817351774), (5, 2636652133), (10, 1956443406)])
def test_the_reference_plays_as_its_release_did(seats, checksum):
    """The checksums are of the actions that release cc4ab9a's own code took in these rounds."""
    game = Game(seats, b"\0\1", seed_from_number(0))
    actions = play_out(game, 0, lambda view, rng: players.choose(REFERENCE, view, rng), lambda: game.phase != DIGGING)
    assert zlib.crc32(repr(actions).encode()) == checksum


def test_hard_beats_easy_on_both_sides(call):
    def wins(seekers, saboteurs):
        return sum(call("seekers_win", deal, seekers, saboteurs, 5, True) for deal in range(24))

    assert wins(EASY, HARD) < wins(HARD, HARD) < wins(HARD, EASY)


@pytest.mark.parametrize("trial", ["finishing", "discarder", "hunch"])
def test_a_trial_ends_alike_on_micropython_and_cpython(call, trial):
    assert call(trial, 1, HARD) == getattr(players, trial)(1, HARD)


def test_the_trials_tell_the_computer_from_the_reference(call):
    def figures(player):
        suspected = sum(call("discarder", deal, player)[0] for deal in range(8))
        return suspected, sum(bool(call("hunch", deal, player)) for deal in range(8))

    (suspected, punished), (suspected_then, punished_then) = figures(HARD), figures(REFERENCE)
    assert suspected_then == 0 and suspected >= 6
    assert punished < punished_then


def test_a_lead_is_clear_only_if_the_intervals_are_apart():
    assert tournament.clearly_more(Rate(70, 100), Rate(45, 100))
    assert not tournament.clearly_more(Rate(60, 100), Rate(45, 100))
