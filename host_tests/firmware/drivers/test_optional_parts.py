"""The battery gauge, the charger chip and the speaker may fail at any call, and the handheld goes on without them."""

import pytest

from steinreich.tools.sim.handheld import Handheld
from support.rig import REAL_AND_SIMULATED, heard, probe

SLEEP_MS, GAUGE_MS = 300_000, 10_100

# Makes one method of a part raise while `sim_machine.broken` is set, for the part on one pin or bus.
BREAK = """
import sim_machine
def numbered(self, number, *args, build=sim_machine.Pin.__init__, **options):
    self.gpio = number
    build(self, number, *args, **options)
sim_machine.Pin.__init__ = numbered
def sabotage(part, name, number):
    build, real = part.__init__, getattr(part, name)
    def init(self, first, *args, **options):
        self.victim = (first if isinstance(first, int) else first.gpio) == number
        if self.victim and sim_machine.broken and name == "__init__":
            raise OSError(-259)
        build(self, first, *args, **options)
    def method(self, *args):
        if self.victim and sim_machine.broken:
            raise RuntimeError("the part has failed")
        return real(self, *args)
    setattr(part, name, method)
    part.__init__ = init
sabotage(sim_machine.%s, %r, %d)
"""
GAUGES = [
    ("t-display", "ADC", "read_uv", 34),
    ("odroid-go", "ADC", "read_uv", 36),
    ("m5stack-basic", "I2C", "readfrom_mem_into", 0),
]
SPEAKERS = [("devkit", "PWM", "freq", 33), ("odroid-go", "PWM", "duty_u16", 26), ("odroid-go", "Pin", "__call__", 25)]
CONSTRUCTORS = [
    ("t-display", "ADC", "__init__", 34),
    ("t-display", "Pin", "__init__", 14),
    ("m5stack-basic", "I2C", "__init__", 0),
    ("odroid-go", "PWM", "__init__", 26),
    ("odroid-go", "Pin", "__init__", 25),
]


def set_broken(h, broken):
    h.execute(f"import sim_machine; sim_machine.broken = {broken}")


def started(fault, runtime="micropython", *, broken):
    h = Handheld(fault[0], runtime, on=False, draw=False)
    h.execute(BREAK % fault[1:])
    set_broken(h, broken)
    h.start()
    assert h.screen == "title"
    return probe(h, "self.app.power.beep(4)")


def assert_that_it_sleeps_wakes_and_hears(h):
    h.press("ok")
    h.execute("app.power.beep(4)")
    h.wait(SLEEP_MS + 1000)
    assert h.asleep
    h.press("ok")
    h.wait(500)
    heard(h)
    h.press("ok")
    assert "ok" in heard(h)
    assert h.errors == 0, h.error_report()


@pytest.mark.parametrize("fault", CONSTRUCTORS + GAUGES + SPEAKERS, ids=str)
def test_a_part_that_is_broken_at_power_on_stops_nothing(fault):
    assert_that_it_sleeps_wakes_and_hears(started(fault, broken=True))


@pytest.mark.parametrize("fault", GAUGES + SPEAKERS, ids=str)
def test_a_part_that_breaks_later_stops_nothing(fault):
    h = started(fault, broken=False)
    h.execute("app.power.beep(4)")
    set_broken(h, True)
    assert_that_it_sleeps_wakes_and_hears(h)


@pytest.mark.parametrize("fault", SPEAKERS, ids=str)
def test_a_speaker_that_breaks_in_a_tune_falls_silent(fault):
    h = started(fault, broken=False)
    h.execute("app.power.beep(4)")
    assert h.chip.tone
    set_broken(h, True)
    h.wait(200)
    assert h.chip.tone == 0


@pytest.mark.parametrize("runtime", REAL_AND_SIMULATED)
def test_a_failing_gauge_shows_no_level_until_it_answers_again(runtime):
    h = started(GAUGES[0], runtime, broken=False)
    for broken, level in (True, -1), (False, 80):
        set_broken(h, broken)
        h.wait(GAUGE_MS)
        assert h.execute("result = app.power.battery, app.power.low") == [level, False]


def test_one_broken_part_leaves_the_other_working():
    source = "result = app.power.has_sound, app.power.battery"
    assert started(("odroid-go", "PWM", "__init__", 26), broken=True).execute(source) == [False, 80]
    assert started(("odroid-go", "ADC", "__init__", 36), broken=True).execute(source) == [True, -1]
