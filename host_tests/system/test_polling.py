"""The buttons are polled often. These are counts of wire, flash writes and naps; the bench adds the rest."""

import pytest

from steinreich.core.games import GAME_IDS
from steinreich.tools.bench import plans, timing
from steinreich.tools.sim import autoplay, protocol
from support.boards import EACH_BOARD_AND_GAME
from support.system import whole_game

SHORTEST_TAP_US = 25_000
SAVING_US = 200_000  # the flash holds everything up; two files are saved when a game starts or ends


def gaps(handheld, events):
    counted = [event for event in events if (event[0], event[1] & 15) != (protocol.MARK, protocol.READS)]
    return [gap.waits_us for gap in timing.poll_gaps(counted, handheld.chip.spi_hz)]


@pytest.mark.parametrize(("board", "game"), EACH_BOARD_AND_GAME)
def test_only_a_save_delays_a_poll(board, game):
    handheld, events = timing.watched(board)
    with handheld:
        saves = 0
        events.clear()
        for _ in autoplay.follow(handheld, whole_game(board, game)[:200]):
            saved = any(event[0] == protocol.PROGRAM for event in events)
            late = [gap for gap in gaps(handheld, events) if gap > SHORTEST_TAP_US]
            assert len(late) <= 2 * saved
            assert max(late, default=0) <= SAVING_US
            saves += saved
            events.clear()
        assert saves > 3
        handheld.wait(20_000)
        assert max(gaps(handheld, events)) <= SHORTEST_TAP_US


def test_the_buttons_are_polled_between_the_computers_slices():
    handheld, events = timing.watched("devkit")
    with handheld:
        events.clear()
        for _ in autoplay.follow(handheld, plans.against_computers("devkit", GAME_IDS[0])):
            pass
    marks = bytes(slot & 15 for event, slot, _, _ in events if event == protocol.MARK)
    ticks = marks.split(bytes([protocol.TICK]))[1:]
    assert len(ticks) > 100
    assert all(protocol.POLL in tick for tick in ticks)
