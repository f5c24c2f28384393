"""A turn of Labyrinth: pick an arrow, turn the tile that slid in, walk. Nothing counts until the walk is confirmed.

This screen only ever holds the table's view, so neither its cursor nor its marks can give a target away.
"""

from steinreich.core.compat import const
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.rules import COIN, DAY_TREASURES, GLOW, WALK, shift
from steinreich.firmware.games.labyrinth.board import Board
from steinreich.firmware.games.labyrinth.side import Side
from steinreich.firmware.keys import BACK, LEFT, NEXT, OK, PREV, RIGHT, UP
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE, CONFIRM_TUNE
from steinreich.firmware.ui.play import Play
from steinreich.firmware.ui.redraw import HINTS
from steinreich.firmware.ui.theme import CREAM, GOLD, NIGHT, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.core.labyrinth.rules import View
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.screens.menu import Row
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

    _Play = Play[View]
else:
    _Play = Play

_CARD = const(12)  # the choice after the arrows: one's own card
# Where the cursor finds the arrows and the card.
_XS = b"\x02\x04\x06\x08\x08\x08\x06\x04\x02\x00\x00\x00\x0a"
_YS = b"\x00\x00\x00\x02\x04\x06\x08\x08\x08\x06\x04\x02\x04"

_SLIDE_FRAMES = const(4)
_FRAME_MS = const(25)
_STEP_MS = const(70)
_PAUSE_MS = const(500)
_FOUND_MS = const(1300)


class Screen(_Play):
    """`stage` names both the step of the turn and the text that explains it."""

    standby = Play.standby + ("firmware.games.labyrinth.peek",)

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        self.board = Board(app.canvas)
        self.side = Side(self.board)
        self.emblems = bytes([session.emblem(seat) for seat in range(len(session.seats))])
        self.choices: list[int] = []

    def load(self, view: "View") -> None:
        self.view = view
        self.seat = view.seat if view.seat >= 0 else view.last[0]
        self.stage = "seat_to_move" if view.seat >= 0 else "seat_came_home"
        self.arrow = self.barred = view.barred
        self.lit = [view.pawns[self.seat]]
        self.found = 0
        self.board.moving = []
        self.board.night = view.night
        self.background = 0 if view.night else NIGHT
        self.trail = self._route(view.last[1], view.pawns[view.last[0]]) if view.turns else []

    def _route(self, start: int, end: int) -> list[int]:
        """The cells of a walk, without its last."""
        toward = bytearray(maze.CELLS)
        maze.walks(self.view.paths, end, toward)
        cells = []
        while start != end:
            cells.append(start)
            start = toward[start] - 1
        return cells

    def _secret(self) -> bool:
        """Whether the seat to move has a card that only it may see."""
        return bool(self.view.left[self.seat] and not self.view.wanted[self.seat])

    def _open_peek(self) -> None:
        from steinreich.firmware.games.labyrinth import peek

        self.app.screens.push(peek.Screen(self))

    def _open_coins(self) -> None:
        from steinreich.firmware.games.labyrinth import coins

        self.app.screens.push(coins.Screen(self))

    def _open_cards(self) -> None:
        from steinreich.firmware.games.labyrinth import cards

        self.app.screens.push(cards.Screen(self))

    # A person's turn.

    def begin(self) -> None:
        if self.view.step == COIN:
            self._open_coins()
            return
        self._offer_arrows(0)
        if self._secret():
            self._open_peek()

    def _offer_arrows(self, arrow: int) -> None:
        self.stage = "pick_an_arrow"
        self.choices = choices = [
            choice for choice in range(_CARD + self._secret()) if choice != self.barred or choice == _CARD
        ]
        self.pick([_XS[i] for i in choices], [_YS[i] for i in choices], choices.index(arrow) if arrow in choices else 0)

    def _offer_turns(self, quarters: int) -> None:
        self.stage = "turn_the_tile"
        count = maze.turnings(self.view.paths[maze.line(self.arrow)[0]])
        self.pick(range(count), bytes(count), quarters)
        self.moved(quarters)

    def _preview(self, quarters: int) -> None:
        self.action = self.arrow * 4 + quarters
        self.view = view = self.session.view()
        shift(view, self.action)
        self.lit = sorted(maze.walks(view.paths, view.pawns[self.seat]))

    def moved(self, index: int) -> None:
        if self.stage == "turn_the_tile":
            self._preview(index)
            self.app.redraw()

    def key(self, key: int) -> "Redraw":
        if self.stage == "turn_the_tile" and UP <= key <= RIGHT:
            key = PREV if key in (UP, LEFT) else NEXT
        # Between turning and walking, and within a long list of choices, the maze stays as it is.
        same_maze = self.picker and key == OK and (self.picker.wide or self.stage == "turn_the_tile")
        changed = super().key(key)
        return HINTS if same_maze else changed

    def choose(self, index: int) -> None:
        if self.stage == "turn_the_tile":
            self.stage = "pick_a_walk"
            self.choices = cells = self.lit
            here = cells.index(self.view.pawns[self.seat])
            self.pick([cell % 7 for cell in cells], [cell // 7 for cell in cells], here)
        elif self.stage == "pick_a_walk":
            self.commit([self.action, WALK + self.choices[index]])
        elif self.choices[index] == _CARD:
            self._open_peek()
        else:
            self.arrow = self.choices[index]
            self._preview(0)
            self._offer_turns(0)
            self.task = self._slide()

    def back(self) -> bool:
        if self.stage == "pick_an_arrow":
            return False
        if self.stage == "pick_a_walk":
            self._offer_turns(self.action % 4)
        else:
            arrow = self.arrow
            self.task = None
            self.load(self.session.view())
            self._offer_arrows(arrow)
        return True

    # What everybody watches.

    def _slide(self) -> "Task":
        board = self.board
        self.trail = []
        board.moving = list(maze.line(self.arrow))
        for frame in range(1, _SLIDE_FRAMES):
            board.lag = board.size * (_SLIDE_FRAMES - frame) // _SLIDE_FRAMES
            yield _FRAME_MS
        board.moving = []

    def show(self, actions: list[int]) -> "Task":
        if actions[0] < WALK:
            self.arrow = actions[0] // 4
            self.stage = "seat_shifts"
            yield _PAUSE_MS
            self._preview(actions[0] % 4)
            yield from self._slide()
            yield _PAUSE_MS

    def commit(self, actions: list[int]) -> None:
        """Save first, so that a power cut during the walk loses nothing."""
        self.session.play(actions)
        self.app.power.beep(CONFIRM_TUNE)
        self.picker = None
        self.task = self._walk(actions[-1] - WALK) if actions[-1] < COIN else None
        if not self.task:
            self.advance()

    def _walk(self, end: int) -> "Task":
        view = self.view
        self.stage = "seat_is_walking"
        self.board.moving = []
        self.trail = []
        for cell in self._route(view.pawns[self.seat], end)[1:] + [end]:
            self.trail.append(view.pawns[self.seat])
            view.pawns[self.seat] = cell
            yield _STEP_MS
        self.found = self.session.view().last[2]
        if self.found:
            self.stage = "seat_has_found"
            view.left[self.seat] -= 1
            self.app.power.beep(COLLECT_TUNE)
        yield _FOUND_MS if self.found else _PAUSE_MS
        self.advance()
        if self.view.night and not view.night:
            from steinreich.firmware.screens import notice

            self.app.screens.push(notice.Screen(self.app, "night_falls"))

    def finale(self) -> None:
        if self.view.variant == GLOW:
            self._open_cards()
        else:
            self.show_results("won_the_race")

    def menu_rows(self) -> "list[Row]":
        from steinreich.firmware.screens.menu import Row

        rows = [Row("list_of_cards", lambda: self._instead_of_menu(self._open_cards))]
        if self.picker and self._secret():
            rows.insert(0, Row("look_at_card", lambda: self._instead_of_menu(self._open_peek)))
        return rows

    def _instead_of_menu(self, open_screen: "Callable[[], None]") -> None:
        self.app.screens.drop_above(self)
        open_screen()

    # Drawing.

    def hints(self) -> "Hints":
        if not self.picker:
            return ((BACK, "menu"),)
        if self.stage == "pick_an_arrow":
            return ((NEXT, "move"), (OK, "choose"), (BACK, "menu"))
        if self.stage == "turn_the_tile":
            return ((NEXT, "rotate_hint"), (OK, "choose"), (BACK, "back"))
        return ((NEXT, "move"), (OK, "confirm"), (BACK, "back"))

    def where(self, place: int) -> tuple[int, int]:
        """The top left of a cell, or of the spare."""
        return (self.side.left, self.side.spare) if place == maze.SPARE else (self.board.x(place), self.board.y(place))

    def draw_table(self, g: "Canvas") -> None:
        """Everything but the words, the cards and the cursor."""
        view, board = self.view, self.board
        board.draw(view, self.emblems, [] if board.moving else self.lit, self.barred)
        board.sliding(view)
        dot = board.size // 6
        for cell in self.trail:
            if view.treasures[cell] <= (DAY_TREASURES if board.night else 0):
                middle = (board.size - dot) // 2
                g.rect(board.x(cell) + middle, board.y(cell) + middle, dot, dot, CREAM if board.night else NIGHT)
        board.pawns(view, self.emblems, self.seat)
        self.side.draw(view, self.emblems, self.seat)
        if board.moving:
            return
        if not view.left[self.seat]:
            board.mark(*self.where(maze.CORNERS[view.corners[self.seat]]))
        for card in view.wanted[self.seat]:
            board.mark(*self.where(view.treasures.find(bytes((card,)))))

    def draw(self, g: "Canvas") -> None:
        view, side = self.view, self.side
        self.draw_table(g)
        if self.found:
            side.card(self.found, tr("treasure%d" % self.found))
        elif self._secret():
            looks = self.session.seats[self.seat].looks
            side.card(0, tr("card_opened", looks) if looks else tr("secret_card"), RED if looks else CREAM)
        elif view.left[self.seat]:
            side.hand(view.wanted[self.seat])
        else:
            side.card(-1, tr("go_home_now"))

    def overlay(self, g: "Canvas") -> None:
        board, picker = self.board, self.picker
        self.side.say(tr("seat_thinks" if self.thinking else self.stage))
        if self.stage == "seat_shifts":
            board.rails(self.arrow, GOLD)
        elif self.stage == "turn_the_tile":
            board.arrow(self.arrow, GOLD)
            if not board.moving:
                board.cursor(maze.line(self.arrow)[0])
        elif picker:
            for i in range(picker.first, picker.end) if picker.wide else (picker.index,):
                choice = self.choices[i]
                if self.stage == "pick_a_walk":
                    board.cursor(choice)
                elif choice == _CARD:
                    side = self.side
                    g.frame(
                        side.card_left - 2, side.cards - 2, side.card_size[0] + 4, side.card_size[1] + 4, GOLD, 4, 2
                    )
                elif picker.wide:
                    board.arrow(choice, GOLD)
                else:
                    board.rails(choice, GOLD)
