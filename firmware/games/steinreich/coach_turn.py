"""One costly turn on the mat: the move that was played and the better one in turn, and the offer to play from here."""

from steinreich.core.compat import const
from steinreich.core.steinreich.layout import EMPTY, NOWHERE, RIM, WILD
from steinreich.core.steinreich.verdict import whole_points
from steinreich.core.steinreich.view import printed_points, tiles_worth
from steinreich.firmware.games.steinreich.frames import LEFT_MARK, NO_TINT, TAKEN_MARK, WARNING_MARK
from steinreich.firmware.games.steinreich.wording import point_at, words
from steinreich.firmware.keys import BACK, MENU, NEXT, OK, TOUCH
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import AFRESH, EVERYTHING, OVERLAY
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CREAM, GOLD, GREEN, MUTED, PANEL, RED, RIGHT_ALIGNED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.reasons import Reason
    from steinreich.core.steinreich.verdict import Verdict
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.coach import Screen as Coach
    from steinreich.firmware.protocols import Box, Hints, Task
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_ITEMS_TO_FOLLOW = const(12)  # of the display list


class _Move:
    """A whole turn, as it is drawn over the position before it."""

    def __init__(self, before: "View", actions: list[int]) -> None:
        self.after = after = before.copy()
        for action in actions[:-1]:
            after.apply(action)
        self.left = bytes([square for square in after.squares if after.marked(square) and after.piece(square) != EMPTY])
        after.apply(actions[-1])
        self.turn = after.latest()
        self.gain = b"+%d" % printed_points(self.turn.tiles) + (b"+?" if self.turn.draws else b"")  # ? for an amethyst
        self.tool = after.piece(self.turn.target) if after.area(self.turn.target) == RIM else WILD


class Screen(Base):
    scopes = ("steinreich_hint",)

    def __init__(self, coach: "Coach", verdict: "Verdict", view: "View") -> None:
        super().__init__(coach.app)
        self._coach = coach
        self._session = coach.session
        self._verdict = verdict
        self._view = view
        self._board = coach.board
        self._moves = (_Move(view, verdict.played), _Move(view, verdict.best))
        self._title = tr("whose_turn", verdict.turn + 1, coach.session.name(verdict.seat, "short%d"))
        self.picker = Picker(b"\0\0", b"\0\1")  # between the played move and the better one
        self._why: Reason | None = None  # for the better move
        self._at_risk = b""  # the gems that the other player can take after the played move, but not after the better
        self.task = self._explain()

    def _explain(self) -> "Task":
        if self._coach.has_room:  # what has drawn the mat gives way to what finds the reasons, and else the texts too
            self.app.memory.tidy()
        else:
            self.app.memory.make_room()
        from steinreich.core.steinreich.reasons import can_take, reason

        self._why = yield from reason(self._view, self._verdict.best)
        played, better = (move.after for move in self._moves)
        other, at_risk = 1 - self._verdict.seat, bytearray()
        for square in played.squares:
            if played.piece(square) != EMPTY:
                yield None
                if can_take(played, other, square) and (
                    better.piece(square) == EMPTY or not can_take(better, other, square)
                ):
                    at_risk.append(square)
        self._at_risk = bytes(at_risk)
        self.app.painter.invalidate(OVERLAY)
        self.task = None  # a task that runs out has the whole screen listed again
        yield None

    def enter(self) -> None:
        self.app.guard.hesitate()  # a double tap must not start a game

    def key(self, key: int) -> "Redraw":
        if key in (BACK, MENU):
            if not self._coach.has_room:  # the graph's code must be loaded again
                self.app.painter.acknowledge("wait")
            self.app.screens.pop()
            return AFRESH
        if key == OK:
            self.app.painter.acknowledge("wait")
            self.app.memory.make_room()
            from steinreich.firmware.games.steinreich import coach_replay

            coach_replay.offer(self.app, self._session, self._verdict.turn, self._coach.leave)
        else:
            self.picker.key(key if key == TOUCH else NEXT)
            return OVERLAY
        return EVERYTHING

    @property
    def shows_better(self) -> bool:
        return self.picker.index == 1

    def hints(self) -> "Hints":
        """A finger taps a move's box to compare."""
        compare = (TOUCH, "tap_a_move") if self.app.canvas.touch else (NEXT, "compare")
        return (compare, (OK, "play_from"), (BACK, "back"))

    def spot(self, index: int) -> "Box":
        return self._tab(self.app.canvas, bool(index))

    def _tab(self, g: "Canvas", better: bool) -> tuple[int, int, int, int]:
        """The box that names a move and what it takes."""
        x, pitch = self._board.side, 27 if g.small else 36
        return x + 1, (13 if g.small else 2 if g.touch else 18) + better * pitch, g.width - x - 2, pitch - 2

    def draw(self, g: "Canvas") -> None:
        from steinreich.firmware.games.steinreich import table

        verdict, title = self._verdict, self._title
        table.draw_mat(self._board, self._view)
        if g.touch:  # the mat reaches up to the edge, but leaves a corner bare
            g.text(title, self._board.side - 4, g.bottom - 2 * g.line - 2, GOLD, RIGHT_ALIGNED)
        else:
            g.text(title, self._board.side + 1 if g.small else 4, 1, GOLD)
        for better in (False, True):
            x, y, width, height = self._tab(g, better)
            g.rect(x, y, width, height, PANEL, 3)
            g.text(tr("better" if better else "as_played"), x + 4, y + (2 if g.small else 3), GREEN if better else RED)
            y += height - g.line - (1 if g.small else 3)
            tiles, gain = self._moves[better].turn.tiles, self._moves[better].gain
            left = x + 7 + g.text(gain, x + 4, y, CREAM if tiles else MUTED)
            for kind in sorted(tiles, reverse=True) if len(tiles) <= (x + width - left) // 8 else ():
                g.sprite("mini", left, y + 3 - g.small, kind)
                left += 8
        loss = tr("cost", whole_points(verdict.loss))
        if g.small:
            g.text(loss, g.width - 5, self._tab(g, False)[1] + 2, RED, RIGHT_ALIGNED)
        elif g.touch:
            g.text(loss, self._board.side - 4, g.bottom - g.line - 2, RED, RIGHT_ALIGNED)
        else:
            g.text(loss, g.width - 4, 1, RED, RIGHT_ALIGNED)

    def overlay(self, g: "Canvas") -> None:
        """On a very full mat, the marks that no longer fit in the display list are left out."""
        board, session, seat = self._board, self._session, self._verdict.seat
        x, y, width, height = self._tab(g, self.shows_better)
        g.frame(x, y, width, height, WHITE, 3, 1 if g.small else 2)
        if self.shows_better and self._why:
            text = words(self._why, session.emblem(seat), session.name(1 - seat, "short%d"))
            if self._is_as_true_of_the_played(self._why[0]):
                text = tr("pays_more")
        elif self.shows_better or self.task:
            text = b""
        else:
            text = tr(self._fault(), session.name(1 - seat, "short%d"))
        g.paragraph(text, x + 2, self._tab(g, True)[1] + height + (4 if g.small else 8), width - 3)
        self._draw_move(self._moves[self.shows_better])
        if not self.shows_better:
            self._mark(self._at_risk, WARNING_MARK)
        elif self._why:
            point_at(board, self._why[2])
        board.cursor(self._moves[self.shows_better].turn.target)

    def _is_as_true_of_the_played(self, claim: str) -> bool:
        """Such a reason would not say why the better move is better."""
        played, better = (move.turn for move in self._moves)
        if claim == "draws":
            return played.draws >= better.draws
        return claim == "takes" and printed_points(played.tiles) >= printed_points(better.tiles)

    def _fault(self) -> str:
        """The name of the text that says what the played move does and the better one does not."""
        played, better = (move.turn for move in self._moves)
        if self._at_risk:
            return "at_risk"
        if played.origin != NOWHERE and better.origin == NOWHERE:
            return "too_soon"
        return "takes_less" if tiles_worth(played.tiles) < tiles_worth(better.tiles) else "pays_less"

    def _draw_move(self, move: _Move) -> None:
        board, view, turn = self._board, self._view, move.turn
        if turn.origin != NOWHERE:
            board.fade(view, turn.origin)
            board.ghost(view, move.after.companion(view.seat), WILD)
        for end in view.reach(turn.target):
            if end != turn.target:
                board.beam(turn.target, end, CREAM)
        board.ghost(view, turn.target, move.tool)
        self._mark(turn.taken, TAKEN_MARK, WHITE)
        self._mark(move.left, LEFT_MARK)

    def _mark(self, squares: "bytes | bytearray", frame: int, tint: int = NO_TINT) -> None:
        for square in squares:
            if self._board.g.room() > _ITEMS_TO_FOLLOW:
                self._board.put("mark", square, frame, tint)
