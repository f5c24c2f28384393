"""Brings each text of the shared screens, the games' covers and their rule pages on screen."""

from pathlib import Path

from games.steinreich import helpers as games
from games.steinreich.tour import at, menu
from steinreich.core.games import GAME_IDS, facts
from steinreich.core.match_layout import CODES, SECOND_GAME
from steinreich.tools.sim.pilot import Pilot
from support.layout import go_to, perform, push, select, start_game, top

NOTICES = ("low_battery", "not_saved", "settings_not_saved", "older_save", "lost_save", "newer_save")
NOTICES += ("spare_save", "unsure_save", "lost_log", "lost_last_game", "lost_edition", "newer_edition")
NOTICES += ("older_tally", "lost_tally", "newer_tally", "tally_not_saved")


def type_code(h, other=False):
    if h.app.canvas.touch:
        if h.app.screens.top.locked:
            h.press("ok")
        for _ in range(4):
            h.tap(40 if other else 120, 180)
        return
    first, second = ("up", "left") if h.app.buttons.dpad else ("next", "ok")
    h.press(*[second if other else first] * (4 if h.app.buttons.dpad else 6))


def to_title(h):
    h.module("steinreich.firmware.flow").leave(h.app)
    h.settle()


def _shelf(h):
    for index in range(len(GAME_IDS)):
        select(h, index)
        select(h, "tally")
        h.press("back")
        select(h, "rules")
        while top(h) == "rules":
            pages = h.app.screens.top
            h.press("next" if h.app.canvas.touch and pages.page < pages.pages else "ok")
        select(h, "new_game")
        screen = h.app.screens.top
        for row in range(1, [row.name for row in screen.rows].index("choose_names")):
            go_to(h, row)
            before = screen.rows[row].value
            for _ in range(10):
                h.press("ok")
                if screen.rows[row].value == before:
                    break
        screen.levels = [0] * len(screen.levels)
        select(h, "start")
        h.press("back", "back", "back")
    h.app.power.has_sound, h.app.power.battery = True, 100
    select(h, len(GAME_IDS))
    for _ in range(3):
        select(h, "animation")
    select(h, "language")
    h.press("back")
    select(h, "about")
    h.press("back", "back")
    h.app.notices += NOTICES
    h.settle()
    h.press(*["ok"] * len(NOTICES))


def _in_a_game(h):
    at(h, 0, 3)
    menu(h, "take_over")
    h.app.session.unsaved = True
    h.fail_flash()
    menu(h, "main_menu")
    h.fail_flash(False)
    push(h, "crashed", h.app, "ZeroDivisionError at steinreich/firmware/games/steinreich/play.py:100")
    h.settle()
    select(h, "main_menu")
    select(h, 0)
    select(h, "new_game")
    select(h, "start")


def _codes(h):
    seed, turns = games.first(games.both_hold_amethysts)
    at(h, seed, turns, seen=False, flags=CODES)
    for other in (False, True, False, False, False, False):
        type_code(h, other)
    type_code(h, other=True)
    h.press("back")
    select(h, "code_reset")
    type_code(h)
    type_code(h)
    h.press("ok")
    for game_id in GAME_IDS:
        most = facts(game_id).most_seats
        start_game(h, game_id, most)
        for seat in range(most):
            for _ in range(15):
                h.app.session.note_look(seat)
            h.app.redraw()
            h.settle()
            push(h, "handover", h.app.screens.stack[0], seat, None)
            h.app.screens.back_to(h.app.screens.stack[0])


def _results(h):
    for seed, flags in ((0, 0), (1, SECOND_GAME), (games.first(games.shared_win)[0], 0)):
        at(h, seed, 32, flags=flags)
        while top(h) != "results":
            h.press("ok")
    h.app.screens.top._totals = [100, 100]
    h.app.redraw()
    h.settle()
    select(h, "review")
    h.press("ok", "back")
    select(h, "main_menu")
    select(h, 0)
    select(h, "tally")


def _games_without_a_tour(h):
    """One whole game against the computer stands in for a game's own tour.py."""
    for game_id in GAME_IDS:
        if not (Path(__file__).parents[1] / "games" / game_id / "tour.py").exists():
            seats = facts(game_id).most_seats
            start_game(h, game_id, seats, computers=range(1, seats))
            pilot = Pilot(h, game_id, seats)
            while gestures := pilot.step():
                perform(h, gestures)


def tour(h):
    _shelf(h)
    _in_a_game(h)
    _codes(h)
    _results(h)
    _games_without_a_tour(h)
