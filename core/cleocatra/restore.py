"""Reads a saved game of Cleocatra. It is loaded only for that, so that it takes no memory during play."""

import struct

from steinreich.core.cleocatra.check import check, check_cells
from steinreich.core.cleocatra.effects import lay
from steinreich.core.cleocatra.layout import MOST_TILES, SAVE_VERSION, SAVED_NOBODY, SEAT_SIZE, SEATS_AT, TURN_AT
from steinreich.core.cleocatra.rules import HEADER_FORMAT, SEAT_FORMAT, TURN_FORMAT, Game
from steinreich.core.game import NOBODY, Newer, require
from steinreich.core.rng import SEED_SIZE


def restore(cls: type[Game], data: bytes) -> Game:
    if data and data[0] > SAVE_VERSION:
        raise Newer
    require(len(data) >= SEATS_AT, "size")
    version, seats, options, tiles, laid = struct.unpack_from(HEADER_FORMAT, data)
    colours_at = SEATS_AT + seats * SEAT_SIZE
    cells_at = colours_at + tiles
    require(version == SAVE_VERSION and len(data) == cells_at + laid and laid <= tiles <= MOST_TILES, "size")

    game = cls(seats, options, bytes(SEED_SIZE))  # any seed will do, since the save replaces the deal
    (
        game.seat,
        game.owner,
        lucky,
        game.stage,
        game.held,
        game.passes,
        game.pending,
        game.inspected,
        game.posted,
        game.turns,
    ) = struct.unpack_from(TURN_FORMAT, data, TURN_AT)
    game.lucky = NOBODY if lucky == SAVED_NOBODY else lucky
    for seat in range(seats):
        record = struct.unpack_from(SEAT_FORMAT, data, SEATS_AT + seat * SEAT_SIZE)
        game.scores[seat], game.gains[seat], game.crews[seat] = record
    game.colours = bytes(data[colours_at:cells_at])
    check_cells(data[cells_at:])
    for tile, cell in enumerate(data[cells_at:]):
        lay(game, tile, cell)
    check(game)
    return game
