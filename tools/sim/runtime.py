"""What the simulator needs from whatever runs the firmware."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from steinreich.tools.sim import protocol
from steinreich.tools.sim.protocol import Data

PATIENCE_SECONDS = 600  # of real time, before firmware that does not report counts as hanging

Handler = Callable[[int, int, int, Data, int], bytes | None]  # event, slot, value, data, µs; returns the reply


class Runtime(ABC):
    """Starts with the firmware not yet imported, and stands still except inside `order`."""

    @abstractmethod
    def order(self, order: bytes) -> None:
        """Send an order, and pass events to the handler until the device reports that it is done."""

    @abstractmethod
    def console(self) -> str:
        """What the firmware printed."""

    @abstractmethod
    def close(self) -> None:
        """Cut the power."""

    def fail_flash(self, failing: bool) -> None:
        self.order(protocol.words(protocol.EXECUTE) + protocol.text(f"import sim_unix; sim_unix.failing = {failing}"))
