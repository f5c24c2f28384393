"""The bar at the foot of every screen, which names this board's buttons."""

from steinreich.core.compat import const
from steinreich.firmware.keys import NEXT, OK, PREV, RELEASE
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CREAM, GOLD, MUTED, NIGHT, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Entries, Screen

_ARROWS = const(("left", "right", "up", "down"))  # in the order of the fonts' symbols


def spelled(label: str) -> bytes:
    """A button's label as text. A direction becomes its arrow."""
    return bytes((0x80 + _ARROWS.index(label),)) if label in _ARROWS else label.encode()


def button(app: "App", key: int) -> bytes:
    """What to call the button for a key; empty if the board has none. RELEASE stands for holding OK."""
    buttons = app.buttons
    if key == NEXT and buttons.dpad:
        return b"\x84"
    found = buttons.label(OK if key == RELEASE else key)
    if found is None:
        return b""
    label, held = found
    name = spelled(label)
    return tr("hold", name) if held or key == RELEASE else name


def draw(app: "App", screen: "Screen") -> "Entries":
    g = app.canvas
    entries: Entries = []
    top = g.bottom
    pad = 0 if g.small else 1
    g.rect(0, top, g.width, g.height - top, PANEL)
    x = 2 + pad
    y = g.baseline
    for key, meaning in ((OK, "skip"),) if screen.animating else screen.hints():
        name = button(app, key)
        if not name:
            continue
        if key == NEXT and not app.buttons.dpad and button(app, PREV):
            name = button(app, PREV) + b"/" + name
        width = g.measure(name) + 6
        words_x = x + width + 3
        words_width = g.measure(tr(meaning))
        is_ok = key in (OK, RELEASE)
        if is_ok and app.guard.is_up(screen):
            g.frame(x, y, width, g.line, MUTED, 2)
            g.text(name, x + 3, y, MUTED)
            words_width = max(words_width, g.text(tr("wait"), words_x, y, MUTED))
        else:
            g.rect(x, y, width, g.line, GOLD if is_ok and screen.opens_secret() else MUTED, 2)
            g.text(name, x + 3, y, NIGHT)
            g.text(tr(meaning), words_x, y, CREAM)
        x = words_x + words_width + 6 + 4 * pad
        entries.append((key, x - 2))
    return entries
