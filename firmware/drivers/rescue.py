"""What holding OK or the screen at power-on does, and messages for when the firmware cannot start.

The letters are its own, so that nothing here needs the fonts, the texts or the rest of the firmware to be whole.
"""

from time import sleep_ms

from steinreich.core.compat import const
from steinreich.firmware.drivers import panel
from steinreich.firmware.keys import OK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.protocols import Buttons, Display

PLAY, TEST_CARD, SAFE_MODE = 0, 1, 2

_PATIENCE_MS = const(5000)
_POLL_MS = const(20)
_BRIGHTNESS = const(70)
_GOLD = b"\xfe\x49"
_CREAM = b"\xf7\x5a"
_COLUMNS = const(26)
_ADVANCE = const(4)
_LINE = const(8)

# Each letter is followed by its five rows, top first, as a digit for three dots.
_GLYPHS = (
    "A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 K55655 L44447 M57755 N65555 O75557 P65644 "
    "R65655 S34216 T72222 U55557 V55552 W55775 Y55222 :02020 >42124"
)


def ask(display: "Display", buttons: "Buttons", is_held: "Callable[[], bool]") -> int:
    """Waits for what is held. Letting go asks for the test card, and holding on for safe mode.

    A board without an OK button is held by the screen or by BOOT. A tight case can press the one for ever, and a serial
    port's DTR line the other, so there safe mode takes letting go when asked, and holding on still longer plays.
    """
    show(display, "SET UP\n\nLET GO: TEST CARD\nHOLD ON: SAFE MODE")
    if _lets_go(buttons, is_held):
        return _go_on(display, buttons, TEST_CARD)
    if not buttons.label(OK):
        show(display, "SAFE MODE\n\nLET GO NOW TO ENTER\nHOLD ON: PLAY")
        if not _lets_go(buttons, is_held):
            return _go_on(display, buttons, PLAY)
    show(display, "SAFE MODE\n\nTHE REPL IS READY ON USB\nSAVES ARE KEPT\nRESTART TO PLAY")
    print("Safe mode: the games were not started. Reset the board to play.")
    return SAFE_MODE


def _lets_go(buttons: "Buttons", is_held: "Callable[[], bool]") -> bool:
    for _ in range(_PATIENCE_MS // _POLL_MS):
        sleep_ms(_POLL_MS)
        buttons.poll()
        if not is_held():
            return True
    return False


def _go_on(display: "Display", buttons: "Buttons", wish: int) -> int:
    buttons.forget()
    display.light(0)
    panel.clear(display)
    return wish


def cannot_start(display: "Display") -> None:
    show(display, "CANNOT START\n\nSAVES ARE KEPT\nCONNECT USB AND RUN\n> STEINREICH DEPLOY")


def show(display: "Display", message: str) -> None:
    """Clears the screen and centres the lines on it, the first as a heading."""
    panel.clear(display)
    dot = display.width // (_COLUMNS * _ADVANCE)
    lines = message.split("\n")
    y = (display.height - len(lines) * _LINE * dot) // 2
    for number, line in enumerate(lines):
        size = dot if number else dot + dot // 2
        ink = (_CREAM if number else _GOLD) * (size * size)
        x = (display.width - (len(line) * _ADVANCE - 1) * size) // 2
        for letter in line:
            if letter != " ":
                at = _GLYPHS.index(letter) + 1
                for row in range(5):
                    for column in range(3):
                        if int(_GLYPHS[at + row]) & 4 >> column:
                            display.window(x + column * size, y + row * size, size, size)
                            display.write(ink)
            x += _ADVANCE * size
        y += _LINE * dot
    display.light(_BRIGHTNESS)
