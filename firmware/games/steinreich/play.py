"""A Steinreich turn: pick a place, pick a tool, confirm. Until then it is only staged, on a copy of the view."""

from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.core.steinreich.layout import COLLECT, EMPTY, FACES, GEODE, NOT_BEGUN, PLACED, RIM, WILD
from steinreich.core.steinreich.view import POINTS, face_token, face_tool, token_action
from steinreich.firmware.games.steinreich.board import Board
from steinreich.firmware.games.steinreich.frames import LEFT_MARK, NO_TINT, TAKEN_MARK
from steinreich.firmware.games.steinreich.panel import Panel
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE, TOOL
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE, REFUSE_TUNE
from steinreich.firmware.ui.play import Play
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS, OVERLAY
from steinreich.firmware.ui.theme import CREAM, GOLD, GREEN, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.steinreich.view import View
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.screens.menu import Row, Setting
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker
    from steinreich.firmware.ui.redraw import Redraw

    _Play = Play[View]
else:
    _Play = Play

_GEODE_GUESS = const(7)  # its worth when the best tool is preselected
_TOKENS_A_POINT = const(8)  # more than a pile holds, so that the piles only break ties
_FIRST_ROW = const(4)  # where the cursor starts on an untouched mat
_SQUARE_DETOUR = const(30)  # further than any rim space, so that idle presses never spend the companion
_ITEMS_TO_FOLLOW = const(11)  # the cursor and the remark


class Screen(_Play):
    menu_scopes = ("steinreich_menu",)
    standby = Play.standby + ("firmware.games.steinreich.menu",)
    offered: "Sequence[int]"  # behind the picker's choices: cells, or in the TOOL step the faces of tokens

    def load(self, view: "View") -> None:
        if not hasattr(self, "board"):  # the first position gives the mat's shape
            self.board = Board(self.app.canvas, self.session, view)
            self.panel = Panel(self.app.canvas, self.session, self.board.side)
            self._found = bytearray(len(view.squares))  # what would be collected
            self._kinds = bytearray(len(view.squares) + 1)
        self.view = view
        self.cell = view.latest().target  # where the cursor is, or the piece goes
        self.stage([])

    def stage(self, actions: list[int]) -> None:
        """Show the turn after these actions, none of which leaves a tile."""
        self.staged = actions
        self.preview = preview = self.view.copy()
        for action in actions:
            preview.apply(action)
        seat = preview.seat
        self.step = CONFIRM if preview.step() == PLACED else PLACE
        self.spotting = seat != TABLE and self.session.human(seat) and self.session.seats[seat].unaided
        self.ready = bytes(preview.ready()) if self.step == CONFIRM else b""
        self.left = set(self.ready) if self.spotting else set()
        self.note = ""
        self.fresh = not actions  # the last turn is reported until the first press
        self._prompt = "", b""
        self._count = 0
        self._tool = WILD

    def interlude(self) -> bool:
        for seat in self.session.humans() if self.view.seat != TABLE else ():
            if len(self.view.amethysts(seat)) > self.session.seats[seat].seen:
                from steinreich.firmware.games.steinreich import amethysts

                amethysts.reveal(self, seat)
                return True
        return False

    def finale(self) -> None:
        from steinreich.firmware.games.steinreich import finale

        self.app.screens.push(finale.Screen(self))

    def menu_rows(self) -> "Sequence[Row | Setting]":
        from steinreich.firmware.games.steinreich import menu

        return menu.rows(self)

    def begin(self) -> None:
        preview = self.preview
        if self.step != CONFIRM:
            spaces = preview.free_spaces() if preview.faces(preview.seat) else []
            self.offer(bytes(preview.landings() + spaces))
        elif self.spotting:
            from steinreich.firmware.games.steinreich.spotting import candidates

            self.offer(bytes((self.cell,)) + candidates(preview, self.cell))
        else:
            self.offer(bytes((self.cell,)) + self.ready)

    def offer(self, cells: bytes) -> None:
        """Let the cursor visit these cells, starting nearest to where it was."""
        width = self.view.width
        if self.step == PLACE and not self.app.buttons.dpad:
            cells = bytes([cell for cell in self.board.cursor_order if bytes((cell,)) in cells])
        xs = bytearray(cells)
        ys = bytearray(cells)
        y, x = divmod(self.cell, width) if self.cell else (_FIRST_ROW, width // 2)
        distances = []
        for i, cell in enumerate(cells):
            xs[i] %= width
            ys[i] //= width
            detour = 0 if cell == self.cell or self.view.area(cell) == RIM else _SQUARE_DETOUR
            distances.append(abs(xs[i] - x) + abs(ys[i] - y) + detour)
        self.offered = cells
        self._foresee(self.pick(xs, ys, distances.index(min(distances)), self.step == PLACE))

    def moved(self, index: int) -> None:
        self.fresh = False
        self.note = ""
        if self.picker:
            self._foresee(self.picker)

    def _foresee(self, picker: "Picker") -> None:
        """Work out which piece the cursor's choice stands for, and what that would collect."""
        choice = self.offered[picker.index]
        if self.step == TOOL:
            self._tool = face_tool(choice)
        elif self.step == PLACE:
            self.cell = choice
            self._tool = face_tool(self._best_face()) if self.preview.area(choice) == RIM else WILD
        self._count = 0
        if self.step != CONFIRM and not self.spotting and not picker.wide:
            self._count = self.preview.collectable(self._found, self.cell, self._tool)

    def _best_face(self) -> int:
        """The face that collects most on the cursor's space, from the fullest pile."""
        preview = self.preview
        hand = preview.hand(preview.seat)
        best = most = 0
        for face in range(FACES):
            worth = hand[face_token(face)]
            if worth and not self.spotting:
                for i in range(preview.collectable(self._found, self.cell, face_tool(face))):
                    kind = preview.piece(self._found[i])
                    worth += _TOKENS_A_POINT * (_GEODE_GUESS if kind == GEODE else POINTS[kind])
            if worth > most:
                best = face
                most = worth
        return best

    def _offer_tools(self, face: int) -> None:
        self.step = TOOL
        self.fresh = False
        self.offered = faces = self.preview.faces(self.view.seat)
        xs = list(map(self.panel.face_x, faces))
        ys = [self.panel.face_y(0, face) for face in faces]
        self._foresee(self.pick(xs, ys, faces.index(face)))

    def choose(self, index: int) -> None:
        choice = self.offered[index]
        if self.step == CONFIRM:
            if index:
                self._toggle(choice)
            else:
                self.commit(self.staged + [self.view.square_action(cell) for cell in sorted(self.left)] + [COLLECT])
        elif self.step == PLACE and self.preview.area(choice) == RIM:
            self._offer_tools(self._best_face())
        else:
            action = token_action(choice, self.cell) if self.step == TOOL else self.view.square_action(choice)
            self.stage(self.staged + [action])
            self.begin()

    def _toggle(self, cell: int) -> None:
        if cell in self.left:
            self.left.remove(cell)
        elif cell in list(self.ready):
            self.left.add(cell)
        else:
            self.note = "not_seen"
            self.app.power.beep(REFUSE_TUNE)

    def commit(self, actions: list[int]) -> None:
        super().commit(actions)
        if self.view.latest().taken:
            self.app.power.beep(COLLECT_TUNE)

    def back(self) -> bool:
        if self.step == CONFIRM and self.picker and self.picker.index:
            self.picker.index = 0
            return True
        if self.step == TOOL:
            self.step = PLACE
        elif self.staged:
            face = self.preview.latest().face
            placed = self.step == CONFIRM
            self.cell = self.view.action_cell(self.staged[-1])
            self.stage(self.staged[:-1])
            if placed and self.view.area(self.cell) == RIM:
                self._offer_tools(face)
                return True
        else:
            return False
        self.fresh = False
        self.begin()
        return True

    def show(self, actions: list[int]) -> "Task":
        for action in actions[:-1]:
            cell = self.view.action_cell(action)
            if self.step == CONFIRM:
                self.left.add(cell)
            else:
                self.cell = cell
                self.stage(self.staged + [action])
                yield 700
        if self.ready:
            yield 600

    def hints(self) -> "Hints":
        if not self.picker:
            return ((BACK, "menu"),)
        if self.step == CONFIRM:
            if self.picker.index:
                return ((NEXT, "move"), (OK, "take_leave"), (BACK, "done"))
            if len(self.offered) == 1:
                return ((OK, "confirm"), (BACK, "back"))
            return ((OK, "confirm"), (NEXT, "spot" if self.spotting else "leave"), (BACK, "back"))
        inside_area = not self.picker.wide and self.picker.end - self.picker.first < len(self.offered)
        first = self.step == PLACE and not self.staged and not inside_area
        return ((NEXT, "move"), (OK, "choose"), (BACK, "menu" if first else "back"))

    def key(self, key: int) -> "Redraw":
        preview = self.preview
        changed = super().key(key)
        if self.preview is not preview:
            return EVERYTHING
        return OVERLAY if changed == OVERLAY and self.step != CONFIRM else HINTS

    def short_name(self, seat: int) -> bytes:
        return tr("short%d" % self.session.emblem(seat))

    def draw(self, g: "Canvas") -> None:
        board = self.board
        preview = self.preview
        board.draw(preview)
        self.panel.draw(preview, 0)
        self.panel.draw(preview, 1)
        latest = preview.latest()
        if latest.target:
            board.corners(latest.target, CREAM)
        if latest.origin:
            mover = 1 - preview.turns % 2 if preview.step() == NOT_BEGUN else preview.seat
            board.corners(preview.companion(mover), CREAM)
            board.corners(latest.origin, CREAM)
        self._taken = latest.tiles
        self._report = b""
        if preview.turns:
            self._report = tr("took" if latest.taken else "took_none", self.short_name(1 - preview.turns % 2))

    def prompt(self) -> bytes:
        asked = self._asked()
        if asked != self._prompt[0]:
            self._prompt = asked, tr(asked, self.short_name(self.view.seat)) if self.view.seat != TABLE else b""
        return self._prompt[1]

    def _asked(self) -> str:
        if not self.picker:
            return "thinks" if self.thinking else "plays"
        if self.step == CONFIRM:
            return "ask_spot" if self.spotting else "ask_confirm"
        if self.step == TOOL:
            return "ask_tool"
        if self.picker.wide:
            return "ask_area"
        return "ask_after_descent" if self.staged else "ask_place"

    def overlay(self, g: "Canvas") -> None:
        board = self.board
        picker = self.picker
        cell = self.cell
        looks = self.session.seats[self.view.seat].looks if picker and self.step == PLACE else 0
        if looks:  # there is no hand-over to say so
            self.panel.prompt(tr("amethysts_opened", looks), RED)
        else:
            self.panel.prompt(self.prompt())
        if picker and picker.wide:
            for i in range(picker.first, picker.end):
                board.box(self.offered[i], WHITE, 1)
        elif picker or self.staged:
            for end in self.preview.reach(cell):
                if end != cell:
                    board.beam(cell, end, GOLD)
            self._draw_piece()
        count = self._draw_haul()
        if picker and not picker.wide:
            board.cursor(self.offered[picker.index] if self.step == CONFIRM else cell)
        if self.fresh and self._report:
            self.panel.remark(self._report, self._taken, len(self._taken))
        else:
            remark = self._remark(count)
            self.panel.remark(tr(remark) if remark else b"", self._kinds, 0 if self.note == "not_seen" else count)

    def _draw_piece(self) -> None:
        board = self.board
        if self.step == CONFIRM or not self.picker:
            return
        if self._tool == WILD:
            board.put("companion", self.cell, self.session.emblem(self.view.seat))
        elif self.step == TOOL or self._count:
            board.put("tool", self.cell, self._tool)
        if self.step == TOOL:
            face = self.offered[self.picker.index]
            board.ring(self.panel.face_x(face), self.panel.face_y(self.view.seat, face))

    def _draw_haul(self) -> int:
        """Mark what would be collected, note its kinds, and say how many."""
        board = self.board
        preview = self.preview
        count = 0
        if self.step == PLACE and self.picker and not self.picker.wide and preview.piece(self.cell) != EMPTY:
            self._kinds[0] = preview.piece(self.cell)  # under the companion
            count = 1
        for i in range(len(self.ready) if self.step == CONFIRM else self._count):
            cell = self.ready[i] if self.step == CONFIRM else self._found[i]
            taken = cell not in self.left
            if taken:
                self._kinds[count] = preview.piece(cell)
                count += 1
            if (taken or not self.spotting) and board.g.room() > _ITEMS_TO_FOLLOW:
                board.put("mark", cell, TAKEN_MARK if taken else LEFT_MARK, GREEN if taken else NO_TINT)
        return count

    def _remark(self, count: int) -> str:
        if self.note or not self.picker or self.picker.wide:
            return self.note
        if self.step == PLACE and self._tool == WILD:
            return "descend" if self.view.companion(self.view.seat) else "companion"
        if count:
            return "collects"
        return "" if self.spotting else "nothing"
