"""Cleocatra's play screen. A turn is staged on a preview, so each step can be undone until the turn is committed."""

from steinreich.core.cleocatra.actions import kind_of, rival_of, tile_of
from steinreich.core.cleocatra.layout import (
    ADVANCED,
    DROP,
    EXPLORE,
    FETCH,
    PASS,
    POST,
    RESCUE,
)
from steinreich.core.cleocatra.rescue import Rescue
from steinreich.core.cleocatra.tiles import column_of, row_of
from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.firmware.games.cleocatra import questions
from steinreich.firmware.games.cleocatra.board import Board
from steinreich.firmware.games.cleocatra.panel import Panel
from steinreich.firmware.games.cleocatra.steps import DRAW_STEP, KIND_STEP, PLACE_STEP
from steinreich.firmware.keys import BACK, NEXT, OK, TOUCH
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.play import PlayOf
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS
from steinreich.firmware.ui.theme import EDGE, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.core.cleocatra.view import View
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Animation, Box, Hints, Task
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_MOST_SEATS = const(4)


class Screen(PlayOf["View"]):
    hides_steps = True  # an earlier step's choices leave the screen, so a tap must not find them

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        self.panel = Panel(app.canvas, session)
        self._before: View | None = None  # the view before the latest commit, until its news is told
        self.recap = b""  # what the computers have done since a person last decided

    def load(self, view: "View") -> None:
        self.view = view
        self.staged: list[int] = []
        self.step = KIND_STEP
        self._candidates: list[int] = []  # the actions that the player may still mean
        self.offered: list[int] = []  # one of them for each of the picker's choices
        self._trail: list[tuple[View, list[int], int, list[int], int]] = []  # what `back` returns to
        self._final = False  # choosing the cursor's action may be beyond undoing, so it has to be confirmed
        self.news = b""  # what is being announced
        self.actor: Callable[[Canvas], None] | None = None  # draws the overlay during an animation or the news
        self.look_ahead(view)

    def look_ahead(self, preview: "View") -> None:
        """Show a position, with no cursor yet."""
        self.preview = preview
        self.board = Board(self.app.canvas, preview, self.session, self.panel.banner, self.panel.x)
        self._cells: list[int] = []  # where the offered actions lie, at a step on the board
        self.cursor: int | None = None  # the action that the cursor is on

    # A person's turn

    def begin(self) -> None:
        self._ask(questions.first_step(self.preview), self.board.placings or self.preview.possible())
        if self.step == PLACE_STEP:  # a tile has just been drawn, and one more tap would lay it for good
            self.app.guard.hesitate()
        elif self.recap and kind_of(self.offered[0]) < DROP:  # a player who is stuck needs to read why
            self.prompt = self.recap  # until the cursor moves
        self.recap = b""

    def _ask(self, step: int, candidates: list[int], index: int | None = None) -> None:
        """Let the player narrow down some actions. The cursor starts at `index`, if one is given."""
        preview = self.preview
        self.step = step
        self._candidates = candidates
        self.offered = offered = questions.offer(preview, step, candidates)
        points = [questions.points_for(preview, action) for action in offered]
        if step in (KIND_STEP, DRAW_STEP):
            self._rows = list(zip(map(questions.name_of, offered), points))
            picker = self.pick([0] * len(offered), range(len(offered)), index or 0)
        else:
            self._cells = cells = [questions.cursor_cell(preview, step, action) for action in offered]
            # Two rivals on one tile stand side by side, in the order of their seats.
            xs = [column_of(cell) * _MOST_SEATS + rival_of(action) for cell, action in zip(cells, offered)]
            picker = self.pick(xs, list(map(row_of, cells)), points.index(max(points)) if index is None else index)
        self.moved(picker.index)

    def moved(self, index: int) -> None:
        self.cursor = action = self.offered[index]
        self.prompt = questions.question(self.preview, self.step, action, self.session)
        self._final = questions.is_final(self.preview, self.step, action)

    def choose(self, index: int) -> None:
        step = self.step
        action = self.offered[index]
        self._trail.append((self.preview, self.staged, step, self._candidates, index))
        answer = questions.answer(action, step)
        candidates = [other for other in self._candidates if questions.answer(other, step) == answer]
        next_step = questions.next_step(self.preview, step, candidates)
        if next_step is None:
            self._stage(action)
        else:
            self._ask(next_step, candidates)

    def _stage(self, action: int) -> None:
        self.staged = self.staged + [action]  # a new list, because the trail keeps the old one
        preview = self.preview.after([action])
        turn_is_over = preview.turns != self.view.turns
        if turn_is_over or action == EXPLORE:  # a tile is seen only once its draw is saved
            self.commit(self.staged)
        else:
            self.look_ahead(preview)
            self.begin()

    def back(self) -> bool:
        if not self._trail:
            return False
        preview, self.staged, step, candidates, index = self._trail.pop()
        self.look_ahead(preview)
        self._ask(step, candidates, index)
        return True

    def spot(self, index: int) -> "Box":
        if self.step in (KIND_STEP, DRAW_STEP):
            return self.panel.box(self.app.canvas, index, len(self.offered))
        return self.board.grid.box(self._cells[index])

    def key(self, key: int) -> "Redraw":
        preview, final = self.preview, self._final
        changed = super().key(key)
        if final != self._final and changed < HINTS:
            return HINTS
        # A further step of one action leaves the board and the panel as they are.
        return HINTS if changed == EVERYTHING and self.preview is preview else changed

    def hints(self) -> "Hints":
        if not self.picker:
            return ((OK, "next"), (BACK, "menu"))
        keys = ((NEXT, "move"), (OK, "confirm" if self._final else "choose"), (BACK, "back" if self._trail else "menu"))
        return keys + ((TOUCH, "tap_an_action"),) if self.step == KIND_STEP else keys

    # The computer's turn, and the news between two turns

    def show(self, actions: list[int]) -> "Task":
        from steinreich.firmware.games.cleocatra.commentary import act_out

        return act_out(self, actions)

    def played(self, actions: list[int]) -> None:
        kinds = list(map(kind_of, actions))

        def frames() -> "Animation":
            from steinreich.firmware.games.cleocatra.motion import Scoring

            return Scoring(self, actions, kinds.index(RESCUE)).frames()

        if kinds[-1] in (RESCUE, POST, FETCH, PASS):  # nothing else makes news
            self._before = self.view
        if RESCUE in kinds:
            self.animate(frames, self.advance)
        else:
            self.advance()

    def interlude(self) -> bool:
        before, self._before = self._before, None
        if before is None:
            return False
        from steinreich.firmware.games.cleocatra.commentary import announce

        return announce(self, before)

    # Drawing

    def draw(self, g: "Canvas") -> None:
        self.board.draw(g)
        self.panel.draw(g, self.preview, self.view)

    def status(self, g: "Canvas") -> None:
        if self.picker and self.step in (KIND_STEP, DRAW_STEP):
            for index, (name, points) in enumerate(self._rows):
                self.panel.row(g, index, name, points or None, EDGE if g.touch else PANEL, len(self._rows))

    def overlay(self, g: "Canvas") -> None:
        panel, picker, action = self.panel, self.picker, self.cursor
        if self.actor:
            self.actor(g)
        elif action is None:
            self.draw_whose_turn(g)
        else:
            panel.draw_prompt(g, tr("area") if picker and picker.wide else self.prompt)
            if self.step not in (KIND_STEP, DRAW_STEP):
                self._draw_on_board(g, action)
            elif picker:
                name, points = self._rows[picker.index]
                panel.single_out(g, picker.index, name, points or None, len(self._rows))

    def draw_whose_turn(self, g: "Canvas") -> None:
        seat = self.preview.seat
        words = tr("over") if seat == TABLE else tr("thinking" if self.thinking else "to_play", self.session.name(seat))
        self.panel.draw_prompt(g, words)

    def _draw_on_board(self, g: "Canvas", action: int) -> None:
        """Draw the cursor on the board, and explain it in the panel."""
        board, panel, picker, preview = self.board, self.panel, self.picker, self.preview
        panel.row(g, 0, questions.name_of(action), None, EDGE)
        if picker and picker.wide:
            board.draw_area(g, self._cells[picker.first : picker.end])
            return
        if not board.placings:  # free places need no mark
            board.draw_pointers(g, self._cells)
        board.draw_cursor(g, self.step, action)
        if kind_of(action) == RESCUE:
            rescue = Rescue(preview, action)
            board.draw_badges(g, rescue, tile_of(action))
            panel.draw_sum(g, rescue)
        elif preview.options[ADVANCED]:
            panel.draw_power(g, preview.power(board.tile_at(questions.cursor_cell(preview, self.step, action))))
