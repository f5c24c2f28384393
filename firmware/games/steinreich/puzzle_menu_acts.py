"""What a puzzle's rows in the menu do."""

from steinreich.core.compat import const
from steinreich.core.games import module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table

# The hints, in their order.
_GEMS = const(1)
_PLACES = const(2)

_SCREENS = {"inspect": "inspector", "amethysts0": "puzzle_amethysts", "bags": "bags"}


def run(play: "Table", row: str) -> None:
    """Do what the row of that name says."""
    if row in _SCREENS:
        play.app.screens.push(module("firmware.games.steinreich." + _SCREENS[row]).Screen(play))
    elif row == "show_task":
        _show(play, True)
    elif row == "puzzle_hint":
        _hint(play)
    else:
        from steinreich.firmware.games.steinreich import puzzle_acts

        puzzle = puzzle_acts.following(play) if row == "next_puzzle" else None
        if puzzle:
            play.set_up(puzzle)
            play.app.screens.back_to(play)
        else:
            puzzle_acts.leave(play, "all_puzzles" if row == "next_puzzle" else row)


def _show(play: "Table", talking: bool, card: str = "") -> None:
    play.start_over(talking, (card, ()) if card else None)
    play.app.screens.back_to(play)


def _note_the_hint(play: "Table") -> None:
    from steinreich.firmware.games.steinreich import puzzle_acts

    puzzle_acts.note(play, False)


def _hint(play: "Table") -> None:
    """First the gems that a best turn takes, if there are any, then its places, and then the turn itself."""
    if not play.hint:
        _note_the_hint(play)
    pieces = play.puzzle.solutions[0][:-1]
    gems = play.puzzle.prize()
    play.hint = max(play.hint + 1, _GEMS if gems else _PLACES)
    play.hinted = gems if play.hint == _GEMS else bytes(map(play.view.action_cell, pieces))
    if play.hint <= _PLACES:
        _show(play, True, "hint_gems" if play.hint == _GEMS else "hint_places")
        return
    _show(play, False)
    entry = play.entry
    assert entry
    entry.cell = play.hinted[-1]
    entry.stage(pieces)
    play.task = None  # it was looking ahead for the first step
    if play.app.buttons.finger:
        from steinreich.firmware.games.steinreich import hint_touch

        hint_touch.begin(entry)
    else:
        entry.begin()
    play.app.memory.make_room()  # this module goes, now that the try is loaded beside it
    play.app.guard.hesitate()
