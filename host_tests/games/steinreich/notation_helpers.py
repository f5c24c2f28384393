"""Steinreich positions written as records, on a deal where a test names the tiles that matter to it."""

from steinreich.core.steinreich.rules import Game
from steinreich.tools.records import read_record

CAVES = {
    "blue": "gggggsssmmmttt111111333333333335555555777",
    "green": "ggg1133335557",
    "red": "gg33335555577",
}
BAGS = {"blue": "4 ones threes 4 5 5 6 6", "green": "blue 7 8 8 9", "red": "deep 10 12"}
HEADER_LINES = 7
_MAT = Game(2, b"", bytes(16))


def cell(name):
    return (int(name[1:]) - 1) * 15 + ord(name[0]) - ord("a")


def names(cells):
    return {f"{chr(ord('a') + cell % 15)}{cell // 15 + 1}" for cell in cells}


def record(*turns, **tiles):
    """`record("A lamp j1", j2="7")`. Squares that are not named get the cheaper of the other tiles last."""
    lines = ["game: steinreich"]
    for area, (cave, letters) in enumerate(CAVES.items(), 1):
        squares = [square for square in _MAT.squares if _MAT.area(square) == area]
        chosen = {cell(name): letter for name, letter in tiles.items() if cell(name) in squares}
        rest = list(letters)
        for letter in chosen.values():
            rest.remove(letter)
        lines.append(f"{cave} cave: {''.join(chosen.get(square) or rest.pop() for square in squares)}")
        lines.append(f"{cave} bag: {BAGS[cave]}")
    return "\n".join([*lines, *turns])


def play(*turns, **tiles):
    return read_record(record(*turns, **tiles))


def taken(game):
    """The squares emptied by the last turn."""
    return names(game.latest().taken)
