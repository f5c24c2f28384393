"""Mounts the two helpers that keep littlefs from being felt. Only they stay in memory, not this module."""

import sys

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App

_PACKAGES = const(("core", "firmware", "firmware.drivers", "firmware.games", "firmware.screens", "firmware.ui"))
_MOUNT_POINT = const("/m")  # it is short, because each module's path is kept as a name


def mount_finder() -> None:
    """Have all further modules of the project found by a `Finder`. It lasts until the next reset."""
    if sys.implementation.name != "micropython" or "steinreich.firmware.finder" in sys.modules:
        return
    import vfs

    from steinreich.firmware.finder import Finder

    finder = Finder()
    vfs.mount(finder, _MOUNT_POINT)  # pyright: ignore[reportArgumentType] (the stubs want a built-in kind)
    for number, name in enumerate(_PACKAGES):
        package = __import__("steinreich." + name, None, None, ("__name__",)).__dict__
        finder.packages.append(package["__name__"])
        package["__path__"] = "%s/%d" % (_MOUNT_POINT, number)


def remount(app: "App") -> None:
    """Mount the files again, on a `Flash` that polls. That slows reading a little, so it waits for the first pause.

    The files that are open stay on the old mount, which is safe because they are packs and never change.
    """
    from esp32 import Partition

    for part in Partition.find(Partition.TYPE_DATA, label="vfs"):  # stock MicroPython's name for its one partition
        import vfs

        from steinreich.firmware import finder
        from steinreich.firmware.drivers.flash import Flash

        finder.before_import = app.memory.sweep
        try:
            volume = vfs.VfsLfs2(Flash(part, app.buttons))  # pyright: ignore[reportArgumentType] (as above)
        except OSError:  # the owner has formatted it as FAT
            return
        vfs.umount("/")
        vfs.mount(volume, "/")
