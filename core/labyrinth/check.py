"""What must hold for a stored game to be shown and played to its end. Needed only while one loads.

The clauses do not ask whether play could have led to the state.
"""

from steinreich.core.game import MOST_TURNS, TABLE, require
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.deal import COINS, fixed_paths, is_fixed
from steinreich.core.labyrinth.layout import (
    BEND,
    BY_DAY,
    BY_NIGHT,
    CELLS,
    COIN,
    DAY_TREASURES,
    GLOW,
    NO_ARROW,
    NO_TREASURE,
    OVER,
    QUARTERS,
    SHIFT,
    STRAIGHT,
    TEE,
    TREASURES,
    WALK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.rules import Game


def check(game: "Game") -> None:
    """Raise ValueError unless the game is sound."""
    _check_turn(game)
    _check_maze(game)
    _check_cards(game)
    _check_coins(game)
    follows_a_walk = game.step in (COIN, OVER) or (game.step == SHIFT and game.turns > 0)
    if follows_a_walk:
        _check_last_walk(game)


def _check_turn(game: "Game") -> None:
    glows = game.variant == GLOW
    require(game.step in (SHIFT, WALK, OVER) or (glows and game.step == COIN), "step")
    require(game.seat == TABLE if game.step == OVER else 0 <= game.seat < game.seats, "seat")
    require(game.turns < MOST_TURNS, "turns")
    require(game.barred <= NO_ARROW, "barred arrow")
    require(game.night == BY_DAY or (glows and game.night == BY_NIGHT), "night")


def _check_maze(game: "Game") -> None:
    tiles = {maze.turned(shape, quarters) for shape in (STRAIGHT, BEND, TEE) for quarters in range(QUARTERS)}
    require(set(game.paths) <= tiles, "tiles")
    require(all(game.paths[cell] == fixed_paths(cell) for cell in range(CELLS) if is_fixed(cell)), "fixed tiles")
    require(_each_once([treasure for treasure in game.treasures if treasure], 1, TREASURES), "treasures")
    require(max(game.pawns) < CELLS, "pawns")


def _each_once(numbers: list[int] | bytearray, first: int, last: int) -> bool:
    return len(numbers) == last + 1 - first and set(numbers) == set(range(first, last + 1))


def _check_cards(game: "Game") -> None:
    require(_each_once(game.deck[:DAY_TREASURES], 1, DAY_TREASURES), "day cards")
    require(_each_once(game.deck[DAY_TREASURES:], DAY_TREASURES + 1, TREASURES), "night cards")
    require(max(game.taken) <= 1 and not game.taken[NO_TREASURE], "found cards")


def _check_coins(game: "Game") -> None:
    require(sorted(game.coins) == list(COINS), "coins")
    one_is_turned = game.variant == GLOW and game.step == OVER
    require(game.coin in COINS if one_is_turned else not game.coin, "coin")


def _check_last_walk(game: "Game") -> None:
    """The screen traces it through the maze, and its seat is the one that ended the game."""
    require(0 <= game.walker < game.seats and game.walk_find <= TREASURES, "last walk")
    require(game.walk_start in maze.walks(game.paths, game.pawns[game.walker]), "last walk")
