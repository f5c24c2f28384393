"""Shared by the tests that run the whole firmware."""

from steinreich.tools import build
from steinreich.tools.bench import plans
from steinreich.tools.sim import autoplay


def whole_game(board, game):
    """The gestures of a game with the most seats. Boards with a D-pad and the same screen take the same ones."""
    return plans.among_people("devkit" if board == "odroid-go" else board, game)


def play(handheld, gestures):
    for _ in autoplay.follow(handheld, gestures):
        pass
    assert handheld.errors == 0, handheld.error_report()


def viper_modules():
    return [
        "steinreich." + name.removesuffix(".py").replace("/", ".")
        for name, path in build.device_sources().items()
        if build.has_viper(path.read_text(encoding="utf-8"))
    ]
