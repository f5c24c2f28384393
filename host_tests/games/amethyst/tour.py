"""Brings every text of Amethyst Trail on screen."""

from games.amethyst.helpers import (
    CARDS,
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
    play,
)
from steinreich.core.amethyst.cards import turned
from support.layout import go_to, has_only_touch, push, select, start_game

_LONGEST_NAMES = (7, 2, 9, 6, 4, 0, 1, 3, 5, 8)


def show(h, game, computers=()):
    start_game(h, "amethyst", state=game.to_bytes(), computers=computers, emblems=_LONGEST_NAMES)
    return h.app.screens.stack[0]


def open_hand(h, game, *cards):
    """Give the deciding seat these cards and go to its hand."""
    if cards:
        game.hands[game.seat] = bytes([hold(game, name) for name in cards])
    screen = show(h, game)
    while len(screen.offered) < 4 or h.private != game.seat:
        assert not h.errors, h.error_report()
        h.press("ok")
    return screen


def in_hand(h, name):
    """The choice at which the screen shows a card, for it sorts the hand."""
    card = CARDS[name]
    return next(index for index, held in enumerate(h.app.screens.top.scene.hand) if held in (card, turned(card)))


def open_log(h):
    h.press("slide" if has_only_touch(h) else "right" if h.app.buttons.dpad else "next")


def _browse(h, most=9):
    """Visit the picker's first choices without the presses."""
    screen = h.app.screens.top
    for index in [0, *range(min(most, len(screen.offered)))]:
        screen.picker.wide = not screen.picker.wide and not index  # as on a board without a D-pad, then as with one
        screen.picker.index = index
        screen.moved(screen.picker.index)
        h.app.redraw()
        h.settle()


def _private_turns(h):
    open_hand(h, new_game(10, saboteurs=(1, 2, 3, 4)), "rockfall", "repair-pick", "nes", "dead-ew")
    _browse(h)
    for choice in (in_hand(h, "nes"), in_hand(h, "dead-ew"), in_hand(h, "rockfall"), 4):
        select(h, choice)
        _browse(h, 5)
        h.press("back")
    select(h, 6)
    h.press("ok")
    go_to(h, 0)

    game = dig_east(new_game(3, saboteurs=(2,)), 2)
    game.broken[:] = b"\7\7\3"
    open_hand(h, game, "ew", "break-pick", "break-cart", "repair-lamp-cart", "rockfall", "map")
    _browse(h, 6)
    for card in ("repair-lamp-cart", "rockfall", "break-cart", "map"):
        select(h, in_hand(h, card))
        _browse(h)
        h.press("back")
    for goal in (0, 2):
        open_hand(h, new_game(3), "map")
        h.press("ok")
        select(h, goal)
    open_hand(h, new_game(3), "break-pick")
    h.press("ok")
    _browse(h)

    game = play(new_game(3), "dead-e -1,0", "dead-w 1,0", "dead-s 0,1", "dead-n 0,-1")
    game.table = {cell: tile if tile != 64 else STONE_NE for cell, tile in game.table.items()}
    open_hand(h, game, "ew", "map")
    _browse(h, 2)


def _public_turns(h):
    """Seat 2 hands over to a computer, so that the small screen tells the last turn too."""
    turns = ["ew 1,0", "dead-ew -1,0", "break-lamp 0", "break-lamp 3", "repair-lamp 0", "break-cart 4", "rockfall 1,0"]
    turns += ["map middle", "repair-cart 4", "break-pick 0", "repair-pick 0", "discard map"]
    game = new_game(10, saboteurs=(0, 1, 2, 3))
    screen = show(h, game)
    h.app.screens.stack.pop()
    screen.stale = False
    h.app.screens.refresh()

    def display(game):
        screen.load(game.view(-1))
        h.app.redraw()
        h.settle()

    display(game)
    for turn in turns:
        display(play(game, turn))
    logged = game
    game = new_game(10, goals=(TREASURE, STONE_NW, STONE_NE))
    display(dig_east(game, 6))
    display(play(game, "ew 7,0"))
    play(game, "ns 8,1").apply(0)
    display(game)
    show(h, logged)
    open_log(h)
    h.press("right" if h.app.buttons.dpad else "next", "ok")


def _customs(h):
    show(h, new_game(3, options=FIRST_LOOK))
    h.press("ok", "ok", "ok")
    game = new_game(3, options=TALK)
    show(h, game)
    open_log(h)
    for claim in ("treasure", "stone"):
        show(h, play(game, "map middle"))
        h.press("ok")
        show(h, play(game, f"claim {claim}"))
    open_log(h)

    game = new_game(3, options=GIVING_UP)
    for computers in ((1, 2), ()):
        show(h, game, computers)
        h.press("back")
        select(h, "end_the_round")
    for row in range(3):
        select(h, row)
    show(h, discard_round(game, 55))
    show(h, discard_round(game, 62))

    push(h, "setup", h.app, "amethyst", False)
    for row in ("talk", "talk", "talk", "first_look", "first_look"):
        select(h, row)


def _round_ends(h):
    game = dig_east(new_game(10, (STONE_NE, TREASURE, STONE_NW), saboteurs=(0, 1, 2, 3)), 7)
    show(h, game)
    h.press("ok", "ok", "ok")
    show(h, discard_round(new_game(3, options=b"\0\1")))
    h.press("ok", "ok")
    assert h.finished


def tour(h):
    _private_turns(h)
    h.press("back")
    select(h, "overview")
    _public_turns(h)
    _round_ends(h)
    _customs(h)
