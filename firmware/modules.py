"""Importing by name, and giving the memory back."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> "Any":
    """The module `steinreich.<name>`."""
    name = "steinreich." + name
    if name not in sys.modules:
        gc.collect()  # code lives long: let it fill the low holes instead of splitting the free space
        __import__(name)
    return sys.modules[name]


def release(name: str) -> None:
    """Forget `steinreich.<name>` and all below it. Code that is still in use lives on until it is not."""
    name = "steinreich." + name
    for loaded in [loaded for loaded in sys.modules if (loaded + ".").startswith(name + ".")]:
        del sys.modules[loaded]
        parent, _, child = loaded.rpartition(".")
        if parent in sys.modules and hasattr(sys.modules[parent], child):
            delattr(sys.modules[parent], child)
