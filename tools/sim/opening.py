"""Decides how a run of `sim` begins, from its options and the stored files, before the handheld is switched on."""

from dataclasses import dataclass
from typing import Any

from steinreich.core.games import GAME_IDS, facts
from steinreich.core.match_layout import CODES
from steinreich.tools.assets.texts import languages
from steinreich.tools.boardfile import Board
from steinreich.tools.errors import UserError
from steinreich.tools.sim.handheld import Handheld

SEATS = {game: range(facts(game).fewest_seats, facts(game).most_seats + 1) for game in GAME_IDS}
_DEFAULT_GAME = GAME_IDS[0]


@dataclass(frozen=True)
class Opening:
    files: dict[str, bytes]  # to switch on with
    lang: str
    game: str | None  # None if the run begins at the title screen
    players: int | None
    resumed: bool  # power-on opens the game, so it needs no setting up


def choose_opening(
    board: Board, files: dict[str, bytes], *, lang: str | None, game: str | None, players: int | None, autoplay: bool
) -> Opening:
    """The firmware's own code reads the files and changes the settings, on a handheld that stays off."""
    with Handheld(board, lang=None, files=files, draw=False, on=False) as scratch:
        settings = scratch.module("steinreich.firmware.settings").Settings()
        spoken = _choose_language(settings, lang)
        last = settings.text("last")
        match = _saved_match(scratch, last)
        if not match or game or players is not None:
            game = game or (last if match else _DEFAULT_GAME if autoplay or players is not None else None)
            match = _turn_to(scratch, settings, game) if game else None
        else:
            game = last
        if game:
            players = _count_players(game, players, match)
        if autoplay and match and match.has(CODES) and not match.game.result():
            raise UserError(f"the saved game of {game} is locked with its players' codes, so --autoplay cannot play it")
        return Opening(scratch.files(), spoken, game, players, resumed=bool(match))


def _choose_language(settings: Any, asked: str | None) -> str:
    if asked:
        _change(settings, "lang", asked)
    elif not settings.get("lang"):
        settings.set("lang", "en")
    stored = settings.get("lang")
    return stored if stored in languages() else "en"  # as the firmware does with a language that it lacks


def _saved_match(scratch: Handheld, game: str) -> Any:
    if game not in SEATS:
        return None
    slots = scratch.module("steinreich.firmware.storage").Slots(game)
    return scratch.module("steinreich.firmware.saves").read(game, slots)


def _turn_to(scratch: Handheld, settings: Any, game: str) -> Any:
    """Make power-on resume this game and return its match, or show the title screen if none is under way."""
    match = _saved_match(scratch, game)
    under_way = match and not match.game.result()
    _change(settings, "last", game if under_way else None)
    return match if under_way else None


def _change(settings: Any, key: str, value: str | None) -> None:
    if settings.get(key) != value and not settings.set(key, value):
        raise UserError("a later release wrote the folder's settings, so this one cannot change the language or game")


def _count_players(game: str, asked: int | None, match: Any) -> int:
    seats = SEATS[game]
    if asked is not None and asked not in seats:
        allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        raise UserError(f"{game} takes {allowed} players, not {asked}")
    if not match:
        return asked or seats[0]
    if asked not in (None, len(match.seats)):
        raise UserError(
            f"the saved game of {game} has {len(match.seats)} players, not {asked}; "
            "leave out --players to go on with it, or choose another folder"
        )
    return len(match.seats)
