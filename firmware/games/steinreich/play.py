"""A Steinreich turn: pick a place, pick a tool, confirm. Until then it is only staged, on a copy of the view.

The base always shows the committed position, and all that is staged is in the overlay.
"""

from steinreich.core.compat import const
from steinreich.core.game import NOBODY, TABLE
from steinreich.core.match import CODES, UNAIDED, WARNINGS
from steinreich.core.steinreich.layout import COLLECT, EMPTY, NOWHERE, PLACED, RIM, WILD
from steinreich.core.steinreich.view import face_token, face_tool, tiles_worth, token_action
from steinreich.firmware.games.steinreich import marks
from steinreich.firmware.games.steinreich.board import Board
from steinreich.firmware.games.steinreich.panel import Panel
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE, TOOL
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import REFUSE_TUNE
from steinreich.firmware.ui.play import Play
from steinreich.firmware.ui.redraw import HINTS, OVERLAY
from steinreich.firmware.ui.theme import CREAM, GOLD, MUTED, RED, VIOLET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.areas import Areas
    from steinreich.firmware.games.steinreich.replay import Replay
    from steinreich.firmware.protocols import Animation, Hints, Task
    from steinreich.firmware.screens.menu import Row, Setting
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

    _Play = Play[View]
else:
    _Play = Play

_FIRST_ROW = const(4)  # where the cursor starts on an untouched mat
_SQUARE_DETOUR = const(30)  # further than any rim space, so that idle presses never spend the companion


class Screen(_Play):
    menu_scopes = ("steinreich_menu",)
    standby = Play.standby + ("firmware.games.steinreich.menu",)
    offered: "Sequence[int]"  # behind the picker's choices: cells, or in the TOOL step the faces of tokens
    magnifies = True  # on the small screen

    def load(self, view: "View") -> None:
        g = self.app.canvas
        if not hasattr(self, "board"):  # the first position gives the mat's shape
            self.board = Board(g, self.session, view)
            self.panel = Panel(g, self.session, self.board.side)
            self._found = bytearray(len(view.squares))
            self._lens = None
            if g.small and self.magnifies:
                from steinreich.firmware.games.steinreich import lens

                self._lens = lens
        self.view = view
        self.latest = view.latest()
        self.replay: Replay | None = None
        self.hidden = NOWHERE  # a token that the base leaves out, because it is about to be shown landing
        self.fresh = True  # the last move is shown, and nothing of the next one
        self.cell = self.latest.target  # where the cursor is, or the piece goes
        self._scores = [view.open_score(seat) for seat in (0, 1)]
        self._owner, self._bonus = self._own_amethysts()
        self.stage([])

    def _own_amethysts(self) -> tuple[int, int]:
        """The seat of a person who plays alone and without a code, and what the amethysts that they have seen add."""
        seat, *others = self.session.humans()
        seen = self.session.seats[seat].seen
        if others or self.session.match.has(CODES) or not seen:
            return NOBODY, 0
        from steinreich.core.steinreich.scoring import worth

        return seat, sum(worth(self.view, seat, name) for _, name in self.view_of(seat).amethysts(seat)[:seen])

    def stage(self, actions: list[int]) -> None:
        """Show the turn after these actions, none of which leaves a tile."""
        self.staged = actions
        self.preview = preview = self.view.copy()
        for action in actions:
            preview.apply(action)
        self.step = CONFIRM if preview.step() == PLACED else PLACE
        self.spotting = preview.seat != TABLE and self.session.seats[preview.seat].help == UNAIDED
        self.ready = bytes(preview.ready()) if self.step == CONFIRM else b""
        self.left = set(self.ready) if self.spotting else set()
        self._under = preview.latest().tiles if actions else b""  # the tile that the companion has landed on
        self.areas: Areas | None = None
        self.note = ""
        self.tool: int | None = None  # what the piece at the cursor would be
        self.taking = self.haul = self.exposed = b""  # the squares that it would collect; their tiles; those at risk
        self.leaves: bytes | None = None  # the most that the other player could take next, once that is known

    def turn_actions(self) -> list[int]:
        """The whole turn, as it would be confirmed."""
        return self.staged + [self.view.square_action(square) for square in sorted(self.left)] + [COLLECT]

    # Between turns

    def played(self, actions: list[int]) -> None:
        self.animate(self.replay_frames, self.advance)

    def replay_frames(self) -> "Animation":
        from steinreich.firmware.games.steinreich.replay import Replay

        self.replay = Replay(self, self.view_of())
        return self.replay.frames()

    def show(self, actions: list[int]) -> "Task":
        """The computer's turn is played out like any other, once it is saved."""
        yield None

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

    # Offering the choices of each step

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
        """Let the cursor visit these cells."""
        self.offered = cells
        if self.step == CONFIRM:
            self._pick_nearest(cells)
            self._warn()
        else:
            self._offer_places(cells)
        self._foresee()

    def _offer_places(self, cells: bytes) -> None:
        dpad = self.app.buttons.dpad
        warned = self.session.seats[self.view.seat].help == WARNINGS
        scoring = []
        if warned or (self.previews() and not dpad):
            from steinreich.firmware.games.steinreich import advice

            scoring, exposed = advice.survey(self)
            self.exposed = exposed if warned else b""
        if dpad:
            self._pick_nearest(cells)
        else:
            from steinreich.firmware.games.steinreich.areas import Areas

            on_offer = bytes((self.cell,)) in cells and not self.fresh
            self.picker = self.areas = Areas(self.preview, cells, self.quick_moves(scoring), self.cell * on_offer)
            self.offered = self.areas.cells

    def previews(self) -> bool:
        """Whether the cursor shows what its move would collect."""
        return not self.spotting

    def quick_moves(self, scoring: list[int]) -> list[int]:
        """The rim spaces that are offered before the areas."""
        return scoring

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
        picker = self.pick(xs, ys, distances.index(min(distances)), False)
        if self.fresh and self.latest.target != NOWHERE:
            picker.wait()

    def _offer_tools(self, face: int) -> None:
        self.step = TOOL
        self.offered = faces = self.preview.faces(self.view.seat)
        xs = list(map(self.panel.face_x, faces))
        self.pick(xs, [self.panel.face_y(0, face) for face in faces], faces.index(face))
        self._foresee()

    def _warn(self) -> None:
        self.exposed, self.leaves = b"", None
        if self.session.seats[self.view.seat].help == WARNINGS:
            self.task = self._warning()

    def _warning(self) -> "Task":
        from steinreich.firmware.games.steinreich import advice

        yield from advice.warn(self)

    # What the cursor's choice would do

    def moved(self, index: int) -> None:
        self.fresh = False
        self.note = ""
        self._foresee()

    def _foresee(self) -> None:
        """Work out which piece the cursor's choice stands for, and what that would collect."""
        picker, preview = self.picker, self.preview
        under = self._under
        if not picker or picker.wide:
            self.tool, self.taking = None, b""
        elif self.step == CONFIRM:
            self.tool = preview.piece(self.cell) if preview.area(self.cell) == RIM else WILD
            self.taking = bytes([square for square in self.ready if square not in self.left])
        else:
            choice = self.offered[picker.index]
            if self.step == TOOL:
                self.tool = face_tool(choice)
            elif preview.area(choice) == RIM:
                self.cell, self.tool = choice, face_tool(self._best_face(choice)) if self.previews() else None
            else:
                self.cell, self.tool = choice, WILD
                under = b"" if preview.piece(choice) == EMPTY else bytes((preview.piece(choice),))
            descends = self.tool == WILD and preview.companion(preview.seat) != NOWHERE
            shown = self.previews() and not descends
            self.taking = self.collects(self.cell, self.tool) if shown and self.tool is not None else b""
        self.haul = bytes(under) + bytes(map(preview.piece, self.taking))

    def collects(self, cell: int, tool: int) -> bytes:
        """The squares that a piece would collect there."""
        return bytes(self._found[: self.preview.collectable(self._found, cell, tool)])

    def _best_face(self, space: int) -> int:
        """The face that collects most on a space, from the fullest pile."""
        preview = self.preview
        hand = preview.hand(preview.seat)
        worths = [0, 0, 0]
        for tool in range(len(worths) if self.previews() else 0):
            if preview.collectable(self._found, space, tool):
                worths[tool] = tiles_worth(bytes(map(preview.piece, self.collects(space, tool))))
        return max(preview.faces(preview.seat), key=lambda face: (worths[face_tool(face)], hand[face_token(face)]))

    # Presses

    def choose(self, index: int) -> None:
        choice = self.offered[index]
        self.fresh = False
        if self.step == CONFIRM:
            if index:
                self._toggle(choice)
            else:
                self.commit(self.turn_actions())
        elif self.step == PLACE and self.preview.area(choice) == RIM:
            self._offer_tools(self._best_face(choice))
        else:
            action = token_action(choice, self.cell) if self.step == TOOL else self.view.square_action(choice)
            self.stage(self.staged + [action])
            self.begin()

    def _toggle(self, square: int) -> None:
        if bytes((square,)) in self.ready:
            self.left ^= {square}
            self._foresee()
            self._warn()
        else:
            self.note = "not_seen"
            self.app.power.beep(REFUSE_TUNE)

    def back(self) -> bool:
        if self.step == CONFIRM and self.picker and self.picker.index:
            self.picker.index = 0
            self.moved(0)
            return True
        if self.step != TOOL and not self.staged:
            return False
        self.task = None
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

    def key(self, key: int) -> "Redraw":
        self.trusted = True
        fresh = self.fresh
        changed = super().key(key)
        return OVERLAY if changed == OVERLAY and self.step != CONFIRM and not fresh else HINTS

    def hints(self) -> "Hints":
        picker = self.picker
        if not picker:
            return ((BACK, "menu"),)
        if self.step == CONFIRM:
            if picker.index:
                return ((NEXT, "move"), (OK, "take_leave"), (BACK, "done"))
            if len(self.offered) == 1:
                return ((OK, "confirm"), (BACK, "back"))
            return ((OK, "confirm"), (NEXT, "spot" if self.spotting else "leave"), (BACK, "back"))
        first = self.step == PLACE and not self.staged and (picker.wide or not self.areas)
        if picker.wide and not self.areas:
            return ((NEXT, "start_turn"), (BACK, "menu"))
        return ((NEXT, "next_area" if picker.wide else "move"), (OK, "choose"), (BACK, "menu" if first else "back"))

    # Drawing

    def short_name(self, seat: int) -> bytes:
        return tr("short%d" % self.session.emblem(seat))

    def draw(self, g: "Canvas") -> None:
        if self.session.first_game:
            self.panel.first_game(self.session.first_game)
        self.board.draw(self.view, self.hidden)
        self.panel.draw(self.view, 0)
        self.panel.draw(self.view, 1)

    def draw_score(self, seat: int, points: int) -> None:
        """A player who is alone sees their amethysts counted in, but not at power-on or after leaving it idle."""
        own = seat == self._owner and self.trusted
        self.panel.score(seat, points + self._bonus * own, GOLD if seat == self.view.seat else CREAM)

    def overlay(self, g: "Canvas") -> None:
        if self.replay:
            self.replay.draw(g)
            return
        board, picker = self.board, self.picker
        for seat in (0, 1):
            self.draw_score(seat, self._scores[seat])
        marks.warnings(board, self.exposed)
        if self.fresh and self.latest.target != NOWHERE:
            marks.last_move(board, self.view, self.latest)
        elif picker:
            if self.latest.target != NOWHERE:
                board.corners(self.latest.target, VIOLET)
            marks.plan(self)
        if picker and self.areas and self.step == PLACE:
            self.areas.draw(board)
        if picker and not picker.wide:
            pointed_at = self.offered[picker.index] if self.step == CONFIRM else self.cell
            board.cursor(pointed_at)
            if self.step == TOOL:
                face = self.offered[picker.index]
                board.ring(self.panel.face_x(face), self.panel.face_y(self.view.seat, face))
            if self._lens:
                self._lens.draw(g, self, self.tool, self.taking, pointed_at)
        self.draw_status()

    def draw_status(self) -> None:
        """The prompt, and the remark beside it."""
        panel, seat = self.panel, self.view.seat
        looks = self.session.seats[seat].looks if self.picker and self.step == PLACE else 0
        if looks:  # there is no hand-over to say so
            panel.prompt(tr("amethysts_opened", looks), RED)
        elif self.leaves is not None:
            panel.warning(tr("leaves" if self.leaves else "leaves_nothing", self.short_name(1 - seat)), self.leaves)
        elif seat != TABLE:
            panel.prompt(self.prompt())
        if self.fresh and self.latest.target != NOWHERE:
            mover = self.short_name(1 - self.view.turns % 2)
            panel.remark(tr("took" if self.latest.taken else "took_none", mover), self.latest.tiles, VIOLET)
        elif self.note:
            panel.remark(tr(self.note), self.haul if self.note == "suggested" else b"", CREAM)
        elif self.picker and not self.picker.wide:
            remark = self._remark()
            panel.remark(tr(remark) if remark else b"", self.haul, MUTED)

    def prompt(self) -> bytes:
        seat = self.view.seat
        if not self.picker:
            return tr("thinks" if self.thinking else "plays", self.short_name(seat))
        if self.step == CONFIRM:
            return tr("ask_spot" if self.spotting else "ask_confirm")
        if self.step == TOOL:
            return tr("ask_tool")
        if self.areas:
            return self.areas.name(self.session.emblem(seat))
        return tr("ask_after_descent") if self.staged else tr("ask_place", self.short_name(seat))

    def _remark(self) -> str:
        if self.step == PLACE and self.tool == WILD:
            return "descend" if self.view.companion(self.view.seat) else "companion"
        if self.haul:
            return "collects"
        return "nothing" if self.previews() else ""
