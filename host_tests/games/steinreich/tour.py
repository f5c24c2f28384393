"""Brings each of Steinreich's texts on screen."""

from games.steinreich import helpers as games
from steinreich.core.match_layout import UNAIDED, WARNINGS
from steinreich.core.steinreich.layout import DRAWN_AT, DRAWN_BEFORE_AT, DRAWS_AT, TURNS_AT
from steinreich.firmware.ui.redraw import OVERLAY
from support.layout import go_to, select, start_game, top


def at(h, seed, turns, seen=True, **options):
    """Show a game after some turns, with every amethyst already seen unless `seen` is false."""
    start_game(h, "steinreich", seed=seed, actions=games.actions(seed, turns), **options)
    while seen and top(h) == "peek":
        h.press("back")


def menu(h, row):
    while top(h) != "pause":
        h.press("back")
    select(h, row)


def warn(h):
    """Give both seats the most help."""
    for seat in h.app.session.seats:
        seat.help = WARNINGS
    h.app.screens.top.advance()
    h.settle()


def _show_choices(h, screen):
    screen.picker.wide = False
    for index in range(len(screen.entry.offered)):
        screen.picker.index = index
        screen.picker._find_run()
        screen.moved(screen.picker.index)
        h.app.redraw()
        h.settle()


def _turns(h):
    seed, turns = games.first(games.rich_descent)
    for emblems in ([0, 1], [1, 0]):
        at(h, seed, 1, emblems=emblems)
        _show_choices(h, h.app.screens.top)
        at(h, seed, turns - 1, emblems=emblems)
        warn(h)
        _show_choices(h, h.app.screens.top)
        games.enter(h, games.turns(seed)[turns - 1], confirm=False)
        select(h, 1)
        select(h, 0)
        at(h, seed, 20, emblems=emblems, computers=[0])
    at(h, seed, 0)
    h.app.session.first_game = {"0": 100, "1": 100}
    warn(h)
    games.enter(h, games.turns(seed)[0])
    at(h, seed, 0)
    menu(h, "hint")
    h.app.session.seats[0].help = UNAIDED
    h.app.screens.top.advance()
    menu(h, "hint")
    h.press("ok", "back")
    games.enter(h, games.turns(seed)[0], confirm=False)
    select(h, 1)


def _bare_mat(h):
    """With no gems left, no place sees one and no turn leaves one."""
    game = games.after(0, 0)
    for square in game.squares:
        game._take(square)
    game.data[DRAWN_AT] = game.data[DRAWN_BEFORE_AT] = 0
    _show_unchecked(h, game)
    warn(h)
    games.enter(h, games.turns(0)[0], confirm=False)


def _menus(h):
    seed, turns = games.first(games.both_hold_amethysts)
    at(h, seed, turns)
    for row in ("amethysts0", "amethysts1", "take_back", "show_last_turn", "help_level1"):
        menu(h, row)
    menu(h, "bags")
    h.press(*["right" if h.app.buttons.dpad else "next"] * 2)
    at(h, seed, 1)
    menu(h, "take_back")
    at(h, seed, 0, computers=[0])
    menu(h, "take_back")
    for count in (0, 6, 12, 24):
        at(h, seed, count)
        if count == 24:  # leave something that is ready
            seed, turns = games.first(games.late_haul)
            turn = games.turns(seed)[turns - 1]
            game = games.after(seed, turns - 1)
            for action in turn[:-1]:
                game.apply(action)
            while len(game.legal()) > 1:
                game.apply(game.legal()[1])
            game.apply(0)
            start_game(h, "steinreich", state=game.to_bytes())
            while top(h) == "peek":
                h.press("back")
        menu(h, "inspect")
        screen = h.app.screens.top
        screen.picker.wide = False
        for index in range(len(screen.picker.xs)):
            screen.picker.index = index
            h.app.painter.invalidate(OVERLAY)
            h.settle()


def _show_unchecked(h, game):
    """Show a position that no play leads to, and that would be refused as a save."""
    module = h.module("steinreich.core.steinreich.check")
    check, module.check = module.check, lambda _: None
    start_game(h, "steinreich", state=game.to_bytes())
    module.check = check


def _amethysts(h):
    """One player with every amethyst is the fullest that these screens get."""
    at(h, *games.first(games.first_draw_from_geode), seen=False)
    game = games.after(0, 2)
    draws = [cave for cave in (1, 2, 3) for _ in game.bag(cave)]
    game.data[DRAWS_AT : DRAWS_AT + len(draws)] = bytes(draws)
    game.data[DRAWN_AT] = game.data[DRAWN_BEFORE_AT] = len(draws)
    for seen in (0, 7, 12, 15):
        game.data[DRAWN_AT] = len(draws) if seen in (0, 15) else seen + 1
        _show_unchecked(h, game)
        h.app.session.seats[0].seen = seen
        h.app.screens.back_to(h.app.screens.stack[0])
        h.app.screens.top.advance()
        h.settle()
        h.press("ok")
    game.data[TURNS_AT] = 32
    for count in (0, len(draws)):
        game.data[DRAWN_AT] = count
        _show_unchecked(h, game)
        h.press(*["ok"] * (count + 1))


def _ties(h):
    for emblems in [0, 1], [1, 0]:
        at(h, 0, 32, emblems=emblems)
        while top(h) != "results":
            h.press("ok")
    seed, turns = games.first(games.first_draw_from_geode)
    at(h, seed, turns, seen=False, computers=[turns % 2])
    for tie in (games.broken_tie, games.shared_win):
        seed, _ = games.first(tie)
        at(h, seed, 32)
        while top(h) != "results":
            h.press("ok")
        go_to(h, len(h.app.screens.top.rows) - 1)


def tour(h):
    _turns(h)
    _bare_mat(h)
    _menus(h)
    _amethysts(h)
    _ties(h)
