"""A turn of Labyrinth: pick an arrow, turn the tile that slid in, walk. Nothing counts until the walk is confirmed.

A finger turns the tile and picks the walk in one step, with the bar's buttons for the one and the maze for the other.

The turn is entered on the table's view, so neither the cursor nor the marks can give a target away. The only secret
that this screen ever holds is the target of a person who plays alone, and then the whole screen is private.
"""

from steinreich.core.compat import const
from steinreich.core.game import NOBODY, TABLE
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import ARROWS, COIN, GLOW, NO_TREASURE, PLACES, SIDE, SPARE
from steinreich.core.labyrinth.view import Position, shift_action, shift_parts
from steinreich.firmware.games.labyrinth.board import Board
from steinreich.firmware.games.labyrinth.panel import Panel
from steinreich.firmware.games.labyrinth.steps import (
    ENDED,
    PICK_ARROW,
    PICK_WALK,
    SHIFTING,
    TURN_TILE,
    WAITING,
)
from steinreich.firmware.keys import BACK, LEFT, NEXT, OK, PREV, RIGHT, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.play import PlayOf
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from steinreich.core.labyrinth.view import View
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Animation, Box, Hints, Task
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw
    from steinreich.firmware.ui.rows import Row

_OWN_CARD = const(ARROWS)  # offered after the arrows
# Where the cursor finds the arrows and the card.
_XS = bytes((2, 4, 6, 8, 8, 8, 6, 4, 2, 0, 0, 0, 10))
_YS = bytes((0, 0, 0, 2, 4, 6, 8, 8, 8, 6, 4, 2, 4))
_BLACK = const(0)
_ITEMS = const(260)  # of the display list; the maze has so many that the usual room would leave only a small strip
_MOST_PATCHES = const(14)  # beyond that, listing the whole table again is as quick

_PROMPTS = (
    "pick_an_arrow",
    "turn_the_tile",
    "pick_a_walk",
    "seat_shifts",
    "seat_is_walking",
    "seat_has_found",
    "seat_to_move",
    "seat_came_home",
)


class Screen(PlayOf["View"]):
    standby = (
        "firmware.ui.rows",
        "firmware.screens.pause",
        "firmware.games.labyrinth.menu",
        "firmware.games.labyrinth.peek",
    )

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        app.canvas.reserve(_ITEMS)
        self.board = Board(app.canvas)
        self.panel = Panel(self.board)
        self.emblems = bytes([seat.emblem for seat in session.seats])
        self.offered: list[int] = []  # arrows and _OWN_CARD, or cells
        self._lit_on_table: list[int] = []  # `lit` as it was when the table was last drawn
        self._patches: list[int] = []  # the cells that have changed since; the overlay has them

    def load(self, view: "View") -> None:
        self.view = view
        self.staged: list[int] = []
        self.preview: Position = view  # it becomes a copy once a shift is staged
        self.seat, self.step = (view.walker, ENDED) if view.seat == TABLE else (view.seat, WAITING)
        self.arrow = view.barred
        self.lit = [view.pawns[self.seat]]
        self.trail = maze.route(view.paths, view.walk_start, view.pawns[view.walker]) if view.turns else []
        self.found = NO_TREASURE
        self.tapped = False  # a finger chose the arrow, so the tile can be turned while the walk is picked
        self.stand_still()
        self.board.night = view.night
        self.background = _BLACK if view.night else NIGHT
        self.private, self.target = NOBODY, NO_TREASURE
        owner, *others = self.session.humans()
        if self.trusted and not others and view.seat != TABLE and view.hides_card(owner):
            self.private, self.target = owner, self.view_of(owner).wanted[owner][0]

    def stand_still(self) -> None:
        """Take all that an animation has put on the screen off it again."""
        self.sliding = False  # the table is still that of `view`, and the staged shift is on its way in
        self.lifted = NOBODY  # the seat whose pawn the table leaves out
        self.actor: Callable[[int], None] | None = None  # draws what moves, given `progress`
        self.progress = 0

    # A person's turn.

    def begin(self) -> None:
        if self.view.step == COIN:
            from steinreich.firmware.games.labyrinth import coins

            self.app.screens.push(coins.Screen(self))
            return
        self._offer_arrows(0)
        if self.card_is_covered():
            self.open_peek()

    def card_is_covered(self) -> bool:
        return self.private == NOBODY and self.view.hides_card(self.seat)

    def open_peek(self) -> None:
        from steinreich.firmware.games.labyrinth import peek

        self.app.screens.push(peek.Screen(self))

    def _offer_arrows(self, arrow: int) -> None:
        self.step = PICK_ARROW
        self.offered = offered = [other for other in range(ARROWS) if other != self.view.barred]
        if self.card_is_covered():
            offered.append(_OWN_CARD)
        start = offered.index(arrow) if arrow in offered else 0
        picker = self.pick([_XS[i] for i in offered], [_YS[i] for i in offered], start)
        if self.app.canvas.touch:  # a finger needs no cursor, so every arrow is lit alike until it lands
            picker.wait()

    def _offer_turns(self, quarters: int) -> None:
        self.step = TURN_TILE
        count = maze.turnings(self.view.paths[SPARE])
        self.pick(range(count), bytes(count), quarters)
        self.stage_shift(quarters)

    def _offer_walks(self, cell: int = SPARE) -> None:
        """The cursor starts on `cell` if the pawn can get there, and otherwise on the pawn."""
        self.step = PICK_WALK
        self.offered = cells = self.lit
        start = cells.index(cell if cell in cells else self.preview.pawns[self.seat])
        self.pick([cell % SIDE for cell in cells], [cell // SIDE for cell in cells], start)

    def spot(self, index: int) -> "Box | None":
        if self.step == TURN_TILE:
            return None
        choice, board = self.offered[index], self.board
        if self.step == PICK_WALK:
            return board.x(choice), board.y(choice), board.size, board.size
        return self.panel.box if choice == _OWN_CARD else board.arrow_box(choice)

    def stage_shift(self, quarters: int) -> None:
        """Try out the spare at `arrow`, and light the paths that the pawn could then take."""
        action = shift_action(self.arrow, quarters)
        self.staged = [action]
        self.trail = []
        self.preview = Position(self.view)
        self.preview.shift(action)
        self.lit = self.preview.reachable()

    def moved(self, index: int) -> None:
        if self.step == TURN_TILE:
            self.stage_shift(index)
            self._patches = sorted(set(self.lit) ^ set(self._lit_on_table) | {maze.line(self.arrow)[0]})
            if len(self._patches) > _MOST_PATCHES:
                self.app.redraw()

    def key(self, key: int) -> "Redraw":
        if self.sliding and self.picker:  # the press cuts the preview short, and counts as well
            self.task = None
            self.stand_still()
            self.app.redraw()
        if self.tapped and self.picker and key <= PREV:
            self.tapped = self.app.loop.by_touch  # a board's own buttons go on to move the cursor
            if self.tapped:
                quarters = shift_parts(self.staged[0])[1] + (1 if key == NEXT else -1)
                self.stage_shift(quarters % maze.turnings(self.view.paths[SPARE]))
                self._offer_walks(self.offered[self.picker.index])
            return EVERYTHING
        if self.step == TURN_TILE and UP <= key <= RIGHT:
            key = PREV if key in (UP, LEFT) else NEXT
        # Between turning and walking, within a long list of choices and under a sliding line, the maze stays as it is.
        same_maze = self.picker and key == OK and (self.picker.wide or self.step == TURN_TILE)
        changed = super().key(key)
        return HINTS if same_maze or (self.sliding and self.picker) else changed

    def choose(self, index: int) -> None:
        if self.step == TURN_TILE:
            self._offer_walks()
        elif self.step == PICK_WALK:
            self.commit(self.staged + [self.preview.possible()[index]])
        elif self.offered[index] == _OWN_CARD:
            self.open_peek()
        else:
            self.arrow = self.offered[index]
            self._offer_turns(0)
            self.tapped = self.app.loop.by_touch
            if self.tapped:
                self._offer_walks()
            self._preview_slide()

    def _preview_slide(self) -> None:
        """Slide the staged shift in. A stand-in plays it, since a screen that is `animating` loses its next press."""

        def frames() -> "Animation":
            from steinreich.firmware.games.labyrinth import motion

            return motion.slide(self)

        self.sliding = True
        stand_in = Base(self.app)
        stand_in.animate(frames, self.stand_still)
        self.task = stand_in.task

    def back(self) -> bool:
        if self.step == PICK_ARROW:
            return False
        arrow, quarters = shift_parts(self.staged[0])
        if self.step == PICK_WALK and not self.tapped:
            self._offer_turns(quarters)
        else:
            self.load(self.view)
            self._offer_arrows(arrow)
        return True

    # Every turn, and the end.

    def show(self, actions: list[int]) -> "Task":
        from steinreich.firmware.games.labyrinth import commentary

        return commentary.point(self, actions[0])

    def played(self, actions: list[int]) -> None:
        from steinreich.firmware.games.labyrinth import commentary

        commentary.replay(self, actions[0])

    def finale(self) -> None:
        if self.view.variant == GLOW:
            from steinreich.firmware.games.labyrinth import cards

            self.app.screens.push(cards.Screen(self))
        else:
            self.show_results("won_the_race")

    def menu_rows(self) -> "list[Row]":
        from steinreich.firmware.games.labyrinth import menu

        return menu.rows(self)

    # Drawing.

    def hints(self) -> "Hints":
        if not self.picker:
            return super().hints()
        if self.step == PICK_ARROW:
            return ((NEXT, "move"), (OK, "choose"), (BACK, "menu"))
        if self.step == TURN_TILE:
            return ((NEXT, "rotate_hint"), (OK, "choose"), (BACK, "back"))
        return ((NEXT, "rotate_hint" if self.tapped else "move"), (OK, "confirm"), (BACK, "back"))

    def draw(self, g: "Canvas") -> None:
        """Everything but the words and the cursor. A line that slides covers its own tiles."""
        view, board, panel = self.view, self.board, self.panel
        position, lit = (view, []) if self.sliding else (self.preview, self.lit)
        board.draw(position, self.emblems, lit, view.barred)
        board.dots(position, self.trail)
        self._lit_on_table, self._patches = lit, []
        self._draw_pawns(position, range(PLACES))
        panel.draw(view, self.emblems, self.seat, self.session.name(self.seat))
        board.tile(position.paths[SPARE], position.treasures[SPARE], *panel.where(SPARE))
        self._draw_marks(position, range(PLACES))
        if self.found:
            panel.card(self.found, tr("treasure%d" % self.found))
        elif self.private != NOBODY:
            panel.card(self.target, tr("treasure%d" % self.target))
            panel.owner(self.emblems[self.private])
        else:
            panel.hand(view, self.seat, self.session.seats[self.seat].looks)

    def _draw_pawns(self, position: Position, cells: "Sequence[int]") -> None:
        """The pawns that stand on these cells. The one whose turn it is comes last, and so stands in front."""
        for i in range(1, position.seats + 1):
            seat = (self.seat + i) % position.seats
            if seat != self.lifted and position.pawns[seat] in cells:
                self.board.piece(position, self.emblems, seat)

    def _draw_marks(self, position: Position, places: "Sequence[int]") -> None:
        """Mark those of these places that everybody knows to be goals."""
        view, seat = self.view, self.seat
        for goal in map(position.place_of, view.wanted[seat]) if view.left[seat] else (view.home(seat),):
            if goal in places:
                self.board.mark(*self.panel.where(goal))

    def overlay(self, g: "Canvas") -> None:
        board, picker = self.board, self.picker
        self.panel.say(tr("seat_thinks" if self.thinking else _PROMPTS[self.step]))
        if self._patches and not self.actor:
            for cell in self._patches:
                board.patch(self.preview, self.emblems, cell, cell in self.lit)
            self._draw_pawns(self.preview, self._patches)
            self._draw_marks(self.preview, self._patches)
        if self.private != NOBODY and self.found != self.target:
            place = self.preview.place_of(self.target)
            if not self.sliding or place == self.view.place_of(self.target):
                self.panel.ring(place)
        if self.actor:
            self.actor(self.progress)
        elif self.step == SHIFTING:
            board.rails(self.arrow, GOLD)
        elif self.step == TURN_TILE:
            board.arrow(self.arrow, GOLD)
            if not self.sliding:
                board.cursor(maze.line(self.arrow)[0])
        elif picker:
            if self.tapped:
                board.arrow(self.arrow, GOLD)
            for i in range(picker.first, picker.end) if picker.wide else (picker.index,):
                choice = self.offered[i]
                if self.step == PICK_WALK:
                    board.cursor(choice)
                elif choice == _OWN_CARD:
                    self.panel.cursor()
                elif picker.wide:
                    board.arrow(choice, GOLD)
                else:
                    board.rails(choice, GOLD)
