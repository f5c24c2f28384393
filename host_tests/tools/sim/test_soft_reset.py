"""The model of `machine.soft_reset()`, tried with programs of its own."""

import pytest

from steinreich.tools.sim.handheld import RUNTIMES, Handheld

# Dims the lamp by PWM, raises pin 2, and resets when the OK button goes down. The second time it reports.
PROGRAM = b"""
import machine, sys, time
from machine import Pin
ok = Pin(%d, Pin.IN, Pin.PULL_UP)
if machine.reset_cause() != machine.SOFT_RESET:
    sys.modules["left over"] = sys
    machine.freq(80_000_000)
    machine.PWM(Pin(4), duty_u16=30000)
    Pin(2, Pin.OUT, value=1)
    while ok():
        time.sleep_ms(1)
    machine.RTC().memory(b"\\0\\xff")
    open("/data/time", "wb").close()
    print("before")
    try:
        machine.soft_reset()
    finally:
        print("unwound")
began = time.ticks_ms()
print("left over" in sys.modules, machine.freq(), Pin(2)(), list(machine.RTC().memory()), ok())
while not ok():
    time.sleep_ms(1)
print(time.ticks_diff(time.ticks_ms(), began))
"""


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_the_interpreter_is_new_and_the_hardware_goes_on(runtime):
    with Handheld(runtime=runtime, on=False) as probe:
        pin = probe.controls["ok"].button["pin"]
    with Handheld(runtime=runtime, files={"main.py": PROGRAM % pin}) as h:
        assert 0 < h.chip.light < 1
        pressed = h.now
        h.press("ok", ms=500, settle=False)
        *lines, still_held = h.console().splitlines()
        assert lines == ["before", "unwound", "MPY: soft reboot", "False 80000000 1 [0, 255] 0"]
        assert 400 < int(still_held) <= 500 - 45
        assert 540 <= h.now - pressed < 550
        assert (h.chip.light, h.chip.soft_resets) == (0, 1)
        assert "data/time" in h.files()
        h.power_cycle(on=False)
        assert h.chip.rtc_memory == b""


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_errors_and_a_failing_flash_carry_over(runtime):
    with Handheld(runtime=runtime, draw=False) as h:
        h.execute("app.screens.top.key = lambda key: 1 // 0")
        h.press("ok")
        h.fail_flash()
        h.execute("import machine; machine.soft_reset()")
        h.settle()
        assert (h.screen, h.errors) == ("title", 1)
        assert "ZeroDivisionError" in h.error_report()
        assert h.execute("result = app.settings.set('mute', True)") is False
