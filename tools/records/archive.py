"""Turns the finished games among a handheld's files into records."""

import hashlib
import re
from collections.abc import Iterator

from steinreich.core.games import GAME_IDS, rules
from steinreich.core.match import LOG_CUT, Match
from steinreich.firmware.storage_reader import unpack

_FILE_VERSION = 1
_GAME_FILE = re.compile(rf"({'|'.join(GAME_IDS)})(-done\d+)?\.[01]")


def finished_matches(files: dict[str, bytes]) -> Iterator[tuple[str, str, Match]]:
    """Each finished game that has its whole log, as a name that only this game gets, its id and the match."""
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
            yield f"{game_id}-{hashlib.sha256(match.seed + match.log).hexdigest()[:8]}", game_id, match
