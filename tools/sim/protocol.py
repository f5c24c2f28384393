"""What passes between the host and the simulator's device half (tools/device/sim_*.py).

The device posts events of six 32-bit words (event, slot, value, size of the data, ms, µs) and their data. The host
sends orders and replies as 32-bit words, and text as a length and JSON.
"""

import json
import struct
from typing import Any

CALL, SPI, LEVEL, DUTY, TONE, CLOCK, I2C, DONE, ANSWER, PROGRAM, ERASE, MARK = range(1, 13)
RUN, EXECUTE, COLLECT, WEIGH = range(1, 5)
TICK, KEY, POLL, TICKED, NAP, PAINT, READS = range(7)  # the kinds of MARK

EVENT = struct.Struct("6i")
HIGH = 4095  # a pin's level is a 12-bit ADC reading

Data = bytes | memoryview


class HardwareFault(Exception):
    """The firmware did something that would crash, hang or garble real hardware."""


class FirmwareError(Exception):
    """The firmware stopped with an exception that it did not catch, or never came to rest."""


def words(*values: int) -> bytes:
    return struct.pack(f"{len(values)}i", *values)


def text(value: Any) -> bytes:
    data = json.dumps(value).encode()
    return words(len(data)) + data
