import random
import re
import textwrap
from pathlib import Path

import pytest

from steinreich import boards
from steinreich.tools.boardfile import BOARD_IDS, load_board
from steinreich.tools.errors import UserError
from steinreich.tools.sim.handheld import Handheld

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "host_tests" / "samples" / "boards" / "v1-maker.py"


def text_of(board):
    return (Path(boards.__file__).parent / f"{board.replace('-', '_')}.py").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "my board.py"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_board(path)

    return load


def test_the_built_in_boards():
    assert BOARD_IDS == ("cyd", "devkit", "m5stack-basic", "odroid-go", "t-display")
    assert load_board(" T_Display ").id == "t-display"
    assert load_board("devkit").panel(" ST7789")["madctl"] == 0x60
    with pytest.raises(UserError, match="no panel 'ili9341'; choose st7789"):
        load_board("t-display").panel("ili9341")


@pytest.mark.parametrize("name", ["odroid", "", ".", "/no/such/board.py"])
def test_an_unknown_board_lists_the_known_ones(name):
    with pytest.raises(UserError, match="built-in boards are cyd, devkit, m5stack-basic"):
        load_board(name)


@pytest.mark.parametrize("board", BOARD_IDS)
def test_the_source_for_the_device_says_the_same(load, board):
    known = load_board(board)
    names = {}
    exec(known.source, {}, names)
    assert names == vars(known.spec) == vars(load(known.source).spec)


def test_a_board_from_outside_plays():
    h = Handheld(SAMPLE, "micropython")
    assert (h.board.id, h.screen) == ("v1-maker", "title")
    title = h.image()
    h.press("Y")
    assert h.image() != title
    assert h.errors == 0, h.error_report()


def test_the_example_in_the_manual_is_a_valid_board(load):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "boards.md").read_text(encoding="utf-8"), re.S)[1]
    assert len(load(example).spec.BUTTONS) == 3


def test_the_devkits_optional_battery_line_works(load):
    assert load(text_of("devkit").replace("# BATTERY", "BATTERY")).spec.BATTERY["adc"] == 35


AS_TYPED = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: ("# für Jörg\n" + text).encode("cp1252"),
    "indented": lambda text: textwrap.indent(text, "\t "),
    "blank lines": lambda text: text.replace("\n", "  \n\n"),
    "small names": lambda text: re.sub(r"(?m)^[A-Z_, ]+ =", lambda found: found[0].lower(), text),
    "capital words": lambda text: re.sub(r'"[a-z0-9]+"', lambda found: found[0].upper(), text),
    "padded words": lambda text: re.sub(r'"([a-z0-9]+)"', r'" \1 "', text),
    "true": lambda text: text.replace("True", "true").replace("False", "FALSE"),
    "lists": lambda text: text.replace("(", "[").replace(")", "]"),
    "no comma after a lone item": lambda text: text.replace(",)", ")"),
    "curly quotes": lambda text: re.sub(r'"([\w-]+)"', "“\\1”", text),
    "no-break spaces": lambda text: text.replace(" = ", "\u00a0=\u00a0"),
    "40e6": lambda text: text.replace("40_000_000", "40e6"),
}


@pytest.mark.parametrize("how", AS_TYPED)
def test_files_as_people_type_them(load, how):
    assert AS_TYPED[how](text_of("odroid-go")) != text_of("odroid-go")
    assert load(AS_TYPED[how](text_of("odroid-go"))).source == load_board("odroid-go").source


REFUSED = [
    ("devkit", '"dc": 21', '"dc": 7', "py:8: SPI dc: pin 7 is reserved for the flash"),
    ("devkit", '"pin": 13', '"pin": 3', "pin 3 is reserved for the USB serial"),
    ("devkit", '"pin": 13', '"pin": 24', "has no pin 24"),
    ("devkit", '"pin": 13', '"pin": 40', "from 0 to 39, not 40"),
    ("devkit", '"pin": 13', '"pin": -1', "from 0 to 39, not -1"),
    ("devkit", '"pin": 13', '"pin": True', "from 0 to 39, not True"),
    ("devkit", '"pin": 13', '"pin": "GPIO13"', "from 0 to 39, not 'GPIO13'"),
    ("devkit", '"pin": 13', '"pin": 0x' + "f" * 5000, "not a number that large"),
    ("devkit", '"pin": 13', '"pin": 18', "pin 18 is used twice: for SPI sck and for button up"),
    ("devkit", '"pin": 33', '"pin": 4', "pin 4 is used twice: for the backlight and for SOUND pin"),
    ("devkit", "BACKLIGHT = 4", "BACKLIGHT = 34", "pin 34 is input-only"),
    ("devkit", '"pin": 13', '"pin": 36', "pin 36 has no internal pull-up"),
    ("devkit", '13, "pull": True', "13", "button up would float"),
    ("devkit", '13, "pull": True', '12, "pull": False', "wrong flash voltage"),
    ("devkit", "40_000_000", "80_000_000", "80 MHz is too fast for the panels"),
    ("devkit", "40_000_000", "40", "SPI clock in hz must be"),
    ("devkit", '"id": 2', '"id": 1', "above 26.67 MHz the chip crashes"),
    ("t-display", "26_666_666", "27_000_000", r"own pins \(sck 18, mosi 23\)"),
    ("devkit", '"id": 2', '"id": 0', "SPI id must be"),
    ("devkit", '"cs": 5, ', "", "SPI lacks cs"),
    ("devkit", "BACKLIGHT", "BACKLITE", "unknown key 'BACKLITE'; did you mean BACKLIGHT"),
    ("devkit", '"hold"', '"long"', "button 6 has the unknown key 'long'"),
    ("devkit", '"cs": 5', '"cs": 5, "CS": 15', '"cs" is given twice'),
    ("devkit", "BACKLIGHT = 4", "BACKLIGHT = 4\nbacklight = 2", "py:10: BACKLIGHT is already set on line 9"),
    ("devkit", "320, 240", "240, 320", "laid out for 320x240 and 240x135, not 240x320"),
    ("devkit", "320, 240", "320, 240, 1", "2 names but 3 values"),
    ("devkit", "(4, 8, 16)", "2", "out of 4, 8 and 16"),
    ("devkit", '"st7789"', '"st7735"', "controller must be one of"),
    ("devkit", '"st7789"', '"ili9341"', "names a controller twice"),
    ("devkit", "0x28", "0x08", "portrait; try 0x28"),
    ("t-display", "(40, 53)", "(90, 53)", "offset .* from 0 to 80"),
    ("odroid-go", '"invert": False', '"invert": "sense"', "SPI has no rst"),
    ("odroid-go", "(0xB6,", "(0x36,", "sends command 0x36 itself"),
    ("odroid-go", '35, "adc": (1024, 3071)', '35, "adc": (1024, 3072)', "button up and button down overlap"),
    ("odroid-go", '35, "adc": (1024, 3071)', '35, "adc": (0, 3071)', "no reading for when nothing is pressed"),
    ("odroid-go", '35, "adc": (1024, 3071)', '35, "adc": (3071, 1024)', "runs backwards"),
    ("odroid-go", '"pin": 35', '"pin": 19', "pin 19 has no ADC"),
    ("odroid-go", '"adc": 36', '"adc": 35', "pin 35 is used twice"),
    ("m5stack-basic", '"ip5306"', '"axp192"', "battery chip must be one of ip5306"),
    ("devkit", '"label": "A"', '"label": "Action"', "one to five letters"),
    ("devkit", '"label": "A"', '"label": "b"', "two buttons are labelled B"),
    ("devkit", '"press": "left"', '"press": "mute"', "lacks left"),
    ("devkit", '"press": "ok"', '"press": "menu"', "no button has the press ok"),
    ("devkit", '"press": "ok"', '"press": "ok", "hold": "menu"', "ok cannot be combined with a hold"),
    ("t-display", ', "hold": "back"', "", "no button goes back"),
    ("t-display", '"press": "next"', '"press": "menu"', "nothing moves the cursor"),
    ("devkit", '"pin": 27', '"pin": 0', "pin 0 would start the ROM loader"),
    ("devkit", "BACKLIGHT = 4", "BACKLIGHT = = 4", "py:9: not valid Python: invalid syntax"),
    ("devkit", "BACKLIGHT = 4", "BACKLIGHT = 2 + 2", "py:9: only numbers"),
    ("devkit", "BACKLIGHT = 4", "import machine", "py:9: a board file holds only lines like"),
]


@pytest.mark.parametrize(("board", "old", "new", "reason"), REFUSED, ids=[case[3] for case in REFUSED])
def test_refusals_name_the_cause(load, board, old, new, reason):
    assert old in text_of(board)
    with pytest.raises(UserError, match=reason):
        load(text_of(board).replace(old, new))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "lacks NAME, FLASH_MB"),
        (b"\x89PNG\0\0", "not plain text"),
        ("#" * 40_000, "too large"),
        ("A = " + "(" * 9000, "too many nested"),
        ("A = " + "-" * 30_000 + "1", "nested too deeply"),
    ],
    ids=range(5),
)
def test_other_files_are_refused(load, content, reason):
    with pytest.raises(UserError, match=reason):
        load(content)


def test_a_board_file_is_never_run(load, tmp_path):
    with pytest.raises(UserError, match="only numbers"):
        load(f"NAME = open({str(tmp_path / 'made')!r}, 'w')")
    assert not (tmp_path / "made").exists()


def test_any_value_in_any_place_is_accepted_or_refused_with_a_reason(load):
    rng = random.Random(1)
    values = ["None", "()", "{}", '""', '"x"', "1.5", "1e999", "True", "-7", "0", "(None,)", "((),)", "({},)", "(1, 2)"]
    refused = 0
    for _ in range(1500):
        text = load_board(rng.choice(BOARD_IDS)).source
        spots = list(re.finditer(r"(?<=[:=] )(\w+|'[^']*'|\([^()]*\)|\{[^{}]*\})", text))
        spot = rng.choice(spots)
        try:
            load(text[: spot.start()] + rng.choice(values) + text[spot.end() :])
        except UserError:
            refused += 1
    assert 1000 < refused < 1500


def test_the_pins_in_use():
    assert load_board("t-display").pins == {18, 19, 5, 16, 23, 4, 0, 35, 34, 14}
    assert load_board("m5stack-basic").pins == {18, 23, 14, 27, 33, 32, 4, 39, 38, 37, 25, 21, 22}


def test_a_touch_board_from_outside_plays():
    h = Handheld(SAMPLE.with_name("v2-touch.py"), draw=False)
    h.tap(290, 226)
    assert h.screen == "lobby"
    for screen in "calibration", "lobby":
        h.press("C")
        assert h.screen == screen


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"id": 2', '"id": 1', "too slow to share the panel's SPI bus; give it the id 2"),
        ('"sck": 25', '"sck": 14', "pin 14 is used twice: for SPI sck and for TOUCHSCREEN sck"),
        ('"cs": 33', '"cs": 35', "TOUCHSCREEN cs: pin 35 is input-only"),
        ('"irq": 36,', "", "TOUCHSCREEN lacks irq"),
        ('"irq"', '"iqr"', "did you mean irq"),
        ('"swap": True', '"swap": 1', "swap must be True or False"),
        ("(200, 3700)", "(0, 319)", "not pixels"),
        ("(200, 3700)", "(0, 4096)", "from 0 to 4095"),
        ('"swap": True', '"pressure": 0', "pressure must be a whole number from 50"),
        (', "hold": "calibrate"', "", "could never be put right"),
        ('"press": "back"', '"press": "next"', "no button has the press ok"),
    ],
)
def test_a_wrong_touch_section_is_explained(load, old, new, reason):
    assert old in text_of("cyd")
    with pytest.raises(UserError, match=rf"\.py:\d+: .*{re.escape(reason)}"):
        load(text_of("cyd").replace(old, new))


@pytest.mark.parametrize(("pin", "reason"), [(0, "ROM loader"), (12, "flash voltage")])
def test_penirq_keeps_off_the_pins_that_decide_how_the_chip_starts(load, pin, reason):
    with pytest.raises(UserError, match=reason):
        load(SAMPLE.with_name("v2-touch.py").read_text().replace('"irq": 35', f'"irq": {pin}'))


def test_calibrate_needs_a_touch_panel(load):
    with pytest.raises(UserError, match="has no TOUCHSCREEN"):
        load(text_of("devkit").replace('"hold": "menu"', '"hold": "calibrate"'))
