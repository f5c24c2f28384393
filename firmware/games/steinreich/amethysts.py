"""Opening a geode, and looking at one's own amethysts again."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import CELESTITES, GEODE, ONES
from steinreich.core.steinreich.scoring import worth
from steinreich.firmware.games.steinreich import chips
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import peek
from steinreich.firmware.tunes import CRACK_TUNE
from steinreich.firmware.ui.redraw import NOTHING, OVERLAY
from steinreich.firmware.ui.theme import BIG, BOLD, CENTER, CREAM, GOLD, MUTED, RIGHT_ALIGNED, VIOLET, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Animation
    from steinreich.firmware.ui.canvas import Canvas

_SEAM = const((12, 11, 12, 13, 13, 11, 10, 12, 12, 10))  # the columns of the geode's seam, at every other row


def reveal(play: "Table", seat: int) -> None:
    """Offer a seat's amethysts. New ones count as seen only once this screen is closed."""
    session = play.session
    record = session.seats[seat]
    count = len(play.view.amethysts(seat))
    seen = record.seen

    def closed() -> None:
        if seen < count:
            record.seen = count
            session.seats[seat].looks = 0
            session.save()
            if play.app.memory.short:
                play.task = play.advance_in_room()
            else:
                play.advance()

    crack = _Crack()

    def paint(g: "Canvas", top: int, shown: bool) -> None:
        _paint(g, top, play.view_of(seat) if shown else play.view_of(), seat, seen, shown)
        crack.top = top

    def cracked() -> None:
        crack.length = 0
        if play.trusted and len(session.humans()) == 1 and not screen.locked:
            screen.uncover()

    screen = peek.Screen(play, seat, closed, paint, seen < count)
    screen.scopes = ("steinreich_amethysts",)
    screen.standby = ()
    screen.decorate = crack.draw
    play.app.screens.push(screen)
    if seen < count and GEODE in list(play.latest.tiles):
        screen.animate(lambda: crack.frames(play), cracked)
    else:
        cracked()


class _Crack:
    """A line of light that runs down the geode before it can be opened. It is the same for every amethyst."""

    def __init__(self) -> None:
        self.top = self.length = 0

    def frames(self, play: "Table") -> "Animation":
        play.app.power.beep(CRACK_TUNE)
        for self.length in range(1, len(_SEAM) + 1):
            yield OVERLAY
        yield NOTHING

    def draw(self, g: "Canvas") -> None:
        scale, left, top = (2, 6, self.top + 6) if g.small else (4, 10, self.top + 12)
        for step, column in enumerate(_SEAM[: self.length]):
            g.rect(left + column * scale, top + (2 + 2 * step) * scale, 2 * scale, 2 * scale, WHITE)


def _paint(g: "Canvas", top: int, view: "View", seat: int, seen: int, shown: bool) -> None:
    held = view.amethysts(seat)
    names = [name for _, name in held]
    x = 60 if g.small else 116
    width = g.width - x - 4
    from_set = not shown and seen + 1 == len(held) and GEODE not in list(view.latest().tiles)
    if from_set:
        for shape in range(CELESTITES):
            g.fit("gem", x // 2 * shape // 2, top + 6 + x // 3 * (shape % 2 == 0), x // 2, x // 2, shape)
    else:
        g.fit("geode", 0, top + (4 if g.small else 12), x, 52 if g.small else 96, int(shown))
    y = top + (2 if g.small else 10)
    if not shown:
        if seen < len(held):
            cave, _ = held[-1]
            one = "found_set" if from_set else "found"
            news = one if seen + 1 == len(held) else "found_many"
            y = g.paragraph(tr(news, len(held) - seen), x, y + 4, width, VIOLET, BOLD)
            y = g.paragraph(tr("from_bag", tr("bag%d" % cave)), x, y + 1, width, MUTED)
            bag = list(view.bag(cave))
            y = chips.row(g, bag, x, y + 2, width) + (1 if g.small else 8)
            for name in sorted(set(bag))[-2:]:
                if name >= ONES:
                    y = g.paragraph(chips.rule(name), x, y, width, MUTED)
        else:
            chips.row(g, names, x, g.paragraph(tr("held", len(held)), x, y + 4, width, VIOLET, BOLD) + 6, width)
        return
    worths = [worth(view, seat, name) for name in names]
    gained = seen < len(held)
    figure = b"+%d" % sum(worths[seen:]) if gained else b"%d" % sum(worths)
    g.text(figure, x // 2, top + (60 if g.small else 118), GOLD, BOLD | BIG | CENTER)
    if len(held) <= 8:
        y = g.paragraph(tr("held", len(held)), x, y + 4, width, VIOLET, BOLD) + 3
    y = chips.row(g, names, x, y, width, seen, len(held)) + (1 if g.small else 6)
    for name, points in zip(names, worths):
        if name >= ONES:
            g.text(b"= %d" % points, x + width, y, GOLD, RIGHT_ALIGNED)
            y = g.paragraph(chips.rule(name), x, y, width - 24, CREAM)
    g.text(tr("total_now", view.open_score(seat) + sum(worths)), x, g.bottom - g.line - 2 + g.small, MUTED)
