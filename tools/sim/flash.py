"""The flash chip's file-system part: its bytes, and a journal of writes to replay a power cut from."""

from collections.abc import Iterator
from typing import NamedTuple

from littlefs import LittleFS

from steinreich.tools.build import BLOCK_SIZE, LITTLEFS, Blocks, write_files
from steinreich.tools.sim.protocol import Data, HardwareFault

_ERASED = b"\xff" * BLOCK_SIZE


class Write(NamedTuple):
    """Bytes put at an address. An erase puts a block of 0xFF."""

    address: int
    data: bytes

    @property
    def is_erase(self) -> bool:
        return len(self.data) == BLOCK_SIZE and self.data == _ERASED

    def apply(self, image: bytearray, share: float = 1.0) -> None:
        """Carry the write out, or only its first `share` as when the power fails."""
        done = self.data[: int(len(self.data) * share)]
        image[self.address : self.address + len(done)] = done


class Flash:
    def __init__(self, image: bytes) -> None:
        self.image = bytearray(image)
        self.journal: list[Write] = []

    def program(self, block: int, offset: int, data: Data) -> None:
        address = block * BLOCK_SIZE + offset
        if self.image[address : address + len(data)] != _ERASED[: len(data)]:
            raise HardwareFault(f"flash block {block} is programmed without being erased")
        self._write(Write(address, bytes(data)))

    def erase(self, block: int) -> None:
        self._write(Write(block * BLOCK_SIZE, _ERASED))

    def _write(self, write: Write) -> None:
        write.apply(self.image)
        self.journal.append(write)

    def add(self, files: dict[str, bytes]) -> None:
        """Put files in while the power is off."""
        volume = mount(Blocks(self.image))
        write_files(volume, files)
        volume.unmount()

    def files(self, folder: str = "/") -> dict[str, bytes]:
        """The files below a folder, by their paths without the leading slash."""
        return dict(_walk(mount(Blocks(self.image)), folder))


def mount(blocks: Blocks) -> LittleFS:
    volume = LittleFS(blocks, mount=False, block_count=len(blocks.buffer) // BLOCK_SIZE, **LITTLEFS)
    volume.mount()
    return volume


def _walk(volume: LittleFS, top: str) -> Iterator[tuple[str, bytes]]:
    if top.strip("/") and top.strip("/").split("/")[0] not in volume.listdir("/"):
        return
    for folder, _, names in volume.walk(top):
        for name in names:
            path = f"{folder.rstrip('/')}/{name}"
            with volume.open(path, "rb") as file:
                yield path.lstrip("/"), bytes(file.read())
