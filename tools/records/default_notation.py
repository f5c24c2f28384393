"""The notation of a game that has none of its own: the deal's seed, and each turn's actions as numbers."""

from collections.abc import Callable, Iterable
from typing import Any

from steinreich.core.game import TABLE
from steinreich.core.games import facts, rules
from steinreich.tools.records.reader import Line, Record, seed_text
from steinreich.tools.typed import quote

_LARGEST_ACTION = 32767


class DefaultNotation:
    def __init__(self, game_id: str) -> None:
        self._id = game_id

    def read(self, record: Record) -> Any:
        record.allow("players", "options")
        game = self._deal(record)
        for line in record.turns:
            _play_turn(game, line)
        return game

    def _deal(self, record: Record) -> Any:
        fewest, most = facts(self._id).fewest_seats, facts(self._id).most_seats
        seats = record.number("players", fewest, most, fewest if fewest == most else None)
        record.require("seed")
        seed, deal = record.seed() or b"", rules(self._id)
        line = record.headers.get("options")
        if line is None:
            return deal(seats, b"", seed)
        try:  # loading the state again runs the game's own checks on it
            return deal.from_bytes(deal(seats, bytes.fromhex(line.text), seed).to_bytes())
        except (ValueError, IndexError) as error:
            raise line.error(f"{quote(line.text)} is not this game's options in hexadecimal") from error

    def write(self, seats: int, options: bytes, seed: bytes, actions: Iterable[int]) -> str:
        game = rules(self._id)(seats, options, seed)
        lines = [f"game: {self._id}", f"players: {seats}", f"seed: {seed_text(seed)}"]
        lines += [f"options: {options.hex()}", ""] if options else [""]
        words = ["play"]
        for action in actions:
            turn = game.turns
            game.apply(action)
            words.append(str(action))
            if _has_ended(game, turn):
                lines.append(" ".join(words))
                words = ["play"]
        return "\n".join(lines) + "\n"

    def next_line(self, game: Any, decide: Callable[[], list[int]]) -> str:
        words, turn = ["play"], game.turns
        while True:
            for action in decide():
                game.apply(action)
                words.append(str(action))
            if _has_ended(game, turn):
                return " ".join(words)

    def summary(self, game: Any) -> dict[str, Any]:
        return {}

    def describe(self, game: Any) -> list[str]:
        return [f"legal actions: {', '.join(map(str, game.legal())) or 'none'}"]


def _has_ended(game: Any, turn: int) -> bool:
    return game.turns != turn or game.seat == TABLE


def _play_turn(game: Any, line: Line) -> None:
    if game.seat == TABLE:
        raise line.error(f"the game is over: it ended after turn {game.turns}")
    turn = game.turns
    for word in line.text.removeprefix("play").replace(",", " ").split():
        if _has_ended(game, turn):
            raise line.error(f"unexpected {quote(word)}: the turn is over")
        action = line.integer(word, 0, _LARGEST_ACTION, "an action")
        if action not in game.legal():
            raise line.error(f"seat {game.seat} cannot play {action} now")
        game.apply(action)
    if not _has_ended(game, turn):
        raise line.error("the line ends before the turn does")
