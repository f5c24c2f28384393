"""Amethyst Trail on screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:  # the type checker holds the game to what the shared screens expect
    from steinreich.firmware.games.amethyst import figures, play, setup
    from steinreich.firmware.protocols import FiguresModule, PlayModule, SetupModule

    _setup: SetupModule = setup
    _play: PlayModule = play
    _figures: FiguresModule = figures
