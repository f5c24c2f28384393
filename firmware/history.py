"""Finished games: a tally for each game, and its latest saves, which `steinreich backup` turns into records.

The tally is JSON: `version`, `played`, `seed` (the last game counted, so that none counts twice), and `wins` and
`best`, each by emblem. `last` and `before`, if there, are the last two games' scores by emblem.
"""

import binascii
import json

from steinreich.core.compat import const
from steinreich.core.match import EMBLEM, Match
from steinreich.firmware.storage import Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VERSION = const(1)
_GAMES_KEPT = const(8)


def read_tally(game_id: str) -> "tuple[dict[str, Any], Slots]":
    slots = Slots(game_id + "-tally")
    data = slots.load()
    empty = {"version": _VERSION, "played": 0, "seed": "", "wins": {}, "best": {}}
    return json.loads(data) if data else empty, slots


def record(game_id: str, match: Match) -> "dict[str, int] | None":
    """Count a finished game, once. Returns the scores of the game before it."""
    tally, slots = read_tally(game_id)
    seed = binascii.hexlify(match.seed).decode()
    if tally["version"] > _VERSION:
        return None
    if tally["seed"] == seed:
        return tally.get("before")
    tally["before"], tally["last"] = tally.get("last"), {}
    kept = Slots("%s-done%d" % (game_id, tally["played"] % _GAMES_KEPT))
    kept.load()
    kept.save(match.to_bytes())
    result = match.game.result()
    for seat, score in enumerate(result.scores):
        emblem = str(match.seats[seat][EMBLEM])
        tally["last"][emblem] = score
        tally["wins"][emblem] = tally["wins"].get(emblem, 0) + (seat in result.winners)
        tally["best"][emblem] = max(tally["best"].get(emblem, 0), score)
    tally["played"] += 1
    tally["seed"] = seed
    slots.save(json.dumps(tally).encode())
    return tally["before"]
