"""Non-interference on real MicroPython: seat 1's secrets change no byte on the bus outside its own private screens."""

import pytest

from games.amethyst.helpers import STONE_NE, STONE_NW, TREASURE, dig_east, hold, new_game
from steinreich.core.amethyst.layout import START
from steinreich.firmware.games.amethyst.steps import ROLE
from steinreich.tools.sim.handheld import Handheld
from support.layout import select, start_game

OWNER = 1
ABSENT = 9  # a seat with no private screens, so that its digest covers the whole bus
BIN = "bin"


def hand(game, seat, *names):
    deciding, game.seat = game.seat, seat
    game.hands[seat] = bytes([hold(game, name) for name in names])
    game.seat = deciding
    return game


def first_turns(*cards, **options):
    return hand(new_game(**{"saboteurs": (3, 4)} | options), OWNER, *cards or ("ew", "map", "rockfall"))


def discard(index):
    """Past the hand-over and the role to the bin."""
    return ["ok", BIN, index]


def role(variant):
    return first_turns(saboteurs=(3, (4, OWNER)[variant])), discard(0)


def cards_in_hand(variant):
    return first_turns(*[("ew", "map", "ns"), ("rockfall", "repair-pick", "dead-ew")][variant]), discard(0)


def card_discarded(variant):
    return first_turns(), discard(variant)


def cards_beside_one_that_flies(variant):
    return first_turns(*[("ew", "map", "ns"), ("rockfall", "ew", "dead-ew")][variant]), ["ok", "ok", variant, 0]


def card_drawn(variant):
    """The hand is opened again a lap later."""
    game = first_turns()
    game.deck = game.deck[:1] + (b"\x38", b"\x30")[variant] + game.deck[2:]
    return game, discard(0) * 5 + ["ok"]


def goal_seen(variant):
    goals = [(TREASURE, STONE_NE, STONE_NW), (STONE_NE, TREASURE, STONE_NW)][variant]
    return first_turns(goals=goals), ["ok", "ok", 1, "ok", "ok"]


def total(variant):
    game = first_turns()
    game.totals[OWNER] = 7 * variant
    return game, discard(0)


def cursor_and_scrolling(variant):
    game = first_turns("nesw", "map")
    for y in range(1, 7):
        game.table[START - y] = 5
    return game, ["ok", "ok", *([0, "far", "back", 1, "back"] if variant else []), BIN, 0]


def _found(gems):
    game = dig_east(new_game(goals=(STONE_NE, TREASURE, STONE_NW), saboteurs=(3, 4)), 7)
    game.gems = gems + game.gems[5:]
    return game


def cards_on_offer(variant):
    return _found([b"\1\1\1\1\1", b"\1\2\2\1\2"][variant]), ["ok", "ok", "ok", 0]


def card_picked(variant):
    return _found(b"\1\2\2\1\2"), ["ok", "ok", "ok", variant]


def presses_for(board, game, script, monkeypatch):
    """The saved files, and the presses that follow a script of button names and picker choices."""
    with Handheld(board, draw=False) as h:
        start_game(h, "amethyst", state=game.to_bytes())
        files, made, press = h.files(), [], h.press
        monkeypatch.setattr(h, "press", lambda name: (made.append(name), press(name)))
        for step in script:
            screen = h.app.screens.top
            if step == BIN:
                if screen.step == ROLE:  # a first turn's role is still up
                    h.press("ok")
                select(h, len(screen.view.hand))
            elif step == "far":
                top = min(range(len(screen.offered)), key=lambda index: screen.picker.ys[index])
                while screen.picker.index != top:
                    h.press("up" if h.app.buttons.dpad else "next")
            elif isinstance(step, int):
                select(h, step)
            else:
                h.press(step)
        return files, made


def digests(board, scene, variant, monkeypatch):
    game, script = scene(variant)
    if not game.phase:  # the seats before and after the owner open their own screens too
        script = discard(0) + script + ["ok", "ok"] * (scene is not card_drawn)
    files, presses = presses_for(board, game, script, monkeypatch)
    with Handheld(board, runtime="micropython", heap="1M", files=files) as h:
        h.press(*presses)
        assert not h.errors, h.error_report()
        return h.public_digest(OWNER), h.public_digest(ABSENT), [tone for _, tone in h.chip.sounds]


SCENES = [role, cards_in_hand, card_discarded, card_drawn, goal_seen, total, cursor_and_scrolling]


@pytest.mark.parametrize("board", ["devkit", "t-display"])
@pytest.mark.parametrize("scene", [*SCENES, cards_beside_one_that_flies, cards_on_offer, card_picked])
def test_a_secret_shows_to_its_owner_alone(board, scene, monkeypatch):
    (public, whole, sounds), (other_public, other_whole, other_sounds) = (
        digests(board, scene, variant, monkeypatch) for variant in (0, 1)
    )
    assert whole != other_whole, "the owner's own screens should differ"
    assert public == other_public
    assert sounds == other_sounds
