"""Puts Labyrinth's tables on a handheld, and brings every text of its screens into view."""

from games.labyrinth.helpers import home, new_game, put
from steinreich.core.labyrinth.layout import CHILDREN, GLOW, SPARE
from steinreich.core.match_layout import CODES
from steinreich.tools.sim.handheld import Handheld
from support.layout import select, start_game, top


def show(h, game, **table):
    start_game(h, "labyrinth", state=game.to_bytes(), **table)
    h.wait(1, settle=True)


def handheld(game, board="devkit", draw=False, **table):
    h = Handheld(board, draw=draw)
    show(h, game, **table)
    return h


def on_micropython(game, board="devkit", **table):
    """The same table, resumed at power-on by real MicroPython, which draws far more quickly."""
    return Handheld(board, runtime="micropython", files=handheld(game, board, **table).files())


def state(h):
    return h.app.session.match.game


def play_on(h):
    h.press("back" if h.app.canvas.touch else "right" if h.app.buttons.dpad else "next")


def stay(h):
    """A turn at the first arrow, without a walk."""
    if top(h) == "peek":
        play_on(h)
    for _ in range(2 if h.app.canvas.touch else 3):
        select(h, h.app.screens.top.picker.index)


def nearly_home(variant, seats=4):
    game = new_game(seats, variant)
    game.night = int(variant == GLOW)
    for card in game.cards(0, 0) + game.cards(0, 1):
        game.taken[card] = 1
    assert game.pawns[0] == home(game, 0)
    return game


def tour(h):
    _cards(h)
    _basic_game(h)
    _glow_game(h)


def _cards(h):
    for night in (0, 1):
        game = new_game(4, GLOW)
        game.night = night
        show(h, game)
        for treasure in range(25, 37) if night else range(1, 25):
            h.app.screens.stack[0].found = treasure
            del h.app.screens.stack[1:]
            h.app.screens.top = h.app.screens.stack[0]
            h.app.redraw()
            h.wait(1, settle=True)


def _basic_game(h):
    game = new_game(2)
    for place in (SPARE, 8):
        put(game, game.cards(0, 0)[0], place)
        show(h, game, computers=[1] if place == 8 else [])
        h.down("ok")
        h.up("ok")
    stay(h)
    show(h, game)
    h.down("ok")
    h.up("ok")
    play_on(h)
    h.press("back")
    if top(h) == "play":  # it only left a group of arrows
        h.press("back")
    select(h, "list_of_cards")
    show(h, game)
    h.app.session.match.flags |= CODES
    for seat in h.app.session.seats:
        seat.code, seat.code_was_reset = 256, True
    h.app.screens.pop()
    h.app.screens.top.advance()
    h.wait(1, settle=True)
    show(h, nearly_home(CHILDREN))
    stay(h)
    select(h, "review")
    h.app.screens.top.play.load(h.app.session.view())  # the last position: this game's log does not lead there
    h.app.redraw()
    h.wait(1, settle=True)


def _glow_game(h):
    game = new_game(4, GLOW)
    *others, last = game.cards(0, 0)
    for card in others:
        game.taken[card] = 1
    game.pawns[0] = 8
    put(game, last, 8)
    show(h, game)
    stay(h)
    h.press("ok")
    game = nearly_home(GLOW)
    game.taken[game.dealt(0, 0)[0]] = 0  # with the coin, level with seat 3 on points
    for card in game.cards(3, 0) + game.cards(3, 1):
        game.taken[card] = 1
    game.coins[:] = b"\3\1\5"
    show(h, game)
    stay(h)
    h.press("ok", "ok", "ok")
