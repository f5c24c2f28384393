"""Six guided turns on the real board. The learner is Sir Ocelot; Professor Penguin explains, and plays to a script."""

from steinreich.core.compat import const
from steinreich.core.steinreich.position import COLLECT, RIM, face_tool, token_action
from steinreich.firmware.games.steinreich import play
from steinreich.firmware.games.steinreich.play import CONFIRM, PLACE, TOOL
from steinreich.firmware.keys import BACK, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import REFUSE_TUNE
from steinreich.firmware.ui.redraw import EVERYTHING, OVERLAY
from steinreich.firmware.ui.theme import CREAM, GOLD, MUTED, NIGHT, RIGHT_ALIGNED, VIOLET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

FIRST_TURN = const(4)  # the earlier ones are on the mat from the start
_DESCENT_TURN = const(12)
_LESSONS = const(6)

# A word is a digit or letter, then a place.
# Each turn's piece: a token's face, or @ for the companion.
_MOVES = "1d1 0c2 0i2 1j1 3e2 2k2 3j11 4d7 0g4 2c8 @l5 5e8 4b3 2f11 5o6"
_DESCENT = "@c5"
# The texts `card0`, `card1` and so on: the turn before which each is shown, in hexadecimal, and its square, if any.
_CARDS = "4 4d2 5 6j2 9 a cd8 c d f"


def read_word(table: str, index: int) -> tuple[str, int]:
    """A word's first character and its cell. Past the table's end, neither."""
    words = table.split()
    word = words[index] if index < len(words) else ""
    return word[:1], ord(word[1]) - ord("a") + 15 * (int(word[2:]) - 1) if word[1:] else 0


def scripted(turn: int) -> list[int]:
    """A turn in which a token is placed."""
    face, space = read_word(_MOVES, turn)
    return [token_action(int(face), space), COLLECT]


class Screen(play.Screen):
    """The cursor moves as in a real game, but only the lesson's move is accepted."""

    scripted = True
    menu_scopes = standby = ()

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        self.scopes += ("steinreich_tutorial",)
        self.card = 0  # how many have been read
        self.talking = False

    def interlude(self) -> bool:
        """The turn's cards, then any new amethyst, and after the last turn a farewell."""
        self.talking = read_word(_CARDS, self.card)[0] == "%x" % self.view.turns
        if self.talking or super().interlude():
            return True
        self.talking = not read_word(_MOVES, self.view.turns)[0]
        return self.talking

    def think(self, view: "Any", level: int) -> "Generator[int | None, None, list[int]]":
        yield 400
        return scripted(view.turns)

    def menu_rows(self) -> "list[Any]":
        return []

    def goal(self) -> tuple[int, int]:
        """The cell that the lesson asks for next, and the tool, or -1 for the companion."""
        turn = self.view.turns
        face, cell = read_word(_DESCENT, 0) if turn == _DESCENT_TURN and not self.actions else read_word(_MOVES, turn)
        return cell, -1 if face == "@" else face_tool(int(face))

    def offer(self, cells: bytes) -> None:
        """One thing at a time: only rim spaces or only squares, and no gems to leave."""
        on_rim = self.goal()[1] >= 0
        fitting = bytes([cell for cell in cells if (self.view.area(cell) == RIM) == on_rim])
        super().offer(cells[:1] if self.step == CONFIRM else fitting)

    def choose(self, index: int) -> None:
        cell, tool = self.goal()
        option = self.options[index]
        if self.step == PLACE and option != cell:
            self.note = "follow_arrow"
        elif self.step == TOOL and face_tool(option) != tool:
            self.note = "another_tool"
        else:
            super().choose(index)
            return
        self.app.power.beep(REFUSE_TUNE)

    def key(self, key: int) -> "Redraw":
        if key != OK or not self.talking:
            return OVERLAY if super().key(key) == OVERLAY else EVERYTHING  # the advice changes with the step
        if read_word(_CARDS, self.card)[0]:
            self.card += 1
            self.advance()
        else:
            from steinreich.firmware import flow

            flow.leave_to_set_up(self.app, self.session.id)
        return EVERYTHING

    def hints(self) -> "Hints":
        return ((OK, "next"), (BACK, "menu")) if self.talking else super().hints()

    def _advice(self) -> str:
        if self.talking:
            return "card%d" % self.card
        if not self.picker:
            return "watch_penguin"
        if self.step == CONFIRM:
            return "confirm_turn" if self.goal()[1] >= 0 else "confirm_moth"
        if self.step == TOOL:
            return "tool%d" % self.goal()[1]
        if self.picker.wide and self.view.turns == FIRST_TURN:
            return "areas_first"
        return "after_descent" if self.actions else "task%d" % self.view.turns

    def prompt(self) -> bytes:
        return tr("lesson_count", min(_LESSONS, (self.view.turns - FIRST_TURN) // 2 + 1), _LESSONS)

    def draw(self, g: "Canvas") -> None:
        """The Professor's words take the place of her panel."""
        mat = self.mat
        staged = self.staged
        mat.draw(staged)
        mat.panel(staged, 0)
        if staged.latest()[1]:
            mat.corners(staged.latest()[1], CREAM)
        self._report = b""
        x, y = (110, 75) if g.small else (194, 145)
        g.rect(x, y, g.width - x, g.bottom - y - 1, CREAM, 3)
        if not g.small:
            g.sprite("emblem", 296, y - 23, 1)
            g.text(self.short_name(1), 292, y - 16, MUTED, RIGHT_ALIGNED)
        g.paragraph(tr(self._advice()), x + 4, y + (2 if g.small else 6), g.width - x - 8, NIGHT)
        if self.talking:
            self._show_sight(read_word(_CARDS, self.card)[1])

    def _show_sight(self, square: int) -> None:
        if square:
            for space in self.view.reach(square):
                if self.view.piece(space) >= 0:
                    self.mat.beam(square, space, GOLD)
                    self.mat.box(space, GOLD)
            self.mat.cursor(square)

    def overlay(self, g: "Canvas") -> None:
        super().overlay(g)
        if self.picker and self.step == PLACE:
            cell = self.goal()[0]
            mat = self.mat
            mat.box(cell, VIOLET, 1)
            size = mat.size
            x, y = mat.x(cell), mat.y(cell) - size
            g.triangle(x - 2, y - 1, size + 4, size + 1, NIGHT, 1)  # an outline, since it may stand on a gem
            g.triangle(x, y, size, size - 3, VIOLET, 1)
