"""The modules that a game has in firmware/games/<id>/, by the game's id. Each is imported when it is asked for."""

from steinreich.core.games import module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from steinreich.firmware.protocols import CoachModule, FiguresModule, PlayModule, PuzzlesModule, SetupModule


def _optional(name: str) -> "Any":
    """The module, or None if there is no such file. An import that fails inside it names another module."""
    try:
        return module(name)
    except ImportError as error:
        if not str(error).endswith(name + "'"):
            raise


def setup(game_id: str) -> "SetupModule":
    return _optional("firmware.games.%s.setup" % game_id) or module("firmware.default_setup")


def play(game_id: str) -> "PlayModule":
    return module("firmware.games.%s.play" % game_id)


def figures(game_id: str) -> "FiguresModule | None":
    return _optional("firmware.games.%s.figures" % game_id)


def puzzles(game_id: str) -> "PuzzlesModule":
    return module("firmware.games.%s.puzzles" % game_id)


def coach(game_id: str) -> "CoachModule":
    return module("firmware.games.%s.coach" % game_id)
