import pytest

from steinreich.tools.sim.handheld import RUNTIMES, Handheld
from steinreich.tools.sim.protocol import FirmwareError, HardwareFault

IMPORTS = "import esp32, machine, os, time\nfrom machine import ADC, I2C, PWM, SPI, Pin\n"
BUS = "spi = SPI(2, baudrate=40_000_000, sck=Pin(18), mosi=Pin(23), miso=None)\n"
SELECT = "Pin(5, Pin.OUT, value=0); Pin(21, Pin.OUT, value=1)\n"


def run(source, board="devkit", runtime="cpython", **options):
    with Handheld(board, runtime, on=False, **options) as handheld:
        return handheld.execute(IMPORTS + source)


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("Pin(24)", "invalid pin"),
        ("Pin(40, Pin.IN)", "invalid pin"),
        ("Pin(35, Pin.OUT)", "only be input"),
        ("PWM(Pin(36))", "only be input"),
        ("PWM(Pin(4), freq=0)", "frequency"),
        ("ADC(Pin(5))", "invalid pin"),
        ("SPI(0)", "exist"),
        ("Pin(4, colour=1)", "TypeError"),
        ("Pin(4).blink", "AttributeError"),
        ("I2C(0, scl=Pin(22), sda=Pin(21)).readfrom_mem_into(0x75, 0x78, bytearray(1))", "OSError"),
        ("import typing", "ImportError"),
        ("import steinreich.tools.cli", "ImportError"),
    ],
)
def test_what_micropython_refuses_raises_in_the_firmware(source, error):
    with pytest.raises(FirmwareError, match=error):
        run(source)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("Pin(7, Pin.OUT)", "flash"),
        ("Pin(39, Pin.IN, Pin.PULL_UP)", "no internal pull"),
        ("SPI(2, baudrate=40_000_000, sck=Pin(18), mosi=Pin(19), miso=None)", "crashes"),
        ("SPI(2, miso=Pin(4))", "MISO"),
        (BUS + "spi.write(b'1')", "not an output"),
        (BUS + SELECT + "Pin(5)(1); spi.write(b'1')", "not selected"),
        (SELECT + "SPI(1, miso=None).write(b'1')", "does not have"),
        ("Pin(4, Pin.IN)(1)", "not an output"),
        ("PWM(Pin(4)).duty_u16(70000)", "duty"),
        ("machine.freq(100_000_000)", "no clock"),
        ("machine.lightsleep()", "nothing to wake"),
    ],
)
def test_what_would_crash_or_hang_is_a_fault(source, cause):
    with pytest.raises(HardwareFault, match=cause):
        run(source)


def test_a_card_on_the_same_bus_must_be_deselected():
    with pytest.raises(HardwareFault, match="pin 22"):
        run(BUS + SELECT + "spi.write(b'1')", "odroid-go")


def test_a_button_without_its_pull_up_reads_as_pressed():
    assert run("result = Pin(13, Pin.IN)(), Pin(13, Pin.IN, Pin.PULL_UP)()") == [0, 1]


def test_the_battery_is_only_seen_while_its_divider_is_on():
    source = "adc = ADC(Pin(34)); off = adc.read(); Pin(14, Pin.OUT, value=1); result = off, adc.read_uv() // 10000"
    assert run(source, "t-display", battery_mv=3810) == [0, 190]


def test_without_calibration_only_raw_readings_work():
    with Handheld("odroid-go", on=False, battery_mv=3584) as handheld:
        handheld.chip.adc_calibrated = False
        assert handheld.execute(IMPORTS + "result = ADC(Pin(36)).read_u16() >> 8") == 128
        with pytest.raises(FirmwareError, match=r"OSError\(-258"):
            handheld.execute(IMPORTS + "ADC(Pin(36)).read_uv()")


@pytest.mark.parametrize(
    ("calls", "sleeps_on"),
    [
        ([([14], 0)], True),
        ([([13], 0), ([14], 0)], False),
        ([([13], 0), ([], 0)], True),
        ([([13], 0), ([13], 1), ([14], 0)], True),
    ],
)
def test_a_wake_pin_stays_armed_at_its_latest_level(calls, sleeps_on):
    source = f"""
Pin(13, Pin.IN, Pin.PULL_DOWN), Pin(14, Pin.IN, Pin.PULL_UP)
import sim_machine
sim_machine.waiting = lambda asleep: None
for pins, level in {calls}:
    esp32.wake_on_gpio(pins, level)
    start = time.ticks_ms()
    machine.lightsleep(100)
result = time.ticks_diff(time.ticks_ms(), start)
"""
    assert run(source) == (100 if sleeps_on else 0)


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_time_entropy_and_faults_are_the_same_on_every_runtime(runtime):
    source = """
start = time.ticks_ms()
for _ in range(10):
    spi.write(bytes(5000))
wire = time.ticks_diff(time.ticks_ms(), start)
time.sleep_us(4_000_000)
now = time.ticks_ms()
result = wire, now < start, time.ticks_diff(now, start), time.ticks_add(now, -4010) == start, list(os.urandom(3))
"""
    entropy = run("result = list(os.urandom(3))", seed=5)
    assert run(BUS + SELECT + source, runtime=runtime, seed=5) == [10, True, 4010, True, entropy]
    assert entropy != run("result = list(os.urandom(3))", seed=6)
    with pytest.raises(HardwareFault):
        run("Pin(6, Pin.IN)", runtime=runtime)


WRITE = """
start = time.ticks_ms()
try:
    with open("/file", "wb") as file:
        file.write(bytes(3000))
    result = time.ticks_diff(time.ticks_ms(), start)
except OSError as error:
    result = -error.errno
"""


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_the_flash_takes_time_and_can_fail_or_fill_up(runtime):
    with Handheld(runtime=runtime, on=False) as handheld:
        assert 45 < handheld.execute(IMPORTS + WRITE) < 200
        assert handheld.files("/")["file"] == bytes(3000)
        handheld.fail_flash()
        assert handheld.execute(IMPORTS + WRITE) == -5
        handheld.power_cycle(on=False)
        handheld.fill_flash()
        assert handheld.execute(IMPORTS + WRITE.replace("/file", "/other")) == -28
