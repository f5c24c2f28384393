"""What everybody must have time to read, even with animations off: a computer's arrow, and how a turn has ended."""

from steinreich.core.compat import const
from steinreich.core.game import NOBODY
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import COIN, SHIFT
from steinreich.core.labyrinth.view import shift_parts
from steinreich.firmware.games.labyrinth.steps import FINDING, SHIFTING, WALKING
from steinreich.firmware.tunes import COLLECT_TUNE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.labyrinth.play import Screen as PlayScreen
    from steinreich.firmware.protocols import Animation, Task

_PAUSE_MS = const(500)
_FOUND_MS = const(1300)


def point(play: "PlayScreen", action: int) -> "Task":
    """Point at a computer's arrow. Its shift and its walk are shown once they are saved."""
    if play.view.step == SHIFT:
        play.arrow = shift_parts(action)[0]
        play.step = SHIFTING
        yield _PAUSE_MS


def replay(play: "PlayScreen", first_action: int) -> None:
    """Show what has not yet been seen of a saved turn, and go on."""

    def frames() -> "Animation":
        from steinreich.firmware.games.labyrinth import motion

        return motion.turn(play, play.view_of())

    if play.view.step == COIN:
        play.advance()
        return
    if play.staged:
        play.step = WALKING
    else:  # a computer's shift
        play.stage_shift(shift_parts(first_action)[1])
        play.sliding = True
    play.animate(frames, lambda: _arrive(play))


def _arrive(play: "PlayScreen") -> None:
    """Put the pawn where its saved walk has ended, and show what it has found there."""
    after, seat, preview = play.view_of(), play.seat, play.preview
    play.stand_still()
    play.trail = maze.route(preview.paths, preview.pawns[seat], after.pawns[seat])
    preview.pawns[seat] = after.pawns[seat]
    play.found = after.walk_find
    play.step = FINDING if play.found else WALKING
    if after.night:  # a lone player's day card is gone, and the menu must not cut the news of nightfall short
        play.private = NOBODY
    if play.found:
        play.view.left[seat] -= 1  # the panel counts it now, ahead of the next view
        play.app.power.beep(COLLECT_TUNE)
        play.task = _linger(play, _FOUND_MS)
    elif play.session.human(seat):
        _go_on(play)
    else:
        play.task = _linger(play, _PAUSE_MS)


def _linger(play: "PlayScreen", ms: int) -> "Task":
    yield ms
    _go_on(play)


def _go_on(play: "PlayScreen") -> None:
    was_day = not play.view.night
    play.advance()
    if was_day and play.view.night:
        from steinreich.firmware.screens import notice

        play.app.screens.push(notice.Screen(play.app, "night_falls"))
