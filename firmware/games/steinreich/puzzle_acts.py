"""A puzzle's rows in the menu, and what leads from it to the player's progress and to other puzzles."""

from steinreich.core.compat import const
from steinreich.core.steinreich.puzzle_layout import STARRED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from steinreich.firmware.games.steinreich.puzzle_book import Book
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table
    from steinreich.firmware.screens.menu import Row, Setting

# The hints, in their order.
_GEMS = const(1)
_PLACES = const(2)


def rows(play: "Table", of_a_game: "Sequence[Row | Setting]") -> "list[Row | Setting]":
    from steinreich.firmware.screens.menu import Row

    found: list[Row | Setting] = [
        Row("puzzle_hint", lambda: _hint(play)),
        Row("show_task", lambda: _show(play, True)),
        Row("next_puzzle", lambda: go_on(play)),
        Row("all_puzzles", lambda: _leave(play)),
    ]
    return found + [row for row in of_a_game if row.name in ("inspect", "amethysts0", "bags")]


def _book(play: "Table") -> "Book":
    from steinreich.firmware.games.steinreich.puzzle_book import Book

    play.app.buttons.poll()
    book = Book(play.player, play.name)
    play.app.buttons.poll()
    return book


def note(play: "Table", solved: bool) -> None:
    """Save the mark that a try or a hint earns."""
    play.app.painter.acknowledge()
    book = _book(play)
    play.unsaved |= not book.note(play.place, solved)
    play.starred = book.marks[play.place] == STARRED
    play.app.buttons.poll()


def _show(play: "Table", talking: bool, card: str = "") -> None:
    play.start_over(talking, (card, ()) if card else None)
    play.app.screens.back_to(play)


def _hint(play: "Table") -> None:
    """First the gems that a best turn takes, if there are any, then its places, and then the turn itself."""
    note(play, False)
    pieces = play.puzzle.solutions[0][:-1]
    gems = play.puzzle.prize()
    play.hint = max(play.hint + 1, _GEMS if gems else _PLACES)
    play.hinted = gems if play.hint == _GEMS else bytes(map(play.view.action_cell, pieces))
    if play.hint <= _PLACES:
        _show(play, True, "hint_gems" if play.hint == _GEMS else "hint_places")
        return
    _show(play, False)
    entry = play.new_entry()
    entry.cell = play.hinted[-1]
    entry.stage(pieces)
    play.fresh = False
    play.drop_entry()
    play.take_entry(entry)
    play.app.guard.hesitate()


def go_on(play: "Table") -> None:
    """Open the next unsolved puzzle, or the list if there is none."""
    from steinreich.firmware.games.steinreich import puzzles

    place = _book(play).unsolved(play.place + 1)
    if place is None:
        _leave(play)
    else:
        puzzles.show_puzzle(play.app, play.player, play.name, place)


def _leave(play: "Table") -> None:
    from steinreich.firmware.games.steinreich import puzzles

    puzzles.show_list(play.app, _book(play), play.place)
