"""Each game's room on the host. docs/extending.md says what its modules define."""

import importlib
from types import ModuleType


def room(game_id: str, name: str) -> ModuleType:
    """One of a game's modules: `notation`, `pilot`, `tournament` or `pictures`."""
    return importlib.import_module(f"{__name__}.{game_id}.{name}")
