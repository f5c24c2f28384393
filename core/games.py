"""The one list of games, and the way to their modules. An id names a folder in each layer, such as `core/<id>`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.core.game import Facts
    from steinreich.core.protocols import Bot, Rules, View

GAME_IDS: "tuple[str, ...]" = ("steinreich", "amethyst", "labyrinth", "cleocatra")


def module(name: str) -> "Any":
    """Import `steinreich.<name>`. Callers say which protocol it follows."""
    return __import__("steinreich." + name, None, None, ("__name__",))


def facts(game_id: str) -> "Facts":
    return module("core.%s.facts" % game_id).FACTS


def rules(game_id: str) -> "Rules[View]":
    return module("core.%s.rules" % game_id).Game


def bot(game_id: str) -> "Bot[View]":
    return module("core.%s.bot" % game_id)
