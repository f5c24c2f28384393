"""Importing by name, and giving the memory back."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

between: "Any" = int  # called around each import, which is slow; the app polls its buttons here


def load(name: str) -> "Any":
    """The module `steinreich.<name>`."""
    name = "steinreich." + name
    if name not in sys.modules:
        gc.collect()  # code lives long: let it fill the low holes instead of splitting the free space
        between()
        __import__(name)
        between()
    return sys.modules[name]


def release(name: str) -> None:
    """Forget every module whose name starts with `steinreich.<name>`. Code in use lives on until it is not."""
    name = "steinreich." + name
    for loaded in [loaded for loaded in sys.modules if loaded.startswith(name)]:
        del sys.modules[loaded]
        parent, _, child = loaded.rpartition(".")
        if parent in sys.modules and hasattr(sys.modules[parent], child):
            delattr(sys.modules[parent], child)
