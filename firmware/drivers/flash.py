"""Stands between littlefs and the flash, to poll the buttons in the middle of long operations.

About one save in a hundred has littlefs read every folder in search of free blocks, which outlasts a tap.
"""

from errno import EIO

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Buttons, Partition

_READS_A_POLL = const(128)


class Flash:
    """Ctrl-C can land in these methods, and leaves littlefs half-way through something.

    Nothing is written after that until the next reset, so for the files it is like a power cut.
    """

    def __init__(self, part: "Partition", buttons: "Buttons") -> None:
        self._part = part
        self._buttons = buttons
        self._count = 0  # of reads
        self._busy = 0  # calls that have begun and not ended

    def readblocks(self, block: int, data: bytearray, offset: int) -> object:
        self._busy += 1
        self._count = (self._count + 1) % _READS_A_POLL
        if not self._count:
            self._buttons.poll()
        self._busy -= 1
        return self._part.readblocks(block, data, offset)

    def writeblocks(self, block: int, data: bytearray, offset: int) -> object:
        self._busy += 1
        status = self._part.writeblocks(block, data, offset) if self._busy == 1 else -EIO
        self._busy -= 1
        return status

    def ioctl(self, request: int, block: int) -> object:
        """Among the requests is the slow one, to erase a block."""
        self._busy += 1
        self._buttons.poll()
        status = self._part.ioctl(request, block) if self._busy == 1 else -EIO
        self._busy -= 1
        return status
