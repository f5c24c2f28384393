import gc
import random
import sys
import threading

import pytest

from steinreich.tools.errors import UserError
from steinreich.tools.sim import controls
from steinreich.tools.sim.handheld import Handheld, heap_size
from steinreich.tools.sim.protocol import FirmwareError


def test_handhelds_share_nothing_with_each_other_or_the_host():
    with Handheld(draw=False) as first, Handheld(draw=False) as second:
        first.press("ok")
        assert (first.screen, second.screen) == ("lobby", "title")
        assert first.module("steinreich.firmware.packs") is not second.module("steinreich.firmware.packs")
    assert "machine" not in sys.modules


def test_a_forgotten_handheld_ends_its_thread():
    before = set(threading.enumerate())
    handheld = Handheld(draw=False)
    (thread,) = set(threading.enumerate()) - before
    del handheld
    gc.collect()
    thread.join(60)
    assert not thread.is_alive()


def test_contacts_bounce_and_come_to_rest():
    chance = random.Random(0)
    waves = [controls.bouncing(10, 4, 4095, 0, chance) for _ in range(30)]
    assert {len(wave) for wave in waves} == {1, 3, 5}
    assert all(wave[0] == (10, 4, 0) and wave[-1][2] == 0 and wave[-1][0] <= 15 for wave in waves)


def test_an_action_finds_its_long_press():
    with Handheld("t-display", draw=False) as handheld:
        handheld.press("ok", "back")
        assert (handheld.screen, handheld.presses) == ("title", 2)
        with pytest.raises(UserError, match="no button for 'up'"):
            handheld.press("up")


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_caught_exceptions_are_counted_across_power_cycles(runtime):
    with Handheld(runtime=runtime) as handheld:
        handheld.execute("app.screens.top.key = lambda key: 1 // 0")
        handheld.press("ok")
        handheld.power_cycle()
        assert handheld.errors == 1
        assert "ZeroDivisionError" in handheld.error_report()


@pytest.mark.parametrize("runtime", ["cpython", "micropython", "wasm"])
def test_it_is_the_flashs_own_main_that_runs(runtime):
    with pytest.raises(FirmwareError, match="KeyError"):
        Handheld(runtime=runtime, files={"main.py": b"raise KeyError(1)"})


def test_the_heap_cap_holds():
    with Handheld(runtime="micropython", on=False) as handheld:
        assert handheld.own_heap < 16 * 1024
        with pytest.raises(FirmwareError, match="MemoryError"):
            handheld.execute("bytearray(200 * 1024)")


def test_the_public_digest_leaves_out_only_the_named_seats_secrets():
    def digests(byte):
        with Handheld(draw=False) as handheld:
            handheld.execute(
                f"app.painter.private = 1; app.display.window(0, 0, 1, 1); app.display.write(bytes([{byte}, 0]))"
            )
            return [handheld.public_digest(seat) for seat in (1, None, 0)]

    assert [a == b for a, b in zip(digests(1), digests(2), strict=True)] == [True, True, False]


def test_heap_sizes():
    assert {heap_size(text) for text in ("160K", " 160 kb", "160KiB", "163840", 163840)} == {163840}
    for text in "160", "", "-1M", "1G", "9" * 5000, "１６０K":
        with pytest.raises(UserError, match="160K"):
            heap_size(text)
