"""What leads to a puzzle's mat, and from there to the player's progress and to other puzzles."""

from steinreich.core.steinreich.puzzle import Puzzle
from steinreich.core.steinreich.puzzle_layout import ENDGAME, STARRED
from steinreich.firmware.games.steinreich.puzzle_book import Book

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table


def arrive(app: "App", data: bytes) -> "Table":
    """`data` are a player's number, a puzzle's place and the player's name, with spaces between them."""
    player, place, name = data.split(b" ", 2)
    puzzle = _fetch(Book(int(player), name), int(place))
    from steinreich.firmware.games.steinreich import puzzle_play

    play = puzzle_play.Screen(app, puzzle, int(player), name)
    app.memory.plan([play], None)
    app.memory.make_room()  # what has fetched the puzzle goes before its picture comes
    return play


def _fetch(book: Book, place: int) -> Puzzle:
    puzzle = Puzzle(book.kind(place), book.entry(place))
    puzzle.place, puzzle.number = place, book.number(place)
    if puzzle.kind == ENDGAME:
        from steinreich.core.steinreich.puzzle_verdict import standing

        puzzle.standing = standing(puzzle.game().view(puzzle.seat))
    return puzzle


def _book(play: "Table") -> Book:
    play.app.buttons.poll()
    book = Book(play.player, play.name)
    play.app.buttons.poll()
    return book


def note(play: "Table", solved: bool) -> None:
    """Save the mark that a try or a hint earns."""
    book = _book(play)
    play.unsaved |= not book.note(play.puzzle.place, solved)
    play.starred = book.marks[play.puzzle.place] == STARRED
    play.app.buttons.poll()


def following(play: "Table") -> Puzzle | None:
    """The next unsolved puzzle, if there is one."""
    book = _book(play)
    place = book.unsolved(play.puzzle.place + 1)
    return None if place is None else _fetch(book, place)


def leave(play: "Table", row: str = "all_puzzles") -> None:
    """Go to the list, the rules or the settings. It takes a reset, or their names would double the table of names."""
    from steinreich.firmware import restart

    app, data = play.app, row.encode() + b" %d %d " % (play.player, play.puzzle.place) + play.name
    app.screens.switch(lambda: restart.into_module(app, "firmware.games.steinreich.puzzles", data))
