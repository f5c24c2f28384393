"""A Steinreich turn: pick a place, pick a tool, confirm. Until then it is only staged, on a copy of the view."""

from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.core.steinreich.position import COLLECT, GEODE, PLACED, POINTS, RIM, face_tool, token_action
from steinreich.firmware.games.steinreich.mat import Mat
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE, REFUSE_TUNE
from steinreich.firmware.ui.play import Play
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS, OVERLAY
from steinreich.firmware.ui.theme import CREAM, GOLD, GREEN, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from steinreich.core.steinreich.position import Position
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.screens.menu import Row, Setting
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

    _Play = Play[Position]
else:
    _Play = Play

PLACE, TOOL, CONFIRM = 0, 1, 2  # the steps
_FREE_SPACE = const(4 << 5)  # a cell's byte
_GEODE_GUESS = const(7)  # its worth when the best tool is preselected
_LEFT = const(5)  # frames of `mark`
_TAKEN = const(6)
_ITEMS_TO_FOLLOW = const(11)  # the cursor and the remark


class Screen(_Play):
    """`options` are the picker's choices: cells, or in the TOOL step the faces of tokens."""

    menu_scopes = ("steinreich_menu",)
    standby = Play.standby + ("firmware.games.steinreich.menu",)
    mat: "Any" = None

    def load(self, view: "Any") -> None:
        self.view = view
        if not self.mat:
            self.mat = Mat(self.app.canvas, self.session, view)
            self._found = bytearray(len(view.squares))  # what would be collected
            self._kinds = bytearray(len(view.squares) + 1)
        self.cell = view.latest()[1]  # where the cursor is, or the piece goes
        self.stage([])

    def stage(self, actions: list[int]) -> None:
        """Show the turn after these actions, none of which leaves a tile."""
        self.actions = actions
        self.staged = staged = self.view.copy()
        for action in actions:
            staged.apply(action)
        self.step = CONFIRM if staged.step() == PLACED else PLACE
        self.spots = (
            staged.seat != TABLE and self.session.human(staged.seat) and self.session.seats[staged.seat].unaided
        )
        self.ready = bytes(staged.ready()) if self.step == CONFIRM else b""
        self.left = set(self.ready) if self.spots else set()
        self.note = ""
        self.fresh = not actions  # the last turn is reported until the first press
        self._prompt = "", b""
        self._count = 0
        self._tool = -1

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
        staged = self.staged
        if self.step == CONFIRM:
            tiles = self.ready
            if self.spots:  # any tile may be pointed out; those in line with the piece come first
                near = staged.seen(self.cell)
                tiles = bytes(
                    [cell for cell in near + [c for c in staged.squares if c not in near] if staged.piece(cell) >= 0]
                )
            self.offer(bytes((self.cell,)) + tiles)
        else:
            data = staged.data
            cells = staged.landings()
            if any(staged.hand(staged.seat)):
                cells += [cell for cell in range(staged.width * staged.height()) if data[cell] == _FREE_SPACE]
            self.offer(bytes(cells))

    def offer(self, cells: bytes) -> None:
        """Let the cursor visit these cells, starting nearest to where it was."""
        width = self.view.width
        if self.step == PLACE and not self.app.buttons.dpad:
            cells = self.mat.tour(self.view, cells)
        xs = bytearray(cells)
        ys = bytearray(cells)
        x = self.cell % width if self.cell else width // 2
        y = self.cell // width if self.cell else 4
        nearest = 0
        least = 99
        for i in range(len(cells)):
            xs[i] %= width
            ys[i] //= width
            distance = abs(xs[i] - x) + abs(ys[i] - y)
            if (
                cells[i] != self.cell and self.view.area(cells[i]) != RIM
            ):  # so that idle presses never spend the companion
                distance += 30
            if distance < least:
                nearest = i
                least = distance
        self.options = cells
        self.pick(xs, ys, nearest, self.step == PLACE)
        self._preview()

    def moved(self, index: int) -> None:
        self.fresh = False
        self.note = ""
        self._preview()

    def _preview(self) -> None:
        picker = self.picker
        option = self.options[picker.index]
        if self.step == TOOL:
            self._tool = face_tool(option)
        elif self.step == PLACE:
            self.cell = option
            self._tool = face_tool(self._best_face()) if self.staged.area(option) == RIM else -1
        self._count = 0
        if self.step != CONFIRM and not self.spots and not picker.wide:
            self._count = self.staged.collectable(self._found, self.cell, self._tool)

    def _best_face(self) -> int:
        """The face that collects most on the cursor's space, from the fullest pile."""
        staged = self.staged
        hand = staged.hand(staged.seat)
        best = most = 0
        for face in range(6):
            worth = hand[face // 2]
            for i in range(
                staged.collectable(self._found, self.cell, face_tool(face)) if worth and not self.spots else 0
            ):
                kind = staged.piece(self._found[i])
                worth += 8 * (_GEODE_GUESS if kind == GEODE else POINTS[kind])
            if worth > most:
                best = face
                most = worth
        return best

    def _offer_tools(self, face: int) -> None:
        mat = self.mat
        hand = self.staged.hand(self.view.seat)
        self.step = TOOL
        self.fresh = False
        self.options = faces = [face for face in range(6) if hand[face // 2]]
        self.pick([mat.face_x(face) for face in faces], [mat.face_y(0, face) for face in faces], faces.index(face))
        self._preview()

    def choose(self, index: int) -> None:
        option = self.options[index]
        if self.step == CONFIRM:
            if index:
                self._toggle(option)
            else:
                self.commit(self.actions + [self.view.square_action(cell) for cell in sorted(self.left)] + [COLLECT])
        elif self.step == PLACE and self.staged.area(option) == RIM:
            self._offer_tools(self._best_face())
        else:
            action = token_action(option, self.cell) if self.step == TOOL else self.view.square_action(option)
            self.stage(self.actions + [action])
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
        if self.view.latest()[3]:
            self.app.power.beep(COLLECT_TUNE)

    def back(self) -> bool:
        if self.step == CONFIRM and self.picker.index:
            self.picker.index = 0
            return True
        if self.step == TOOL:
            self.step = PLACE
        elif self.actions:
            face = self.staged.latest()[2]
            placed = self.step == CONFIRM
            self.cell = self.view.action_cell(self.actions[-1])
            self.stage(self.actions[:-1])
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
                self.stage(self.actions + [action])
                yield 700
        if self.ready:
            yield 600

    def hints(self) -> "Hints":
        if not self.picker:
            return ((BACK, "menu"),)
        if self.step == CONFIRM:
            if self.picker.index:
                return ((NEXT, "move"), (OK, "take_leave"), (BACK, "done"))
            if len(self.options) == 1:
                return ((OK, "confirm"), (BACK, "back"))
            return ((OK, "confirm"), (NEXT, "spot" if self.spots else "leave"), (BACK, "back"))
        first = (
            self.step == PLACE
            and not self.actions
            and (self.picker.wide or self.picker.end - self.picker.first == len(self.options))
        )
        return ((NEXT, "move"), (OK, "choose"), (BACK, "menu" if first else "back"))

    def key(self, key: int) -> "Redraw":
        staged = self.staged
        changed = super().key(key)
        if self.staged is not staged:
            return EVERYTHING
        return OVERLAY if changed == OVERLAY and self.step != CONFIRM else HINTS

    def short_name(self, seat: int) -> bytes:
        return tr("short%d" % self.session.emblem(seat))

    def draw(self, g: "Canvas") -> None:
        mat = self.mat
        staged = self.staged
        mat.draw(staged)
        mat.panel(staged, 0)
        mat.panel(staged, 1)
        origin, target, _, taken, _ = staged.latest()
        if target:
            mat.corners(target, CREAM)
        if origin:
            mat.corners(staged.companion((staged.turns - (not staged.step())) % 2), CREAM)
            mat.corners(origin, CREAM)
        self._taken = bytes([kind for _, kind in taken])
        self._report = b""
        if staged.turns:
            self._report = tr("took" if taken else "took_none", self.short_name(1 - staged.turns % 2))

    def prompt(self) -> bytes:
        asked = self._asked()
        if asked != self._prompt[0]:
            self._prompt = asked, tr(asked, self.short_name(self.view.seat)) if self.view.seat != TABLE else b""
        return self._prompt[1]

    def _asked(self) -> str:
        if not self.picker:
            return "thinks" if self.thinking else "plays"
        if self.step == PLACE:
            return "ask_area" if self.picker.wide else "ask_after_descent" if self.actions else "ask_place"
        return "ask_tool" if self.step == TOOL else "ask_spot" if self.spots else "ask_confirm"

    def overlay(self, g: "Canvas") -> None:
        mat = self.mat
        picker = self.picker
        cell = self.cell
        looks = self.session.seats[self.view.seat].looks if picker and self.step == PLACE else 0
        if looks:  # there is no hand-over to say so
            mat.prompt(tr("amethysts_opened", looks), RED)
        else:
            mat.prompt(self.prompt())
        if picker and picker.wide:
            for i in range(picker.first, picker.end):
                mat.box(self.options[i], WHITE, 1)
        elif picker or self.actions:
            for end in self.staged.reach(cell):
                if end != cell:
                    mat.beam(cell, end, GOLD)
            self._draw_piece()
        count = self._draw_haul()
        if picker and not picker.wide:
            mat.cursor(self.options[picker.index] if self.step == CONFIRM else cell)
        if self.fresh and self._report:
            mat.remark(self._report, self._taken, len(self._taken))
        else:
            remark = self._remark(count)
            mat.remark(tr(remark) if remark else b"", self._kinds, 0 if self.note == "not_seen" else count)

    def _draw_piece(self) -> None:
        mat = self.mat
        if self.step == CONFIRM or not self.picker:
            return
        if self._tool < 0:
            mat.put("companion", self.cell, self.session.emblem(self.view.seat))
        elif self.step == TOOL or self._count:
            mat.put("tool", self.cell, self._tool)
        if self.step == TOOL:
            face = self.options[self.picker.index]
            mat.ring(mat.face_x(face), mat.face_y(self.view.seat, face))

    def _draw_haul(self) -> int:
        """Mark what would be collected, note its kinds, and say how many."""
        mat = self.mat
        staged = self.staged
        count = 0
        if self.step == PLACE and self.picker and not self.picker.wide and staged.piece(self.cell) >= 0:
            self._kinds[0] = staged.piece(self.cell)  # under the companion
            count = 1
        for i in range(len(self.ready) if self.step == CONFIRM else self._count):
            cell = self.ready[i] if self.step == CONFIRM else self._found[i]
            taken = cell not in self.left
            if taken:
                self._kinds[count] = staged.piece(cell)
                count += 1
            if (taken or not self.spots) and mat.g.room() > _ITEMS_TO_FOLLOW:
                mat.put("mark", cell, _TAKEN if taken else _LEFT, GREEN if taken else -1)
        return count

    def _remark(self, count: int) -> str:
        if self.note or not self.picker or self.picker.wide:
            return self.note
        if self.step == PLACE and self._tool < 0:
            return "descend" if self.view.companion(self.view.seat) else "companion"
        return "collects" if count else "" if self.spots else "nothing"
