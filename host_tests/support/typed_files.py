"""A clean file of each kind that people type."""

from functools import cache

from steinreich.tools.records import notation
from support.pin import SAMPLES
from support.playouts import Playout, cases_of

TYPED = SAMPLES / "typed"
BOARD = (SAMPLES / "boards" / "v1-maker.py").read_text(encoding="utf-8")
SCRIPT = "right x3, down\nhold ok\nrelease ok\nrapid ok 3 200\nwait 1.5s\nexpect pause\nshot the-menu\nrestart\n"


@cache
def record_of(game_id):
    """The start of a game, as `backup` would write it."""
    seats, options = cases_of(game_id).SETUPS[0]
    playout = Playout(game_id, seats, options, 0)
    actions = [action for action, _ in zip(playout, range(40), strict=False)]
    return notation(game_id).write(seats, playout.game.options, playout.seed, actions)
