"""Non-interference on real MicroPython: seat 1's secrets change no byte on the bus outside its own private screens."""

import pytest

from games.amethyst.helpers import (
    FIRST_LOOK,
    GIVING_UP,
    STONE_NE,
    STONE_NW,
    TALK,
    TREASURE,
    dig_east,
    discard_round,
    hold,
    new_game,
)
from games.amethyst.tour import in_hand, open_log
from steinreich.core.amethyst.layout import START
from steinreich.firmware.games.amethyst.steps import ROLE
from steinreich.tools.sim.handheld import Handheld
from support.layout import select, start_game, tap_for_presses

OWNER = 1
ABSENT = 9  # a seat with no private screens, so that its digest covers the whole bus
BIN, LOG = "bin", "log"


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


def cards_beside_one_that_flies(variant):
    return first_turns(*[("ew", "map", "ns"), ("rockfall", "ew", "dead-ew")][variant]), ["ok", "ok", ("card", "ew"), 0]


def card_drawn(variant):
    """The hand is opened again a lap later."""
    game = first_turns()
    game.deck = game.deck[:1] + (b"\x38", b"\x30")[variant] + game.deck[2:]
    return game, discard(0) * 5 + ["ok"]


def goal_seen(variant):
    goals = [(TREASURE, STONE_NE, STONE_NW), (STONE_NE, TREASURE, STONE_NW)][variant]
    return first_turns(goals=goals), ["ok", "ok", ("card", "map"), "ok", "ok"]


def truth_behind_a_claim(variant):
    """The owner claims the treasure, once truly and once not, and the table reads that in the log."""
    goals = [(TREASURE, STONE_NE, STONE_NW), (STONE_NE, TREASURE, STONE_NW)][variant]
    return first_turns(goals=goals, options=TALK), ["ok", "ok", ("card", "map"), 2, 0, LOG, "ok", "ok", "back"]


def discard_in_the_log(variant):
    return first_turns(), [*discard(variant), LOG, "ok", "ok", "back"]


def role_at_the_first_look(variant):
    return first_turns(saboteurs=(3, (4, OWNER)[variant]), options=FIRST_LOOK), ["ok"] * 3 * 3


def hand_in_a_hopeless_round(variant):
    """The offer comes at the same turn, whether or not the owner holds a path."""
    game = discard_round(new_game(options=GIVING_UP), 56)
    game.hands[OWNER] = game.hands[OWNER][:-1] + (b"\x0a", b"\x38")[variant]
    return game, ["ok", BIN, 0] * 5 + ["ok"]


def total(variant):
    game = first_turns()
    game.totals[OWNER] = 7 * variant
    return game, discard(0)


def cursor_and_scrolling(variant):
    game = first_turns("nesw", "map")
    for y in range(1, 7):
        game.table[START - y] = 5
    return game, ["ok", "ok", *([("card", "nesw"), "far", "back", ("card", "map"), "back"] if variant else []), BIN, 0]


def _found(gems):
    game = dig_east(new_game(goals=(STONE_NE, TREASURE, STONE_NW), saboteurs=(3, 4)), 7)
    game.gems = gems + game.gems[5:]
    return game


def cards_on_offer(variant):
    return _found([b"\1\1\1\1\1", b"\1\2\2\1\2"][variant]), ["ok", "ok", "ok", "ok"]


def share_of_the_owner(variant):
    """The other seekers get the same, look at it, and the next round begins. Only the owner's second card differs."""
    return _found([b"\2\2\2\1\1", b"\2\2\2\2\1"][variant]), ["ok", "ok"] + ["ok", "ok"] * 3


def presses_for(board, game, script, monkeypatch):
    """The saved files, and the presses or taps that follow a script of button names and picker choices."""
    with Handheld(board, draw=False) as h:
        start_game(h, "amethyst", state=game.to_bytes())
        files, made = h.files(), []
        for kind in ("press", "tap", "touch", "lift"):
            real = getattr(h, kind)
            monkeypatch.setattr(h, kind, lambda *what, k=kind, real=real, **_: (made.append((k, what)), real(*what)))
        tap_for_presses(h)
        for step in script:
            screen = h.app.screens.top
            if step == BIN:
                if screen.step == ROLE:  # a first turn's role is still up
                    h.press("ok")
                select(h, len(screen.view.hand))
            elif step == LOG:
                open_log(h)
            elif isinstance(step, tuple):
                select(h, in_hand(h, step[1]))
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
    if not game.phase and scene not in WHOLE_SCRIPTS:  # the seats before and after the owner open their own screens too
        script = discard(0) + script + ["ok", "ok"] * (scene is not card_drawn)
    files, presses = presses_for(board, game, script, monkeypatch)
    with Handheld(board, runtime="micropython", heap="1M", files=files) as h:
        for kind, what in presses:
            getattr(h, kind)(*what)
        assert not h.errors, h.error_report()
        return h.public_digest(OWNER), h.public_digest(ABSENT), [tone for _, tone in h.chip.sounds]


SCENES = [role, cards_in_hand, card_drawn, goal_seen, total, cursor_and_scrolling, cards_beside_one_that_flies]
SCENES += [truth_behind_a_claim, discard_in_the_log, cards_on_offer, share_of_the_owner]
WHOLE_SCRIPTS = [role_at_the_first_look, hand_in_a_hopeless_round]
TOUCHED = [truth_behind_a_claim, discard_in_the_log, share_of_the_owner]


@pytest.mark.parametrize(
    ("board", "scene"),
    [(board, scene) for board in ("devkit", "t-display") for scene in SCENES + WHOLE_SCRIPTS]
    + [("cyd", scene) for scene in TOUCHED],
)
def test_a_secret_shows_to_its_owner_alone(board, scene, monkeypatch):
    (public, whole, sounds), (other_public, other_whole, other_sounds) = (
        digests(board, scene, variant, monkeypatch) for variant in (0, 1)
    )
    assert whole != other_whole, "the owner's own screens should differ"
    assert public == other_public
    assert sounds == other_sounds
