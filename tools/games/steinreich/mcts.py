# pyright: reportMissingImports=false
"""OpenSpiel's Monte Carlo tree search as a Steinreich opponent.

It needs a game without secrets, so it is handed the true state, the order of the bags included. Its actions are
descents and placements, and it always collects everything. Its random roll-outs run on MicroPython, for speed.
"""

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.layout import COLLECT, PLACED
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.view import token_action
from steinreich.tools.tournament.runtime import Call

SIMULATIONS = 1000
_EXPLORATION = 2  # as in OpenSpiel's own example
_LONGEST_GAME = 32 + 4  # placements and descents

_TYPE = pyspiel.GameType(
    short_name="steinreich",
    long_name="Steinreich",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=2,
    min_num_players=2,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
)
_INFO = pyspiel.GameInfo(
    num_distinct_actions=token_action(6, 0),
    max_chance_outcomes=0,
    num_players=2,
    min_utility=-1.0,
    max_utility=1.0,
    utility_sum=0.0,
    max_game_length=_LONGEST_GAME,
)


def _returns(winners: list[int]) -> list[float]:
    return [float((seat in winners) - (1 - seat in winners)) for seat in (0, 1)]


class _Rules(pyspiel.Game):
    def __init__(self) -> None:
        super().__init__(_TYPE, _INFO, {})


class _State(pyspiel.State):
    def __init__(self, rules: _Rules, game: Game) -> None:
        super().__init__(rules)
        self.rules, self.game = rules, game

    def clone(self) -> "_State":
        return _State(self.rules, self.game.copy())

    def current_player(self) -> int:
        return pyspiel.PlayerId.TERMINAL if self.is_terminal() else self.game.seat

    def is_terminal(self) -> bool:
        return self.game.seat < 0

    def returns(self) -> list[float]:
        result = self.game.result()
        return _returns(result.winners if result else [])

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.game.legal())

    def _apply_action(self, action: int) -> None:
        self.game.apply(action)
        if self.game.step() == PLACED:
            self.game.apply(COLLECT)


class _RollOuts(mcts.RandomRolloutEvaluator):
    def __init__(self, call: Call, dice: np.random.RandomState) -> None:
        super().__init__(1, dice)
        self._call, self._dice = call, dice

    def evaluate(self, state: _State) -> list[float]:
        return _returns(self._call("roll_out", state.game.to_bytes().hex(), self._dice.randint(1 << 30)))


def play(call: Call, players: list[str], deal: int, simulations: int = SIMULATIONS) -> list[int]:
    """The winners of a game in which "mcts" may be among the players."""
    dice = np.random.RandomState(deal % 2**32)
    rules = _Rules()
    bot = mcts.MCTSBot(rules, _EXPLORATION, simulations, _RollOuts(call, dice), random_state=dice)
    game = Game(2, b"", seed_from_number(deal))
    state = _State(rules, game)
    while (result := game.result()) is None:
        if players[game.seat] == "mcts":
            state.apply_action(bot.step(state))
        else:
            for action in call("next_turn", players[game.seat], game.to_bytes().hex(), dice.randint(1 << 30)):
                game.apply(action)
    return result.winners
