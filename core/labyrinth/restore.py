"""Reads what `Game.to_bytes` wrote."""

from steinreich.core.game import NOBODY, Newer, require
from steinreich.core.labyrinth.layout import (
    CARDS_OPTION,
    NO_WALKER,
    OPTIONS_AT,
    SEATS_AT,
    SHORT_GAME_VERSION,
    TURNS_SIZE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.rules import Game


def restore(rules: "type[Game]", data: bytes) -> "Game":
    """Deal any game for the stored seats and options, and then replace all that it holds. It is not checked yet."""
    if data and data[0] > SHORT_GAME_VERSION:
        raise Newer("labyrinth")
    at = OPTIONS_AT + CARDS_OPTION
    require(len(data) > at, "state size")
    if data[0] == SHORT_GAME_VERSION:
        at += 1
    game = rules(data[SEATS_AT], data[OPTIONS_AT:at], bytes(16))
    blank = game.to_bytes()
    require(len(data) == len(blank) and data[0] == blank[0], "state size")
    turns_at = OPTIONS_AT - TURNS_SIZE
    seat_plus_one, game.step, game.barred, game.night, game.coin = data[SEATS_AT + 1 : turns_at]
    game.seat = seat_plus_one - 1
    game.turns = int.from_bytes(data[turns_at:OPTIONS_AT], "little")
    for part in (game.paths, game.treasures, game.deck, game.coins, game.taken, game.pawns):
        part[:] = data[at : at + len(part)]
        at += len(part)
    walker, game.walk_start, game.walk_find = data[at:]
    game.walker = NOBODY if walker == NO_WALKER else walker
    return game
