"""What a level's turns cost on MicroPython, on this computer and unscaled."""

from dataclasses import dataclass

from steinreich.core.game import HARD
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.rules import Game
from steinreich.tools.games.steinreich import players
from steinreich.tools.tournament.runtime import on_micropython


@dataclass(frozen=True)
class Effort:
    turn: int
    nodes: int
    depth: int  # in turns, of the last pass that was begun
    exact: bool
    us: int  # with the set-up and the slicing
    longest_slice_us: int


def measure(
    deal: int = 1, *, viper: bool = True, every: int = 1, repeats: int = 5, edition: bytes = b"", level: int = HARD
) -> list[Effort]:
    """Every so many turns of one game between two normal players. Without `viper`, the same source runs as bytecode."""
    game = Game(2, edition, seed_from_number(deal))
    efforts = []
    with on_micropython(players, viper=viper) as call:
        for action in call("play", ["normal", "normal"], deal, edition.hex())[2]:
            if not game.step() and game.turns % every == 0:
                nodes, depth, exact, *slices = call("effort", game.to_bytes().hex(), repeats, level)
                efforts.append(Effort(game.turns, nodes, depth, bool(exact), sum(slices), max(slices)))
            game.apply(action)
    return efforts
