"""The coach's task: it judges the game, and then gets ready to show the costliest turns."""

from steinreich.core.game import HARD
from steinreich.core.games import module
from steinreich.core.steinreich.rules import Game
from steinreich.firmware.ui.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.steinreich.view import View
    from steinreich.firmware.games.steinreich.coach import Screen as Coach
    from steinreich.firmware.protocols import Task


def work(coach: "Coach") -> "Task":
    yield None  # the empty graph is shown before the search is loaded
    try:
        dealt = yield from _deal(coach)
        yield from _analyse(coach, dealt)
    except ValueError:
        coach.app.notices.append("lost_log")
        coach.leave()
        return
    coach.task = _offer_the_turns(coach, dealt)  # a task of its own, for this one would hold on to the search
    yield None


def _load(*names: str) -> "Task":
    """Import modules of the core one at a time, for all at once would keep the buttons waiting."""
    for name in names:
        module("core.steinreich." + name)
        yield None


def _deal(coach: "Coach") -> "Generator[int | None, None, Game]":
    """The game as it was dealt."""
    yield from _load("deal", "deal_check")
    options = coach.session.match.game.options
    yield None
    return Game(2, options, coach.session.match.seed)


def _analyse(coach: "Coach", dealt: Game) -> "Task":
    session, memory = coach.session, coach.app.memory
    yield None
    memory.make_room()  # what deals a game goes before the search comes
    yield from _load("bot_native", "bot", "analysis")
    from steinreich.core.steinreich import analysis_game

    def hint(view: "View") -> "Generator[None, None, list[int]]":
        actions = yield from module("firmware.computer").think(session, view, HARD)
        memory.make_room()  # its dice go before the comparison comes
        return actions

    coach.parts = (analysis_game,)
    for changed in analysis_game.judge_match(session.match, dealt, hint, coach.findings):
        if changed:
            memory.collect()  # or what is kept would be strewn among 32 turns of garbage, all over the heap
            coach.app.redraw()
        yield None


def _offer_the_turns(coach: "Coach", dealt: Game) -> "Task":
    """What shows a turn takes the search's place now, so that a turn opens sooner."""
    costly = coach.findings.costly
    coach.parts = ()
    coach.app.memory.make_room()
    if costly:
        from steinreich.firmware.games.steinreich import board

        yield None
        from steinreich.firmware.games.steinreich import coach_turn

        coach.parts, coach.dealt = (coach_turn, board), dealt
        yield None
        coach.board = board.Board(coach.app.canvas, coach.session, dealt)
        coach.app.memory.make_room()
        yield None
        seats, losses = [verdict.seat for verdict in costly], [verdict.loss for verdict in costly]
        columns = [index - seats.index(seat) for index, seat in enumerate(seats)]
        coach.picker = Picker(columns, seats, losses.index(max(losses)))
        coach.standby = ("firmware.games.steinreich.table",)  # which draws a turn's mat
        coach.app.memory.plan(coach.app.screens.stack, coach.app.session)
    coach.judging = False
    coach.enter()
    coach.app.guard.hesitate()
