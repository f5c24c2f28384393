"""Takes a save apart again. check.py then decides whether what it held is sound."""

from steinreich.core.amethyst.deal import read_options
from steinreich.core.amethyst.layout import NUMBER_SIZE, PLAIN_VERSION, SAVE_VERSION, SAVED_CELL_SHIFT
from steinreich.core.compat import const
from steinreich.core.game import Newer, require
from steinreich.core.rng import STATE_SIZE, Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.rules import Game

_PARTS = const(13)  # before the hands
_HEAD_SIZE = const(6)
_TILE_MASK = const((1 << SAVED_CELL_SHIFT) - 1)


def restore(game: "Game", data: bytes) -> None:
    """Give a blank game all that `Game.to_bytes` wrote."""
    if data and data[0] > SAVE_VERSION:
        raise Newer("amethyst")
    parts = _split(data)
    head, numbers, game.options, rng, totals = parts[:5]
    game.gems, game.offer, game.goals, game.deck, broken, seen, history, table = parts[5:_PARTS]
    require(len(head) == _HEAD_SIZE and len(numbers) == 2 * NUMBER_SIZE and len(rng) == STATE_SIZE, "size")
    game.seats, game.rounds, game.round, game.phase, game.opener, seat = head
    _, _, game.customs = read_options(game)
    if data[0] > PLAIN_VERSION and not game.customs:  # only a later release would write that
        raise Newer("amethyst")
    game.history = _unpack(history)
    game.claims = bytes(len(game.history)) if data[0] == PLAIN_VERSION else parts.pop()
    game.hands = parts[_PARTS:]
    require(len(game.hands) == game.seats, "size")
    game.seat = seat - 1  # it is stored one higher, because it may be `TABLE`
    game.turns, game.saboteurs = _unpack(numbers)
    game.rng = Rng(rng)
    game.totals = bytearray(totals)
    game.broken = bytearray(broken)
    game.seen = bytearray(seen)
    game.table = {item >> SAVED_CELL_SHIFT: item & _TILE_MASK for item in _unpack(table)}


def _split(data: bytes) -> list[bytes]:
    parts = []
    at = 1
    while at < len(data):
        end = at + 1 + data[at]
        parts.append(bytes(data[at + 1 : end]))
        at = end
    require(at == len(data) and len(parts) > _PARTS and data[0] >= PLAIN_VERSION, "size")
    return parts


def _unpack(data: bytes) -> list[int]:
    require(len(data) % NUMBER_SIZE == 0, "size")
    return [int.from_bytes(data[at : at + NUMBER_SIZE], "little") for at in range(0, len(data), NUMBER_SIZE)]
