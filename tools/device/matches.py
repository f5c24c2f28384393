"""The one loop of every tournament. It runs on CPython and on MicroPython, where viper makes a search far quicker."""

from steinreich.core import games
from steinreich.core.game import TABLE
from steinreich.core.rng import Rng, seed_from_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    from steinreich.core.protocols import Game, View

    _View = TypeVar("_View", bound=View)

RANDOM = -1  # in place of a level: any legal action, each as likely
TURN_LIMIT = 1000  # a game that gets this far has stalled
_PLAYERS_SEED = 2**64  # added to a deal's number, so that the players' dice are not the deal's


def decide(game_id: str, level: int, view: "View", rng: Rng) -> list[int]:
    """The next actions of a computer player, or of a random one."""
    if level == RANDOM:
        legal = view.legal()
        return [legal[rng.below(len(legal))]]
    return next(filter(None, games.bot(game_id).think(view, level, rng, lambda: False)))


def play_out(
    game: "Game[_View]",
    deal: int,
    player: "Callable[[_View, Rng], list[int]]",
    enough: "Callable[[], object]" = lambda: False,
) -> list[int]:
    """Let `player` decide for every seat until the game ends, stalls or has gone far `enough`. Returns the actions."""
    rng = Rng(seed_from_number(deal + _PLAYERS_SEED))
    log = []
    while game.seat != TABLE and game.turns < TURN_LIMIT and not enough():
        for action in player(game.view(game.seat), rng):
            game.apply(action)
            log.append(action)
    return log


def play(game_id: str, levels: list[int], options: list[int], deal: int) -> list[list[int]]:
    """The winners, of whom a stalled game has none, and the actions of a game with a level for each seat."""
    game = games.rules(game_id)(len(levels), bytes(options), seed_from_number(deal))
    log = play_out(game, deal, lambda view, rng: decide(game_id, levels[view.seat], view, rng))
    result = game.result()
    return [result.winners if result else [], log]
