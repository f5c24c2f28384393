"""Finished games: a tally for each game, and its latest saves, which `steinreich backup` turns into records.

The tally is JSON: `version`, `played`, `seed` (the last game counted, so that none counts twice), and `wins` and
`best`, each by emblem. `last` and `before`, if there, are the last two games' scores by emblem.

In version 2, `seed` ends with the match's serial if it has one, and `best` lacks an emblem that only computers have
played. `marks`, if there, has the marks of each best score's game by emblem, and how many games were `helped` and how
many had a `known_deal`. A tally of version 1 is therefore a sound one of version 2.
"""

import binascii
import json
import os

from steinreich.core.compat import const
from steinreich.core.game import Newer
from steinreich.core.games import facts
from steinreich.core.match import Match
from steinreich.core.match_layout import HELPED, KNOWN_DEAL, NUMBER_SIZE, SECOND_GAME
from steinreich.firmware.storage import Slots
from steinreich.firmware.storage_layout import DAMAGED, NEWER, RECOVERED, UNSURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    from steinreich.firmware.session import Session

    class Values(TypedDict):
        version: int
        played: int
        seed: str
        wins: dict[str, int]
        best: dict[str, int]
        marks: NotRequired[dict[str, int]]
        last: NotRequired[dict[str, int]]
        before: NotRequired[dict[str, int] | None]


_VERSION = const(2)
_GAMES_KEPT = const(8)
_NOTICES = {
    RECOVERED: "older_tally",
    UNSURE: "older_tally",
    DAMAGED: "lost_tally",
    NEWER: "newer_tally",
}


class Tally:
    """`notice` names the message that is due if the stored tally could not be read whole."""

    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        self._slots = Slots(game_id + "-tally")
        empty: Values = {"version": _VERSION, "played": 0, "seed": "", "wins": {}, "best": {}}
        self.values = self._slots.read(self._parse) or empty
        self.notice = _NOTICES.get(self._slots.status, "")

    def _parse(self, data: bytes) -> "Values":
        values = json.loads(data)
        if not isinstance(values, dict) or not isinstance(values.get("version"), int):
            raise ValueError("tally")
        if values["version"] > _VERSION:
            raise Newer("tally")
        played, wins, best = values.get("played"), values.get("wins"), values.get("best")
        if not (isinstance(played, int) and played >= 0 and isinstance(values.get("seed"), str)):
            raise ValueError("tally")
        tables = wins, best, values.get("last") or {}, values.get("before") or {}
        if not all(self._is_by_emblem(table) for table in tables):
            raise ValueError("tally")
        winning, scoring = set(values["wins"]), set(values["best"])
        if scoring - winning or (values["version"] == 1 and winning - scoring):
            raise ValueError("tally")
        marks = values.get("marks", {})
        if not isinstance(marks, dict) or not all(isinstance(mark, int) for mark in marks.values()):
            raise ValueError("tally")
        return values  # pyright: ignore[reportReturnType] (checked above)

    def _is_by_emblem(self, table: object) -> bool:
        emblems = [str(emblem) for emblem in range(facts(self._game_id).most_seats)]
        return isinstance(table, dict) and all(key in emblems and isinstance(table[key], int) for key in table)

    def _kept(self, number: int) -> Slots:
        return Slots("%s-done%d" % (self._game_id, number % _GAMES_KEPT))

    def last_game(self) -> "Slots | None":
        """Where the game that was counted last is kept."""
        return self._kept(self.values["played"] - 1) if self.values["played"] else None

    def has_counted(self, match: Match) -> bool:
        return self.values["seed"] == _seed_text(match)

    def scores_before(self, match: Match) -> "dict[str, int] | None":
        """The scores of the game that was counted just before this one, if that is known for sure."""
        if self.has_counted(match):
            return self.values.get("before")
        return None if self.notice else self.values.get("last")

    def count(self, match: Match) -> bool:
        """Count a finished game and keep a copy of it, once. False if that could not be saved.

        The tally itself is written last, so that after a power cut the game is still due to be counted.
        """
        if self.has_counted(match):
            return True
        values = self.values
        if self._slots.status == NEWER or not self._kept(values["played"]).save(match.to_bytes()):
            return False
        if any(seat.player for seat in match.seats):
            from steinreich.firmware import achievements

            achieved = achievements.Achievements(self._game_id)
            if not achieved.count(match):
                return False
        else:
            achieved = None
        values["before"] = self.scores_before(match)
        values["last"] = scores = scores_by_emblem(match)
        winners = match.result().winners
        marks = values["marks"] = values.get("marks", {})
        flags = match.flags & (HELPED | KNOWN_DEAL)
        for name, flag in ("helped", HELPED), ("known_deal", KNOWN_DEAL):
            marks[name] = marks.get(name, 0) + match.has(flag)
        for number, seat in enumerate(match.seats):
            emblem = str(seat.emblem)
            values["wins"][emblem] = values["wins"].get(emblem, 0) + (number in winners)
            score, best = max(0, scores[emblem]), values["best"].get(emblem, -1)
            if seat.is_person() and (score > best or (score == best and not flags)):
                values["best"][emblem], marks[emblem] = score, flags
        self.notice = self.notice or (achieved.notice if achieved else "")
        values["version"] = _VERSION
        values["played"] += 1
        values["seed"] = _seed_text(match)
        return self._slots.save(json.dumps(values).encode())


def scores_by_emblem(match: Match) -> dict[str, int]:
    """A finished game's scores, as the tally keeps them."""
    return {str(seat.emblem): score for seat, score in zip(match.seats, match.result().scores)}


def _seed_text(match: Match) -> str:
    return binascii.hexlify(match.seed).decode() + ("%06x" % match.serial if match.serial else "")


def mark(game_id: str, match: Match) -> None:
    """Mark a match of a known deal, and give it a serial by which the tally takes it for a new game."""
    tally, before = Tally(game_id), match.serial
    match.flags = match.flags & ~SECOND_GAME | KNOWN_DEAL
    while match.serial in (0, before) or tally.has_counted(match):
        match.serial = int.from_bytes(os.urandom(NUMBER_SIZE), "little")


def count(session: "Session", notices: list[str]) -> bool:
    """Add a session's finished game to its tally, and any message that is due to `notices`."""
    if not session.counted:
        said_before = session.counted is not None
        session.counted = _count(session, [] if said_before else notices)
    return session.counted


def _count(session: "Session", notices: list[str]) -> bool:
    tally = Tally(session.id)
    if session.match.has(SECOND_GAME) and not session.first_game:
        session.first_game = tally.scores_before(session.match)
    if session.archived:
        return True
    counted = tally.count(session.match)
    if tally.notice:
        notices.append(tally.notice)
    if not counted and tally.notice != "newer_tally":
        notices.append("tally_not_saved")
    return counted
