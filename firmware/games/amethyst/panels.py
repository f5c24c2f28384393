"""What a private turn adds to the table: the role, the hand, a card's targets and the amethyst cards on offer."""

from steinreich.core.amethyst.cards import BREAK, DISCARD, saboteur_count
from steinreich.core.compat import const
from steinreich.firmware.games.amethyst.cards import draw_card
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, GOLD, MUTED, NIGHT, PANEL, VIOLET, X4

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.table import Table
    from steinreich.firmware.ui.canvas import Canvas

# Frames of `card`.
_ONE_GEM = const(15)
_SEEKER = const(17)
_AFTER_HAND = b"\x14\x13\x15"  # bin, role, overview


def draw_role(g: "Canvas", table: "Table") -> None:
    """Both roles have the same colours and shapes, so that a glance from across the table tells nothing."""
    view = table.view
    saboteur = view.saboteurs >> view.seat
    gap = 2 if g.small else 14
    x = 60 + 3 * gap
    top = table.top + gap
    g.rect(gap, top, g.width - 2 * gap, g.bottom - top - gap, PANEL, 4)
    g.sprite("card", 2 * gap + 2, (top + g.bottom - gap) // 2 - 26, _SEEKER + saboteur, X4)
    g.text(tr("role%d" % saboteur), x, top + gap, GOLD, BOLD)
    g.paragraph(tr("aim%d" % saboteur), x, top + g.line + 2 * gap, g.width - x - 2 * gap)
    y = g.bottom - 2 * gap - g.line
    g.text(tr("how_many", saboteur_count(view.seats), view.seats), x, y - g.line, MUTED)
    g.text(tr("own", view.totals[view.seat]), x, y, VIOLET)


def _hand_x(g: "Canvas", table: "Table", index: int) -> int:
    pitch = g.width // 9 - 1
    size = len(table.view.hand)
    return (g.width - (size + 3) * pitch) // 2 + index * pitch + (8 if index >= size else 0)


def _hand_y(g: "Canvas") -> int:
    return g.bottom - (15 if g.small else 31)


def draw_hand(g: "Canvas", table: "Table", bright: list[bool]) -> None:
    """A card for each of `bright`, veiled where it is False. After the hand come the bin, the role and the overview."""
    hand = table.view.hand
    y = _hand_y(g)
    for index, shown in enumerate(bright):
        x = _hand_x(g, table, index)
        if index < len(hand):
            draw_card(g, hand[index], x, y, table.style)
        else:
            g.sprite("card", x, y, _AFTER_HAND[index - len(hand)], table.style)
        if not shown:
            g.dither(x, y, table.size, table.size, NIGHT)


def _frame(g: "Canvas", x: int, y: int, size: int, gap: int, colour: int) -> None:
    g.frame(x - gap, y - gap, size + 2 * gap, size + 2 * gap, colour, 2, min(2, gap - 1))


def frame_hand(g: "Canvas", table: "Table", index: int, colour: int) -> None:
    _frame(g, _hand_x(g, table, index), _hand_y(g), table.size, 2 if g.small else 4, colour)


def _offer_x(g: "Canvas", table: "Table", index: int) -> int:
    pitch = table.size + 5
    return (g.width - len(table.view.offer) * pitch) // 2 + index * pitch + 2


def draw_offer(g: "Canvas", table: "Table") -> None:
    view = table.view
    g.text(tr("share_title"), g.width // 2, table.top + table.size // 2, GOLD, BOLD | CENTER)
    for index, worth in enumerate(view.offer):
        x = _offer_x(g, table, len(view.offer) - 1 - index)
        g.sprite("card", x, table.top + table.size * 2, _ONE_GEM + worth - 1, table.style)
    g.text(tr("own", view.totals[view.seat]), g.width // 2, table.bottom - g.line - 4, VIOLET, CENTER)


def frame_offer(g: "Canvas", table: "Table", worth: int) -> None:
    x = _offer_x(g, table, 0 if worth == 2 else table.view.offer.count(b"\2"))
    _frame(g, x, table.top + table.size * 2, table.size, 4, GOLD)


def _target_x(table: "Table", target: int) -> int:
    """A target is a cell, or a tool and a seat."""
    return table.x(target) if target > DISCARD else table.seat_x(target & 15)


def _target_y(table: "Table", target: int) -> int:
    return table.y(target) if target > DISCARD else 2


def mark_target(g: "Canvas", table: "Table", target: int, card: int, in_run: bool) -> None:
    """A target that the cursor could go to; `in_run` while it is among a run that two buttons pick first."""
    x = _target_x(table, target)
    y = _target_y(table, target)
    size = table.size
    if x >= 0 and in_run:
        g.frame(x, y, size, size, GOLD, 2)
    elif x >= 0 and card < BREAK:
        g.rect(x + size // 2 - 2, y + size // 2 - 2, 5, 5, GOLD, 1)


def frame_target(g: "Canvas", table: "Table", target: int, card: int) -> None:
    """The cursor. A path card is shown in place."""
    x = _target_x(table, target)
    y = _target_y(table, target)
    if target <= DISCARD:  # wide enough to leave the seat's broken tools in sight
        g.frame(x - 1, 0, 25 if g.small else 34, table.top - 13, CREAM, 2, 1 if g.small else 2)
        return
    if card < BREAK:
        draw_card(g, card, x, y, table.style)
    g.frame(x - 2, y - 2, table.size + 4, table.size + 4, NIGHT, 2, 3)
    g.frame(x - 2, y - 2, table.size + 4, table.size + 4, CREAM, 2, 2)
