"""The canvas against a plain painter, and its partial updates against whole frames."""

import random
from array import array
from types import SimpleNamespace

import numpy as np
import pytest

from steinreich.firmware.keys import OK
from steinreich.firmware.ui.redraw import OVERLAY
from steinreich.firmware.ui.scene import USUAL_ITEMS, WRITTEN
from steinreich.firmware.ui.theme import BIG, BOLD, FIGURES, FLIP, MIRROR, X2, X3
from steinreich.tools import vipercheck
from steinreich.tools.sim.handheld import Handheld

WIDTH, HEIGHT = 90, 60


class Sheet:
    """A display that keeps its pixels in an array."""

    width, height = WIDTH, HEIGHT

    def __init__(self):
        self.pixels = np.zeros((HEIGHT, WIDTH), np.uint16)
        self.sent = 0

    def window(self, x, y, width, height):
        assert x + width <= WIDTH and y + height <= HEIGHT and width > 0 and height > 0
        self._rows = self.pixels[y : y + height, x : x + width]

    def write(self, data):
        rows = np.frombuffer(data, np.uint16).reshape(-1, self._rows.shape[1])
        self._rows[: len(rows)] = rows
        self._rows = self._rows[len(rows) :]
        self.sent += rows.size


@pytest.fixture(scope="module")
def h():
    handheld = Handheld(draw=False)
    handheld.module("steinreich.firmware.packs").load(["common", "steinreich"])
    return handheld


class Easel:
    def __init__(self, h):
        self.sheet = Sheet()
        self.g = h.module("steinreich.firmware.ui.canvas").Canvas(self.sheet)

    def show(self, calls):
        self.sheet.sent = 0
        self.g.begin(False)
        for name, *args in calls:
            getattr(self.g, name)(*args)
        self.g.finish()
        self.g.flush(SimpleNamespace(poll=lambda: None))
        return self.sheet.pixels.copy()


def picture(pixels, width, height):
    return ["".join("#" if value else "." for value in row[:width]) for row in pixels[:height]]


def anything(rng):
    x, y, colour = rng.randrange(-20, WIDTH), rng.randrange(-20, HEIGHT), rng.randrange(1, 65536)
    box = (x, y, rng.randrange(60), rng.randrange(40), colour)
    return rng.choice(
        [
            ("rect", *box, rng.randrange(5)),
            ("frame", *box, rng.randrange(5), rng.randrange(1, 4)),
            ("dither", *box),
            ("triangle", *box, rng.randrange(2)),
            (
                "sprite",
                "gem",
                x,
                y,
                rng.randrange(8),
                rng.choice([0, MIRROR, FLIP | X2, MIRROR | X3]),
                rng.choice([-1, 7]),
            ),
            ("text", rng.choice([b"gem", b"meg", b"Wy|", b""]), x, y, colour, rng.choice([0, BOLD, BIG])),
        ]
    )


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (("rect", 0, 0, 6, 4, 1, 1), [".####.", "######", "######", ".####."]),
        (("frame", 0, 0, 6, 4, 1), ["######", "#....#", "#....#", "######"]),
        (("dither", 1, 0, 4, 2, 1), ["..#.#.", ".#.#..", "......", "......"]),
        (("triangle", 0, 0, 6, 3, 1), ["..##..", ".####.", "######", "......"]),
        (("triangle", 0, 0, 6, 3, 1, 1), ["######", ".####.", "..##..", "......"]),
        (("rect", -3, -2, 5, 4, 1), ["##....", "##....", "......", "......"]),
    ],
)
def test_shapes(h, call, expected):
    assert picture(Easel(h).show([call]), 6, 4) == expected


@pytest.mark.parametrize("scale", [1, 2, 3, 4])
@pytest.mark.parametrize("turned", [0, MIRROR, FLIP])
def test_a_sprite_is_its_data_scaled_and_mirrored(h, scale, turned):
    packs = h.module("steinreich.firmware.packs")
    data = packs._file.read(packs.find("@mini"))
    palette = np.array([0, *array("H", data[4 : 4 + 2 * data[2]])])
    frame = data[4 + 2 * data[2] + 28 : 4 + 2 * data[2] + 56]
    expected = palette[np.array([int(digit, 16) for digit in frame.hex()]).reshape(7, 8)[:, :7]]
    expected = (
        expected[:: -1 if turned == FLIP else 1, :: -1 if turned == MIRROR else 1].repeat(scale, 0).repeat(scale, 1)
    )
    pixels = Easel(h).show([("sprite", "mini", 5, 9, 1, turned | scale - 1 << 6)])
    assert (pixels[9 : 9 + 7 * scale, 5 : 5 + 7 * scale] == expected).all()
    assert np.count_nonzero(pixels) == np.count_nonzero(expected) > 0


def test_figures_look_like_bold_text(h):
    figures, bold = (Easel(h).show([("text", b"01234+", 0, 0, 9, style), ("number", 567, 0, 20, 9, style),
                                    ("number", 89, 0, 40, 9, style)]) for style in (FIGURES, BOLD))  # fmt: skip
    assert bold.any() and (figures == bold).all()


def test_the_bold_font_goes_only_while_nothing_in_the_list_uses_it(h):
    easel, words = Easel(h), [("text", b"Hg", 0, 0, 9, BOLD)]
    before = easel.show(words)
    easel.g.forget_bold()
    assert easel.g.fonts[1]
    easel.show([("text", b"Hg", 0, 0, 9)])
    easel.g.forget_bold()
    assert not easel.g.fonts[1]
    assert (easel.show(words) == before).all()


def test_big_text_is_plain_text_doubled(h):
    plain = Easel(h).show([("text", b"Hg", 0, 0, 9)])
    big = Easel(h).show([("text", b"Hg", 0, 11, 9, BIG)])  # across a strip's edge
    assert plain.any() and (big[11:37, :40] == plain[:13, :20].repeat(2, 0).repeat(2, 1)).all()


@pytest.mark.parametrize("seed", range(4))
def test_partial_updates_end_in_the_same_pixels_as_a_whole_frame(h, seed):
    rng, easel = random.Random(seed), Easel(h)
    calls = [anything(rng) for _ in range(12)]
    for _ in range(30):
        calls.insert(rng.randrange(len(calls)), rng.choice([anything(rng), calls[0]]))
        calls.insert(rng.randrange(len(calls)), calls.pop(rng.randrange(len(calls))))
        del calls[rng.randrange(len(calls))]
        assert (easel.show(calls) == Easel(h).show(calls)).all()


def test_a_full_list_that_changes_everywhere_still_comes_out_right(h):
    easel = Easel(h)
    for shift in range(3):
        calls = [("rect", i % 20 * 4 + shift * (i % 2), i // 20 * 3, 2, 2, i + 1) for i in range(USUAL_ITEMS)]
        assert (easel.show(calls) == Easel(h).show(calls)).all()
    with pytest.raises(OverflowError):
        easel.show([*calls, calls[0]])


@pytest.mark.parametrize(("count", "fits"), [(300, True), (331, False)])
def test_the_list_grows_once_for_a_screen_that_needs_it(count, fits):
    with Handheld() as h:
        h.app.screens.top.draw = lambda g: [g.rect(i % 20 * 4, i // 20 * 4, 2, 2, 0xFFFF) for i in range(count)]
        h.app.redraw()
        h.settle()
        assert (h.errors == 0) == fits
        assert not fits or h.image().getpixel((76, 56)) == (255, 255, 255)


@pytest.mark.parametrize(("items", "lines", "fits"), [(0, 16, True), (300, 16, True), (0, 21, False)])
def test_the_text_store_grows_for_a_screen_that_needs_it(items, lines, fits):
    def draw(g):
        for i in range(items):
            g.rect(i, 0, 1, 1, 0xFFFF)
        for line in range(lines):
            g.text(b"|" * 50, 0, 10 + 10 * line, 0xFFFF)

    with Handheld() as h:
        h.app.screens.top.draw = draw
        h.app.redraw()
        h.settle()
        assert (h.errors == 0) == fits
        assert not fits or h.image().crop((0, 165, 320, 170)).getextrema()[0][1] == 255


def test_a_wide_line_is_painted_beside_a_full_list():
    with Handheld() as h:
        top = h.app.screens.top
        top.overlay = lambda g: [g.rect(0, 100, 320, 1, 0xFFFF) for _ in range(g.room())]
        h.app.painter.invalidate(OVERLAY)
        h.settle()
        assert h.image().crop((0, 100, 320, 101)).getcolors() == [(320, (255, 255, 255))]


@pytest.mark.parametrize("full_of", ["items", "text"])
def test_a_press_on_a_full_picture_goes_unacknowledged_but_is_heard(full_of):
    def fill(g):
        for _ in range(g.room() if full_of == "items" else 0):
            g.rect(0, 0, 1, 1, 0xFFFF)
        while full_of == "text" and g._scene[WRITTEN] < len(g.texts) - 3:
            g.text(b"|" * min(100, len(g.texts) - 3 - g._scene[WRITTEN]), 0, 0)

    with Handheld("cyd") as h:
        top, heard = h.app.screens.top, []
        top.overlay, top.key = fill, lambda key: heard.append(key) or h.app.painter.acknowledge() or OVERLAY
        h.app.painter.invalidate(OVERLAY)
        h.settle()
        h.tap(290, 226)
        assert (h.errors, heard) == (0, [OK])


def test_only_what_changed_is_sent(h):
    easel = Easel(h)
    scene = [("rect", 0, 0, 90, 60, 5), ("text", b"still", 3, 3, 9)]
    easel.show([*scene, ("rect", 70, 40, 4, 4, 7)])
    easel.show([*scene, ("rect", 70, 40, 4, 4, 7)])
    assert easel.sheet.sent == 0
    easel.show([*scene, ("rect", 74, 40, 4, 4, 7)])
    assert easel.sheet.sent == 32


def test_the_viper_code_stays_in_range_and_in_bounds(h, monkeypatch):
    checked = vipercheck.load("steinreich.firmware.ui.raster")
    canvas = h.module("steinreich.firmware.ui.canvas")
    rng = random.Random(9)
    scenes = [[anything(rng) for _ in range(10)] + [("text", b"~" * 60, 0, 0, 1)] for _ in range(5)]
    plain = [Easel(h).show(calls) for calls in scenes]
    for name in ("begin", "finish", "measure", "paint", "put", "store"):
        monkeypatch.setattr(canvas, name, getattr(checked, name))
    easel = Easel(h)
    assert all((easel.show(calls) == pixels).all() for calls, pixels in zip(scenes, plain, strict=True))


def test_a_card_looks_the_same_as_a_plain_rectangle_over_a_busy_picture():
    def picture(method):
        with Handheld() as h:
            top = h.app.screens.top
            top.overlay = lambda g: (method(g), g.text(b"on the card", 70, 60))
            h.app.painter.invalidate(OVERLAY)
            h.settle()
            return h.image()

    assert picture(lambda g: g.card(50, 10, 212, 190, 99)) == picture(lambda g: g.rect(50, 10, 212, 190, 99))
