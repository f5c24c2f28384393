"""A turn, played out on the mat: the piece lands, sight lines meet on each tile, and the tiles fly to the panel.

It is made from the table's view after the turn, so it can show nothing secret, and can be shown again at any time. All
that moves is in the overlay. The squares that change are covered, so the base may be from before the turn or after it.
"""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import CELESTITES, GEODE, NOWHERE, RIM
from steinreich.core.steinreich.sight import witnesses
from steinreich.core.steinreich.view import face_tool, printed_points
from steinreich.firmware.games.steinreich.frames import AMETHYST_MINI, BURST, CRACKING, TAKEN_MARK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import CHIME_TUNE, COLLECT_TUNE, CRACK_TUNE, LAND_TUNE, TICK_TUNE
from steinreich.firmware.ui.motion import arc, between, during, still
from steinreich.firmware.ui.redraw import OVERLAY
from steinreich.firmware.ui.theme import GOLD, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Animation
    from steinreich.firmware.ui.canvas import Canvas

    Point = tuple[int, int]

_MOST_WITH_LINES = const(4)  # more sight lines at once would only be a blur
_MOST_IN_FLIGHT = const(5)
_ITEMS_TO_FOLLOW = const(16)


class Replay:
    def __init__(self, play: "Table", view: "View") -> None:
        self.play = play
        self.view = view
        self.turn = turn = view.latest()
        self.seat = 1 - view.turns % 2
        self.emblem = play.session.emblem(self.seat)
        self._scores = [view.open_score(seat) for seat in (0, 1)]
        self.tiles = list(turn.taken)  # the squares whose tile is still to be seen there
        self.owed = printed_points(turn.tiles)  # the points that the score does not show yet
        self.landing = view.companion(self.seat) if turn.origin or view.area(turn.target) != RIM else NOWHERE
        self.standing: list[tuple[str, int, int]] = []  # the pieces that have arrived: sprite, cell and frame
        self.moving: list[tuple[str, int, int, int]] = []  # in this frame: sprite, x, y and frame
        self.lines: list[tuple[int, int, int, int]] = []
        self.framed: list[int] = []

    def frames(self) -> "Animation":
        turn, panel = self.turn, self.play.panel
        if turn.origin:
            yield from self._flutter(self._at(turn.origin))
        if self.landing == turn.target:
            yield from self._flutter(panel.companion_at(self.seat))
        else:
            yield from self._lay_token((panel.face_x(turn.face), panel.face_y(self.seat, turn.face)))
        collected = [square for square in turn.taken if square != self.landing]
        if collected:
            yield from self._meet(collected)
        geodes = [square for square in turn.taken if self.view.dealt(square) == GEODE]
        if geodes:
            yield from self._crack(geodes)
        if turn.taken:
            yield from self._collect()
        if turn.draws > len(geodes):
            yield from self._join_set()
        yield from still(80 if turn.taken else 240)

    def _at(self, cell: int) -> "Point":
        return self.play.board.x(cell), self.play.board.y(cell)

    def _fly(self, name: str, frame: int, start: "Point", end: "Point", progress: int) -> None:
        y = between(start[1], end[1], progress) - arc(self.play.board.size, progress)
        self.moving.append((name, between(start[0], end[0], progress), y, frame))

    def _flutter(self, start: "Point") -> "Animation":
        self.play.app.power.beep(TICK_TUNE)
        for count, progress in enumerate(during(480)):
            self.moving = []
            self._fly(
                "flutter" if count // 2 % 2 else "companion", self.emblem, start, self._at(self.landing), progress
            )
            yield OVERLAY
        self.moving = []
        self.standing.append(("companion", self.landing, self.emblem))

    def _lay_token(self, start: "Point") -> "Animation":
        tool, space = face_tool(self.turn.face), self.turn.target
        for progress in during(280):
            self.moving = []
            self._fly("tool", tool, start, self._at(space), progress)
            yield OVERLAY
        self.moving = []
        self.standing.append(("tool", space, tool))
        self.framed = [space]
        self.play.app.power.beep(LAND_TUNE)
        yield OVERLAY

    def _meet(self, squares: list[int]) -> "Animation":
        """Each tile's three sight lines grow from their tools, and it lights up as they meet."""
        middle = (self.play.board.size - 1) // 2
        thick = 2 - self.play.board.size % 2
        for first in range(0, len(squares), _MOST_WITH_LINES):
            group = squares[first : first + _MOST_WITH_LINES]
            ways = [
                (self._at(cell), self._at(square))
                for square in group
                for cell in witnesses(self.view, square, self.seat)
            ]
            for progress in during(200):
                self.lines = []
                for (x, y), (to_x, to_y) in ways:
                    tip_x, tip_y = between(x, to_x, progress), between(y, to_y, progress)
                    left, top = min(x, tip_x) + middle, min(y, tip_y) + middle
                    self.lines.append((left, top, abs(tip_x - x) + thick, abs(tip_y - y) + thick))
                yield OVERLAY
            self.framed += group
            yield OVERLAY
            yield from still(80)
        self.lines = []

    def _crack(self, geodes: list[int]) -> "Animation":
        self.tiles = [square for square in self.tiles if square not in geodes]
        self.play.app.power.beep(CRACK_TUNE)
        for shake, frame in (-1, CRACKING), (1, CRACKING), (-1, CRACKING), (1, CRACKING), (0, BURST), (0, BURST):
            self.moving = [("crack", x + shake, y, frame) for x, y in map(self._at, geodes)]
            yield OVERLAY
        self.tiles += geodes

    def _collect(self) -> "Animation":
        """The tiles fly to their places in the panel, a geode as its amethyst, and the score counts up."""
        self.play.app.power.beep(COLLECT_TUNE)
        self.framed = []
        while self.tiles:
            group, self.tiles = self.tiles[:_MOST_IN_FLIGHT], self.tiles[_MOST_IN_FLIGHT:]
            kinds = list(map(self.view.dealt, group))
            owed, points = self.owed, printed_points(kinds)
            for progress in during(360):
                self.moving = []
                for square, kind in zip(group, kinds):
                    name, frame = ("mini", AMETHYST_MINI) if kind == GEODE else ("gem", kind)
                    self._fly(name, frame, self._at(square), self.play.panel.tile_at(self.seat, frame), progress)
                self.owed = between(owed, owed - points, progress)
                yield OVERLAY
        self.moving = []
        yield OVERLAY

    def _join_set(self) -> "Animation":
        """Sun, moon and star rise from the panel and join, and an amethyst comes of it."""
        panel = self.play.panel
        x, y = panel.tile_at(self.seat, AMETHYST_MINI)
        meeting = panel.side - 2 * self.play.board.size, y - self.play.board.size
        for progress in during(320):
            self.moving = []
            for kind in range(CELESTITES):
                self._fly("gem", kind, panel.tile_at(self.seat, kind), meeting, progress)
            yield OVERLAY
        self.play.app.power.beep(CHIME_TUNE)
        for progress in during(280):
            self.moving = []
            self._fly("mini", AMETHYST_MINI, meeting, (x, y), progress)
            yield OVERLAY
        self.moving = []

    def draw(self, g: "Canvas") -> None:
        play, view, turn = self.play, self.view, self.turn
        board = play.board
        play.panel.prompt(tr("plays", play.short_name(self.seat)))
        for seat in (0, 1):
            play.draw_score(seat, self._scores[seat] - self.owed * (seat == self.seat))
        for square in (turn.origin, self.landing):
            if square != NOWHERE:
                board.clear(view, square)
        for square in turn.taken:
            if g.room() > _ITEMS_TO_FOLLOW:
                board.clear(view, square)
        for x, y, width, height in self.lines:
            g.rect(x, y, width, height, GOLD)
        for square in self.tiles:
            if g.room() > _ITEMS_TO_FOLLOW:
                board.put("gem", square, view.dealt(square))
        for name, cell, frame in self.standing:
            board.put(name, cell, frame)
        for cell in self.framed:
            if g.room() > len(self.moving):
                board.put("mark", cell, TAKEN_MARK, WHITE)
        for name, x, y, frame in self.moving:
            g.sprite(name, x, y, frame)
