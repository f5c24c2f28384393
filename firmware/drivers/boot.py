"""Builds the drivers that a board file describes, and the app on them."""

import gc
from time import sleep_ms

from machine import ADC, PWM, RTC, SPI, Pin

from steinreich.core.compat import const
from steinreich.firmware.drivers import panel
from steinreich.firmware.drivers.buttons import Buttons
from steinreich.firmware.drivers.display import Display
from steinreich.firmware.keys import OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.power import Power
    from steinreich.firmware.protocols import Board, PanelEntry
    from steinreich.firmware.restart import Note
    from steinreich.firmware.settings import Settings


_ACTIONS: str = " up down left right next prev ok  back menu mute calibrate"  # split at each space, as in `keys`
_LAMP_HZ = const(20_000)  # above hearing
_FULL_DUTY = const(65535)


def start(board: "Board", roomy: bool) -> "App | None":
    """The firmware, or None in safe mode. `roomy` says that the heap is as large as the chip's."""
    note = None
    if RTC().memory():
        from steinreich.firmware import restart

        note = restart.take_note()
    buttons = make_buttons(board)
    buttons.poll()
    held = not note and _is_held(board, buttons)  # the OK that chose a game may still be down
    buttons.forget()
    display = make_display(board, note)
    with_test_card = False
    if held:
        from steinreich.firmware.drivers import rescue

        _start_panel_anyhow(display, board)
        wish = rescue.ask(display, buttons, lambda: _is_held(board, buttons))
        if wish == rescue.SAFE_MODE:
            return None
        with_test_card = wish == rescue.TEST_CARD
    try:
        app = _make_app(board, display, buttons, with_test_card, note, roomy)
    except Exception as error:
        from steinreich.firmware.drivers import rescue

        if not held:
            _start_panel_anyhow(display, board, note)
        rescue.cannot_start(display)
        from steinreich.firmware import crash

        crash.log(error)
        raise
    if not held:  # only now, because loading has filled the wait after the panel's reset
        start_panel(display, board, app.settings.get("panel"), note, blacken=False)
    if buttons.finger:
        from steinreich.firmware.drivers import touch_setup

        touch_setup.adjust(buttons.finger, display, board, app.settings.get("touch"))
    return app


def _start_panel_anyhow(display: Display, board: "Board", note: "Note | None" = None) -> None:
    """The screen and safe mode must come up without the settings too."""
    try:
        corrected = _read_settings().get("panel")
    except Exception:
        corrected = None
    start_panel(display, board, corrected, note)


def _read_settings() -> "Settings":
    from steinreich.firmware.settings import Settings

    return Settings()


def _make_app(
    board: "Board", display: Display, buttons: Buttons, with_test_card: bool, note: "Note | None", roomy: bool
) -> "App":
    settings = _read_settings()
    power = make_power(board, display, buttons, settings, roomy)
    if note:
        power.wake_screen()  # from full light back to the chosen brightness
    strip(board)
    # What is loaded from here on stays for good, so it must not be scattered among the garbage of what came before.
    gc.collect()
    from steinreich.firmware.ui.canvas import Canvas

    if not roomy:
        gc.collect()
    canvas = Canvas(display)
    from steinreich.firmware.assembly import assemble

    gc.collect()
    app = assemble(board, display, buttons, power, settings, canvas)
    app.loop.remount_due = roomy
    if note:
        note.arrive(app)
    else:
        from steinreich.firmware import resuming

        resuming.power_on(app, with_test_card)
    return app


def _is_held(board: "Board", buttons: Buttons) -> bool:
    """Whether an OK button is down, or on a board without one any button or a finger.

    An OK on pin 0 does not count, for the serial port's DTR line can hold that low.
    """
    if buttons.finger and not buttons.label(OK):
        return buttons.finger.down or buttons.down != 0
    for button in board.BUTTONS:
        if button["press"] == "ok" and button["pin"] and buttons.down >> buttons.labels.index(button["label"]) & 1:
            return True
    return False


def make_buttons(board: "Board") -> Buttons:
    pins, labels, ladders = [], [], {}
    presses, holds = bytearray(), bytearray()
    actions = _ACTIONS.split(" ")
    digital = [button for button in board.BUTTONS if not button.get("adc")]
    for button in digital + [button for button in board.BUTTONS if button.get("adc")]:
        number = button["pin"]
        rung = button.get("adc")
        if rung:
            if number not in ladders:
                ladders[number] = (ADC(Pin(number), atten=ADC.ATTN_11DB).read, [])
            ladders[number][1].append(rung + (1 << len(labels),))
        else:
            pull = Pin.PULL_UP if button.get("pull") else None
            # A reset during sleep leaves the pin held. The stubs lack `hold`.
            pins.insert(0, Pin(number, Pin.IN, pull, hold=False))  # pyright: ignore[reportCallIssue]
        labels.append(button["label"])
        presses.append(actions.index(button["press"]))
        holds.append(actions.index(button.get("hold") or ""))
    sleep_ms(1)  # the pull-ups need a moment to charge the wires
    buttons = Buttons(pins, [ladders[number] for number in sorted(ladders)], labels, bytes(presses), bytes(holds))
    if getattr(board, "TOUCHSCREEN", None):
        from steinreich.firmware.drivers import touch_setup

        buttons.finger = touch_setup.make_finger(board)
    return buttons


def make_display(board: "Board", note: "Note | None" = None) -> Display:
    """A dark display that has just been reset, or with a `note` the one that is still lit from before a soft reset."""
    wires = board.SPI
    lamp = getattr(board, "BACKLIGHT", None)
    if lamp is not None:
        lit = 1 if note else 0
        lamp = PWM(Pin(lamp, Pin.OUT, value=lit), freq=_LAMP_HZ, duty_u16=lit * _FULL_DUTY)
    for number in getattr(board, "KEEP_HIGH", ()):
        Pin(number, Pin.OUT, value=1)
    cs, dc = Pin(wires["cs"], Pin.OUT, value=1), Pin(wires["dc"], Pin.OUT, value=1)
    entry = _flashed_panel(board, cs, dc)
    # Without miso=None the bus would claim its default input pin.
    spi = SPI(wires["id"], baudrate=wires["hz"], sck=Pin(wires["sck"]), mosi=Pin(wires["mosi"]), miso=None)
    display = Display(spi, cs, dc, lamp, board.WIDTH, board.HEIGHT)

    sensed = False
    reset_pin = wires.get("rst")
    if note:
        sensed = note.invert
    elif reset_pin is None:
        panel.reset(display)
    else:
        if entry.get("invert") == "sense":
            line = Pin(reset_pin, Pin.IN, Pin.PULL_DOWN)
            sleep_ms(1)
            sensed = bool(line())
        line = Pin(reset_pin, Pin.OUT, None, value=0)  # pyright: ignore[reportArgumentType]
        sleep_ms(1)
        line(1)
        display.hold_off(panel.RESET_MS)
    display.flashed = panel.setup_of(entry, sensed).fields()
    return display


def start_panel(
    display: Display, board: "Board", corrected: object, note: "Note | None" = None, blacken: bool = True
) -> None:
    """Get the display ready to be drawn on. `corrected` is what the test card stored, if anything."""
    setup = panel.current_setup(board, panel.Setup(*display.flashed), corrected)
    if note:
        panel.adjust(display, setup)
    else:
        panel.start(display, board, setup, blacken)


def _flashed_panel(board: "Board", cs: Pin, dc: Pin) -> "PanelEntry":
    """The entry for the controller that the panel says it has, or else for the one that `--panel` named."""
    if board.SPI.get("miso") is not None:
        from steinreich.firmware.drivers import panel_id

        chosen = panel_id.read(board.SPI, cs, dc)
        for entry in board.PANELS:
            if chosen and entry["controller"].encode().startswith(chosen):
                return entry
    try:
        with open("/panel.txt", "rb") as file:
            chosen = file.read(32).strip().lower()
    except OSError:
        chosen = b""
    for entry in board.PANELS:
        if entry["controller"].encode() == chosen:
            return entry
    return board.PANELS[0]


def make_power(board: "Board", display: Display, buttons: Buttons, settings: "Settings", roomy: bool) -> "Power":
    """On a heap that is smaller than the chip's there is no sound, for the game comes before its tunes."""
    from steinreich.firmware.power import Power

    speaker, battery = getattr(board, "SOUND", None) if roomy else None, getattr(board, "BATTERY", None)
    if not (speaker or battery):
        return Power(display, buttons, settings, None, None, 0)
    from steinreich.firmware.drivers import extras

    return Power(display, buttons, settings, extras.make_sound(speaker, buttons), *extras.make_gauge(battery))


def strip(board: "Board") -> None:
    """Frees the wiring, which the drivers have now. NAME, WIDTH, HEIGHT, PANELS, BACKLIGHT and TOUCHSCREEN stay."""
    for name in "FLASH_MB", "SPI", "BUTTONS", "KEEP_HIGH", "SOUND", "BATTERY":
        if hasattr(board, name):
            delattr(board, name)
