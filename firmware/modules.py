"""Importing by name, and giving the memory back."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Called before each import. Code lives long, so the app tidies the heap first and it fills the low holes.
make_room: "Any" = int


def load(name: str, size: int = 0) -> "Any":
    """The module `steinreich.<name>`. `size` warns of one that takes much heap."""
    name = "steinreich." + name
    if name not in sys.modules:
        make_room(size)
        __import__(name)
    return sys.modules[name]


def release(name: str) -> None:
    """Forget every module whose name starts with `steinreich.<name>`. Code in use lives on until it is not."""
    name = "steinreich." + name
    for loaded in [loaded for loaded in sys.modules if loaded.startswith(name)]:
        del sys.modules[loaded]
        parent, _, child = loaded.rpartition(".")
        if parent in sys.modules and hasattr(sys.modules[parent], child):
            delattr(sys.modules[parent], child)
