"""Cleocatra's record notation, and its refusals in a player's words."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from steinreich.core.cleocatra.position import (
    BASTET,
    CLEOCATRA,
    DISPATCH,
    DROP,
    EXPLORE,
    EXTRA,
    FETCH,
    FIRST,
    HERD,
    KIND,
    MAFDET,
    NONE,
    PASS,
    PLACE,
    POST,
    RESCUE,
    SEARCH,
    SECOND,
    SETUP,
    SWAP,
    TEAM_UP,
    Position,
    members,
    sides,
)
from steinreich.core.cleocatra.rules import Game
from steinreich.core.game import TABLE
from steinreich.core.rng import SEED_SIZE
from steinreich.tools.records.reader import Line, Record
from steinreich.tools.typed import counted, listed, quote, suggest

_COLOURS = ("blue", "orange", "green", "pink", "gold")
_RULES = ("basic", "advanced")
_VERBS = {
    "explore": EXPLORE,
    "search": SEARCH,
    "swap": SWAP,
    "dispatch": DISPATCH,
    "team up": TEAM_UP,
    "herd": HERD,
    "rescue": RESCUE,
    "drop": DROP,
    "pass": PASS,
    "lay": PLACE,
    "inspect": POST,
    "fetch": FETCH,
}
_WORDS = {kind: verb for verb, kind in _VERBS.items()}
_SIDES = ("left", "right", "above", "below")
_FILLERS = ("of", "to", "with", "on", "from", "and", "then")  # they only make a line read well
_CELL_WIDTH = 10


def tile_name(position: Position, tile: int) -> str:
    """A tile's colour, numbered in the order of drawing."""
    colour = position.colours[tile]
    return _COLOURS[colour] + ("" if colour == CLEOCATRA else str(position.colours[: tile + 1].count(colour)))


def _side_names(cell: int) -> tuple[str, str, str]:
    return "left", "right", "below" if sides(cell)[2] > cell else "above"


# Reading


def read(record: Record) -> Game:
    record.allow("players", "rules", "first", "pile")
    seats = record.number("players", 2, 4)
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
        if word not in _COLOURS:
            raise line.error(f"unknown colour {quote(word)}; {suggest(word, _COLOURS)}")
    colours = bytes(map(_COLOURS.index, words))
    if Counter(colours) != Counter(game.colours):
        wanted = [f"{game.colours.count(colour)} {name}" for colour, name in enumerate(_COLOURS)]
        raise line.error(f"the pile for {game.seats} players must hold {listed(wanted)}")
    return colours


class _Turn:
    """Plays one line, word by word."""

    def __init__(self, game: Game, line: Line) -> None:
        self.game = game
        self.line = line
        text = re.sub(r"\bteam[ -]?up\b", "team_up", re.sub("[,;]", " ", line.text))
        text = re.sub(rf"\b({'|'.join(_COLOURS)}|seat) (?=[0-9])", r"\1", text)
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
                raise self.line.error(_due(game))
            verb = self._action()
        if self.words:
            raise self.line.error(f"unexpected {quote(self.words[-1])}: {_why_ended(stage, verb, self.words[-1])}")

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
        found = [name for name in names if word in (name, name.rstrip("123"), name + "1" * (name == "gold"))]
        if len(found) > 1:
            raise self.line.error(f"say which {word} tile: {listed(found, 'or')}")
        if found:
            return names.index(found[0])
        if word.rstrip("0123456789") in _COLOURS:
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
            way = "up" if names[2] == "below" else "down"
            raise self.line.error(f"{tile_name(game, anchor)} points {way}, so its sides are {listed(names)}")
        self._apply(PLACE + sides(game.cells[anchor])[names.index(side)])

    def _action(self) -> str:
        game = self.game
        verb = self._next("an action")
        if verb not in _VERBS:
            raise self.line.error(f"unknown action {quote(verb)}; {suggest(verb, _VERBS)}")
        kind = _VERBS[verb]
        if game.pending and kind != game.pending:
            raise self.line.error(_due(game))
        if kind >= PLACE and not game.pending:
            raise self.line.error(_not_due(kind))
        if kind in (EXPLORE, PASS):
            self._apply(kind)
        elif kind == DISPATCH:
            self._apply(kind + (self._tile() if self._tile_follows() else game.held))
        elif kind == SWAP:
            self._swap()
        elif kind == HERD:
            self._apply(kind + self._tile() + (self._tile() << 4))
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
        return bool(self.words) and self.words[-1].startswith(_COLOURS)

    def _swap(self) -> None:
        tile = self._tile()
        word = self._next("a seat")
        seats = [f"seat{seat}" for seat in range(self.game.seats)]
        if word not in seats:
            raise self.line.error(f"expected a seat from 'seat 0' to 'seat {self.game.seats - 1}', not {quote(word)}")
        self._apply(SWAP + tile + (self._tile() << 4) + (seats.index(word) << 12))

    def _rescue(self) -> None:
        game = self.game
        tile = self._tile()
        ways = [action for action in game.legal() if action & (KIND | 15) == RESCUE + tile]
        if self._take("counting"):
            self._apply(RESCUE + tile + (self._tile() << 4))
        else:
            self._apply(max(ways, key=lambda way: game.rescue(way)[1].bit_count(), default=RESCUE + tile))

    def _apply(self, action: int) -> None:
        if action not in self.game.legal():
            raise self.line.error(explain(self.game, action))
        self.game.apply(action)


def _due(game: Position) -> str:
    """What has to come next."""
    if game.stage == SETUP:
        return f"seat {game.seat} must first lay a tile, with 'lay{' left of ...' * bool(game.cells)}'"
    if game.pending == POST:
        return "the Princess places two inspectors: say where with 'inspect'"
    if game.pending == FETCH:
        tiles = listed([tile_name(game, tile) for tile in members(game.inspected)], "or")
        return f"there is no spare inspector: 'fetch' one from {tiles}"
    return "the turn needs a second action, with a rescuer" if game.stage == SECOND else "the line holds no action"


def _not_due(kind: int) -> str:
    return {
        PLACE: "'lay' is for the set-up; later tiles are laid with 'explore'",
        POST: "'inspect' follows only a Rescue from the Princess, under the advanced rules",
        FETCH: "'fetch' follows only a Rescue for which there is no spare inspector",
    }[kind]


def _why_ended(stage: int, verb: str, word: str) -> str:
    if stage == SETUP:
        return "a set-up turn is one 'lay', and the first tile needs no place"
    if word in ("inspect", "fetch"):
        return _not_due(_VERBS[word])
    if stage == EXTRA:
        return "an extra action is a single action"
    if verb in ("rescue", "inspect", "fetch"):
        return "a Rescue ends the turn"
    return "a pass is the whole turn" if verb == "pass" else "a turn has only two actions"


def explain(game: Position, action: int) -> str:
    """Why the rules forbid an action of a kind that could come now."""
    kind = action & KIND
    if kind == PLACE:
        reason = _why_not_there(game, action - PLACE)
    elif kind == POST:
        reason = f"{tile_name(game, action & 15)} already has an inspector"
    elif kind == FETCH:
        reason = f"{tile_name(game, action & 15)} has no inspector that could be fetched"
    elif kind in (SWAP, HERD) and not game.options[1]:
        reason = f"'{_WORDS[kind]}' belongs to the advanced rules"
    elif kind <= SWAP:
        reason = _why_no_tile_action(game, action)
    else:
        reason = _why_no_rescuer_action(game, action)
    return reason or "no second action could follow that, so the turn could not be finished"


def _why_not_there(game: Position, cell: int) -> str:
    if cell in game.cells:
        tile = game.cells.index(cell)
        return f"{tile_name(game, tile)} {'must move to another place' if tile == game.held else 'already lies there'}"
    return "" if cell in game.places(game.held) else "that place does not touch the rest of the layout"


def _why_no_tile_action(game: Position, action: int) -> str:
    tile, other, rival, seat = action & 15, action >> 4 & 15, action >> 12, game.seat
    name = tile_name(game, tile)
    if game.stage == SECOND:
        return "a tile action can only be a turn's first action"
    if action == EXPLORE:
        return "the pile is empty" if len(game.cells) == len(game.colours) else ""
    if action & KIND == SEARCH:
        if game.power(tile) != MAFDET and any(pieces >> tile & 1 for pieces in (*game.crews, game.inspected)):
            return f"{name} cannot move with a piece on it"
        if game.near[tile].bit_count() == 3:
            return f"{name} cannot move: it has three neighbours"
        return f"moving {name} would split the layout" if game.splits(tile) else ""
    if game.power(tile) != BASTET:
        return f"a swap starts from an orange Bastet tile, not from {name}"
    if rival == seat or other == tile:
        return "a swap is with another player's rescuer on a different tile"
    for who, here in ((seat, tile), (rival, other)):
        if not game.crews[who] >> here & 1:
            return f"seat {who} has no rescuer on {tile_name(game, here)}"
    for who, there in ((seat, other), (rival, tile)):
        if game.crews[who] >> there & 1:
            return f"seat {who} already has a rescuer on {tile_name(game, there)}"
    return ""


def _why_no_rescuer_action(game: Position, action: int) -> str:
    kind, tile, other, seat = action & KIND, action & 15, action >> 4 & 15, game.seat
    crew = game.crews[seat]
    if kind == PASS:
        return f"seat {seat} may not pass while there is something to do"
    if kind == DISPATCH and (game.held == NONE or tile != game.held):
        return "a Dispatch goes only to the tile that was laid or moved in this turn"
    name = tile_name(game, tile)
    if kind == DROP and (game.stage != FIRST or game.choices()[0] < DROP):
        return "'drop' is only for a player who has no legal turn"
    if kind in (HERD, RESCUE):
        if not crew >> tile & 1:
            return f"seat {seat} has no rescuer on {name}"
        if kind == RESCUE and game.inspected >> tile & 1:
            return f"no Rescue from {name}: an inspector stands there"
        if not game.near[tile] >> other & 1:
            return f"{tile_name(game, other)} is not next to {name}"
        if kind == RESCUE:
            return f"'counting' chooses between neighbours of one colour, other than that of {name} itself"
        tile, name = other, tile_name(game, other)
    elif not game.supply(seat):
        return f"seat {seat} has no rescuer left in the supply"
    if crew >> tile & 1:
        return f"seat {seat} already has a rescuer on {name}"
    if not game.room(seat) >> tile & 1:
        return f"{name} already holds two rescuers"
    return f"{name} is not next to a tile of seat {seat}" if kind == TEAM_UP and not game.near[tile] & crew else ""


# Writing


def _place_text(game: Position, cell: int) -> str:
    for anchor in members(game.around(cell) & ~(1 << game.held)):
        side = _side_names(game.cells[anchor])[sides(game.cells[anchor]).index(cell)]
        return f" {side}{' of' * (side in _SIDES[:2])} {tile_name(game, anchor)}"
    return ""


def _action_text(game: Position, action: int) -> str:
    kind, tile, other = action & KIND, action & 15, action >> 4 & 15
    if kind == PLACE:
        return ("lay" if game.stage == SETUP else "") + _place_text(game, action - PLACE)
    text = f", {_WORDS[kind]}"
    if kind not in (EXPLORE, DISPATCH, PASS):
        text += f" {tile_name(game, tile)}"
    if kind == SWAP:
        text += f" with seat {action >> 12} on {tile_name(game, other)}"
    elif kind == HERD:
        text += f" to {tile_name(game, other)}"
    elif kind == RESCUE and other != tile:
        text += f" counting {tile_name(game, other)}"
    return text


def write(seats: int, options: bytes, seed: bytes, actions: Iterable[int]) -> str:
    game = Game(seats, options, seed)
    lines = [
        "game: cleocatra",
        f"players: {seats}",
        f"rules: {_RULES[game.options[1]]}",
        f"first: {game.options[0]}",
        f"pile: {' '.join(_COLOURS[colour] for colour in game.colours)}",
        "",
    ]
    text = ""
    for action in actions:
        turn, stage = game.turns, game.stage
        text += _action_text(game, action)
        game.apply(action)
        if game.turns != turn:
            lines.append("extra " * (stage == EXTRA) + text.removeprefix(", "))
            text = ""
    return "\n".join(lines) + "\n"


# Reporting


def _names(game: Position, tiles: int) -> list[str]:
    return [tile_name(game, tile) for tile in members(tiles)]


def summary(game: Game) -> dict[str, Any]:
    return {
        "rules": _RULES[game.options[1]],
        "points": list(game.scores),
        "rescuers": [_names(game, crew) for crew in game.crews],
        "inspectors": _names(game, game.inspected),
        "neighbours": {tile_name(game, tile): _names(game, game.near[tile]) for tile in range(len(game.cells))},
    }


def describe(game: Game) -> list[str]:
    lines = []
    first_column = min((cell & 15 for cell in game.cells), default=0)
    for row in sorted({cell >> 4 for cell in game.cells}):
        names = pieces = ""
        for cell in range(row * 16 + first_column, row * 16 + 16):
            name = marks = ""
            if cell in game.cells:
                tile = game.cells.index(cell)
                name = ("/{}\\" if sides(cell)[2] > cell else "\\{}/").format(tile_name(game, tile))
                marks = " ".join(
                    [str(seat) for seat, crew in enumerate(game.crews) if crew >> tile & 1]
                    + ["!"] * (game.inspected >> tile & 1)
                )
            names += name.center(_CELL_WIDTH)
            pieces += marks.center(_CELL_WIDTH)
        lines += [names.rstrip(), pieces.rstrip()]
    pile = counted(len(game.colours) - len(game.cells), "tile")
    lines += ["", f"/points up\\  \\points down/  digits: the seats' rescuers  !: an inspector  pile: {pile}", ""]
    for seat, score in enumerate(game.scores):
        lines.append(f"seat {seat}: {counted(score, 'point')}, {counted(game.supply(seat), 'rescuer')} in the supply")
    return lines
