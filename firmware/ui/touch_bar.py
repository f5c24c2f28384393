"""The hint bar of a board with only touch: a screen's hints as buttons for a finger.

Menu and Back are at the left, and OK is in the right corner, where a finger that holds it covers nothing. A bar is
described by a list of its buttons from left to right, each as its key and its right edge. The key of a gap is 0.
"""

from steinreich.core.compat import const
from steinreich.firmware.keys import BACK, MENU, NEXT, OK, PAGE_DOWN, PAGE_UP, PREV, RELEASE
from steinreich.firmware.packs import tr
from steinreich.firmware.ui import targets
from steinreich.firmware.ui.theme import BIG, CENTER, CREAM, EDGE, GOLD, MUTED, NIGHT, PANEL, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen
    from steinreich.firmware.ui.canvas import Canvas

_HEIGHT = const(28)  # 5 mm on a 2.8-inch panel
_NARROWEST = const(42)
_OK_WIDTH = const(84)
_ARROW_WIDTH = const(52)  # if there is room
_PADDING = const(8)  # beside a button's words, on both sides together
_BY_A_TAP = const(("choose", "change", "take_leave"))  # the meanings of OK that need no button


def fit(app: "App") -> None:
    """Lay the screens out for a finger. The small panel has no room for that."""
    app.buttons.dpad = True  # a finger, too, reaches any choice without groups
    g = app.canvas
    if not g.small:
        g.touch = True
        g.bottom = g.height - _HEIGHT
        g.baseline = g.bottom + (_HEIGHT - g.line + 1) // 2


def key_at(buttons: "list[tuple[int, int]]", x: int) -> int:
    for key, right in buttons:
        if x < right:
            return OK if key == RELEASE else key
    return 0


def has(buttons: "list[tuple[int, int]]", key: int) -> bool:
    return key in dict(buttons)


def tap_chooses(screen: "Screen") -> bool:
    """Whether a tap on a choice is also its OK."""
    return dict(screen.hints()).get(OK) in _BY_A_TAP and targets.has_boxes(screen)


def goes_back(screen: "Screen") -> bool:
    """Whether BACK would undo something, and not open the menu."""
    return not dict(screen.hints()).get(BACK, "menu").startswith("menu")


def draw(app: "App", screen: "Screen") -> "list[tuple[int, int]]":
    g = app.canvas
    g.rect(0, g.bottom, g.width, g.height - g.bottom, PANEL)
    buttons: list[tuple[int, int]] = []
    meanings = {OK: "skip"} if screen.animating else _meanings(screen)
    ok = meanings.pop(RELEASE, "")
    browsing = "" if ok else meanings.pop(NEXT, "")
    words = tr("hold_look" if ok else meanings.pop(OK)) if ok or OK in meanings else b""
    x = 0
    for key in sorted(meanings, key=lambda key: (not meanings[key].startswith("menu"), key != BACK, key)):
        label = tr(meanings[key])
        x = _button(g, buttons, key, x, max(_NARROWEST, g.measure(label) + _PADDING), label)
    end = g.width - (max(_OK_WIDTH, g.measure(words) + 2 * _PADDING) if words else 0)
    if browsing:
        label = tr(browsing)
        width = min(_ARROW_WIDTH, (end - x - g.measure(label)) // 2 - _PADDING)
        middle, half = (x + end) // 2, (g.measure(label) + _PADDING) // 2
        _button(g, buttons, PREV, middle - half - width, width, b"\x80")
        g.text(label, middle, g.baseline, MUTED, CENTER)
        _button(g, buttons, NEXT, middle + half, width, b"\x81")
    elif hasattr(screen, "rows") and getattr(screen, "stride", 0):
        last = len(screen.rows) - 1  # pyright: ignore[reportAttributeAccessIssue, reportUnknownMemberType, reportUnknownArgumentType]
        for key, index, label in (PAGE_UP, 0, b"\x82"), (PAGE_DOWN, last, b"\x83"):
            left = end - _ARROW_WIDTH * (2 if key == PAGE_UP else 1)
            _button(g, buttons, key, left, _ARROW_WIDTH, label, PANEL if targets.box(screen, index) else EDGE)
    elif not words and not hasattr(screen, "back") and targets.has_boxes(screen):  # a game has prompts of its own
        g.text(tr("tap_a_choice"), g.width - 12, g.baseline, MUTED, RIGHT_ALIGNED)
    if words:
        waiting = app.guard.is_up(screen)
        _button(g, buttons, OK, end, g.width - end, tr("wait") if waiting else words, PANEL if waiting else GOLD)
    return buttons


def _meanings(screen: "Screen") -> dict[int, str]:
    """The name of each button's text, by its key."""
    meanings = dict(screen.hints())
    if targets.has_boxes(screen):
        if meanings.get(NEXT) == "move":
            del meanings[NEXT]
        if meanings.get(OK) in _BY_A_TAP:
            del meanings[OK]
    if hasattr(screen, "pause") and not meanings.get(BACK, "").startswith("menu"):
        meanings[MENU] = "menu"
    return meanings


def _button(
    g: "Canvas", buttons: "list[tuple[int, int]]", key: int, x: int, width: int, label: bytes, colour: int = EDGE
) -> int:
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
