"""What the screen tells by itself: a computer's turn, and the news between turns. It is loaded only for those."""

from steinreich.core.cleocatra.actions import kind_of
from steinreich.core.cleocatra.layout import EXPLORE, EXTRA, FETCH, HERD, PASS, PLACE, POST, RESCUE, SECOND, SWAP
from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.firmware.games.cleocatra.questions import name_of, points_for
from steinreich.firmware.games.cleocatra.steps import KIND_STEP, TARGET_STEP, TILE_STEP
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE
from steinreich.firmware.ui.theme import BOLD, CENTER, GOLD, NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.view import View
    from steinreich.firmware.games.cleocatra.play import Screen
    from steinreich.firmware.protocols import Task
    from steinreich.firmware.ui.canvas import Canvas

_STEP_MS = const(700)
_SUM_MS = const(1800)
_NEWS_MS = const(1000)
_BETWEEN_TURNS = b"; "
_BESIDE_RECAP = const(22)  # the pixels of the top line that its emblem and its margins take


def act_out(play: "Screen", actions: list[int]) -> "Task":
    """Move the cursor as a person would have for these actions."""
    for action in actions:
        kind = kind_of(action)
        play.step = KIND_STEP if kind in (EXPLORE, PASS) else TILE_STEP
        play.cursor = action
        play.prompt = play.session.name(play.preview.seat) + b": " + name_of(action)
        if kind not in (PLACE, POST, FETCH):  # these only finish another action
            _add_to_recap(play, action)
        yield _SUM_MS if kind == RESCUE else _STEP_MS
        if kind in (HERD, SWAP):
            play.step = TARGET_STEP
            yield _STEP_MS
        if action != actions[-1]:
            play.look_ahead(play.preview.after([action]))


def _add_to_recap(play: "Screen", action: int) -> None:
    """Note an action for the next person to read. The oldest turns give way when the top line is full."""
    view, g = play.preview, play.app.canvas
    points = points_for(view, action)
    words = name_of(action) + (b" +%d" % points if points else b"")
    turns = play.recap.split(_BETWEEN_TURNS) if play.recap else []
    if turns and view.stage == SECOND:
        turns[-1] += b", " + words
    else:
        turns.append(play.session.name(view.seat) + b": " + words)
    while len(turns) > 1 and g.measure(_BETWEEN_TURNS.join(turns)) > g.width - _BESIDE_RECAP:
        turns.pop(0)
    play.recap = _BETWEEN_TURNS.join(turns)


def announce(play: "Screen", before: "View") -> bool:
    """Start to tell what has happened since an earlier view, or say False if there is nothing to tell."""
    view = play.view
    news = []
    if view.scores != before.scores:
        news.append(tr("scored", play.session.name(before.seat), view.gains[before.seat]))
        play.app.power.beep(COLLECT_TUNE)
    if view.last_round() and not before.last_round() and view.seat != TABLE:
        news.append(tr("last_round"))
    if view.stage == EXTRA and before.stage != EXTRA:
        news.append(tr("lucky", play.session.name(view.seat)))
    if view.passes == view.seats:
        news.append(tr("all_passed"))
    if news:
        play.news = news[0]  # the new position and its plate appear in one picture
        play.actor = lambda g: _draw_news(g, play)
        play.task = _tell(play, news)
    return bool(news)


def _draw_news(g: "Canvas", play: "Screen") -> None:
    """The news stands on a gold plate at the foot of the board."""
    play.draw_whose_turn(g)
    right = play.panel.x
    width = g.measure(play.news, BOLD) + 16
    g.rect((right - width) // 2, g.bottom - 26, width, 22, GOLD, 4)
    g.text(play.news, right // 2, g.bottom - (21 if g.small else 23), NIGHT, BOLD | CENTER)


def _tell(play: "Screen", news: list[bytes]) -> "Task":
    for text in news:
        play.news = text
        yield _NEWS_MS
    play.advance()
