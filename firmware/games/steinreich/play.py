"""The course of a game of Steinreich on the screen. entry.py takes a person's turn, and replay.py plays a turn out.

The base always shows the committed position. The last move is marked solid and violet until the next player's first
press, so that it cannot be mistaken for a plan, which is a ghost.
"""

from steinreich.core.game import NOBODY, TABLE
from steinreich.core.match_layout import CODES
from steinreich.core.steinreich.layout import NOWHERE, ROCK
from steinreich.firmware.games.steinreich.board import Board
from steinreich.firmware.games.steinreich.panel import Panel
from steinreich.firmware.games.steinreich.steps import CONFIRM
from steinreich.firmware.keys import BACK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.play import PlayOf
from steinreich.firmware.ui.redraw import HINTS, OVERLAY, STATUS
from steinreich.firmware.ui.theme import CREAM, GOLD, VIOLET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.entry import Entry
    from steinreich.firmware.games.steinreich.replay import Replay
    from steinreich.firmware.protocols import Animation, Box, Hints, Task
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw
    from steinreich.firmware.ui.rows import Row, Setting


class Screen(PlayOf["View"]):
    menu_scopes = ("steinreich_menu",)
    standby = ("firmware.ui.rows", "firmware.screens.pause", "firmware.games.steinreich.menu")
    magnifies = True  # on the small screen

    def load(self, view: "View") -> None:
        if not hasattr(self, "board"):  # the first position gives the mat's shape
            self.board = Board(self.app.canvas, self.session, view)
            self.panel = Panel(self.app.canvas, self.session, self.board.side)
        self.view = view
        self.latest = view.latest()
        self.replay: Replay | None = None
        self.hidden = NOWHERE  # a token that the base leaves out, because it is about to be shown landing
        self.fresh = True  # the deciding seat has not pressed anything yet
        self._scores = [view.open_score(seat) for seat in (0, 1)]
        self._has_amethysts = [bool(view.amethysts(seat)) for seat in (0, 1)]
        self._owner, self._bonus = self._own_amethysts()
        self.drop_entry()

    def _own_amethysts(self) -> tuple[int, int]:
        """The seat of a person who plays alone and without a code, and what the amethysts that they have seen add."""
        seat, *others = self.session.humans()
        seen = self.session.seats[seat].seen
        if others or self.session.match.has(CODES) or not seen:
            return NOBODY, 0
        from steinreich.core.steinreich.scoring import worth_of_first

        return seat, worth_of_first(self.view_of(seat), seat, seen)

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

    def advance_in_room(self) -> "Task":
        """Go on a tick later, after the picture, and when the code of what came before can be unloaded."""
        self.app.memory.make_room()
        self.advance()
        yield None

    def finale(self) -> None:
        from steinreich.firmware.games.steinreich import finale

        self.app.screens.push(finale.Screen(self))

    def menu_rows(self) -> "Sequence[Row | Setting]":
        from steinreich.firmware.games.steinreich import menu

        return menu.rows(self)

    # A person's turn

    def new_entry(self) -> "Entry":
        from steinreich.firmware.games.steinreich.entry import Entry

        return Entry(self)

    def take_entry(self, entry: "Entry") -> None:
        self.entry = entry
        self.parts = (entry,)
        entry.begin()

    def drop_entry(self) -> None:
        self.entry: Entry | None = None
        self.picker = self.task = None
        self.parts = ()

    def begin(self) -> None:
        if self.app.painter.lit:
            self.take_entry(self.new_entry())
        else:  # at power-on the board is shown first
            self.task = self.advance_in_room()

    def moved(self, index: int) -> None:
        if self.entry:
            self.entry.moved(index)

    def choose(self, index: int) -> None:
        if self.entry and self.entry.choose(index):
            actions = self.entry.turn_actions()
            self.drop_entry()
            self.commit(actions)

    def back(self) -> bool:
        return self.entry is not None and self.entry.back()

    def key(self, key: int) -> "Redraw":
        self.trusted = True
        fresh = self.fresh
        changed = super().key(key)
        if changed != OVERLAY or fresh or not self.entry or self.entry.step == CONFIRM:
            return HINTS
        areas = self.entry.areas
        return STATUS if areas and (areas.wide or areas.is_long()) else OVERLAY

    def spot(self, index: int) -> "Box | None":
        return self.entry.spot(index) if self.entry else None

    def hints(self) -> "Hints":
        return self.entry.hints(self.picker) if self.entry and self.picker else ((BACK, "menu"),)

    # Drawing

    def short_name(self, seat: int) -> bytes:
        if self.scripted:  # the tutorial's teacher is the Professor herself, not one of the ladder's opponents
            return tr("short%d" % self.session.emblem(seat))
        return self.session.name(seat, "short%d")

    def draw(self, g: "Canvas") -> None:
        from steinreich.firmware.games.steinreich import table

        if self.session.first_game:
            table.draw_first_game(self.panel, self.session.first_game)
        table.draw_mat(self.board, self.view, self.hidden)
        table.draw_panel(self.panel, self.view, 0)
        table.draw_panel(self.panel, self.view, 1)

    def draw_score(self, seat: int, points: int) -> None:
        """A player who is alone sees their amethysts counted in, but not at power-on or after leaving it idle."""
        own = seat == self._owner and self.trusted
        colour = GOLD if seat == self.view.seat else CREAM
        self.panel.score(seat, points + self._bonus * own, colour, self._has_amethysts[seat] and not own)

    def shows_last_move(self) -> bool:
        return self.fresh and self.latest.target != NOWHERE

    def status(self, g: "Canvas") -> None:
        if self.replay:
            return
        for seat in (0, 1):
            self.draw_score(seat, self._scores[seat])
        if self.shows_last_move():
            self._draw_last_move(g)
        elif self.latest.target != NOWHERE:
            self.board.corners(self.latest.target, VIOLET)
        if self.entry and self.picker:
            self.entry.draw_status(g)
        elif self.view.seat != TABLE:
            self.panel.prompt(self.prompt())

    def overlay(self, g: "Canvas") -> None:
        if self.replay:
            self.replay.draw(g)
        elif self.entry and self.picker:
            self.entry.draw(g, self.picker)

    def prompt(self) -> bytes:
        return tr("thinks" if self.thinking else "plays", self.short_name(self.view.seat))

    def _draw_last_move(self, g: "Canvas") -> None:
        board, view, turn = self.board, self.view, self.latest
        mover = 1 - view.turns % 2
        board.last_move(view, turn)
        if not self.scripted:  # the tutorial has an arrow of its own
            for down, beside in (True, turn.target - view.width), (False, turn.target + view.width):
                if view.width <= beside < view.width * (view.height() - 1) and view.area(beside) == ROCK:
                    board.pointer(turn.target, VIOLET, down)  # only where it hides nothing
                    break
        self.panel.remark(tr("took" if turn.taken else "took_none", self.short_name(mover)), turn.tiles, VIOLET)
