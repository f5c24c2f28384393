"""Professor Penguin's answer to a try: her reply on the mat, and then the reason."""

from steinreich.core.steinreich.layout import TURNS_IN_ALL
from steinreich.core.steinreich.puzzle_layout import HAUL, SAFE
from steinreich.firmware.tunes import CHIME_TUNE, REFUSE_TUNE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.steinreich.puzzle import Puzzle
    from steinreich.core.steinreich.puzzle_verdict import Verdict
    from steinreich.firmware.games.steinreich.puzzle_play import Screen as Table
    from steinreich.firmware.protocols import Task


def _reason(puzzle: "Puzzle", verdict: "Verdict") -> "tuple[str, tuple[int, ...]]":
    """A text's name, and its values."""
    mine, theirs = verdict.mine, verdict.theirs
    if puzzle.kind == HAUL:
        return "haul_right" if verdict.right else "haul_short" if mine else "haul_nothing", (mine, puzzle.value)
    if puzzle.kind == SAFE:
        right = "safe_right" if theirs else "safe_clean"
        return right if verdict.right else "safe_short", (mine, theirs, mine - theirs, puzzle.value)
    over = puzzle.turns + 1 + bool(verdict.reply) == TURNS_IN_ALL
    if verdict.right:
        return "endgame_won" if over else "endgame_winning", ()
    return "endgame_lost" if over else "endgame_losing", (mine, theirs)


def _fetch_the_next(play: "Table") -> None:
    from steinreich.firmware.games.steinreich import puzzle_acts

    play.following = puzzle_acts.following(play)


def _judge(play: "Table") -> "Task":
    yield None  # the try is shown first
    play.parts = ()
    play.app.memory.make_room()
    if play.right:
        _fetch_the_next(play)
        yield None
        play.app.memory.make_room()
    from steinreich.core.steinreich.puzzle_verdict import judge

    yield None  # loading took long, so the buttons come first
    verdict = yield from judge(play.puzzle, play.tried)
    play.card = _reason(play.puzzle, verdict)
    if verdict.reply:
        play.commit(verdict.reply)
    else:
        play.advance()


def answer(play: "Table") -> None:
    """Start to judge the try or, once that is done and the reply has been played, show the card."""
    if not play.card:
        play.task = _judge(play)
        return
    play.talking = True
    play.app.power.beep(CHIME_TUNE if play.right else REFUSE_TUNE)
    play.app.guard.hesitate()  # a tap that was meant to skip the animation must not skip the reason
    if play.unsaved:
        from steinreich.firmware.screens import notice

        play.unsaved = False
        play.app.screens.push(notice.Screen(play.app, "progress_unsaved"))
