"""What the OK button does when held at power-on, and messages for when the firmware cannot start.

The letters are its own, so that nothing here needs the fonts, the texts or the rest of the firmware to be whole.
"""

from time import sleep_ms

from steinreich.core.compat import const
from steinreich.firmware.drivers import panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Buttons, Display

_SAFE_AFTER_MS = const(5000)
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


def wants_safe_mode(display: "Display", buttons: "Buttons", held: int) -> bool:
    """Waits for the held button. True if it stays down; letting go asks for the test card."""
    show(display, "SET UP\n\nLET GO: TEST CARD\nHOLD ON: SAFE MODE")
    for _ in range(_SAFE_AFTER_MS // _POLL_MS):
        sleep_ms(_POLL_MS)
        buttons.poll()
        if not buttons.down & held:
            buttons.forget()
            display.light(0)
            panel.clear(display)
            return False
    show(display, "SAFE MODE\n\nTHE REPL IS READY ON USB\nSAVES ARE KEPT\nRESTART TO PLAY")
    print("Safe mode: the games were not started. Reset the board to play.")
    return True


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
