"""The ESP32's peripherals as MicroPython sets them up. Each takes the real arguments and refuses what the chip does.

What MicroPython reports as an exception is raised to the firmware. What would crash or hang is a `HardwareFault`.
"""

from typing import Any, Protocol

from steinreich.tools.sim.protocol import HardwareFault

IN, OUT, OPEN_DRAIN = 1, 3, 7
PULL_DOWN, PULL_UP = 1, 2
PIN_COUNT = 40
_ABSENT = {20, 24, 28, 29, 30, 31}
_FLASH = range(6, 12)
_INPUT_ONLY = range(34, 40)
_ADC = {0, 2, 4, 12, 13, 14, 15, 25, 26, 27, *range(32, 40)}
# By attenuation, for a chip with the nominal reference: the voltage that reads as 0, and the span above it.
ADC_FLOOR_MV = (75, 78, 107, 142)
ADC_SPAN_MV = (964, 1280, 1770, 3300)
ATTN_11DB = 3
_OWN_PINS = {1: (14, 13, 12), 2: (18, 23, 19)}  # SCK, MOSI, MISO
_BUS_HZ = 80_000_000
_ROUTED_HZ = _BUS_HZ // 3
_MAX_PWM_HZ = 40_000_000
_KEEP: Any = object()


class Wiring(Protocol):
    """What a part needs of the chip that it belongs to."""

    bus: dict[str, Any]
    wired: set[Any]
    adc_calibrated: bool

    def pin(self, given: Any) -> Any: ...

    def pin_changed(self, pin: Any) -> None: ...


class Part:
    methods: tuple[str, ...] = ()  # those that the device half passes on
    for_device: Any = None  # what the device half needs to know to do its share

    def require(self, name: str) -> None:
        if name not in self.methods:
            raise AttributeError(f"the simulator's {type(self).__name__} has no {name}")


class Pin(Part):
    methods = ("init",)

    def __init__(self, chip: Wiring, number: int) -> None:
        self._chip, self.number = chip, number
        self.mode: int | None = None
        self.pull: int | None = None
        self.latch = 0
        self.held = False
        self.pwm: PWM | None = None
        self.for_device = number not in (chip.bus["dc"], chip.bus["cs"])

    @property
    def drives(self) -> bool:
        return self.mode in (OUT, OPEN_DRAIN)

    def init(
        self,
        mode: int | None = None,
        pull: int | None = _KEEP,
        *,
        value: Any = None,
        drive: Any = None,
        hold: Any = None,
    ) -> None:
        if self.number in _FLASH and mode is not None:
            raise HardwareFault(f"pin {self.number} belongs to the flash; using it hangs the chip")
        if mode not in (None, IN, OUT, OPEN_DRAIN):
            raise ValueError("invalid pin mode")
        if mode in (OUT, OPEN_DRAIN):
            self.must_drive()
        if pull in (PULL_UP, PULL_DOWN) and self.number in _INPUT_ONLY:
            raise HardwareFault(f"pin {self.number} has no internal pull resistors")
        if hold is not None:
            self.held = bool(hold)
        if mode is None and pull is _KEEP and value is None:
            return
        if mode is not None:
            self.mode, self.pwm = mode, None
        if pull is not _KEEP:
            self.pull = pull
        if value is not None:
            self.latch = int(bool(value))
        self._chip.pin_changed(self)

    def must_drive(self) -> None:
        if self.number in _INPUT_ONLY:
            raise ValueError("pin can only be input")
        if self.number in _FLASH:
            raise HardwareFault(f"pin {self.number} belongs to the flash; using it hangs the chip")


def is_pin(number: Any) -> bool:
    return isinstance(number, int) and 0 <= number < PIN_COUNT and number not in _ABSENT


class SPI(Part):
    def __init__(
        self,
        chip: Wiring,
        id: int,
        baudrate: int = 500_000,
        *,
        polarity: int = 0,
        phase: int = 0,
        sck: Any = _KEEP,
        mosi: Any = _KEEP,
        miso: Any = _KEEP,
    ) -> None:
        if id not in _OWN_PINS:
            raise ValueError(f"SPI({id}) doesn't exist")
        own = _OWN_PINS[id]
        pins = [
            default if given is _KEEP else None if given is None else chip.pin(given).number
            for given, default in zip((sck, mosi, miso), own, strict=True)
        ]
        for number in pins[:2]:
            chip.pin(number).must_drive()
        self.pins, self.mode = pins, (polarity, phase)
        if pins[2] in chip.wired:
            raise HardwareFault(f"SPI claims pin {pins[2]} for MISO, which the board uses; pass miso=None")
        self.hz = _BUS_HZ // max(1, round(_BUS_HZ / baudrate))
        if self.hz > _ROUTED_HZ and (pins[0], pins[1]) != own[:2]:
            raise HardwareFault(f"SPI at {self.hz / 1e6:g} MHz on pins that are not the bus's own crashes the chip")
        self.reaches_panel = pins[:2] == [chip.bus["sck"], chip.bus["mosi"]] and polarity == phase
        self.for_device = chip.bus["dc"], chip.bus["cs"], max(1, round(self.hz / 100_000))


class PWM(Part):
    methods = ("init", "deinit", "freq", "duty_u16")

    def __init__(self, chip: Wiring, pin: Any, *, freq: int = 5000, duty_u16: int = 32768) -> None:
        self._chip, self.pin = chip, chip.pin(pin)
        self.pin.must_drive()
        self.hz = self.duty = 0
        self.init(freq=freq, duty_u16=duty_u16)

    def init(self, *, freq: int | None = None, duty_u16: int | None = None) -> None:
        self.pin.pwm = self
        self.change(self.hz if freq is None else freq, self.duty if duty_u16 is None else duty_u16)

    def change(self, hz: int, duty: int) -> None:
        if self.pin.pwm is not self:
            raise RuntimeError("PWM is inactive")
        if not 1 <= hz <= _MAX_PWM_HZ:
            raise ValueError("frequency must be from 1Hz to 40MHz")
        if not 0 <= duty <= 1 << 16:
            raise ValueError("duty_u16 must be from 0 to 65536")
        self.hz, self.duty = hz, duty
        self._chip.pin_changed(self.pin)

    def deinit(self) -> None:
        self.pin.pwm = None
        self._chip.pin_changed(self.pin)

    def freq(self) -> int:
        return self.hz

    def duty_u16(self) -> int:
        return self.duty


class ADC(Part):
    def __init__(self, chip: Wiring, pin: Any, *, atten: int = ATTN_11DB) -> None:
        number = chip.pin(pin).number
        if number not in _ADC:
            raise ValueError("invalid pin")
        if atten not in range(len(ADC_SPAN_MV)):
            raise ValueError("invalid attenuation")
        self.for_device = number, ADC_FLOOR_MV[atten], ADC_SPAN_MV[atten], chip.adc_calibrated


class I2C(Part):
    def __init__(
        self, chip: Wiring, id: int, *, scl: Any, sda: Any, freq: int = 400_000, timeout: int = 50_000
    ) -> None:
        if id not in (0, 1):
            raise ValueError(f"I2C({id}) doesn't exist")
        self.scl, self.sda = chip.pin(scl), chip.pin(sda)
        self.scl.must_drive()
        self.sda.must_drive()
