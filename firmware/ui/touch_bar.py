"""The hint bar of a board with only touch: a screen's hints as buttons for a finger.

Menu and Back are at the left, and OK is in the right corner, where a finger that holds it covers nothing. The middle
has arrows for a screen that is browsed, or else says what can be tapped.
"""

from steinreich.core.compat import const
from steinreich.firmware.keys import BACK, MENU, NEXT, OK, PAGE_DOWN, PAGE_UP, PREV, RELEASE, TOUCH
from steinreich.firmware.packs import tr
from steinreich.firmware.ui import targets
from steinreich.firmware.ui.redraw import OVERLAY
from steinreich.firmware.ui.theme import BIG, CENTER, CREAM, EDGE, GOLD, MUTED, NIGHT, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Entries, Screen
    from steinreich.firmware.ui.canvas import Canvas

_NARROWEST = const(42)
_OK_WIDTH = const(84)
_ARROW_WIDTH = const(52)  # if there is room
_PADDING = const(8)  # beside a button's words, on both sides together
_BY_A_TAP = const(("choose", "change", "take_leave"))  # the meanings of OK that need no button


def button_at(buttons: "Entries", x: int) -> tuple[int, int, int]:
    """Its key, or 0 for none, and its left and right edge."""
    left = 0
    for key, right in buttons:
        if x < right:
            return OK if key == RELEASE else key, left, right
        left = right
    return 0, 0, 0


def tap_chooses(screen: "Screen") -> bool:
    """Whether a tap on a choice is also its OK."""
    return dict(screen.hints()).get(OK) in _BY_A_TAP and targets.has_boxes(screen)


def goes_back(screen: "Screen") -> bool:
    """Whether BACK would undo something, and not open the menu."""
    return not dict(screen.hints()).get(BACK, "menu").startswith("menu")


def darken(app: "App", left: int, right: int) -> None:
    """Show at once that a button was hit, since what it sets off may take a moment. This adds to the last picture."""
    g = app.canvas
    g.begin(layers=4)
    if g.room():
        g.dither(left, g.bottom, right - left, g.height - g.bottom, PANEL)
    g.finish()
    g.flush(app.buttons)
    app.painter.invalidate(OVERLAY)


def draw(app: "App", screen: "Screen") -> "Entries":
    g = app.canvas
    g.rect(0, g.bottom, g.width, g.height - g.bottom, PANEL)
    buttons: Entries = []
    meanings = {OK: "skip"} if screen.animating else _meanings(screen)
    ok, tappable = meanings.pop(OK, ""), meanings.pop(TOUCH, "")
    browsing = ""
    if meanings.pop(RELEASE, ""):
        ok = "hold_look"
    else:
        browsing = meanings.pop(NEXT, "")
    x = 0
    for key in [MENU, BACK] + sorted(meanings):
        if key in meanings:
            label = tr(meanings.pop(key))
            x = _button(g, buttons, key, x, max(_NARROWEST, g.measure(label) + _PADDING), label)
    end = g.width - (max(_OK_WIDTH, g.measure(tr(ok)) + 2 * _PADDING) if ok else 0)
    middle = (x + end) // 2
    if browsing:
        half = g.text(tr(browsing), middle, g.baseline, MUTED, CENTER) // 2 + _PADDING // 2
        width = min(_ARROW_WIDTH, middle - half - x - _PADDING // 2)
        _button(g, buttons, PREV, middle - half - width, width, b"\x80")
        _button(g, buttons, NEXT, middle + half, width, b"\x81")
    elif hasattr(screen, "rows") and getattr(screen, "stride", 0):
        last = len(screen.rows) - 1  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType, reportUnknownArgumentType]
        for key, index, label in (PAGE_UP, 0, b"\x82"), (PAGE_DOWN, last, b"\x83"):
            left = end - _ARROW_WIDTH * (2 if key == PAGE_UP else 1)
            _button(g, buttons, key, left, _ARROW_WIDTH, label, PANEL if targets.box(screen, index) else EDGE)
    elif tappable and g.touch:
        lines = tr(tappable).split(b"\n")
        for number, line in enumerate(lines):
            g.text(line, middle, g.baseline + (2 * number + 1 - len(lines)) * g.line // 2, MUTED, CENTER)
    if ok:
        waiting = app.guard.is_up(screen)
        _button(g, buttons, OK, end, g.width - end, tr("wait" if waiting else ok), PANEL if waiting else GOLD)
    return buttons


def _meanings(screen: "Screen") -> dict[int, str]:
    """The name of each button's text, by its key."""
    meanings = dict(screen.hints())
    if targets.has_boxes(screen):
        if meanings.get(NEXT) == "move":
            del meanings[NEXT]
        if meanings.get(OK) in _BY_A_TAP:
            del meanings[OK]
            if not hasattr(screen, "back"):  # a game has prompts of its own
                meanings[TOUCH] = "tap_a_choice"
    if hasattr(screen, "pause") and not meanings.get(BACK, "").startswith("menu"):
        meanings[MENU] = "menu"
    return meanings


def _button(g: "Canvas", buttons: "Entries", key: int, x: int, width: int, label: bytes, colour: int = EDGE) -> int:
    """A button in the bar's own colour is one that does nothing just now. Returns the right edge."""
    inset = 2 if g.touch else 0
    top, height = g.bottom + inset, g.height - g.bottom - 3 * inset // 2
    if colour == PANEL:
        g.frame(x + 1, top, width - 2, height, EDGE, 3)
    else:
        g.rect(x + 1, top, width - 2, height, colour, 3)
    ink = NIGHT if colour == GOLD else MUTED if colour == PANEL else CREAM
    if len(label) == 1 and g.touch:  # an arrow
        g.text(label, x + width // 2 + 1, top - 1, ink, CENTER | BIG)
    else:
        g.text(label, x + width // 2, g.baseline, ink, CENTER)
    buttons += (0, x), (key, x + width)
    return x + width
