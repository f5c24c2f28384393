"""Brings the texts of the hints and of the coach on screen, with the longest names and the largest numbers."""

from games.steinreich import helpers as games
from games.steinreich.coach_helpers import alter_analysis, finish
from games.steinreich.tour import at
from steinreich.core.steinreich.bot_layout import POINT
from steinreich.core.steinreich.layout import NOWHERE
from support.layout import go_to, select

REASONS = [("takes", 28), ("draws", 1), ("draws", 2), ("sets_up", 0), ("watches", 0), ("safe", 0), ("best", 0)]
REASONS += [("keeps", kind) for kind in range(4, 8)]
WIDEST_NAME = b"MMMMMAA"


def _show(h):
    h.app.redraw()
    h.settle()


def _hints(h):
    seed, turns = games.first(games.rich_descent)
    for emblems, name in ([0, 1], b""), ([1, 0], b""), ([0, 1], WIDEST_NAME):
        at(h, seed, turns - 1, emblems=emblems)
        play = h.app.screens.top
        h.app.session.seats[turns % 2].name = name
        play.scopes += ("steinreich_hint",)
        h.app.screens.refresh()
        hint = h.module("steinreich.firmware.games.steinreich.hint").Hint(play, games.turns(seed)[turns - 1], None)
        play.fresh = False
        play.take_entry(hint)
        for claim, number in REASONS:
            hint.why = claim, number, hint.taking
            _show(h)
    at(h, *games.first(games.both_hold_amethysts))
    h.app.session.seats[0].name = WIDEST_NAME
    h.press("back")
    go_to(h, [row.name for row in h.app.screens.top.rows].index("amethysts0"))


def _judge_at_once(h, losses):
    """Stand in for the searches, which the layout does not depend on."""

    def judge(game, played, *_):
        verdict = h.module("steinreich.core.steinreich.verdict").Verdict(game.turns, played)
        verdict.loss, verdict.lead = losses.get(game.turns, 0) * POINT, (game.turns - 12) * 7 * POINT
        yield None
        return verdict

    alter_analysis(h, lambda module: vars(module).update(judge=judge, _check=judge))


def _coach(h):
    seed, turns = games.first(games.rich_descent)
    finish(h, seed, games.turns(seed), computers=[turns % 2])
    _judge_at_once(h, {turns - 1: 120, 21 - turns % 2: 30, 31 - turns % 2: 1})
    h.wait(700)
    select(h, "coach")
    session = h.app.session
    for name in b"", WIDEST_NAME:
        session.seats[0].name = session.seats[1].name = name
        _show(h)
        h.press("ok")
        screen = h.app.screens.top
        screen._at_risk = screen._view.squares[:1]
        _show(h)
        screen._at_risk = b""
        played = screen._moves[0].turn
        screen._moves[1].turn.origin = NOWHERE
        for origin, tiles in (played.target, b""), (NOWHERE, b""), (NOWHERE, b"\6" * 20):
            played.origin, played.tiles = origin, tiles
            _show(h)
        screen.picker.index = 1
        for claim, number in REASONS:
            screen._why = claim, number, b""
            _show(h)
        h.press("back")
    slots = h.module("steinreich.firmware.storage").Slots("steinreich")
    slots.read(bytes)
    slots.save(session.match.restarted().to_bytes())
    session.archived = True
    h.press("ok", "ok")
    select(h, "replace_old")


def tour(h):
    _hints(h)
    _coach(h)
