"""The course of one puzzle on the real board: the task, a try, the reply and the reason.

Its session saves nothing and is not the app's, so neither the saved game nor the tally can be touched. The board leaves
little room, so the try, the words, the picture and the menu are modules that are loaded only while they are needed.
"""

from steinreich.core.game import EASY
from steinreich.core.match import Match, Seat
from steinreich.core.steinreich.puzzle import Puzzle
from steinreich.firmware.games.steinreich import play
from steinreich.firmware.keys import BACK, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.session import Session
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.theme import GREEN, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.app import App
    from steinreich.firmware.games.steinreich.entry import Entry
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.screens.menu import Row, Setting
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw


class Screen(play.Screen):
    scripted = True
    standby = ()

    def __init__(self, app: "App", puzzle: Puzzle, place: int, number: bytes, player: int, name: bytes) -> None:
        seats = [Seat(1, EASY)]
        seats.insert(puzzle.seat, Seat(0))
        super().__init__(app, Session(app, "steinreich", Match(puzzle.game(), b"", seats)))
        self.scopes += ("steinreich_puzzles",)
        self.puzzle, self.place, self.number = puzzle, place, number
        self.player, self.name = player, name
        self.hint = 0  # how many have been given
        self.hinted = b""  # the cells that the latest one points out
        self.starred = self.unsaved = False
        self.start_over(True)

    def start_over(self, talking: bool, card: "tuple[str, tuple[int, ...]] | None" = None) -> None:
        """Set the position up again. The next `advance` shows it."""
        self.session.match.game, self.session.match.log = self.puzzle.game(), b""
        self.talking = talking  # the Professor's card is shown
        self.card = card  # its text's name and values, unless it has the task
        self.tried: list[int] = []
        self.right = False
        self.stale = True

    def enter(self) -> None:
        super().enter()
        if self.talking:  # a second tap must not put the card away unread
            self.app.guard.hesitate()

    def load(self, view: "View") -> None:
        """The solver's amethysts count as seen, and are part of the score."""
        self.session.seats[self.puzzle.seat].seen = len(view.amethysts(self.puzzle.seat))
        self.trusted = True
        super().load(view)

    def short_name(self, seat: int) -> bytes:
        return (seat == self.puzzle.seat and self.name) or super().short_name(seat)

    def new_entry(self) -> "Entry":
        from steinreich.firmware.games.steinreich.puzzle_try import Try

        return Try(self)

    def played(self, actions: list[int]) -> None:
        if not self.tried:
            from steinreich.firmware.games.steinreich import puzzle_acts

            self.tried, self.right = actions, actions in self.puzzle.solutions
            puzzle_acts.note(self, self.right)
        super().played(actions)

    def interlude(self) -> bool:
        if self.tried and not self.talking:
            self.app.buttons.poll()
            from steinreich.firmware.games.steinreich import puzzle_words

            self.app.buttons.poll()
            puzzle_words.answer(self)
        return self.talking or bool(self.tried)

    def menu_rows(self) -> "list[Row | Setting]":
        from steinreich.firmware.games.steinreich import puzzle_acts

        return puzzle_acts.rows(self, super().menu_rows())

    def key(self, key: int) -> "Redraw":
        if key != OK or not self.talking:
            return super().key(key)
        if self.right:
            from steinreich.firmware.games.steinreich import puzzle_acts

            puzzle_acts.go_on(self)
        else:
            self.start_over(False)
            self.advance()
        return EVERYTHING

    def hints(self) -> "Hints":
        if not self.talking:
            return super().hints()
        if self.right:
            return ((OK, "next_puzzle"), (BACK, "menu"))
        return ((OK, "try_again" if self.tried else "solve"), (BACK, "menu_and_hint"))

    def prompt(self) -> bytes:
        return super().prompt() if self.tried else tr("aim%d" % self.puzzle.kind)

    def draw(self, g: "Canvas") -> None:
        from steinreich.firmware.games.steinreich import puzzle_table

        puzzle_table.draw(g, self)

    def status(self, g: "Canvas") -> None:
        if not (self.tried and self.talking):
            super().status(g)
            return
        self.draw_score(self.puzzle.seat, self.view.open_score(self.puzzle.seat))
        self._draw_last_move(g)
        if self.right:
            self.panel.prompt(tr("starred" if self.starred else "solved"), GREEN)
        else:
            self.panel.prompt(tr("not_best"), RED)

    def draw_score(self, seat: int, points: int) -> None:
        if seat == self.puzzle.seat or not self.talking:
            super().draw_score(seat, points)
