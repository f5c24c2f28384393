"""What Cleocatra's records call its actions and tiles."""

from steinreich.core.cleocatra.layout import (
    CLEOCATRA,
    DISPATCH,
    DROP,
    EXPLORE,
    FETCH,
    HERD,
    PASS,
    PLACE,
    POST,
    RESCUE,
    SEARCH,
    SWAP,
    TEAM_UP,
)
from steinreich.core.cleocatra.tiles import members
from steinreich.core.cleocatra.view import View

COLOURS = ("blue", "orange", "green", "pink", "gold")
VERBS = {
    "explore": EXPLORE,
    "search": SEARCH,
    "swap": SWAP,
    "dispatch": DISPATCH,
    "team up": TEAM_UP,
    "herd": HERD,
    "rescue": RESCUE,
    "drop": DROP,
    "pass": PASS,
    "lay": PLACE,
    "inspect": POST,
    "fetch": FETCH,
}
WORDS = {kind: verb for verb, kind in VERBS.items()}


def tile_name(game: View, tile: int) -> str:
    """A tile's colour, numbered in the order of drawing."""
    colour = game.colours[tile]
    return COLOURS[colour] + ("" if colour == CLEOCATRA else str(game.colours[: tile + 1].count(colour)))


def tile_names(game: View, tiles: int) -> list[str]:
    return [tile_name(game, tile) for tile in members(tiles)]
