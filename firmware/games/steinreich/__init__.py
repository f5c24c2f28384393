"""Steinreich on screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:  # the type checker holds the game to what the shared screens expect
    from steinreich.firmware.games.steinreich import figures, play, setup, tutorial
    from steinreich.firmware.protocols import FiguresModule, PlayModule, SetupModule, TutorialModule

    _setup: SetupModule = setup
    _play: PlayModule = play
    _figures: FiguresModule = figures
    _tutorial: TutorialModule = tutorial
