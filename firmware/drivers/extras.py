"""Builds the parts that play can do without: the speaker and the battery's gauge. Needed only at boot."""

from time import sleep_ms

from machine import ADC, I2C, PWM, Pin

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.drivers.buttons import Buttons
    from steinreich.firmware.drivers.sound import Sound
    from steinreich.firmware.protocols import CellWires, ChargerWires, Gauge, SoundWires

_SOUND_HZ = const(1000)  # unlike the lamp's, so that the two get separate timers
_LOW_CELL = const(10)
_LAST_QUARTER = const(25)


def make_sound(wires: "SoundWires | None", buttons: "Buttons") -> "Sound | None":
    """None if the board has no speaker, or it fails."""
    if not wires:
        return None
    try:
        from steinreich.firmware.drivers.sound import Sound

        enable = _enable(wires, 0)
        return Sound(PWM(Pin(wires["pin"], Pin.OUT, value=0), freq=_SOUND_HZ, duty_u16=0), enable, buttons)
    except Exception:
        return None


def make_gauge(wires: "CellWires | ChargerWires | None") -> "tuple[Gauge | None, int]":
    """The gauge, or None if the board has none or it fails, and the percentage at which to warn."""
    if not wires:
        return None, 0
    try:
        return (_charger_gauge(wires), _LAST_QUARTER) if "chip" in wires else (_cell_gauge(wires), _LOW_CELL)
    except Exception:
        return None, 0


def _charger_gauge(wires: "ChargerWires") -> "Gauge | None":
    from steinreich.firmware.drivers import ip5306

    gauge = ip5306.gauge(I2C(0, scl=Pin(wires["scl"]), sda=Pin(wires["sda"]), freq=100_000))
    return gauge if gauge() >= 0 else None  # a charger without I2C: asking again would only stall the buttons


def _cell_gauge(wires: "CellWires") -> "Gauge":
    from steinreich.firmware.drivers import cell

    if _enable(wires, 1):
        sleep_ms(2)
    return cell.gauge(ADC(Pin(wires["adc"]), atten=ADC.ATTN_11DB), wires["divider"])


def _enable(wires: "SoundWires | CellWires", level: int) -> "Pin | None":
    number = wires.get("enable")
    return None if number is None else Pin(number, Pin.OUT, value=level)
