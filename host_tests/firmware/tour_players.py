"""Brings each text about names, records, opponents and deals on screen, with the widest names."""

from steinreich.core.game import HARD
from steinreich.core.match_layout import HELPED, KNOWN_DEAL, PERSON, SECOND_GAME
from support.layout import go_to, select, top
from support.players import DIGITS, KEYS, WIDEST, add, back_to, count, enter, finished, show_results, to_lobby, won_by

NOTICES = ("older_names", "lost_names", "newer_names", "names_not_saved")


def _first_name(h):
    to_lobby(h)
    select(h, "people")
    select(h, "new_name")
    enter(h, "")
    enter(h, WIDEST[0] + "i")
    h.press("ok")
    select(h, "head_to_head")
    back_to(h, "people")
    select(h, "new_name")
    h.app.screens.top.typed = WIDEST[0]
    select(h, len(KEYS) + 1)
    back_to(h, "lobby")


def _results(h, first, second):
    count(h, [first, second], 1)
    count(h, [first, HARD], won_by(1))
    count(h, [first, 5], won_by(0, 1))
    for seed, flags in (won_by(0), HELPED | KNOWN_DEAL), (won_by(1), KNOWN_DEAL | SECOND_GAME):
        match = finished(h, [first, HARD if flags & HELPED else 0], seed, flags)
        match.seed = b"\xff" * 16 if flags & HELPED else (999_999).to_bytes(16, "little")
        show_results(h, match)
        go_to(h, len(h.app.screens.top.rows) - 2)


def _paged_by_touch(h):
    return h.app.canvas.touch and top(h) == "standings"


def _pages(h, first):
    to_lobby(h)
    select(h, "tally")
    h.press("back")
    select(h, "people")
    select(h, "new_name")
    h.press("ok")
    select(h, f"player{first}")
    for row in "head_to_head", "against_computers", "correct_name", "remove_name":
        select(h, row)
        h.press(("next" if len(h.app.screens.top.hints()) > 1 else "back") if _paged_by_touch(h) else "ok")
        back_to(h, "person")
    back_to(h, "lobby")


def _set_up(h):
    select(h, "new_game")
    select(h, "choose_rival")
    for rung in range(10):
        go_to(h, rung)
    select(h, 2)
    go_to(h, 2)
    select(h, "choose_names")
    h.press("back")
    h.app.screens.top.levels[:] = [PERSON, PERSON]
    select(h, "choose_names")
    select(h, "seat1")
    select(h, 2)
    select(h, "done")
    select(h, "deal_number")
    enter(h, "8888888", DIGITS)


def tour(h):
    _first_name(h)
    (first,) = h.module("steinreich.firmware.players").Players().names
    second, *_ = add(h, *WIDEST[1:], "Jürgen", "Begoña", "Íñigo", "Weiß", "Ann-Sofie", "Maximilian", "Al", "Bo")
    _results(h, first, second)
    _pages(h, first)
    _set_up(h)
    h.app.notices += NOTICES
    h.settle()
    h.press(*["ok"] * len(NOTICES))
