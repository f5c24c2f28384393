"""The way into the puzzles: who is playing, the next puzzle, and the five grades."""

from steinreich.core.steinreich.puzzle_layout import GRADES, SOLVED, STARRED
from steinreich.firmware.games.steinreich.puzzle_book import Book
from steinreich.firmware.packs import tr
from steinreich.firmware.screens import menu
from steinreich.firmware.ui.rows import Row
from steinreich.firmware.ui.screen import Base

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen as AnyScreen


def start(app: "App") -> "AnyScreen":
    """If anybody has a name, it first asks who is playing, with the cursor on the first name."""
    from steinreich.firmware.players import Players

    screen, named = Screen(app, Book()), Players().listed()
    if not named:
        return screen
    app.screens.push(screen)
    return screen.who(named[0])


def arrive(app: "App", data: bytes) -> "AnyScreen":
    """Come from a puzzle's mat. `data` are the menu's row, a player's number, the puzzle's place and the name."""
    row, player, place, name = data.split(b" ", 3)
    if row == b"all_puzzles":
        return _grade_of(app, Book(int(player), name), int(place))
    app.screens.push(_Away(app, lambda: show_puzzle(app, int(player), name, int(place))))
    if row == b"rules":
        from steinreich.firmware.screens import rules

        return rules.Screen(app, "steinreich")
    from steinreich.firmware.screens import preferences

    return preferences.Screen(app)


def _grade_of(app: "App", book: Book, place: int) -> "AnyScreen":
    """The puzzles of one's grade, over the list of the grades."""
    screen = Screen(app, book)
    app.screens.push(screen)
    screen.picker.index = book.grade(place) - (book.unsolved() is None)  # then no row comes before the grades
    return screen.grid(book.grade(place), place)


def show_puzzle(app: "App", player: int, name: bytes, place: int) -> None:
    """It opens by a reset, for the mat has no room beside the names that the lobby and the lists have left."""
    app.painter.acknowledge("wait")
    from steinreich.firmware import restart

    data = b"%d %d " % (player, place) + name
    app.screens.switch(lambda: restart.into_module(app, "firmware.games.steinreich.puzzle_acts", data))


class _Away(Base):
    """It lies under another screen, and calls `then` when that is closed."""

    scopes = ("steinreich_cover",)

    def __init__(self, app: "App", then: "Callable[[], None]") -> None:
        super().__init__(app)
        self._then = then
        self._coming_back = False

    def enter(self) -> None:
        if self._coming_back:
            self._then()
        self._coming_back = True


class Screen(menu.Screen):
    scopes = ("menus", "steinreich_puzzles")
    standby = ("firmware.games.steinreich.puzzle_grid",)

    def __init__(self, app: "App", book: Book) -> None:
        super().__init__(app, "puzzles_title")
        self.book = book

    def enter(self) -> None:
        """Progress that is not whole is told of above the rows."""
        self.body = tr(self.book.notice) if self.book.notice else b""
        super().enter()

    def list_rows(self) -> list[Row]:
        app, book = self.app, self.book
        place = book.unsolved()
        rows = [] if place is None else [Row("next_puzzle", lambda: self._open(place))]
        rows += [self._grade_row(grade) for grade in range(1, GRADES + 1)]
        player = Row("puzzler", lambda: app.screens.push(self.who(book.player)))
        player.label = tr("puzzler", book.name or tr("guest"))
        return rows + [player]

    def _open(self, place: int) -> None:
        show_puzzle(self.app, self.book.player, self.book.name, place)

    def _grade_row(self, grade: int) -> Row:
        marks = [self.book.marks[place] for place in self.book.of_grade(grade)]
        row = Row("grade%d" % grade, lambda: self._show_grade(grade))
        row.label = tr("grade_row", grade, tr(row.name), marks.count(SOLVED) + marks.count(STARRED), len(marks))
        return row

    def _show_grade(self, grade: int) -> None:
        self.app.painter.acknowledge("wait")
        self.app.screens.push(self.grid(grade))

    def grid(self, grade: int, place: int | None = None) -> "AnyScreen":
        from steinreich.firmware.games.steinreich import puzzle_grid

        return puzzle_grid.Screen(self.app, self.book, grade, place, self._open)

    def who(self, player: int) -> "AnyScreen":
        from steinreich.firmware.screens import who

        return who.Screen(self.app, self._change_player, player)

    def _change_player(self, player: int, name: bytes) -> None:
        self.book = Book(player, name)
        self.rows = ()
        self.picker.index = 0
        self.enter()

    def note(self) -> bytes:
        return tr("stars", self.book.name or tr("guest"), list(self.book.marks).count(STARRED))

    def leave(self) -> None:
        from steinreich.firmware import flow

        flow.leave_to_lobby(self.app, "steinreich")
