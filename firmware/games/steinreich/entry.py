"""A person's turn as it is entered: pick a place, pick a tool, confirm. It is loaded only meanwhile.

Until it is confirmed the turn is only staged, on a copy of the view, and drawn as a ghost in the overlay.
"""

from steinreich.core.compat import const
from steinreich.core.match_layout import UNAIDED, WARNINGS
from steinreich.core.steinreich.layout import COLLECT, EMPTY, GRID_CELLS, NOWHERE, PLACED, RIM, WILD
from steinreich.core.steinreich.view import face_token, face_tool, tiles_worth, token_action
from steinreich.firmware.games.steinreich.frames import LEFT_MARK, TAKEN_MARK, WARNING_MARK
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE, TOOL
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import REFUSE_TUNE
from steinreich.firmware.ui.theme import CREAM, MUTED, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.areas import Areas
    from steinreich.firmware.games.steinreich.play import Screen as Table
    from steinreich.firmware.protocols import Box, Hints, Task
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker


_NOT_KNOWN = const(0)
_NOTHING_THERE = const(1)
_FIRST_FACE = const(2)  # and then the others
_FIRST_ROW = const(4)  # where the cursor starts on an untouched mat
_SQUARE_DETOUR = const(30)  # further than any rim space, so that idle presses never spend the companion
_ITEMS_TO_FOLLOW = const(20)  # of the display list: the cursor, the remarks and more


def _one_face_a_tool(view: "View") -> list[int]:
    """For each tool that the deciding seat holds, the face from its fullest pile. The fullest come first."""
    hand = view.hand(view.seat)
    faces: list[int] = []
    for _, face in sorted((-hand[face_token(face)], face) for face in view.faces(view.seat)):
        if face_tool(face) not in map(face_tool, faces):
            faces.append(face)
    return faces


class Entry:
    offered: "Sequence[int]"  # behind the picker's choices: cells, or in the TOOL step the faces of tokens

    def __init__(self, play: "Table") -> None:
        self.play = play
        self.view = view = play.view
        self.cell = play.latest.target  # where the cursor is, or the piece goes
        self._help = play.session.seats[view.seat].help
        self._found = bytearray(len(view.squares))
        self._faces = _one_face_a_tool(view)
        self._lens = None
        if play.app.canvas.small and play.magnifies and not play.app.memory.cramped:
            from steinreich.firmware.games.steinreich import lens

            self._lens = lens
        self.stage([])

    def stage(self, actions: list[int]) -> None:
        """Show the turn after these actions, none of which leaves a tile."""
        self.staged = actions
        self.preview = preview = self.view.copy() if actions else self.view
        for action in actions:
            preview.apply(action)
        self.step = CONFIRM if preview.step() == PLACED else PLACE
        self.spotting = self._help == UNAIDED
        self.ready = bytes(preview.ready()) if self.step == CONFIRM else b""
        self.left = set(self.ready) if self.spotting else set()
        self._under = preview.latest().tiles if actions else b""  # the tile that the companion has landed on
        self._best = bytearray(GRID_CELLS if self.step == PLACE else 0)  # what is known of each space's `best_face`
        self.areas: Areas | None = None
        self.note = ""
        self.tool: int | None = None  # what the piece at the cursor would be
        self.taking = self.haul = self.exposed = b""  # the squares that it would collect; their tiles; those at risk
        self.leaves: bytes | None = None  # the most that the other player could take next, once that is known

    def turn_actions(self) -> list[int]:
        """The whole turn, as it would be confirmed."""
        return self.staged + [self.view.square_action(square) for square in sorted(self.left)] + [COLLECT]

    # Offering the choices of each step

    def begin(self) -> None:
        preview = self.preview
        if self.step != CONFIRM:
            spaces = preview.free_spaces() if preview.faces(preview.seat) else []
            self.offer(bytes(preview.landings() + spaces))
        elif self.spotting:
            from steinreich.firmware.games.steinreich import spotting

            self.offer(bytes((self.cell,)) + spotting.candidates(preview, self.cell))
        else:
            self.offer(bytes((self.cell,)) + self.ready)

    def offer(self, cells: bytes) -> None:
        """Let the cursor visit these cells."""
        self.offered = cells
        if self.step == CONFIRM:
            self._pick_nearest(cells)
            self._warn()
        else:
            self._offer_places(cells)
        self._foresee()

    def _offer_places(self, cells: bytes) -> None:
        if self._help == WARNINGS:
            from steinreich.firmware.games.steinreich import advice

            self.exposed = advice.exposed(self)
        if self.play.app.buttons.dpad:
            self._pick_nearest(cells)
            self.play.task = self._look_ahead()
        else:
            from steinreich.firmware.games.steinreich import area_order

            self.play.picker = self.areas = area_order.offer(self, cells)
            self.offered = self.areas.cells

    def _look_ahead(self) -> "Task":
        """Use the wait for the first press to find each space's best face, so that the cursor need not."""
        while self.play.app.memory.use_pause():  # a task would keep the pause's own chores waiting
            yield None
        for space in self.preview.free_spaces() if self._faces else ():
            if self.step == CONFIRM:  # the player has been quicker
                break
            self.best_face(space)
            yield None
        self.play.task = None  # a task that runs out has the whole screen listed again
        yield None

    def previews(self) -> bool:
        """Whether the cursor shows what its move would collect."""
        return not self.spotting

    def _pick_nearest(self, cells: bytes) -> None:
        """Start the cursor nearest to where it was."""
        width = self.view.width
        xs = bytearray(cells)
        ys = bytearray(cells)
        y, x = divmod(self.cell, width) if self.cell else (_FIRST_ROW, width // 2)
        distances = []
        for i, cell in enumerate(cells):
            xs[i] %= width
            ys[i] //= width
            detour = 0 if cell == self.cell or self.view.area(cell) == RIM else _SQUARE_DETOUR
            distances.append(abs(xs[i] - x) + abs(ys[i] - y) + detour)
        picker = self.play.pick(xs, ys, distances.index(min(distances)), False)
        touch = self.play.app.canvas.touch  # a finger starts from nowhere
        if (self.play.fresh and self.play.latest.target != NOWHERE) or (touch and self.step == PLACE):
            picker.wait()

    def _offer_tools(self, face: int) -> None:
        self.step = TOOL
        self.offered = faces = self.preview.faces(self.view.seat)
        xs = list(map(self.play.panel.face_x, faces))
        self.play.pick(xs, [self.play.panel.face_y(0, face) for face in faces], faces.index(face))
        self._foresee()

    def _warn(self) -> None:
        self.exposed, self.leaves = b"", None
        if self._help == WARNINGS:
            self.play.task = self._warning()

    def _warning(self) -> "Task":
        from steinreich.firmware.games.steinreich import advice

        yield from advice.warn(self)

    # What the cursor's choice would do

    def moved(self, index: int) -> None:
        self.play.fresh = False
        self.note = ""
        self._foresee()

    def _foresee(self) -> None:
        """Work out which piece the cursor's choice stands for, and what that would collect."""
        picker, preview = self.play.picker, self.preview
        under = self._under
        if not picker or picker.wide:
            self.tool, self.taking = None, b""
        elif self.step == CONFIRM:
            self.tool = preview.piece(self.cell) if preview.area(self.cell) == RIM else WILD
            self.taking = bytes([square for square in self.ready if square not in self.left])
        else:
            choice = self.offered[picker.index]
            collects = self.previews()
            if self.step == TOOL:
                self.tool = face_tool(choice)
            elif preview.area(choice) == RIM:
                self.cell, self.tool = choice, face_tool(self.best_face(choice)) if collects else None
                collects = self.scores(choice)
            else:
                self.cell, self.tool = choice, WILD
                under = b"" if preview.piece(choice) == EMPTY else bytes((preview.piece(choice),))
                collects = collects and preview.companion(preview.seat) == NOWHERE  # a descent alone collects nothing
            self.taking = self.collects(self.cell, self.tool) if collects and self.tool is not None else b""
        self.haul = bytes(under) + bytes(map(preview.piece, self.taking)) if under or self.taking else b""

    def collects(self, cell: int, tool: int) -> bytes:
        """The squares that a piece would collect there."""
        return bytes(self._found[: self.preview.collectable(self._found, cell, tool)])

    def best_face(self, space: int) -> int:
        """The face that collects most on a space, from the fullest pile."""
        if self._best[space] == _NOT_KNOWN:
            self._best[space], most = _NOTHING_THERE, 0
            for face in self._faces if self.previews() else ():
                count = self.preview.collectable(self._found, space, face_tool(face))
                worth = tiles_worth(bytes(map(self.preview.piece, self._found[:count]))) if count else 0
                if worth > most:
                    self._best[space], most = _FIRST_FACE + face, worth
        return self._best[space] - _FIRST_FACE if self.scores(space) else self._faces[0]

    def scores(self, space: int) -> bool:
        """Whether the `best_face` of a space, once it has been asked for, collects anything."""
        return self._best[space] >= _FIRST_FACE

    # Presses

    def choose(self, index: int) -> bool:
        """Say whether the turn is confirmed."""
        choice = self.offered[index]
        self.play.fresh = False
        if self.step == CONFIRM:
            if not index:
                return True
            self._toggle(choice)
            if self.play.app.loop.by_touch and self.play.picker:  # a finger needs no cursor on a gem, but Confirm
                self.play.picker.index = 0
        elif self.step == PLACE and self.preview.area(choice) == RIM:
            self._offer_tools(self.best_face(choice))
        else:
            action = token_action(choice, self.cell) if self.step == TOOL else self.view.square_action(choice)
            self.stage(self.staged + [action])
            self.begin()
        return False

    def _toggle(self, square: int) -> None:
        if bytes((square,)) in self.ready:
            self.left ^= {square}
            self._foresee()
            self._warn()
        else:
            self.note = "not_seen"
            self.play.app.power.beep(REFUSE_TUNE)

    def back(self) -> bool:
        if self.step == CONFIRM and self.play.picker and self.play.picker.index:
            self.play.picker.index = 0
            self.moved(0)
            return True
        if self.step != TOOL and not self.staged:
            return False
        self.play.task = None
        if self.step == TOOL:
            self.step = PLACE
        else:
            face = self.preview.latest().face
            laid_token = self.step == CONFIRM and self.view.area(self.cell) == RIM
            self.cell = self.view.action_cell(self.staged[-1])
            self.stage(self.staged[:-1])
            if laid_token:
                self._offer_tools(face)
                return True
        self.begin()
        return True

    def spot(self, index: int) -> "Box":
        board, panel, choice = self.play.board, self.play.panel, self.offered[index]
        if self.step == TOOL:
            return panel.face_x(choice), panel.face_y(self.view.seat, choice), board.size, board.size
        return board.spot(choice)

    def hints(self, picker: "Picker") -> "Hints":
        buttonless = self.play.app.canvas.touch
        if self.step == CONFIRM:
            if picker.index:
                return ((NEXT, "move"), (OK, "take_leave"), (BACK, "done"))
            if len(self.offered) == 1 or buttonless:
                return ((OK, "confirm"), (BACK, "back"))
            return ((OK, "confirm"), (NEXT, "spot" if self.spotting else "leave"), (BACK, "back"))
        first = self.step == PLACE and not self.staged and (picker.wide or not self.areas)
        if picker.wide and not self.areas and not buttonless:
            return ((NEXT, "start_turn"), (BACK, "menu"))
        return (
            (NEXT, "next_area" if picker.wide and self.areas else "move"),
            (OK, "choose"),
            (BACK, "menu" if first else "back"),
        )

    # Drawing

    def draw_status(self, g: "Canvas") -> None:
        """What a step of the cursor leaves as it is: the warnings, an area's places, the prompt and the lens's card."""
        play = self.play
        panel, seat = play.panel, self.view.seat
        for square in self.exposed:
            if g.room() > 2 * _ITEMS_TO_FOLLOW:
                play.board.put("mark", square, WARNING_MARK)
        if self.areas and self.step == PLACE:
            self.areas.draw(play.board)
        looks = play.session.seats[seat].looks if self.step == PLACE else 0
        if looks:  # there is no hand-over to say so
            panel.prompt(tr("amethysts_opened", looks), RED)
        elif self.leaves is not None:
            panel.warning(tr("leaves" if self.leaves else "leaves_nothing", play.short_name(1 - seat)), self.leaves)
        else:
            panel.prompt(self.prompt())
        if self._lens and play.picker and not play.picker.wide:
            self._lens.draw_card(g, self)

    def draw(self, g: "Canvas", picker: "Picker") -> None:
        play = self.play
        board = play.board
        if self.staged:
            self._draw_descent()
        if picker.wide:
            return
        ends = self.view.reach(self.cell)
        self._draw_plan(ends)
        pointed_at = self.offered[picker.index] if self.step == CONFIRM else self.cell
        if self.step != CONFIRM and self.view.area(pointed_at) == RIM:
            board.box(pointed_at, WHITE, 2)  # a free space needs no dark gap, and a step sends fewer bytes
        else:
            board.cursor(pointed_at)
        if self.step == TOOL or (g.touch and self.step == CONFIRM and self.tool != WILD):
            face = self.offered[picker.index] if self.step == TOOL else self.preview.latest().face
            board.ring(play.panel.face_x(face), play.panel.face_y(self.view.seat, face))
        if self._lens:
            self._lens.draw(g, self, pointed_at, ends)
        if self.note:
            play.panel.remark(tr(self.note), b"", CREAM)
        elif self.haul or self.previews() or (self.step == PLACE and self.tool == WILD):
            play.panel.remark(tr(self._remark()), self.haul, MUTED)

    def _draw_descent(self) -> None:
        board, view = self.play.board, self.view
        origin, landing = view.companion(view.seat), self.preview.companion(view.seat)
        if origin not in (NOWHERE, landing):
            board.fade(view, origin)
            board.ghost(view, landing, WILD)

    def _draw_plan(self, ends: list[int]) -> None:
        """The piece with its sight, and what that would collect or leave."""
        board, view = self.play.board, self.view
        for end in ends:
            if end != self.cell:
                board.beam(self.cell, end, CREAM)
        if self.tool is not None:
            board.ghost(view, self.cell, self.tool)
        for square in self.taking:
            if board.g.room() > _ITEMS_TO_FOLLOW:
                board.put("mark", square, TAKEN_MARK, WHITE)
        for square in sorted(self.left) if self.left and not self.spotting else ():
            if board.g.room() > _ITEMS_TO_FOLLOW:
                board.put("mark", square, LEFT_MARK)

    def prompt(self) -> bytes:
        seat = self.view.seat
        if self.step == CONFIRM:
            may_leave = self.ready and self.play.app.canvas.touch  # no hint in the bar says so there
            return tr("ask_spot" if self.spotting else "leave" if may_leave else "ask_confirm")
        if self.step == TOOL:
            return tr("ask_tool")
        if self.areas:
            return self.areas.name(self.play.session.emblem(seat))
        return tr("ask_after_descent") if self.staged else tr("ask_place", self.play.short_name(seat))

    def _remark(self) -> str:
        if self.step == PLACE and self.tool == WILD:
            return "descend" if self.view.companion(self.view.seat) else "companion"
        return "collects" if self.haul else "nothing"
