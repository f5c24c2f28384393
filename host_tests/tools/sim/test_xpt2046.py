"""The touch controller's model on its serial lines, and touches in scripts."""

import json

import pytest

from steinreich.tools.boardfile import load_board
from steinreich.tools.cli import main
from steinreich.tools.errors import UserError
from steinreich.tools.sim.protocol import HardwareFault
from steinreich.tools.sim.script import read_script
from steinreich.tools.sim.sheet import Sheet, Unit
from steinreich.tools.sim.xpt2046 import XPT2046

NOW, HZ = 50_000, 1_000_000


def pressed(ohms=250):
    """A chip whose panel is pressed where X reads 0x400 and Y 0xC00."""
    chip = XPT2046(Sheet(Unit(False, (0, 4096), (0, 4096), noise=0), 2, 2, 0))
    chip.sheet.land(0, 0, 1, ohms)
    chip.select(True)
    return chip


def convert(chip, control, now=NOW):
    return int.from_bytes(chip.transfer(bytes((control, 0, 0)), now, HZ)) >> 3


def test_the_framings_of_the_datasheet():
    chip = pressed()
    assert chip.transfer(b"\xd0\0\0", NOW, HZ) == b"\x00\x20\x00"  # 24 clocks
    assert chip.transfer(b"\xd0\0\x90\0\0", NOW, HZ) == b"\x00\x20\x00\x60\x00"  # 16 clocks a conversion
    assert chip.transfer(b"\x98\0\0", NOW, HZ) == b"\x00\x60\x00"  # 8 bits
    assert chip.transfer(b"\x06\x80\0\0", NOW, HZ) == (0x400 << 6).to_bytes(4)  # the start bit may come at any clock
    both = (0xD0 << 15 | 0x90) << 17  # 15 clocks a conversion
    assert chip.transfer(both.to_bytes(5), NOW, HZ) == ((0x400 << 15 | 0xC00) << 4).to_bytes(5)


@pytest.mark.parametrize("ohms", [100, 400, 1500])
def test_the_datasheets_formula_gives_the_contacts_resistance(ohms):
    x, z1, z2 = (convert(pressed(ohms), control) for control in (0xD0, 0xB0, 0xC0))
    assert 600 * x / 4096 * (z2 / z1 - 1) == pytest.approx(ohms, rel=0.01)


def test_a_contact_drifts_as_it_begins_and_ends():
    chip = pressed()
    chip.sheet.land(0, 0, 1)
    for contact in chip.sheet._contacts:
        contact.end = 100_000
    off = [abs(convert(chip, 0xD0, now) - 0x400) + abs(convert(chip, 0x90, now) - 0xC00) for now in (0, NOW, 99_500)]
    assert off[1] == 0 and min(off[0], off[2]) > 100


def test_penirq_works_only_after_a_power_down():
    chip = pressed()
    assert not chip.penirq_low(NOW)
    convert(chip, 0x90)
    assert chip.penirq_low(NOW) and not chip.penirq_low(-1)
    convert(chip, 0x91)
    assert not chip.penirq_low(NOW)
    with pytest.raises(HardwareFault, match="left powered"):
        chip.select(False)


def test_what_the_chip_cannot_do_is_a_fault():
    chip = pressed()
    with pytest.raises(HardwareFault, match="2.5 MHz at most"):
        chip.transfer(b"\x90\0\0", NOW, 4_000_000)
    with pytest.raises(HardwareFault, match="single-ended"):
        convert(chip, 0x94)
    chip.select(False)
    with pytest.raises(HardwareFault, match="not selected"):
        convert(chip, 0x90)


@pytest.fixture
def script(tmp_path):
    def written(text):
        (tmp_path / "taps.txt").write_text(text)
        return tmp_path / "taps.txt"

    return written


def test_a_script_taps_holds_and_drags(script, capsys):
    text = "Tap (290, 226)\nexpect lobby\nBOOT\nhold 250 100; drag 60 100; release\ndrag 60,100 -> 250,100\ncalibrate"
    assert main(["sim", "--board", "cyd", "--touch", "dropouts", "--script", str(script(text)), "--json"]) == 0
    outcome = json.loads(capsys.readouterr().out)
    assert (outcome["taps"], outcome["presses"], outcome["screen"]) == (3, 2, "calibration")


@pytest.mark.parametrize(
    ("board", "text", "reason"),
    [
        ("cyd", "tap 320 0", "off the screen, where x goes from 0 to 319"),
        ("cyd", "tap 5", "tap takes the x and y"),
        ("cyd", "drag 1 2 3", "drag takes"),
        ("cyd", "drag 1 2", "no finger is on the screen"),
        ("cyd", "hold 1 2\ntap 3 4", ":2: a finger is still on the screen"),
        ("devkit", "tap 1 2", "--touch fits one"),
    ],
)
def test_a_wrong_touch_is_refused_before_the_run(script, board, text, reason):
    with pytest.raises(UserError, match=reason):
        read_script(script(text), load_board(board))


def test_a_button_that_is_labelled_tap_is_still_pressed(script, tmp_path):
    (tmp_path / "mine.py").write_text(load_board("devkit").source.replace("'A'", "'Tap'"))
    (step,) = read_script(script("tap 3"), load_board(tmp_path / "mine.py"))
    assert (step.verb, step.name, step.amount) == ("press", "tap", 3)
