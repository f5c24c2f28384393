"""Builds the drivers that a board file describes, and the app on them. Released after boot."""

from time import sleep_ms

from machine import ADC, I2C, PWM, SPI, Pin

from steinreich.core.compat import const
from steinreich.firmware import modules
from steinreich.firmware.drivers import panel
from steinreich.firmware.drivers.buttons import Buttons
from steinreich.firmware.drivers.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from steinreich.firmware.app import App
    from steinreich.firmware.drivers.sound import Sound
    from steinreich.firmware.power import Power
    from steinreich.firmware.settings import Settings

    _Part = TypeVar("_Part")

_ACTIONS = " up down left right next prev ok  back menu mute"  # split at each space, in the order of `keys`
_LAMP_HZ = const(20_000)  # above hearing
_SOUND_HZ = const(1000)  # unlike the lamp's, so that the two get separate timers
_LOW_CELL = const(10)
_LAST_QUARTER = const(25)


def start(board: "Any") -> "App | None":
    """The firmware, or None in safe mode."""
    buttons = make_buttons(board)
    buttons.poll()
    held = buttons.down & _boot_buttons(board, buttons)
    buttons.forget()
    try:
        settings = modules.load("firmware.settings").Settings()
    except Exception:
        # The screen and safe mode must come up without the settings too. The import fails again below.
        settings = None
    display = make_display(board, settings and settings.get("panel"))
    if held and modules.load("firmware.drivers.rescue").wants_safe_mode(display, buttons, held):
        return None
    try:
        settings = settings or modules.load("firmware.settings").Settings()
        power = make_power(board, display, buttons, settings)
        strip(board)
        app = modules.load("firmware.app").App(board, display, buttons, power, settings)
        if held:
            app.push(modules.load("firmware.screens.testcard").Screen(app))
    except Exception as error:
        modules.load("firmware.drivers.rescue").cannot_start(display)
        modules.load("firmware.crash").log(error)
        raise
    return app


def _boot_buttons(board: "Any", buttons: Buttons) -> int:
    """The bits of the OK buttons. Never pin 0, which the serial port's DTR line can hold low."""
    bits = 0
    for button in board.BUTTONS:
        if button["press"] == "ok" and button["pin"]:
            bits |= 1 << buttons.labels.index(button["label"])
    return bits


def make_buttons(board: "Any") -> Buttons:
    pins, labels, ladders = [], [], {}
    presses, holds = bytearray(), bytearray()
    actions = _ACTIONS.split(" ")
    digital = [button for button in board.BUTTONS if not button.get("adc")]
    for button in digital + [button for button in board.BUTTONS if button.get("adc")]:
        number = button["pin"]
        if button.get("adc"):
            if number not in ladders:
                ladders[number] = (_adc(number).read, [])
            ladders[number][1].append(button["adc"] + (1 << len(labels),))
        else:
            pull = Pin.PULL_UP if button["pull"] else None
            # A reset during sleep leaves the pin held. The stubs lack `hold`.
            pins.insert(0, Pin(number, Pin.IN, pull, hold=False))  # pyright: ignore[reportCallIssue]
        labels.append(button["label"])
        presses.append(actions.index(button["press"]))
        holds.append(actions.index(button.get("hold") or ""))
    sleep_ms(1)  # the pull-ups need a moment to charge the wires
    return Buttons(pins, [ladders[number] for number in sorted(ladders)], labels, bytes(presses), bytes(holds))


def make_display(board: "Any", corrected: "Any") -> Display:
    """A dark, cleared display. `corrected` is what the test card stored, if anything."""
    wires = board.SPI
    lamp = getattr(board, "BACKLIGHT", None)
    if lamp is not None:
        lamp = PWM(Pin(lamp, Pin.OUT, value=0), freq=_LAMP_HZ, duty_u16=0)
    for number in getattr(board, "KEEP_HIGH", ()):
        Pin(number, Pin.OUT, value=1)
    cs, dc = Pin(wires["cs"], Pin.OUT, value=1), Pin(wires["dc"], Pin.OUT, value=1)
    # Without miso=None the bus would claim its default input pin.
    spi = SPI(wires["id"], baudrate=wires["hz"], sck=Pin(wires["sck"]), mosi=Pin(wires["mosi"]), miso=None)
    display = Display(spi, cs, dc, lamp, board.WIDTH, board.HEIGHT)

    entry = _flashed_panel(board)
    sensed = False
    if wires.get("rst") is None:
        panel.reset(display)
    else:
        if entry.get("invert") == "sense":
            line = Pin(wires["rst"], Pin.IN, Pin.PULL_DOWN)
            sleep_ms(1)
            sensed = bool(line())
        line = Pin(wires["rst"], Pin.OUT, None, value=0)  # pyright: ignore[reportArgumentType]
        sleep_ms(1)
        line(1)
    display.flashed = panel.setup_of(entry, sensed)
    panel.start(display, board, panel.current_setup(board, display.flashed, corrected))
    return display


def _flashed_panel(board: "Any") -> "dict[str, Any]":
    try:
        with open("/panel.txt", "rb") as file:
            chosen = file.read(32).strip().lower()
    except OSError:
        chosen = b""
    for entry in board.PANELS:
        if entry["controller"].encode() == chosen:
            return entry
    return board.PANELS[0]


def make_power(board: "Any", display: Display, buttons: Buttons, settings: "Settings") -> "Power":
    from steinreich.firmware.power import Power

    sound = _optional(_make_sound, getattr(board, "SOUND", None), buttons)
    battery = getattr(board, "BATTERY", None)
    if battery and "chip" in battery:
        gauge, warn_at = _optional(_make_charger_gauge, battery), _LAST_QUARTER
    else:
        gauge, warn_at = _optional(_make_cell_gauge, battery), _LOW_CELL
    return Power(display, buttons, settings, sound, gauge, warn_at)


def _optional(make: "Callable[..., _Part]", wires: "dict[str, Any] | None", *args: object) -> "_Part | None":
    """A part that play can do without, or None if the board lacks it or it fails."""
    if not wires:
        return None
    try:
        return make(wires, *args)
    except Exception:
        return None


def _make_sound(wires: "dict[str, Any]", buttons: Buttons) -> "Sound":
    from steinreich.firmware.drivers.sound import Sound

    enable = _enable(wires, 0)
    return Sound(PWM(Pin(wires["pin"], Pin.OUT, value=0), freq=_SOUND_HZ, duty_u16=0), enable, buttons)


def _make_charger_gauge(wires: "dict[str, Any]") -> "Callable[[], int] | None":
    from steinreich.firmware.drivers import ip5306

    gauge = ip5306.gauge(I2C(0, scl=Pin(wires["scl"]), sda=Pin(wires["sda"]), freq=100_000))
    return gauge if gauge() >= 0 else None  # a charger without I2C: asking again would only stall the buttons


def _make_cell_gauge(wires: "dict[str, Any]") -> "Callable[[], int]":
    from steinreich.firmware.drivers import cell

    if _enable(wires, 1):
        sleep_ms(2)
    return cell.gauge(_adc(wires["adc"]), wires["divider"])


def _adc(number: int) -> ADC:
    return ADC(Pin(number), atten=ADC.ATTN_11DB)


def _enable(wires: "dict[str, Any]", level: int) -> "Pin | None":
    return None if wires.get("enable") is None else Pin(wires["enable"], Pin.OUT, value=level)


def strip(board: "Any") -> None:
    """Frees the wiring, which the drivers have now. NAME, WIDTH, HEIGHT and PANELS stay."""
    for name in "FLASH_MB", "SPI", "BUTTONS", "KEEP_HIGH", "SOUND", "BATTERY":
        if hasattr(board, name):
            delattr(board, name)
