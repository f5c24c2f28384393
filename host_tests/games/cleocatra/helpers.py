"""Cleocatra tables spelled out for tests."""

from steinreich.core.cleocatra.effects import lay
from steinreich.core.cleocatra.layout import FIRST, NO_TILE, NOT_PENDING, PLACE
from steinreich.core.cleocatra.rules import Game
from steinreich.core.rng import seed_from_number
from steinreich.firmware.games.cleocatra.questions import answer
from steinreich.tools.sim import fingers
from support.layout import has_only_touch, perform, select, start_game

LETTERS = "BOGPY"  # blue, orange, green, pink, gold


def cell(row, column):
    """The cell at a place in a picture, whose top left triangle points up."""
    return (row + 2) * 16 + column + 2


def place(row, column):
    return PLACE + cell(row, column)


def table(*rows, seats=2, advanced=False, pile="", scores=None, seat=0):
    """A game at the start of a turn. A tile is its colour's letter, the seats on it, and ! for an inspector.

    Tiles are numbered in reading order, and a dot is an empty cell.
    """
    game = Game(seats, bytes((0, advanced)), seed_from_number(0))
    colours = []
    for row, line in enumerate(rows):
        for column, word in enumerate(line.split()):
            if word == ".":
                continue
            tile = len(colours)
            colours.append(LETTERS.index(word[0]))
            lay(game, tile, cell(row, column))
            for mark in word[1:]:
                if mark == "!":
                    game.inspected |= 1 << tile
                else:
                    game.crews[int(mark)] |= 1 << tile
    game.colours = bytes(colours + [LETTERS.index(letter) for letter in pile])
    game.stage, game.pending, game.held, game.turns = FIRST, NOT_PENDING, NO_TILE, seats
    game.seat = game.owner = seat
    game.scores = list(scores or [0] * seats)
    return game


def play(game, *actions):
    for action in actions:
        game.apply(action)
    return game


def open_table(h, *rows, computers=(), **more):
    """Put a spelled-out table on a CPython handheld's screen."""
    start_game(h, "cleocatra", state=table(*rows, **more).to_bytes(), computers=computers)
    return h.app.screens.top


def take(h, *actions):
    """Make each choice that these actions need, with the buttons or by touch."""
    for action in actions:
        screen = h.app.screens.top
        before = screen.preview
        while screen.preview is before:
            index = [answer(other, screen.step) for other in screen.offered].index(answer(action, screen.step))
            if has_only_touch(h):  # one tap at a time, since whether it chooses depends on the action that it selects
                perform(h, [fingers.towards(h.app, index)])
            else:
                select(h, index)
