"""What passes between the host and the simulator's device half (tools/device/sim_*.py).

The device posts events of six 32-bit words (event, slot, value, size of the data, ms, µs) and their data. The host
sends orders and replies as 32-bit words, and text as a length and JSON.
"""

import json
import struct
from typing import Any

from steinreich.tools.device.sim_codes import *  # noqa: F403 (the events and orders are part of this module)

EVENT = struct.Struct("6i")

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
