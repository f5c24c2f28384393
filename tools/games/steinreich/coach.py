"""The coach's analysis of a record, as JSON and as text."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeVar

from steinreich.core.game import HARD
from steinreich.core.rng import Rng, seed_from_number
from steinreich.core.steinreich.analysis import judge
from steinreich.core.steinreich.bot import think
from steinreich.core.steinreich.bot_layout import POINT
from steinreich.core.steinreich.layout import COLLECT, EMPTY, NOWHERE, RIM
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.verdict import Verdict, costliest
from steinreich.core.steinreich.view import token_action
from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich import notation
from steinreich.tools.records import id_of, read_record
from steinreich.tools.records.reader import Record
from steinreich.tools.typed import counted, read_text

_SIZE_LIMIT = 1024 * 1024
BUDGET = 200_000  # nodes a turn: a desktop has the time to look as far as the hard level does

Answer = TypeVar("Answer")


def points(parts: int) -> float:
    return round(parts / POINT, 2) + 0.0  # never -0.0


def finished(task: Generator[None, None, Answer]) -> Answer:
    """What a task returns when it is run to its end."""
    try:
        while True:
            next(task)
    except StopIteration as end:
        return end.value


@dataclass(frozen=True)
class Analysis:
    file: str
    games: list[Game]  # before each turn, and after the last
    verdicts: list[Verdict]

    def played(self, verdict: Verdict) -> str:
        return notation.turn_text(self.games[verdict.turn], verdict.played)

    def best(self, verdict: Verdict) -> str:
        return notation.turn_text(self.games[verdict.turn], verdict.best)

    def headline(self) -> str:
        result = self.games[-1].result()
        if result is None:
            return f"unfinished after {counted(len(self.verdicts), 'turn')}"
        outcome = f"seat {result.winners[0]} wins" if len(result.winners) == 1 else "a shared win"
        return f"{outcome}, {result.scores[0]} to {result.scores[1]}"

    def summary(self) -> dict[str, Any]:
        """What `analyse --json` prints."""
        result = self.games[-1].result()
        turns = [
            {
                "seat": v.seat,
                "played": self.played(v),
                "best": self.best(v),
                "loss": points(v.loss),
                "lead": points(v.lead),
            }
            for v in self.verdicts
        ]
        summary = {"file": self.file, "game": "steinreich", "over": result is not None, "turns": turns}
        summary["costliest"] = [[verdict.turn for verdict in costliest(self.verdicts, seat)] for seat in (0, 1)]
        return summary | ({"scores": list(result.scores), "winners": list(result.winners)} if result else {})

    def describe(self) -> list[str]:
        lines = [f"{self.file}: {self.headline()}"]
        if not self.verdicts:
            return lines
        width = max(len(self.played(verdict)) for verdict in self.verdicts)
        lines += ["", f"turn  seat  {'played':{width}}    lead   loss  better"]
        for verdict in self.verdicts:
            line = (
                f"{verdict.turn + 1:4}  {verdict.seat:4}  {self.played(verdict):{width}}  {points(verdict.lead):+6.1f}"
            )
            lines.append(f"{line}  {points(verdict.loss):5.1f}  {self.best(verdict)}" if verdict.loss else line)
        lines += ["", "The lead is what seat 0 can expect after the turn, in points."]
        for seat in (0, 1):
            costly = [f"turn {v.turn + 1} (-{points(v.loss):.1f})" for v in costliest(self.verdicts, seat)]
            lines.append(f"Costliest for seat {seat}: {', '.join(costly) or 'no turn lost a point'}")
        return lines


def analyse_file(path: str, edition: bytes | None = None) -> Analysis:
    text = read_text(path, "a record", _SIZE_LIMIT)
    last = read_record(text, path, edition)
    if id_of(last) != "steinreich":
        raise UserError(f"{path}: the analysis is for Steinreich, and this is a record of {id_of(last)}")
    games = list(_positions(Record(text, path, edition)))
    return Analysis(path, games, [_verdict(before, _turn_between(before, after)) for before, after in pairwise(games)])


def _verdict(game: Game, played: list[int]) -> Verdict:
    """The turn that `steinreich hint` gives loses nothing, even where this search would prefer another."""
    verdict = finished(judge(game, played, BUDGET))
    if verdict.loss and played == hinted(game):
        verdict.best, verdict.loss = played, 0
    return verdict


def hinted(game: Game) -> list[int]:
    return next(filter(None, think(game.view(game.seat), HARD, Rng(seed_from_number(0)), lambda: False)))


def _positions(record: Record) -> Iterator[Game]:
    lines = record.turns
    for count in range(len(lines) + 1):
        record.turns = lines[:count]
        yield notation.read(record)


def _turn_between(before: Game, after: Game) -> list[int]:
    turn, staged = after.latest(), before.copy()
    actions = [] if turn.origin == NOWHERE else [before.square_action(after.companion(before.seat))]
    on_rim = before.area(turn.target) == RIM
    actions.append(token_action(turn.face, turn.target) if on_rim else before.square_action(turn.target))
    for action in actions:
        staged.apply(action)
    left = [square for square in staged.ready() if after.piece(square) != EMPTY]
    return [*actions, *map(before.square_action, left), COLLECT]
