import struct

import pytest

from steinreich.tools.sim.panel import BGR, MIRROR_X, MIRROR_Y, Glass, Panel
from steinreich.tools.sim.protocol import HardwareFault

RED, BLUE, CYAN, BLACK = (255, 0, 0), (0, 0, 255), (0, 255, 255), (0, 0, 0)
ILI9341 = Glass("ili9341", 0x28, False)
ST7789 = Glass("st7789", 0x60, True)
SMALL = Glass("st7789", 0x60, True, (40, 53))
SECOND = 1_000_000


def send(panel, code, data=b"", now=SECOND):
    panel.command(code, now)
    if data:
        panel.data(data)


def paint(panel, x, y, width, height, pixels):
    send(panel, 0x2A, struct.pack(">HH", x, x + width - 1))
    send(panel, 0x2B, struct.pack(">HH", y, y + height - 1))
    send(panel, 0x2C, pixels)


def started(glass=ILI9341, madctl=None, size=(320, 240)):
    panel = Panel(glass, *size)
    send(panel, 0x11, now=0)
    send(panel, 0x3A, b"\x55")
    send(panel, 0x36, bytes([glass.madctl if madctl is None else madctl]))
    send(panel, 0x21 if glass.invert else 0x20)
    send(panel, 0x29)
    paint(panel, 0, 0, 320, 240, bytes(320 * 240 * 2))
    return panel


def lit(panel):
    image = panel.image()
    left, top, right, bottom = image.getbbox()
    return {(x, y): image.getpixel((x, y)) for x in range(left, right) for y in range(top, bottom)}


@pytest.mark.parametrize("glass", [ILI9341, Glass("ili9342c", 0x08, True), ST7789])
def test_a_window_fills_row_by_row_across_writes(glass):
    panel = started(glass)
    paint(panel, 300, 7, 2, 2, b"\xf8\x00\x00")
    panel.data(b"\x1f\x00\x1f")
    assert lit(panel) == {(300, 7): RED, (301, 7): BLUE, (300, 8): BLUE, (301, 8): BLACK}


@pytest.mark.parametrize(
    ("madctl", "seen"),
    [(0x28 ^ BGR, {(3, 5): BLUE}), (0x28 | MIRROR_Y, {(316, 5): RED}), (0x28 | MIRROR_X, {(3, 234): RED})],
)
def test_a_wrong_madctl_shows(madctl, seen):
    panel = started(madctl=madctl)
    paint(panel, 3, 5, 1, 1, b"\xf8\x00")
    assert lit(panel) == seen


@pytest.mark.parametrize(
    ("madctl", "register", "seen"),
    [
        (0x60, 0x2C, {(3, 5): RED}),
        (0x68, 0x2C, {(3, 5): BLUE}),
        (0x68, 0x0C, {(3, 5): RED}),
        (0x60, 0x0C, {(3, 5): BLUE}),
        (0x60, 0x24, {(3, 234): RED}),
        (0x60, 0x6C, {(316, 5): RED}),
        (0x60, 0x2E, {(5, 3): RED}),
    ],
)
def test_register_c0_of_an_st7789_reverses_bits_of_madctl(madctl, register, seen):
    panel = started(ST7789, madctl)
    send(panel, 0xC0, bytes([register]))
    paint(panel, 3, 5, 1, 1, b"\xf8\x00")
    assert lit(panel) == seen


@pytest.mark.parametrize(("glass", "seen"), [(ST7789, CYAN), (ILI9341, RED)])
def test_register_c0_inverts_only_an_st7789_and_only_until_a_reset(glass, seen):
    panel = started(glass)
    paint(panel, 0, 0, 1, 1, b"\xf8\x00")
    send(panel, 0xC0, b"\x3c")
    assert panel.image().getpixel((0, 0)) == seen
    send(panel, 0x01)
    send(panel, 0x11, now=2 * SECOND)
    for command in (0x36, bytes([glass.madctl])), (0x21 if glass.invert else 0x20,), (0x29,):
        send(panel, *command, now=3 * SECOND)
    assert panel.image().getpixel((0, 0)) == RED


def test_the_wrong_inversion_shows():
    panel = started()
    paint(panel, 0, 0, 1, 1, b"\xf8\x00")
    send(panel, 0x21)
    assert panel.image().getpixel((0, 0)) == CYAN


@pytest.mark.parametrize(("madctl", "corner", "seen"), [(0x60, (40, 53), (0, 0)), (0xA0, (40, 52), (239, 134))])
def test_the_small_glass_has_the_makers_offsets_either_way_up(madctl, corner, seen):
    panel = started(SMALL, madctl, (240, 135))
    paint(panel, *corner, 1, 1, b"\xf8\x00")
    assert lit(panel) == {seen: RED}


def test_the_scan_direction_mirrors():
    panel = started()
    send(panel, 0xB6, b"\x0a\xa2")
    paint(panel, 3, 5, 1, 1, b"\xf8\x00")
    assert lit(panel) == {(3, 234): RED}


def test_a_full_window_starts_over_and_what_is_outside_is_dropped():
    panel = started()
    paint(panel, 319, 0, 2, 1, b"\xf8\x00" * 2 + b"\x00\x1f")
    assert lit(panel) == {(319, 0): BLUE}


def test_memory_starts_as_garbage_and_is_hidden_while_off():
    panel = Panel(ILI9341, 320, 240)
    send(panel, 0x11, now=0)
    assert panel.image().getbbox() is None
    send(panel, 0x29)
    assert len(panel.image().getcolors(1 << 16)) > 1000


@pytest.mark.parametrize(
    ("commands", "cause"),
    [
        ([(0x01, b"", 0), (0x36, b"\0", 4999)], "5 ms"),
        ([(0x01, b"", 0), (0x11, b"", 119_999)], "120 ms"),
        ([(0x11, b"", 0), (0x10, b"", 119_999)], "120 ms"),
        ([(0x2C, b"", 0)], "16 bits"),
        ([(0x2A, b"\0\5\0\4", 0)], "backwards"),
        ([(0x2A, b"\0\0", 0), (0x2B, b"", 0)], "lacks"),
        ([(0x36, b"\0\0", 0)], "too many"),
    ],
)
def test_what_the_datasheets_forbid_is_a_fault(commands, cause):
    panel = Panel(ILI9341, 320, 240)
    with pytest.raises(HardwareFault, match=cause):
        for command in commands:
            send(panel, *command)


def test_the_reset_line_needs_its_pulse_and_its_pause():
    panel = started()
    panel.reset_line(False, SECOND)
    assert not panel.on
    with pytest.raises(HardwareFault, match="held in reset"):
        send(panel, 0x11)
    with pytest.raises(HardwareFault, match="pulse"):
        panel.reset_line(True, SECOND + 9)
    panel.reset_line(True, SECOND + 10)
    with pytest.raises(HardwareFault, match="5 ms"):
        send(panel, 0x11, now=SECOND + 20)
