"""The modules that a game has in firmware/games/<id>/, by the game's id. Each is imported when it is asked for."""

from steinreich.core.games import module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import FiguresModule, PlayModule, SetupModule, TutorialModule


def setup(game_id: str) -> "SetupModule":
    return module("firmware.games.%s.setup" % game_id)


def play(game_id: str) -> "PlayModule":
    return module("firmware.games.%s.play" % game_id)


def figures(game_id: str) -> "FiguresModule":
    return module("firmware.games.%s.figures" % game_id)


def tutorial(game_id: str) -> "TutorialModule":
    return module("firmware.games.%s.tutorial" % game_id)
