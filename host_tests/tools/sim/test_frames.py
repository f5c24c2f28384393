"""Polling, and the simulator's stand-ins for what the chip does in C, must not bring a collection nearer."""

import pytest

from steinreich.tools.sim.handheld import Handheld

COUNT = """
import micropython, sim_machine, sim_unix
display, block = app.canvas._display, bytearray(32)
before = micropython.mem_total()
%s
result = micropython.mem_total() - before
"""


@pytest.fixture(scope="module")
def allocated():
    with Handheld("devkit", "micropython", draw=False) as handheld:
        yield lambda statement: handheld.execute(COUNT % statement)


@pytest.mark.parametrize(
    "call",
    [
        "display.command(b'\\0')",
        "sim_machine.ticks_diff(sim_machine.ticks_ms(), 0)",
        "sim_machine.spend(0)",
        "app.buttons.poll()",
        "sim_unix.flash.readblocks(0, block, 0)",
    ],
)
def test_a_frequent_call_takes_no_frame_from_the_heap(allocated, call):
    assert allocated(call) == 0


def test_a_large_frame_is_counted(allocated):
    assert allocated("app.canvas.rect(0, 0, 0, 0, 0)") > 0
