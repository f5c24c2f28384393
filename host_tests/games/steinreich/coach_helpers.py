"""Games for the coach's tests, and the way to its screens."""

from functools import cache

from games.steinreich import bot_helpers
from steinreich.core.game import NORMAL, TABLE
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.layout import COLLECT, PLACED
from steinreich.core.steinreich.reasons import reason
from steinreich.core.steinreich.rules import Game
from steinreich.tools.games.steinreich.coach import finished
from support.layout import go_to, start_game, top


@cache
def fair_game(seed):
    """The turns of a game between two normal players."""
    game, turns = Game(2, b"", seed_from_number(seed)), []
    while game.seat != TABLE:
        turns.append(bot_helpers.choose(game.view(game.seat), NORMAL, seed + game.turns))
        game = bot_helpers.played(game, turns[-1])
    return turns


def random_turn(game, chance):
    """Any turn. Companions move oftener than by chance, and one gem in four is left."""
    actions = []
    while game.step() != PLACED:
        landings = list(map(game.square_action, game.landings()))
        actions.append(chance.choice(landings if landings and chance.random() < 0.2 else game.possible()))
        game = bot_helpers.played(game, actions[-1:])
    return actions + [game.square_action(square) for square in game.ready() if chance.random() < 0.25] + [COLLECT]


def why(game, actions):
    return finished(reason(game.view(TABLE), actions))


def finish(h, seed, turns, remark="", **options):
    """Show the results of a game on a CPython handheld."""
    start_game(h, "steinreich", seed=seed, actions=[action for turn in turns for action in turn], **options)
    h.app.screens.stack[0].show_results(remark, "scoring", ("steinreich_amethysts",))
    h.settle()
    assert top(h) == "results"


def alter_analysis(h, alter):
    """Call `alter` with the module that judges a game, once the coach's reset has been made, and keep it loaded."""

    def after_reset(h):
        memory = h.module("steinreich.firmware.memory")
        may_go = memory._may_go
        memory._may_go = lambda name: may_go(name) and not name.endswith((".analysis_game", ".bot"))
        h.after_reset.remove(after_reset)
        h.module("steinreich.core.steinreich.bot")._BUDGET = 2_000
        alter(h.module("steinreich.core.steinreich.analysis_game"))

    h.after_reset.append(after_reset)


def open_coach(h, settle=True):
    """Go from the results to the coach, whose searches are cut down to their first passes."""
    alter_analysis(h, lambda module: vars(module).update(GLANCE=2_000, COMPARISON=2_000))
    h.wait(700)
    go_to(h, [row.name for row in h.app.screens.top.rows].index("coach"))
    h.press("ok", settle=settle)
