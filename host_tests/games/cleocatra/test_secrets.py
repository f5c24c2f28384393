"""The order of the pile is the only secret, and nobody may know it."""

import pytest

from games.cleocatra.helpers import open_table, place, play, table, take
from steinreich.core.cleocatra.actions import pack
from steinreich.core.cleocatra.layout import (
    DISPATCH,
    EXPLORE,
    POST,
    RESCUE,
    TEAM_UP,
)
from steinreich.core.cleocatra.sample import sample
from steinreich.core.game import TABLE
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools.sim.handheld import Handheld
from support.layout import go_to

SEED = seed_from_number(5)


def test_a_view_hides_the_order_of_the_pile_until_a_tile_is_drawn():
    one, other = table("B0 G1", pile="POY"), table("B0 G1", pile="YPO")
    for viewer in (TABLE, 0, 1):
        assert vars(one.view(viewer)) == vars(other.view(viewer))
    play(one, EXPLORE)
    assert one.view(TABLE).colours == bytes((0, 2, 3, 1, 4))


def test_a_sample_keeps_the_drawn_tile_and_shuffles_the_rest():
    view = play(table("B0 G1", pile="POY"), EXPLORE).view(0)
    rng = Rng(SEED)
    assert {sample(view, rng).colours[2:] for _ in range(20)} == {bytes((3, 1, 4)), bytes((3, 4, 1))}


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_the_pile_does_not_reach_the_display_until_a_tile_is_drawn(board):
    digests = []
    for pile in ("OYPB", "OBPY"):
        h = Handheld(board)
        screen = open_table(h, "B0 G1 P", seats=3, advanced=True, pile=pile, seat=0)
        for index in range(len(screen.offered)):
            go_to(h, index)
        take(h, EXPLORE, place(0, -1), DISPATCH + 3, TEAM_UP + 2, pack(RESCUE, 2, 2), POST + 0, POST + 1)
        h.press("back", "ok")
        before = h.public_digest()
        take(h, EXPLORE)
        digests.append((before, h.public_digest()))
    assert digests[0][0] == digests[1][0]
    assert digests[0][1] != digests[1][1]  # the same check notices the tile once it shows
