"""What stands on the tiles can be told apart, at every size to which the layout shrinks."""

import itertools
from pathlib import Path
from types import SimpleNamespace

import pytest

from games.cleocatra.helpers import cell
from steinreich import firmware
from steinreich.firmware.games.cleocatra import grid
from steinreich.firmware.games.cleocatra.looks import INSPECTOR, PLAIN
from steinreich.tools.assets.art import compile_art

ART = Path(firmware.__file__).parent / "games/cleocatra/art/cleocatra.txt"
ROOMS = {"240x135": (162, 107), "320x240": (214, 202), "320x240 with the touch bar": (214, 190)}


def boxes_on_full_tiles(rows, columns, room, sprites, decorate):
    """The sprites' boxes on a patch of tiles, at the size that they have in a layout of this extent."""
    boxes = []

    def sprite(name, x, y, frame=0):
        boxes.append((name, x, y, x + sprites[name][0], y + sprites[name][1]))

    g = SimpleNamespace(sprite=sprite, triangle=lambda *_: None)
    layout = grid.Grid([0, (rows - 1) * 16 + columns - 1], 0, 0, *room, room[1] < 135)
    for place in itertools.starmap(cell, itertools.product(range(2), range(3))):
        layout.tile(g, place, 0, PLAIN)
        decorate(g, layout, place)
    return boxes


def crowded(g, layout, place):
    layout.pieces(g, place, (0, 1, INSPECTOR))


def offered_and_counted(g, layout, place):
    layout.pieces(g, place, (0,))
    layout.pointer(g, place, (0,))
    layout.badge(g, *layout.tip(place, (0,)), 2)


def overlap(one, other):
    return one[1] < other[3] and other[1] < one[3] and one[2] < other[4] and other[2] < one[4]


@pytest.mark.parametrize("decorate", [crowded, offered_and_counted])
@pytest.mark.parametrize("screen", ROOMS)
def test_nothing_on_a_tile_covers_anything_else(screen, decorate):
    """Each further row or column takes a tile, and a tile has a neighbour either above it or below it, never both."""
    sprites = compile_art(ART, screen == "240x135")
    extents = [(rows, columns) for rows in range(1, 8) for columns in range(max(1, rows - 1), 15 - rows)]
    for rows, columns in extents:
        boxes = boxes_on_full_tiles(rows, columns, ROOMS[screen], sprites, decorate)
        clashes = {(one[0], other[0]) for one, other in itertools.combinations(boxes, 2) if overlap(one, other)}
        assert not clashes, f"{rows} rows and {columns} columns"


def luminance(high, low):
    """Of a colour as the panel takes it, by the formula of the Web Content Accessibility Guidelines."""
    word = high << 8 | low
    parts = ((word >> 11) / 31, (word >> 5 & 63) / 63, (word & 31) / 31)
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("name", ["tiny_plate", "plate", "big_plate"])
def test_most_of_the_mark_of_a_choice_stands_out_on_every_tile(name):
    data = compile_art(ART, False)[name]
    width, height, colours = data[:3]
    palette = [luminance(*data[at : at + 2]) for at in range(4, 4 + 2 * colours, 2)]
    digits = data[4 + 2 * colours :].hex()[: (width + width % 2) * height]
    pixels = [palette[int(digit, 16) - 1] for digit in digits if digit != "0"]
    for face in grid._FACES:
        tile = luminance(face & 255, face >> 8)
        assert sum((tile + 0.05) / (pixel + 0.05) > 4.5 for pixel in pixels) > 0.7 * len(pixels)
