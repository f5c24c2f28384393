"""Draws the card that tells a seat its role and its amethysts."""

from steinreich.core.amethyst.cards import saboteur_count
from steinreich.firmware.games.amethyst.frames import SABOTEUR, SEEKER
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, GOLD, MUTED, PANEL, VIOLET, X4

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.view import View
    from steinreich.firmware.ui.canvas import Canvas


def draw(g: "Canvas", view: "View", top: int) -> None:
    """Both roles have the same colours and shapes, so that a glance from across the table tells nothing."""
    saboteur = view.is_saboteur(view.viewer)
    gap = 2 if g.small else 14
    x = 60 + 3 * gap
    top += gap
    g.rect(gap, top, g.width - 2 * gap, g.bottom - top - gap, PANEL, 4)
    g.sprite("card", 2 * gap + 2, (top + g.bottom - gap) // 2 - 26, SABOTEUR if saboteur else SEEKER, X4)
    g.text(tr("role%d" % saboteur), x, top + gap, GOLD, BOLD)
    g.paragraph(tr("aim%d" % saboteur), x, top + g.line + 2 * gap, g.width - x - 2 * gap)
    y = g.bottom - 2 * gap - g.line
    g.text(tr("how_many", saboteur_count(view.seats), view.seats), x, y - g.line, MUTED)
    g.text(tr("own", view.totals[view.viewer]), x, y, VIOLET)
