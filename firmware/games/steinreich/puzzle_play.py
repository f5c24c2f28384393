"""One puzzle on the real board: the task, a try, the reply and the reason. Professor Penguin speaks from a card.

Its session saves nothing and is not the app's, so neither the saved game nor the tally can be touched.
"""

from steinreich.core.compat import const
from steinreich.core.game import EASY, TABLE
from steinreich.core.match import Match, Seat
from steinreich.core.rng import SEED_SIZE
from steinreich.core.steinreich.puzzle import Puzzle, standing
from steinreich.core.steinreich.puzzle_layout import ENDGAME, HAUL, SAFE, STARRED
from steinreich.firmware.games.steinreich import play
from steinreich.firmware.games.steinreich.entry import Entry
from steinreich.firmware.games.steinreich.panel import Panel
from steinreich.firmware.games.steinreich.steps import CONFIRM, PLACE
from steinreich.firmware.keys import BACK, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.session import Session
from steinreich.firmware.tunes import CHIME_TUNE, REFUSE_TUNE
from steinreich.firmware.ui.redraw import EVERYTHING
from steinreich.firmware.ui.theme import CREAM, GOLD, GREEN, MUTED, NIGHT, RED, RIGHT_ALIGNED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.puzzle import Verdict
    from steinreich.core.steinreich.view import View
    from steinreich.firmware.app import App
    from steinreich.firmware.games.steinreich.puzzle_book import Book
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.screens.menu import Row, Setting
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

# What the hints have shown so far.
_NO_HINT = const(0)
_GEMS = const(1)
_PLACES = const(2)
_WHOLE_TURN = const(3)

_SHARED_ROWS = ("inspect", "amethysts0", "bags")


class Try(Entry):
    """The cursor shows no haul, so no area lists the moves that score, and no tool is picked for what it takes."""

    def previews(self) -> bool:
        return self.step == CONFIRM

    def prompt(self) -> bytes:
        return self.play.prompt() if self.step == PLACE and not (self.areas or self.staged) else super().prompt()


class _Panel(Panel):
    def rung(self, seat: int) -> int:
        """The Professor herself sits opposite, not one of the ladder's opponents."""
        return 0


class Screen(play.Screen):
    scripted = True

    def __init__(self, app: "App", book: "Book", place: int) -> None:
        self.book, self.place = book, place
        self._number = book.number(place)
        self.puzzle = puzzle = Puzzle(book.kind(place), book.entry(place))
        seats = [Seat(1, EASY)]
        seats.insert(puzzle.seat, Seat(0))
        super().__init__(app, Session(app, "steinreich", Match(puzzle.game(), bytes(SEED_SIZE), seats)))
        self.scopes += ("steinreich_puzzles",)
        self.verdict: Verdict | None = None
        self.talking = True  # the card is shown
        self._tried: list[int] = []
        self._hints = _NO_HINT
        self._hinted = b""  # the cells that the latest hint points out
        self._hinting = False  # the card has the latest hint, not the task
        self._unsaved = False

    def load(self, view: "View") -> None:
        """The solver's amethysts count as seen, and are part of the score."""
        self.session.seats[self.puzzle.seat].seen = len(view.amethysts(self.puzzle.seat))
        self.trusted = True
        super().load(view)
        self.panel = _Panel(self.app.canvas, self.session, self.board.side)

    def short_name(self, seat: int) -> bytes:
        return (seat == self.puzzle.seat and self.book.name) or tr("short%d" % self.session.emblem(seat))

    # A try

    def new_entry(self) -> Try:
        return Try(self)

    def begin(self) -> None:
        entry = self.new_entry()
        if self._hints == _WHOLE_TURN:
            self._hints = _PLACES
            actions = self.puzzle.solutions[0][:-1]
            entry.cell = self.view.action_cell(actions[-1])
            entry.stage(actions)
            self.fresh = False
        self.take_entry(entry)

    def played(self, actions: list[int]) -> None:
        if not self._tried:
            self._tried = actions
            self._note(actions in self.puzzle.solutions)
        super().played(actions)

    def _note(self, solved: bool) -> None:
        self.app.painter.acknowledge()
        self._unsaved |= not self.book.note(self.place, solved)

    def interlude(self) -> bool:
        if self.verdict:
            if not self.talking:
                self.app.power.beep(CHIME_TUNE if self.verdict.right else REFUSE_TUNE)
                self._talk()
        elif self._tried:
            self.task = self._judge()
        return self.talking or bool(self._tried)

    def _judge(self) -> "Task":
        self.thinking = True
        yield 0
        self.verdict = verdict = yield from self.puzzle.judge(self._tried)
        self.thinking = False
        if verdict.reply:
            self.commit(verdict.reply)
        else:
            self.advance()

    def _talk(self) -> None:
        self.talking = True
        self.app.guard.hesitate()  # a tap that was meant to skip the animation must not skip the reason
        if self._unsaved:
            from steinreich.firmware.screens import notice

            self._unsaved = False
            self.app.screens.push(notice.Screen(self.app, "progress_unsaved"))

    def _start_over(self, talking: bool) -> None:
        match = self.session.match
        match.game, match.log = self.puzzle.game(), b""
        self.verdict, self._tried, self.talking = None, [], talking
        self.stale = True

    def key(self, key: int) -> "Redraw":
        if key != OK or not self.talking:
            return super().key(key)
        if self.verdict and self.verdict.right:
            self._next()
        else:
            self._start_over(False)
            self.advance()
        return EVERYTHING

    def hints(self) -> "Hints":
        if not self.talking:
            return super().hints()
        if self.verdict and self.verdict.right:
            return ((OK, "next_puzzle"), (BACK, "menu"))
        return ((OK, "try_again" if self.verdict else "solve"), (BACK, "menu_and_hint"))

    # The menu

    def menu_rows(self) -> "list[Row | Setting]":
        from steinreich.firmware.screens.menu import Row

        rows: list[Row | Setting] = [Row("puzzle_hint", self._hint), Row("show_task", lambda: self._explain(False))]
        rows += [Row("next_puzzle", self._next), Row("all_puzzles", self._leave)]
        return rows + [row for row in super().menu_rows() if row.name in _SHARED_ROWS]

    def _hint(self) -> None:
        self._note(False)
        self._hints += 1
        self._hinted = self.puzzle.prize() if self._hints == _GEMS else b""
        if not self._hinted:
            self._hints = max(self._hints, _PLACES)
            self._hinted = bytes(map(self.view.action_cell, self.puzzle.solutions[0][:-1]))
        self._explain(True)

    def _explain(self, hinting: bool) -> None:
        self._hinting = hinting
        self._start_over(self._hints != _WHOLE_TURN)
        self.app.screens.back_to(self)
        self.app.guard.hesitate()

    def _next(self) -> None:
        from steinreich.firmware.games.steinreich import puzzles

        place = self.book.unsolved(self.place + 1)
        if place is None:
            self._leave()
        else:
            puzzles.show_puzzle(self.app, self.book, place)

    def _leave(self) -> None:
        from steinreich.firmware.games.steinreich import puzzles

        puzzles.show_list(self.app, self.book, self.place)

    # Words and drawing

    def _task(self) -> bytes:
        if self._hinting:
            return tr("hint_gems" if self._hints == _GEMS else "hint_places")
        if self.puzzle.kind == ENDGAME:
            return tr("task_endgame", *standing(self.view_of(self.puzzle.seat)))
        return tr("task_haul" if self.puzzle.kind == HAUL else "task_safe")

    def _reason(self, verdict: "Verdict") -> bytes:
        puzzle, mine, theirs = self.puzzle, verdict.mine, verdict.theirs
        if puzzle.kind == HAUL:
            return tr("haul_right" if verdict.right else "haul_short" if mine else "haul_nothing", mine, puzzle.value)
        if puzzle.kind == SAFE:
            right = "safe_right" if theirs else "safe_clean"
            return tr(right if verdict.right else "safe_short", mine, theirs, mine - theirs, puzzle.value)
        if verdict.right:
            return tr("endgame_won" if self.view.seat == TABLE else "endgame_winning")
        return tr("endgame_lost" if self.view.seat == TABLE else "endgame_losing", mine, theirs)

    def prompt(self) -> bytes:
        return super().prompt() if self._tried else tr("aim%d" % self.puzzle.kind)

    def status(self, g: "Canvas") -> None:
        if not (self.verdict and self.talking):
            super().status(g)
            return
        self.draw_score(self.puzzle.seat, self.view.open_score(self.puzzle.seat))
        self._draw_last_move(g)
        if self.verdict.right:
            self.panel.prompt(tr("starred" if self.book.marks[self.place] == STARRED else "solved"), GREEN)
        else:
            self.panel.prompt(tr("not_best"), RED)

    def draw_score(self, seat: int, points: int) -> None:
        if seat == self.puzzle.seat or not self.talking:
            super().draw_score(seat, points)

    def draw(self, g: "Canvas") -> None:
        from steinreich.firmware.games.steinreich import table

        table.draw_mat(self.board, self.view, self.hidden)
        table.draw_panel(self.panel, self.view, self.puzzle.seat)
        if not self._tried:
            self._draw_hints(g)
        if self.talking:
            self._draw_card(g, self._reason(self.verdict) if self.verdict else self._task())
        else:
            table.draw_panel(self.panel, self.view, 1 - self.puzzle.seat)
            x, y = self.board.side - 4, g.bottom - g.line - 1
            g.text(self._number, x, y - g.line, MUTED, RIGHT_ALIGNED)
            g.text(tr("kind_name%d" % self.puzzle.kind), x, y, GOLD, RIGHT_ALIGNED)

    def _draw_card(self, g: "Canvas", words: bytes) -> None:
        """It takes the place of the Professor's panel, and of the mat's bare corner."""
        x, y = (110, 75) if g.small else (194, 145)
        g.rect(x, y, g.width - x, g.bottom - y - 1, CREAM, 3)
        if not g.small:
            g.sprite("emblem", 296, y - 23, 1)
            g.text(self._number, 292, y - 16, MUTED, RIGHT_ALIGNED)
        g.paragraph(words, x + 4, y + (2 if g.small else 6), g.width - x - 8, NIGHT)

    def _draw_hints(self, g: "Canvas") -> None:
        """The frames are bold, to stand out among gems."""
        board, size = self.board, self.board.size
        for cell in self._hinted:
            x, y = board.x(cell), board.y(cell)
            g.frame(x - 3, y - 3, size + 6, size + 6, NIGHT, 3)
            g.frame(x - 2, y - 2, size + 4, size + 4, GOLD, 2, 2)
