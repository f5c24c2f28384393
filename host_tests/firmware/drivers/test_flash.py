"""The block device that polls, under MicroPython's own littlefs."""

from steinreich.tools.bench import timing
from steinreich.tools.sim import protocol
from steinreich.tools.sim.handheld import Handheld

SAVES = """
from steinreich.firmware.storage import Slots
slots = Slots("trial")
result = [slots.save(bytes([number]) * 400) for number in range(%d)]
"""
CTRL_C_IN_A_SAVE = """
from steinreich.firmware.storage import Slots
slots, poll = Slots("trial"), app.buttons.poll
slots.load()
def interrupted():
    app.buttons.poll = poll
    raise KeyboardInterrupt
app.buttons.poll = interrupted
try:
    slots.save(b"new" * 200)
except KeyboardInterrupt:
    result = slots.save(b"later" * 200)
"""
LOAD = "from steinreich.firmware.storage import Slots; result = Slots('trial').load()[:3].decode()"


def test_no_save_keeps_the_buttons_waiting_for_more_than_one_erase():
    handheld, events = timing.watched("devkit")
    with handheld:
        events.clear()
        assert handheld.execute(SAVES % 250) == [True] * 250  # more than there are free blocks, so littlefs searches
        assert (
            sum(slot >> 4 for event, slot, _, _ in events if (event, slot & 15) == (protocol.MARK, protocol.READS))
            > 8000
        )
        gaps = timing.poll_gaps(events, handheld.chip.spi_hz)
        assert protocol.ERASE_US < max(gap.waits_us for gap in gaps) < 2 * protocol.ERASE_US


def test_after_ctrl_c_in_a_save_nothing_is_written_and_nothing_lost():
    with Handheld(runtime="micropython", draw=False) as h:
        h.execute("from steinreich.firmware.storage import Slots; Slots('trial').save(b'old' * 200)")
        assert h.execute(CTRL_C_IN_A_SAVE) is False
        h.power_cycle()
        assert (h.execute(LOAD), h.screen, h.errors) == ("old", "title", 0)
        assert h.execute(SAVES % 2) == [True, True]
