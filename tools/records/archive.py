"""Turns the finished games among a handheld's files into records."""

import hashlib
import re
from collections.abc import Iterator

from steinreich.core.games import GAME_IDS, rules
from steinreich.core.match import Match, Seat
from steinreich.core.match_layout import HELPED, KNOWN_DEAL, LOG_CUT, NUMBER_SIZE
from steinreich.core.names import name_as_text
from steinreich.firmware.players import parse_players, update_names
from steinreich.firmware.storage_reader import unpack

_FILE_VERSION = 1
_GAME_FILE = re.compile(rf"({'|'.join(GAME_IDS)})(-done\d+)?\.[01]")
_MARKS = {HELPED: "played with hints or take-backs", KNOWN_DEAL: "the deal was known"}


def _present_names(files: dict[str, bytes]) -> dict[int, bytes] | None:
    """The handheld's list of players, if it can be read."""
    copies = [unpack(data) for path, data in files.items() if path.rpartition("/")[2] in ("players.0", "players.1")]
    for version, _, payload in sorted(filter(None, copies), reverse=True):
        try:
            if version <= _FILE_VERSION:
                return parse_players(payload)
        except (ValueError, RecursionError):
            continue
    return None


def _who(match: Match, number: int, seat: Seat) -> str:
    if seat.is_person():
        return name_as_text(seat.name) or f"(seat {number})"
    ladder = match.game.facts.ladder
    return f"(computer on rung {ladder.index(seat.level) + 1})" if ladder else "(computer)"


def remarks(match: Match) -> list[str]:
    """The headers that say who played, in the order of the seats, and how the game is marked.

    A match that has been read holds no name but of letters, hyphens and spaces, so none can break out of its line.
    """
    lines = []
    if any(seat.name for seat in match.seats):
        lines.append("names: " + ", ".join(_who(match, number, seat) for number, seat in enumerate(match.seats)))
    if marks := [words for flag, words in _MARKS.items() if match.has(flag)]:
        lines.append("note: " + "; ".join(marks))
    return lines


def finished_matches(files: dict[str, bytes]) -> Iterator[tuple[str, str, Match]]:
    """Each finished game that has its whole log, as a name that only this game gets, its id and the match."""
    names = _present_names(files)
    for path, data in sorted(files.items()):
        named = _GAME_FILE.fullmatch(path.rpartition("/")[2])
        if not named or not (stored := unpack(data)) or stored[0] > _FILE_VERSION:
            continue
        game_id = named[1]
        try:
            match = Match.from_bytes(stored[2], rules(game_id))
        except ValueError:  # from a later release; the backup itself keeps it
            continue
        if match.game.result() is not None and not match.flags & LOG_CUT:
            if names is not None:
                update_names(match.seats, names)
            serial = match.serial.to_bytes(NUMBER_SIZE, "little") if match.serial else b""
            yield f"{game_id}-{hashlib.sha256(match.seed + match.log + serial).hexdigest()[:8]}", game_id, match
