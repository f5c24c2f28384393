"""Cleocatra's record notation: reading it, writing it, and reporting on the game."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from steinreich.core.cleocatra.actions import cell_of, kind_of, pack, rival_of, target_of, tile_of
from steinreich.core.cleocatra.facts import FACTS
from steinreich.core.cleocatra.layout import (
    ADVANCED,
    DISPATCH,
    EXPLORE,
    EXTRA,
    FETCH,
    GRID_SIZE,
    HERD,
    PASS,
    PLACE,
    POST,
    RESCUE,
    SEARCH,
    SETUP,
    STARTER,
    SWAP,
)
from steinreich.core.cleocatra.native import count
from steinreich.core.cleocatra.rescue import Rescue
from steinreich.core.cleocatra.rules import Game
from steinreich.core.cleocatra.tiles import column_of, has, members, only, points_down, row_of, sides
from steinreich.core.cleocatra.view import View
from steinreich.core.game import TABLE
from steinreich.core.rng import SEED_SIZE
from steinreich.tools.games.cleocatra.refusals import explain, what_is_due, why_ended, why_not_due
from steinreich.tools.games.cleocatra.words import COLOURS, VERBS, WORDS, tile_name, tile_names
from steinreich.tools.records.reader import Line, Record
from steinreich.tools.typed import counted, listed, quote, suggest

_RULES = ("basic", "advanced")
_SIDES = ("left", "right", "above", "below")
_FILLERS = ("of", "to", "with", "on", "from", "and", "then")  # they only make a line read well
_CELL_WIDTH = 10


def _side_names(cell: int) -> tuple[str, str, str]:
    return "left", "right", "above" if points_down(cell) else "below"


# Reading


def read(record: Record) -> Game:
    record.allow("players", "rules", "first", "pile")
    seats = record.number("players", FACTS.fewest_seats, FACTS.most_seats)
    options = bytes((record.number("first", 0, seats - 1, 0), record.choice("rules", _RULES)))
    seed = record.seed()
    game = Game(seats, options, seed or bytes(SEED_SIZE))
    if seed is None:
        if "pile" not in record.headers and not any(line.words[0] == "pile" for line in record.turns):
            if any(line.words[0] == "seed" for line in record.turns):
                record.require("seed")
            raise record.error("the deal is missing: give 'seed:' or 'pile:'")
        game.colours = _pile(record.require("pile"), game)
    elif "pile" in record.headers:
        raise record.headers["pile"].error("give either 'seed:' or 'pile:', not both")
    for line in record.turns:
        _Turn(game, line).play()
    return game


def _pile(line: Line, game: Game) -> bytes:
    words = line.text.replace(",", " ").split()
    for word in words:
        if word not in COLOURS:
            raise line.error(f"unknown colour {quote(word)}; {suggest(word, COLOURS)}")
    colours = bytes(map(COLOURS.index, words))
    if Counter(colours) != Counter(game.colours):
        wanted = [f"{game.colours.count(colour)} {name}" for colour, name in enumerate(COLOURS)]
        raise line.error(f"the pile for {game.seats} players must hold {listed(wanted)}")
    return colours


def _spellings(name: str) -> tuple[str, str]:
    """A tile's number may be left out, and the one gold tile may be given a number."""
    return name, "gold1" if name == "gold" else name.rstrip("123")


class _Turn:
    """Plays one line, word by word."""

    def __init__(self, game: Game, line: Line) -> None:
        self.game = game
        self.line = line
        text = re.sub(r"\bteam[ -]?up\b", "team_up", re.sub("[,;]", " ", line.text))
        text = re.sub(rf"\b({'|'.join(COLOURS)}|seat) (?=[0-9])", r"\1", text)
        self.words = [word.replace("_", " ") for word in reversed(text.split()) if word not in _FILLERS]

    def play(self) -> None:
        game = self.game
        if game.seat == TABLE:
            raise self.line.error(f"the game is over: it ended after turn {game.turns}")
        if self._take("extra") != (game.stage == EXTRA):
            raise self.line.error(
                f"Cleocatra gives seat {game.seat} an extra action now; write it on a line that starts with 'extra'"
                if game.stage == EXTRA
                else "nobody has an extra action now"
            )
        turn, stage, verb = game.turns, game.stage, ""
        while game.turns == turn:
            if not self.words:
                raise self.line.error(what_is_due(game))
            verb = self._action()
        if self.words:
            raise self.line.error(f"unexpected {quote(self.words[-1])}: {why_ended(stage, verb, self.words[-1])}")

    def _take(self, word: str) -> bool:
        found = self.words[-1:] == [word]
        if found:
            self.words.pop()
        return found

    def _next(self, what: str) -> str:
        if not self.words:
            raise self.line.error(f"the line ends where {what} should follow")
        return self.words.pop()

    def _tile(self) -> int:
        word = self._next("a tile")
        names = [tile_name(self.game, tile) for tile in range(len(self.game.cells))]
        found = [name for name in names if word in _spellings(name)]
        if len(found) > 1:
            raise self.line.error(f"say which {word} tile: {listed(found, 'or')}")
        if found:
            return names.index(found[0])
        if word.rstrip("0123456789") in COLOURS:
            raise self.line.error(f"{quote(word)} is not on the table, which holds {listed(names) or 'nothing'}")
        raise self.line.error(f"unknown tile {quote(word)}; {suggest(word, names)}")

    def _place(self) -> None:
        game = self.game
        if not game.cells:
            game.apply(game.legal()[0])
            return
        side = self._next("a place, such as 'left of blue1',")
        if side not in _SIDES:
            raise self.line.error(f"unknown side {quote(side)}; {suggest(side, _SIDES)}")
        anchor = self._tile()
        names = _side_names(game.cells[anchor])
        if side not in names:
            way = "down" if points_down(game.cells[anchor]) else "up"
            raise self.line.error(f"{tile_name(game, anchor)} points {way}, so its sides are {listed(names)}")
        self._apply(PLACE + sides(game.cells[anchor])[names.index(side)])

    def _action(self) -> str:
        game = self.game
        verb = self._next("an action")
        if verb not in VERBS:
            raise self.line.error(f"unknown action {quote(verb)}; {suggest(verb, VERBS)}")
        kind = VERBS[verb]
        if game.pending and kind != game.pending:
            raise self.line.error(what_is_due(game))
        if kind in (PLACE, POST, FETCH) and not game.pending:
            raise self.line.error(why_not_due(kind))
        if kind in (EXPLORE, PASS):
            self._apply(kind)
        elif kind == DISPATCH:
            self._apply(kind + (self._tile() if self._tile_follows() else game.held))
        elif kind == SWAP:
            self._swap()
        elif kind == HERD:
            self._apply(pack(HERD, self._tile(), self._tile()))
        elif kind == RESCUE:
            self._rescue()
        elif kind != PLACE:
            self._apply(kind + self._tile())
            while kind == game.pending and self._tile_follows():
                self._apply(kind + self._tile())
        if kind in (EXPLORE, SEARCH, PLACE):
            self._place()
        return verb

    def _tile_follows(self) -> bool:
        return bool(self.words) and self.words[-1].startswith(COLOURS)

    def _swap(self) -> None:
        tile = self._tile()
        word = self._next("a seat")
        seats = [f"seat{seat}" for seat in range(self.game.seats)]
        if word not in seats:
            raise self.line.error(f"expected a seat from 'seat 0' to 'seat {self.game.seats - 1}', not {quote(word)}")
        self._apply(pack(SWAP, tile, self._tile(), seats.index(word)))

    def _rescue(self) -> None:
        game = self.game
        tile = self._tile()
        ways = [action for action in game.legal() if kind_of(action) == RESCUE and tile_of(action) == tile]
        if self._take("counting"):
            self._apply(pack(RESCUE, tile, self._tile()))
        else:
            self._apply(max(ways, key=lambda way: count(Rescue(game, way).helpers), default=RESCUE + tile))

    def _apply(self, action: int) -> None:
        if action not in self.game.legal():
            raise self.line.error(explain(self.game, action))
        self.game.apply(action)


# Writing


def _place_text(game: View, cell: int) -> str:
    for anchor in members(game.around(cell) & ~only(game.held)):
        side = _side_names(game.cells[anchor])[sides(game.cells[anchor]).index(cell)]
        relation = f"{side} of" if side in ("left", "right") else side
        return f" {relation} {tile_name(game, anchor)}"
    return ""


def _action_text(game: View, action: int) -> str:
    kind, tile, target = kind_of(action), tile_of(action), target_of(action)
    if kind == PLACE:
        return ("lay" if game.stage == SETUP else "") + _place_text(game, cell_of(action))
    text = f", {WORDS[kind]}"
    if kind not in (EXPLORE, DISPATCH, PASS):
        text += f" {tile_name(game, tile)}"
    if kind == SWAP:
        text += f" with seat {rival_of(action)} on {tile_name(game, target)}"
    elif kind == HERD:
        text += f" to {tile_name(game, target)}"
    elif kind == RESCUE and target != tile:
        text += f" counting {tile_name(game, target)}"
    return text


def write(seats: int, options: bytes, seed: bytes, actions: Iterable[int]) -> str:
    game = Game(seats, options, seed)
    lines = [
        "game: cleocatra",
        f"players: {seats}",
        f"rules: {_RULES[game.options[ADVANCED]]}",
        f"first: {game.options[STARTER]}",
        f"pile: {' '.join(COLOURS[colour] for colour in game.colours)}",
        "",
    ]
    return "\n".join([*lines, *_turn_lines(game, actions)]) + "\n"


def next_line(game: Game, decide: Callable[[], list[int]]) -> str:
    """The computer decides again once it has seen a drawn tile, and for each inspector."""
    return next(_turn_lines(game, chain.from_iterable(iter(decide, None))))


def _turn_lines(game: Game, actions: Iterable[int]) -> Iterator[str]:
    """Play the actions, and give a line for each turn that they finish."""
    text = ""
    for action in actions:
        turn, stage = game.turns, game.stage
        text += _action_text(game, action)
        game.apply(action)
        if game.turns != turn:
            yield ("extra " if stage == EXTRA else "") + text.removeprefix(", ")
            text = ""


# Reporting


def summary(game: Game) -> dict[str, Any]:
    return {
        "rules": _RULES[game.options[ADVANCED]],
        "points": list(game.scores),
        "rescuers": [tile_names(game, crew) for crew in game.crews],
        "inspectors": tile_names(game, game.inspected),
        "neighbours": {tile_name(game, tile): tile_names(game, game.near[tile]) for tile in range(len(game.cells))},
    }


def describe(game: Game) -> list[str]:
    lines: list[str] = []
    first_column = min((column_of(cell) for cell in game.cells), default=0)
    for row in sorted({row_of(cell) for cell in game.cells}):
        names = pieces = ""
        for cell in range(row * GRID_SIZE + first_column, (row + 1) * GRID_SIZE):
            name = marks = ""
            if cell in game.cells:
                tile = game.cells.index(cell)
                name = ("\\{}/" if points_down(cell) else "/{}\\").format(tile_name(game, tile))
                marks = " ".join(
                    [str(seat) for seat, crew in enumerate(game.crews) if has(crew, tile)]
                    + (["!"] if has(game.inspected, tile) else [])
                )
            names += name.center(_CELL_WIDTH)
            pieces += marks.center(_CELL_WIDTH)
        lines += [names.rstrip(), pieces.rstrip()]
    pile = counted(len(game.colours) - len(game.cells), "tile")
    lines += ["", f"/points up\\  \\points down/  digits: the seats' rescuers  !: an inspector  pile: {pile}", ""]
    for seat, score in enumerate(game.scores):
        lines.append(f"seat {seat}: {counted(score, 'point')}, {counted(game.supply(seat), 'rescuer')} in the supply")
    return lines
