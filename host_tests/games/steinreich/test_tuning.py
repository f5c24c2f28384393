from array import array

import numpy as np
import pytest

from games.steinreich.bot_helpers import dawdling
from steinreich.core.game import TABLE
from steinreich.core.steinreich import bot_board, bot_native
from steinreich.core.steinreich.bot_layout import END
from steinreich.core.steinreich.bot_tables import TABLES
from steinreich.tools.games.steinreich import tables
from steinreich.tools.games.steinreich.tuning import features, improve


def test_the_features_are_what_the_search_rates():
    weights = np.array(list(TABLES)) - tables.NEUTRAL
    for game in dawdling(13)[1:]:
        view, words = game.view(TABLE), array("I", bytes(4 * END))
        board = bot_board.lay_out(view, words)
        bot_board.count(view, board, words)
        bot_board.appraise(board, words)
        rating = bot_native.survey(board, TABLES, words, view.turns - 1, 0) / 512
        assert features(view)[1] @ weights == pytest.approx(rating, abs=1e-3)


def test_from_nothing_it_learns_that_a_tile_within_the_other_companions_reach_is_lost():
    weights, _ = improve(np.zeros(tables.SIZE), range(30))
    within_reach = [tables.weight_index(stage, tables.SEES, 4, 4) for stage in range(tables.SEES)]
    assert min(weights[within_reach]) < -tables.TILE_UNIT / 3
