"""What a board file must say, and what an ESP32 cannot do. Private to `boardfile`."""

import difflib
import re
from collections.abc import Iterable
from typing import Any

from steinreich.tools.typed import plain_marks

CONTROLLERS = ("ili9341", "ili9342c", "st7789")
DIRECTIONS = ("up", "down", "left", "right")
ACTIONS = (*DIRECTIONS, "next", "prev", "ok", "back", "menu", "mute", "calibrate")

_REQUIRED = ("NAME", "FLASH_MB", "WIDTH", "HEIGHT", "SPI", "PANELS", "BUTTONS")
_OPTIONAL = ("BACKLIGHT", "KEEP_HIGH", "SOUND", "BATTERY", "TOUCHSCREEN")
_SCREENS = ((320, 240), (240, 135))
_PANEL_MEMORY = (320, 240)
_SWAP_AXES = 0x20  # in MADCTL
_DRIVER_COMMANDS = {0x01, 0x10, 0x11, 0x20, 0x21, 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3A}
_MAX_BUTTONS = 12
_MAX_ADC = 4095
_TOUCH_EDGES = {"x": (200, 3700), "y": (240, 3800)}  # typical of the 2.8-inch panels
_TOUCH_PRESSURE = 400
_LEAST_TOUCH_SPAN = 1000

_PINS = set(range(40)) - {20, 24, 28, 29, 30, 31}
_FLASH_PINS = range(6, 12)
_REPL_PINS = (1, 3)
_INPUT_ONLY = range(34, 40)
_ADC_PINS = {0, 2, 4, 12, 13, 14, 15, 25, 26, 27, *range(32, 40)}
_MUST_START_LOW = {2: "keeps the chip from being flashed", 12: "selects the wrong flash voltage at power-on"}
_OWN_SPI_PINS = {1: (14, 13), 2: (18, 23)}
_MIN_HZ, _MAX_ROUTED_HZ, _MAX_HZ = 1_000_000, 26_670_000, 40_000_000


class BoardError(Exception):
    """A fault in a board file, with the line or else the name that it belongs to."""

    def __init__(self, reason: str, *, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line
        self.name = ""


def checked(names: dict[str, Any]) -> dict[str, Any]:
    """The same board with clean spelling and with all that is optional filled in."""
    _check_keys(names, "the file", _REQUIRED, _OPTIONAL)
    board = _Checker()
    for name in _REQUIRED + _OPTIONAL:
        try:
            board.names[name] = getattr(board, name.lower())(names.get(name))
            if name == "BUTTONS":
                _check_playable(board.names[name], names.get("TOUCHSCREEN") is not None)
        except BoardError as error:
            error.name = name
            raise
    return board.names


def _shown(value: Any) -> str:
    if isinstance(value, int) and value.bit_length() > 64:
        return "a number that large"
    text = repr(value) if not isinstance(value, tuple | dict) else "a list" if isinstance(value, tuple) else "a table"
    return text if len(text) <= 40 else text[:37] + "..."


def _check_keys(table: Any, what: str, required: tuple[str, ...], optional: tuple[str, ...] = ()) -> None:
    if not isinstance(table, dict):
        raise BoardError(f'{what} must be a table like {{"{required[0]}": ...}}, not {_shown(table)}')
    known = required + optional
    for key in table:
        if key not in known:
            close = difflib.get_close_matches(key, known, 1)
            advice = f"did you mean {close[0]}?" if close else f"it takes {', '.join(known)}"
            raise BoardError(f"{what} has the unknown key {_shown(key)}; {advice}")
    missing = [key for key in required if table.get(key) is None]
    if missing:
        raise BoardError(f"{what} lacks {', '.join(missing)}")


def _number(value: Any, what: str, low: int, high: int) -> int:
    if isinstance(value, float) and value.is_integer():  # 40e6
        value = int(value)
    if type(value) is not int or not low <= value <= high:
        raise BoardError(f"{what} must be a whole number from {low} to {high}, not {_shown(value)}")
    return value


def _word(value: Any, what: str, choices: Iterable[str]) -> str:
    word = value.strip().lower() if isinstance(value, str) else ""
    if word not in choices:
        raise BoardError(f"{what} must be one of {', '.join(choices)}, not {_shown(value)}")
    return word


def _several(value: Any) -> tuple[Any, ...]:
    """Brackets around one item make no tuple in Python unless a comma follows, which is easily forgotten."""
    return () if value is None else value if isinstance(value, tuple) else (value,)


def _pair(value: Any, what: str, highest: tuple[int, int]) -> tuple[int, int]:
    if not isinstance(value, tuple) or len(value) != 2:
        raise BoardError(f"{what} must be two numbers in brackets, not {_shown(value)}")
    return _number(value[0], what, 0, highest[0]), _number(value[1], what, 0, highest[1])


class _Checker:
    """One method for each name in the file, called in the order of the names."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {}
        self._uses: dict[int, str] = {}

    def _claim(self, value: Any, use: str) -> int:
        pin = _number(value, f"the pin for {use}", 0, 39)
        if pin not in _PINS:
            raise BoardError(f"{use}: the ESP32 has no pin {pin}")
        if pin in _FLASH_PINS:
            raise BoardError(f"{use}: pin {pin} is reserved for the flash chip (6 to 11)")
        if pin in _REPL_PINS:
            raise BoardError(f"{use}: pin {pin} is reserved for the USB serial line (1 and 3)")
        if pin in self._uses:
            raise BoardError(f"pin {pin} is used twice: for {self._uses[pin]} and for {use}")
        self._uses[pin] = use
        return pin

    def _output(self, value: Any, use: str) -> int | None:
        if value is None:
            return None
        pin = self._claim(value, use)
        if pin in _INPUT_ONLY:
            raise BoardError(f"{use}: pin {pin} is input-only (34 to 39) and cannot drive anything")
        return pin

    def _analog(self, value: Any, use: str) -> int:
        pin = self._claim(value, use)
        if pin not in _ADC_PINS:
            raise BoardError(f"{use}: pin {pin} has no ADC; use one of 32 to 39")
        return pin

    def name(self, value: Any) -> str:
        if not isinstance(value, str) or not value.isprintable() or not 0 < len(value.strip()) <= 40:
            raise BoardError("NAME must be one line of text in quotes, 40 characters at most")
        return value.strip()

    def flash_mb(self, value: Any) -> tuple[int, ...]:
        sizes = {_number(size, "FLASH_MB", 1, 128) for size in _several(value)}
        if not sizes or not sizes <= {4, 8, 16}:
            raise BoardError("FLASH_MB lists the flash sizes that the board is sold with, out of 4, 8 and 16")
        return tuple(sorted(sizes))

    def width(self, value: Any) -> int:
        return _number(value, "WIDTH", 1, 9999)

    def height(self, value: Any) -> int:
        size = self.names["WIDTH"], _number(value, "HEIGHT", 1, 9999)
        if size not in _SCREENS:
            raise BoardError(f"the screens are laid out for 320x240 and 240x135, not {size[0]}x{size[1]}")
        return size[1]

    def spi(self, table: Any) -> dict[str, Any]:
        _check_keys(table, "SPI", ("id", "sck", "mosi", "cs", "dc", "hz"), ("rst", "miso"))
        spi: dict[str, Any] = {"id": _number(table["id"], "the SPI id", 1, 2)}
        for key in ("sck", "mosi", "cs", "dc", "rst"):
            spi[key] = self._output(table.get(key), f"SPI {key}")
        spi["miso"] = None if table.get("miso") is None else self._claim(table["miso"], "SPI miso")
        hz = spi["hz"] = _number(table["hz"], "the SPI clock in hz", _MIN_HZ, 10**9)
        sck, mosi = _OWN_SPI_PINS[spi["id"]]
        if hz > _MAX_ROUTED_HZ and (spi["sck"], spi["mosi"]) != (sck, mosi):
            raise BoardError(
                f"an SPI clock of {hz / 1e6:g} MHz is too fast: above 26.67 MHz the chip crashes unless bus "
                f"{spi['id']} uses its own pins (sck {sck}, mosi {mosi})"
            )
        if hz > _MAX_HZ:
            raise BoardError(f"an SPI clock of {hz / 1e6:g} MHz is too fast for the panels: 40 MHz at most")
        return spi

    def panels(self, value: Any) -> tuple[dict[str, Any], ...]:
        panels = tuple(self._panel(table) for table in _several(value))
        if not panels:
            raise BoardError("PANELS needs at least one panel")
        if len({panel["controller"] for panel in panels}) < len(panels):
            raise BoardError("PANELS names a controller twice, so --panel could not tell them apart")
        return panels

    def _panel(self, table: Any) -> dict[str, Any]:
        _check_keys(table, "a panel", ("controller", "madctl"), ("invert", "offset", "commands"))
        controller = _word(table["controller"], "the controller", CONTROLLERS)
        madctl = _number(table["madctl"], "madctl", 0, 0xFF)
        # Only the ILI9342C's memory is wider than tall.
        if bool(madctl & _SWAP_AXES) == (controller == "ili9342c"):
            raise BoardError(
                f"madctl 0x{madctl:02X} puts the {controller} in portrait; try 0x{madctl ^ _SWAP_AXES:02X}"
            )
        invert = table.get("invert", False)
        if isinstance(invert, str) and invert.strip().lower() == "sense":
            invert = "sense"
            if self.names["SPI"]["rst"] is None:
                raise BoardError('"invert": "sense" reads the reset line, and SPI has no rst')
        elif not isinstance(invert, bool):
            raise BoardError(f'invert must be True, False or "sense", not {_shown(invert)}')
        slack = _PANEL_MEMORY[0] - self.names["WIDTH"], _PANEL_MEMORY[1] - self.names["HEIGHT"]
        offset = _pair(table.get("offset", (0, 0)), "the offset within the controller's memory", slack)
        commands = _several(table.get("commands"))
        if commands and not isinstance(commands[0], tuple):
            commands = (commands,)
        commands = tuple(tuple(_number(b, "a byte of a command", 0, 0xFF) for b in _several(c)) for c in commands)
        for command in commands:
            if not command:
                raise BoardError("a panel command is empty")
            if command[0] in _DRIVER_COMMANDS:
                raise BoardError(f"the driver sends command 0x{command[0]:02X} itself; leave it out")
        return {"controller": controller, "madctl": madctl, "invert": invert, "offset": offset, "commands": commands}

    def buttons(self, value: Any) -> tuple[dict[str, Any], ...]:
        if len(_several(value)) > _MAX_BUTTONS:
            raise BoardError(f"a board can have {_MAX_BUTTONS} buttons at most")
        buttons: list[dict[str, Any]] = []
        for table in _several(value):
            buttons.append(self._button(table, buttons))
        return tuple(buttons)

    def _button(self, table: Any, earlier: list[dict[str, Any]]) -> dict[str, Any]:
        _check_keys(table, f"button {len(earlier) + 1}", ("label", "pin", "press"), ("pull", "hold", "adc"))
        label = plain_marks(table["label"]).strip() if isinstance(table["label"], str) else ""
        if not re.fullmatch(r"[A-Za-z0-9+-]{1,5}", label):
            raise BoardError(f"a label is one to five letters or digits in quotes, not {_shown(table['label'])}")
        if label.lower() in DIRECTIONS:
            label = label.lower()
        if any(label.lower() == other["label"].lower() for other in earlier):
            raise BoardError(f"two buttons are labelled {label}")
        use = f"button {label}"
        press = _word(table["press"], f"the press of {use}", ACTIONS)
        hold = None if table.get("hold") is None else _word(table["hold"], f"the hold of {use}", ACTIONS)
        if hold and "ok" in (press, hold):
            raise BoardError(f"{use}: ok cannot be combined with a hold, because holding ok peeks at secrets")
        if table.get("adc") is None:
            pin, adc = self._claim(table["pin"], use), None
            pull = _pull(table.get("pull"), pin, use)
        else:
            (pin, adc), pull = self._rung(table, use, earlier), False
        return {"label": label, "pin": pin, "pull": pull, "adc": adc, "press": press, "hold": hold}

    def _rung(self, table: dict[str, Any], use: str, earlier: list[dict[str, Any]]) -> tuple[int, tuple[int, int]]:
        """The pin and range of a button on a resistor ladder, which it may share with others."""
        if table.get("pull"):
            raise BoardError(f"{use}: a pull-up would upset the ADC's reading; leave it out")
        low, high = _pair(table["adc"], f"the adc range of {use}", (_MAX_ADC, _MAX_ADC))
        if low > high:
            raise BoardError(f"{use}: the adc range runs backwards")
        sharing = [other for other in earlier if other["adc"] and other["pin"] == table["pin"]]
        for other in sharing:
            if low <= other["adc"][1] and other["adc"][0] <= high:
                raise BoardError(f"the adc ranges of button {other['label']} and {use} overlap")
        if high - low + sum(other["adc"][1] - other["adc"][0] + 1 for other in sharing) == _MAX_ADC:
            raise BoardError(f"{use}: the adc ranges leave no reading for when nothing is pressed")
        return sharing[0]["pin"] if sharing else self._analog(table["pin"], use), (low, high)

    def backlight(self, value: Any) -> int | None:
        return self._output(value, "the backlight")

    def keep_high(self, value: Any) -> tuple[int | None, ...]:
        return tuple(self._output(pin, "KEEP_HIGH") for pin in _several(value) if pin is not None)

    def sound(self, table: Any) -> dict[str, Any] | None:
        if table is None:
            return None
        _check_keys(table, "SOUND", ("pin",), ("enable",))
        return {key: self._output(table.get(key), f"SOUND {key}") for key in ("pin", "enable")}

    def battery(self, table: Any) -> dict[str, Any] | None:
        if table is None:
            return None
        if isinstance(table, dict) and "chip" in table:
            _check_keys(table, "BATTERY", ("chip", "sda", "scl"))
            pins = {key: self._output(table[key], f"BATTERY {key}") for key in ("sda", "scl")}
            return {"chip": _word(table["chip"], "the battery chip", ("ip5306",)), **pins}
        _check_keys(table, "BATTERY", ("adc", "divider"), ("enable",))
        return {
            "adc": self._analog(table["adc"], "BATTERY adc"),
            "divider": _number(table["divider"], "the battery's divider", 2, 10),
            "enable": self._output(table.get("enable"), "BATTERY enable"),
        }

    def touchscreen(self, table: Any) -> dict[str, Any] | None:
        if table is None:
            return None
        _check_keys(table, "TOUCHSCREEN", ("id", "sck", "mosi", "miso", "cs", "irq"), ("swap", "x", "y", "pressure"))
        touch: dict[str, Any] = {"id": _number(table["id"], "the TOUCHSCREEN id", 1, 2)}
        if touch["id"] == self.names["SPI"]["id"]:
            raise BoardError(
                f"the touch controller is too slow to share the panel's SPI bus; give it the id {3 - touch['id']} "
                "and pins of its own"
            )
        for key in ("sck", "mosi", "cs"):
            touch[key] = self._output(table[key], f"TOUCHSCREEN {key}")
        for key in ("miso", "irq"):
            touch[key] = self._claim(table[key], f"TOUCHSCREEN {key}")
        if harm := _MUST_START_LOW.get(touch["irq"]):
            raise BoardError(f"TOUCHSCREEN irq: the controller's pull-up on pin {touch['irq']} {harm}")
        if touch["irq"] == 0:
            raise BoardError("TOUCHSCREEN irq: on pin 0, a finger on the screen at power-on would start the ROM loader")
        touch["swap"] = table.get("swap", True)
        if not isinstance(touch["swap"], bool):
            raise BoardError(f"TOUCHSCREEN swap must be True or False, not {_shown(touch['swap'])}")
        for axis, usual in _TOUCH_EDGES.items():
            first, last = touch[axis] = _pair(table.get(axis, usual), f"TOUCHSCREEN {axis}", (_MAX_ADC, _MAX_ADC))
            if abs(last - first) < _LEAST_TOUCH_SPAN:
                raise BoardError(
                    f"TOUCHSCREEN {axis} gives the controller's readings at two opposite edges, such as {usual}, "
                    f"not pixels; they lie at least {_LEAST_TOUCH_SPAN} apart"
                )
        touch["pressure"] = _number(table.get("pressure", _TOUCH_PRESSURE), "TOUCHSCREEN pressure", 50, 2000)
        return touch


def _pull(pull: Any, pin: int, use: str) -> bool:
    if not isinstance(pull, bool):
        raise BoardError(
            f'{use} would float without a pull-up: say "pull": True for the chip\'s own, '
            'or "pull": False if the board has a resistor'
        )
    if pull and pin in _INPUT_ONLY:
        raise BoardError(f'{use}: pin {pin} has no internal pull-up; fit 10 kOhm to 3V3 and say "pull": False')
    if not pull and pin in _MUST_START_LOW:
        raise BoardError(f'{use}: a pull-up resistor on pin {pin} {_MUST_START_LOW[pin]}; use "pull": True instead')
    return pull


def _check_playable(buttons: tuple[dict[str, Any], ...], has_touch: bool) -> None:
    presses = {button["press"] for button in buttons}
    actions = presses | {button["hold"] for button in buttons}
    if "calibrate" in actions and not has_touch:
        raise BoardError("a button has the action calibrate, and the board has no TOUCHSCREEN")
    if has_touch and not actions & {*DIRECTIONS, "next", "prev", "ok"}:  # it is played by touch alone
        if not any("calibrate" in (button["press"], button["hold"]) and not button["adc"] for button in buttons):
            raise BoardError(
                'a board that is played by touch needs a button with a pin of its own and "hold": "calibrate", '
                "or a mirrored touch panel could never be put right"
            )
        return
    missing = [direction for direction in DIRECTIONS if direction not in presses]
    if missing and actions & set(DIRECTIONS):
        raise BoardError(
            f"a D-pad needs a press for all four directions and lacks {', '.join(missing)}; "
            "with fewer buttons use next and prev"
        )
    if missing and "next" not in presses:
        raise BoardError("nothing moves the cursor: a button needs the press next, or four need up, down, left, right")
    if "ok" not in presses:
        raise BoardError("no button has the press ok")
    if "back" not in actions:
        raise BoardError('no button goes back: add one, or give one "hold": "back"')
    if not any(button["press"] == "ok" and button["pin"] != 0 and not button["adc"] for button in buttons):
        raise BoardError(
            "ok needs a button with a pin of its own other than 0: it wakes the board and is held at power-on for "
            "safe mode, which an adc button cannot do, and pin 0 would start the ROM loader"
        )
