"""Mounts the file system again on `flash.Flash`. That slows reading a little, so it waits for the first pause."""

from esp32 import Partition

from steinreich.firmware.drivers.flash import Flash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Buttons


def remount(buttons: "Buttons") -> None:
    """The files that are open stay on the old mount, which is safe because they are packs and never change."""
    for part in Partition.find(Partition.TYPE_DATA, label="vfs"):  # stock MicroPython's name for its one partition
        import vfs

        try:
            volume = vfs.VfsLfs2(Flash(part, buttons))  # pyright: ignore[reportArgumentType] (the stubs want a subclass)
        except OSError:  # the owner has formatted it as FAT
            return
        vfs.umount("/")
        vfs.mount(volume, "/")
