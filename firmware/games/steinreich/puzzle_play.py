"""The course of one puzzle on the real board: the task, a try, the reply and the reason.

It offers what a turn's entry, its replay and the menu ask of a game's screen, but is not built on one, whose
hand-overs, secrets and computer players would not fit beside it. Its session saves nothing and is not the app's, so
neither the saved game nor the tally can be touched. The try, the words, the picture and the menu load only when needed.
"""

from steinreich.core.game import EASY, TABLE
from steinreich.core.match import Match, Seat
from steinreich.core.steinreich.puzzle import Puzzle
from steinreich.firmware.games.steinreich.board import Board
from steinreich.firmware.games.steinreich.panel import Panel
from steinreich.firmware.keys import BACK, MENU, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.session import Session
from steinreich.firmware.tunes import CONFIRM_TUNE
from steinreich.firmware.ui.picker import Picker
from steinreich.firmware.ui.redraw import HINTS, OVERLAY, STATUS
from steinreich.firmware.ui.screen import Base
from steinreich.firmware.ui.theme import CREAM, GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from steinreich.core.steinreich.rules import Game
    from steinreich.firmware.app import App
    from steinreich.firmware.games.steinreich.puzzle_try import Try
    from steinreich.firmware.games.steinreich.replay import Replay
    from steinreich.firmware.protocols import Animation, Box, Hints
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw
    from steinreich.firmware.ui.rows import Row


def _table():  # noqa: ANN202 (a module has no type of its own)
    """A try is entered without this module."""
    from steinreich.firmware.games.steinreich import puzzle_table

    return puzzle_table


def _card():  # noqa: ANN202
    from steinreich.firmware.games.steinreich import puzzle_card

    return puzzle_card


class Screen(Base):
    scopes = ("steinreich_cover", "steinreich", "steinreich_puzzles")
    menu_scopes = ("steinreich_menu",)
    magnifies = True
    fresh = False  # a game's screen shows the last move until the first press, but a puzzle has no past

    def __init__(self, app: "App", puzzle: Puzzle, player: int, name: bytes) -> None:
        super().__init__(app)
        self.player, self.name = player, name
        self.session = Session(app, "steinreich", Match(puzzle.position, b"", []))
        self.set_up(puzzle)
        self.board = Board(app.canvas, self.session, self.game)
        self.panel = Panel(app.canvas, self.session, self.board.side)

    def set_up(self, puzzle: Puzzle) -> None:
        """All puzzles share one mat, so the next one takes this screen over. The next `advance` shows it."""
        self.puzzle = puzzle
        self.session.match.game = puzzle.position
        self.session.seats[:] = [Seat(1, EASY)]
        self.session.seats.insert(puzzle.seat, Seat(0))
        self.following: Puzzle | None = None  # it is fetched as soon as this one is solved
        self.hint = 0  # how many have been given
        self.hinted = b""  # the cells that the latest one points out
        self.starred = self.unsaved = False
        self.start_over(True)

    def start_over(self, talking: bool, card: "tuple[str, tuple[int, ...]] | None" = None) -> None:
        """Set the position up again. The next `advance` shows it."""
        self.game: Game = self.puzzle.position
        self.talking = talking  # the Professor's card is shown
        self.card = card  # its text's name and values, unless it has the task
        self.tried: list[int] = []
        self.right = False

    def enter(self) -> None:
        self.advance()
        if self.talking:  # a second tap must not put the card away unread
            self.app.guard.hesitate()

    def advance(self) -> None:
        """Go on from the present position. After a try, what draws its marks is kept until the room is needed."""
        self.drop_entry()
        self.animating = False
        self.replay: Replay | None = None
        self.view = self.game.view(TABLE)
        self.latest = self.view.latest()
        self.app.buttons.poll()
        self.parts = (_table(),) if self.tried else ()
        self._bonus = _table().bonus(self)
        self.app.buttons.poll()
        self.app.redraw()
        if self.tried and not self.talking:
            from steinreich.firmware.games.steinreich import puzzle_words

            puzzle_words.answer(self)
        elif not self.talking:
            self.begin()
        if self.talking:
            self.app.buttons.poll()
            self.parts += (_card(),)
            _card().look_ahead(self)

    # The try

    def begin(self, on_standby: bool = False) -> None:
        """If the try must be loaded, the mat is shown first, and what has drawn it makes room. Presses are queued."""
        if not on_standby:
            self.app.painter.invalidate(HINTS)
            self.app.painter.paint(self)
            self.parts = ()
            self.app.memory.make_room()
        from steinreich.firmware.games.steinreich.puzzle_try import Try

        self.entry = entry = Try(self.as_table())
        self.parts = (entry,)
        self.app.buttons.poll()
        entry.begin()
        self.app.painter.invalidate(HINTS)

    def drop_entry(self) -> None:
        self.entry: Try | None = None
        self.picker: Picker | None = None
        self.task = None
        self.parts = ()

    def pick(self, xs: "Sequence[int]", ys: "Sequence[int]", index: int = 0, grouped: bool = False) -> Picker:
        self.picker = Picker(xs, ys, index, grouped)
        return self.picker

    def back(self) -> bool:
        return self.entry is not None and self.entry.back()

    def spot(self, index: int) -> "Box | None":
        return self.entry.spot(index) if self.entry else None

    def commit(self, actions: list[int]) -> None:
        """Play the try, or the reply to it."""
        self.drop_entry()
        if not self.tried:
            self.app.painter.acknowledge()
            self.app.memory.make_room()
            from steinreich.firmware.games.steinreich import puzzle_acts

            self.tried, self.right = actions, actions in self.puzzle.solutions
            puzzle_acts.note(self, self.right)
        self.game = self.game.copy()
        for action in actions:
            self.game.apply(action)
        self.app.power.beep(CONFIRM_TUNE)
        self.animate(self._replay_frames, self.advance)

    def _replay_frames(self) -> "Animation":
        from steinreich.firmware.games.steinreich.replay import Replay

        self.replay = Replay(self.as_table(), self.game.view(TABLE))
        return self.replay.frames()

    def as_table(self) -> "Any":
        """This screen, for the code that it shares with a game's screen."""
        return self

    # Presses

    def key(self, key: int) -> "Redraw":
        entry, picker = self.entry, self.picker
        if entry and picker and picker.key(key):
            entry.moved(picker.index)
            if key == OK or key == BACK:  # noqa: SIM109 (a tuple would be allocated)
                return HINTS
            return STATUS if entry.areas and (entry.areas.wide or entry.areas.is_long()) else OVERLAY
        if key == MENU or (key == BACK and not self.back()):
            self.pause()
        elif key == OK and self.talking:
            _card().put_away(self)
        elif key == OK and entry and picker and entry.choose(picker.index):
            self.commit(entry.turn_actions())
        return HINTS

    def touched(self, key: int, x: int, y: int) -> None:
        """A tap on the mat puts the task or a hint away, and then counts as the try's first."""
        if self.talking and not self.tried and y < self.app.canvas.bottom:
            _card().put_away(self)

    def pause(self) -> None:
        """The menu has the room of the mat's sprites, and of the try or the search for a reply, which start afresh."""
        self.drop_entry()
        if self.standby:
            self.parts = (_card(),)
        else:
            self.app.painter.acknowledge("wait")
            self.app.memory.make_room()
        self.standby = ()  # or the menu would keep the try, beside which the mat cannot be drawn again
        from steinreich.firmware.screens import pause

        self.app.screens.push(pause.Screen(self.app, self.as_table(), False))

    def conceal(self) -> None:
        """The mat is about to be listed again, for which the standby must make room."""
        if self.standby:
            self.app.memory.make_room()

    def menu_rows(self) -> "list[Row]":
        from steinreich.firmware.games.steinreich import puzzle_menu

        return puzzle_menu.rows(self)

    def hints(self) -> "Hints":
        if self.entry and self.picker:
            return self.entry.hints(self.picker)
        return _card().hints(self) if self.talking else ((BACK, "menu"),)

    # Drawing

    def short_name(self, seat: int) -> bytes:
        return (seat == self.puzzle.seat and self.name) or tr("short%d" % self.session.emblem(seat))

    def prompt(self) -> bytes:
        return tr("aim%d" % self.puzzle.kind)

    def draw(self, g: "Canvas") -> None:
        _table().draw(g, self)

    def draw_score(self, seat: int, points: int) -> None:
        """The solver's amethysts are counted in, and the Professor's card covers her score."""
        colour = GOLD if seat == self.view.seat else CREAM
        if seat == self.puzzle.seat:
            self.panel.score(seat, points + self._bonus, colour, False)
        elif not self.talking:
            self.panel.score(seat, points, colour, bool(self.view.amethysts(seat)))

    def status(self, g: "Canvas") -> None:
        if self.replay:
            return
        for seat in (0, 1):
            self.draw_score(seat, self.view.open_score(seat))
        if self.entry:
            self.entry.draw_status(g)
        elif not self.tried:
            self.panel.prompt(self.prompt())
        elif self.parts:
            _table().draw_status(g, self)
        if self.talking:
            _card().draw(g, self)

    def overlay(self, g: "Canvas") -> None:
        if self.replay:
            self.replay.draw(g)
        elif self.entry and self.picker:
            self.entry.draw(g, self.picker)
