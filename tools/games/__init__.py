"""Each game's room on the host. docs/extending.md says what its modules define."""

import importlib
from pathlib import Path
from types import ModuleType

from steinreich import core, firmware
from steinreich.tools.errors import UserError

_LAYERS = {"core": Path(core.__path__[0]), "firmware": Path(firmware.__path__[0])}
_WITHOUT_DEFAULT = (
    "core/{id}/facts.py",
    "core/{id}/rules.py",
    "core/{id}/bot.py",
    "firmware/games/{id}/play.py",
    "firmware/games/{id}/texts/en.toml",
    "firmware/games/{id}/art/{id}_cover.txt",
)


def room(game_id: str, name: str) -> ModuleType | None:
    """A game's `notation`, `pilot`, `tournament` or `pictures`, or None if it has no such file."""
    package = f"{__name__}.{game_id}"
    try:
        return importlib.import_module(f"{package}.{name}")
    except ModuleNotFoundError as error:
        if error.name in (package, f"{package}.{name}"):
            return None
        raise  # the file is there, and one of its own imports has failed


def require_files(game_id: str) -> None:
    """Raise a `UserError` that names each file which the game lacks and for which there is no default."""
    paths = [Path(pattern.format(id=game_id)) for pattern in _WITHOUT_DEFAULT]
    missing = [path.as_posix() for path in paths if not _LAYERS[path.parts[0]].joinpath(*path.parts[1:]).is_file()]
    if missing:
        raise UserError(f"the game '{game_id}' lacks {', '.join(missing)}; see docs/extending.md")
