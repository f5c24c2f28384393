"""Game records. A game's `tools/games/<id>/notation.py` has up to five functions, and `DefaultNotation` has the rest:

read(record) -> Game                            referees a `reader.Record`
summary(game) -> dict                           the game's own keys for `replay --json`
describe(game) -> list[str]                     the table and the seats, for people
write(seats, options, seed, actions) -> str     the record of a game's finished turns
next_line(game, decide) -> str                  the line that comes next. `decide()` gives the actions of the seat that
                                                decides in `game` now; if a line needs more, play them and ask again
"""

from os import PathLike
from types import SimpleNamespace
from typing import Any

from steinreich.core.games import GAME_IDS
from steinreich.tools.errors import UserError
from steinreich.tools.games import room
from steinreich.tools.records.archive import finished_matches, remarks
from steinreich.tools.records.default_notation import DefaultNotation
from steinreich.tools.records.reader import Record, RecordError
from steinreich.tools.typed import read_text

__all__ = ["RecordError", "finished_records", "read_file", "read_record", "summarize"]

_SIZE_LIMIT = 1024 * 1024
_FUNCTIONS = ("read", "write", "summary", "describe", "next_line")


def notation(game_id: str) -> SimpleNamespace:
    own, default = room(game_id, "notation"), DefaultNotation(game_id)
    if hasattr(own, "read") != hasattr(own, "write"):
        raise UserError(f"tools/games/{game_id}/notation.py must define both `read` and `write`, or neither")
    functions = {name: getattr(own, name, getattr(default, name)) for name in _FUNCTIONS}
    if hasattr(own, "read") and not hasattr(own, "next_line"):  # the default's numbers are no line of its notation
        functions["next_line"] = None
    return SimpleNamespace(**functions)


def id_of(game: Any) -> str:
    return type(game).__module__.split(".")[2]  # steinreich.core.<id>.rules


def read_record(text: str, file: str = "record", edition: bytes | None = None) -> Any:
    """The game after a record's last turn. Raises `RecordError`, which names the line."""
    record = Record(text, file, edition)
    if not record.headers and not record.turns:
        raise record.error("the record is empty; it starts with a line such as 'game: steinreich'")
    record.require("game")
    return notation(GAME_IDS[record.choice("game", GAME_IDS)]).read(record)


def read_file(path: str | PathLike[str], edition: bytes | None = None) -> Any:
    return read_record(record_text(path), str(path), edition)


def record_text(path: str | PathLike[str]) -> str:
    return read_text(path, "a record", _SIZE_LIMIT)


def summarize(game: Any) -> dict[str, Any]:
    """What `replay --json` prints."""
    result = game.result()
    summary = {"game": id_of(game), "over": result is not None, "turns": game.turns}
    summary |= notation(id_of(game)).summary(game)
    if result is not None:
        summary |= {"scores": list(result.scores), "winners": list(result.winners)}
    return summary


def finished_records(files: dict[str, bytes]) -> dict[str, str]:
    """A record for each finished game in a handheld's data files, by a file name that is the same in every backup."""
    records = {}
    for name, game_id, match in finished_matches(files):
        text = notation(game_id).write(match.game.seats, match.game.options, match.seed, list(match.actions()))
        first, _, rest = text.partition("\n")
        records[f"{name}.txt"] = "\n".join([first, *remarks(match), rest])
    return records
