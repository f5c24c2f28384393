"""Names and finished games for the tests of players, set up without going through the menus."""

from functools import cache

from steinreich.core.game import EASY
from steinreich.core.games import facts, rules
from steinreich.core.match_layout import PERSON
from steinreich.core.names import name_from_text
from steinreich.core.rng import seed_from_number
from steinreich.tools.device.matches import RANDOM, decide, play_out
from support.layout import select, top

# No name that can be entered is wider than one of these in any font; test_names.py proves that.
WIDEST = ("Wüwwwww", "ßüüüüüüüíí", "Íímmmmmm", "Auuuuuuuu")
KEYS = "abcdefghijklmnopqrstuvwxyzäöüßáéíóúñ- "
DIGITS = "1234567890"


def enter(h, text, keys=KEYS, done=True):
    """Type on the keypad."""
    for character in text.lower():
        select(h, keys.index(character))
    if done:
        select(h, len(keys) + 1)


def players(h):
    return h.module("steinreich.firmware.players").Players()


def add(h, *names):
    """The new players' numbers."""
    return [players(h).add(name_from_text(name)) for name in names]


def achieved(h, game_id="steinreich"):
    return h.module("steinreich.firmware.achievements").Achievements(game_id)


def tally(h, game_id="steinreich"):
    return h.module("steinreich.firmware.history").Tally(game_id).values


@cache
def whole_game(game_id, seats, seed):
    """The actions of a finished game, and its result."""
    game = rules(game_id)(seats, b"", seed_from_number(seed))
    level = RANDOM if game_id in ("steinreich", "amethyst") else EASY
    return play_out(game, seed, lambda view, rng: decide(game_id, level, view, rng)), game.result()


def won_by(seat, skip=0):
    """The seed of a Steinreich game that this seat wins."""
    return [seed for seed in range(24) if whole_game("steinreich", 2, seed)[1].winners == [seat]][skip]


def finished(h, who, seed=0, flags=0, game_id="steinreich"):
    """A finished match. `who` has a player's number, a computer's level or PERSON for each seat."""
    matches, names = h.module("steinreich.core.match"), players(h).names
    seats = [matches.Seat(emblem, PERSON if one in names else one) for emblem, one in enumerate(who)]
    for seat, one in zip(seats, who, strict=True):
        if one in names:
            seat.player, seat.name = one, names[one]
    assert len(seats) >= facts(game_id).fewest_seats
    game = h.module(f"steinreich.core.{game_id}.rules").Game(len(seats), b"", seed_from_number(seed))
    match = matches.Match(game, seed_from_number(seed), seats, flags)
    for action in whole_game(game_id, len(seats), seed)[0]:
        match.apply(action)
    return match


def count(h, who, seed=0, flags=0, game_id="steinreich"):
    assert h.module("steinreich.firmware.history").Tally(game_id).count(finished(h, who, seed, flags, game_id))


def show_results(h, match, game_id="steinreich"):
    """Save a finished match, and go on to its results."""
    slots = h.module("steinreich.firmware.storage").Slots(game_id)
    session = h.module("steinreich.firmware.session").Session(h.app, game_id, match, slots)
    session.save()
    h.app.settings.set("last", game_id)
    h.module("steinreich.firmware.flow").show(h.app, session)
    h.settle()
    on_to_results(h)


def on_to_results(h):
    for _ in range(100):
        if top(h) == "results":
            return
        h.press("ok")
    raise AssertionError(f"stuck on {top(h)}")


def to_lobby(h, game_id="steinreich"):
    h.module("steinreich.firmware.flow").leave_to_lobby(h.app, game_id)
    h.settle()


def back_to(h, name):
    for _ in range(30):
        if top(h) == name:
            return
        h.press("back")
    raise AssertionError(f"stuck on {top(h)}")
