"""Runs on a board, sent through the raw REPL. Each function prints Python literals for the host.

Paths are relative to the current folder, which on a board is the root.
"""

import binascii
import gc
import hashlib
import os
import sys

_IS_FOLDER = 0x4000


def facts() -> None:
    import machine

    gc.collect()
    block, _, blocks, free = os.statvfs(".")[:4]
    found = {
        "platform": sys.platform,
        "version": sys.implementation.version[:3],
        "machine": getattr(sys.implementation, "_machine", ""),
        "mpy": getattr(sys.implementation, "_mpy", 0),
        "mac": binascii.hexlify(machine.unique_id(), ":").decode() if hasattr(machine, "unique_id") else "unknown",
        "free_heap": gc.mem_free(),
        "files_size": block * blocks,
        "files_free": block * free,
    }
    print(repr(found))


def hashes(folder: str = "") -> None:
    """A line for each file: its path and the start of its SHA-256, or None for one that cannot be read."""
    buffer = memoryview(bytearray(512))
    for entry in list(os.ilistdir(folder)):
        path = folder + "/" + entry[0] if folder else entry[0]
        if entry[1] & _IS_FOLDER:
            hashes(path)
            continue
        try:
            digest = hashlib.sha256()
            with open(path, "rb") as file:
                while size := file.readinto(buffer):
                    digest.update(buffer[:size])
            print(repr((path, binascii.hexlify(digest.digest()[:8]).decode())))
        except OSError:
            print(repr((path, None)))


def make_folders(path: str) -> None:
    parts = path.split("/")
    for depth in range(1, len(parts)):
        try:
            os.mkdir("/".join(parts[:depth]))
        except OSError:
            pass  # it exists; any other fault shows when the file is written


def move(source: str, target: str) -> None:
    """In littlefs a rename is all or nothing, and replaces the target."""
    make_folders(target)
    os.rename(source, target)


def remove(path: str) -> None:
    """Removes a file, and the folders that it leaves empty."""
    os.remove(path)
    try:
        while path := path.rpartition("/")[0]:
            os.rmdir(path)
    except OSError:
        pass


def remove_folder(folder: str) -> None:
    """Removes a flat folder, if it is there."""
    if folder in os.listdir():
        for name in os.listdir(folder):
            os.remove(folder + "/" + name)
        os.rmdir(folder)
