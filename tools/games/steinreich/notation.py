"""Steinreich's record notation, and its refusals in a player's words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from string import ascii_lowercase
from typing import Any

from steinreich.core.game import TABLE, Illegal
from steinreich.core.steinreich.builtin import EDITION
from steinreich.core.steinreich.deal import lay_out
from steinreich.core.steinreich.layout import BLUE_CAVE, COLLECT, EMPTY, ONES, PLACED, RED_CAVE, RIM, SAVE_VERSION
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.view import View, action_face, face_token, face_tool, token_action
from steinreich.tools.games.steinreich.editions.edition import Edition, EditionError
from steinreich.tools.games.steinreich.editions.names import (
    CAVES,
    TILES,
    amethyst_code,
    amethyst_name,
    framed,
    place_name,
)
from steinreich.tools.records.reader import Line, Record
from steinreich.tools.typed import counted, listed, quote, suggest

_TOOLS = ("compass", "lamp", "pickaxe")
_TOKENS = ("a", "b", "c")
_TILE_LETTERS = "smt1357g"
_TILE_WORDS = (
    "a sun celestite",
    "a moon celestite",
    "a star celestite",
    "a rock crystal",
    "an opal",
    "an emerald",
    "a red beryl",
    "a geode",
)
_DEAL_KEYS = tuple(f"{cave} {part}" for cave in CAVES for part in ("cave", "bag"))
_ONE_PIECE = "a turn places exactly one piece"


def _name(view: View, cell: int) -> str:
    return place_name(cell % view.width, cell // view.width)


def _words(line: Line) -> list[str]:
    return line.text.replace(",", " ").split()


# Reading


def read(record: Record) -> Game:
    record.allow("edition", *_DEAL_KEYS)
    game = _deal(record, _edition(record))
    for line in record.turns:
        _Turn(game, line).play()
    return game


def _edition(record: Record) -> bytes:
    line = record.headers.get("edition")
    if line is None:
        return record.edition or EDITION
    try:
        return Edition.from_bytes(bytes.fromhex(line.text)).to_bytes()
    except EditionError as error:
        raise line.error(str(error)) from error
    except ValueError as error:
        raise line.error("'edition:' takes the code that a backup writes; for a file, use --edition") from error


def _deal(record: Record, edition: bytes) -> Game:
    seed = record.seed()
    spelled_out = [key for key in _DEAL_KEYS if key in record.headers]
    if seed is not None:
        if spelled_out:
            raise record.headers[spelled_out[0]].error("give either 'seed:' or the six lines of the deal, not both")
        return Game(2, edition, seed)
    if not spelled_out and not any(line.words[0] in ("seed", *CAVES) for line in record.turns):
        raise record.error("the deal is missing: give 'seed:', or 'blue cave:', 'blue bag:' and so on")
    if not spelled_out and any(line.words[0] == "seed" for line in record.turns):
        record.require("seed")
    keys = iter(_DEAL_KEYS)

    def as_recorded(items: bytearray) -> None:
        key = next(keys)
        items[:] = (_tiles if key.endswith("cave") else _bag)(record.require(key), key, items)

    return Game.from_bytes(bytes([SAVE_VERSION]) + lay_out(edition, as_recorded))


def _tiles(line: Line, key: str, expected: bytearray) -> bytes:
    letters = "".join(_words(line))
    if odd := letters.strip(_TILE_LETTERS):
        raise line.error(f"{quote(odd[0])} is no tile; expected {listed(_TILE_LETTERS, 'or')}")
    if len(letters) != len(expected):
        raise line.error(f"the {key} has {len(expected)} squares, but the line gives {counted(len(letters), 'tile')}")
    tiles = bytes(map(_TILE_LETTERS.index, letters))
    wrong = [
        f"{tiles.count(kind)} {TILES[kind]} ('{letter}') instead of {expected.count(kind)}"
        for kind, letter in enumerate(_TILE_LETTERS)
        if tiles.count(kind) != expected.count(kind)
    ]
    if wrong:
        raise line.error(f"the {key} does not match the tile counts: it has {listed(wrong)}")
    return tiles


def _bag(line: Line, key: str, expected: bytearray) -> bytes:
    codes = bytes(amethyst_code(word) or 0 for word in _words(line))
    if 0 in codes:
        raise line.error(f"{quote(_words(line)[codes.index(0)])} is no amethyst")
    if Counter(codes) != Counter(expected):
        raise line.error(f"the {key} must hold {' '.join(map(amethyst_name, expected)) or 'nothing'}, in any order")
    return codes


class _Turn:
    """Plays one line, word by word."""

    def __init__(self, game: Game, line: Line) -> None:
        self.game = game
        self.line = line
        self.words = _words(line)[::-1]

    def play(self) -> None:
        if self.game.seat == TABLE:
            raise self.line.error(f"the game is over: it ended after turn {self.game.turns}")
        steps = {"descend": self._descend, "companion": self._companion, "leave": self._leave}
        while self.words:
            word = self.words.pop()
            if word in _TOKENS:
                self._token(word)
            elif word in steps:
                steps[word]()
            elif word in _TOOLS:
                letters = [token.upper() for token in _TOKENS if word in self._faces(token)]
                raise self.line.error(f"say which token shows the {word}: {listed(letters, 'or')}")
            elif self.game.step() == PLACED:
                raise self.line.error(f"unexpected {quote(word)}; only 'leave' may follow the placement")
            else:
                raise self.line.error(f"unknown word {quote(word)}; {suggest(word, ['A', 'B', 'C', *steps])}")
        if self.game.step() != PLACED:
            raise self.line.error("a turn must place a token or the companion")
        self.game.apply(COLLECT)

    def _next(self, what: str) -> str:
        if not self.words:
            raise self.line.error(f"the line ends where {what} should follow")
        return self.words.pop()

    def _cell(self, what: str) -> int:
        word = self._next(what)
        match = re.fullmatch("([a-z])([0-9]{1,3})", word)
        if not match:
            raise self.line.error(f"expected {what}, as a column letter and a row number, not {quote(word)}")
        x, y = ascii_lowercase.index(match[1]), int(match[2]) - 1
        if x >= self.game.width or not 0 <= y < self.game.height():
            raise self.line.error(f"{word} is off the mat")
        return y * self.game.width + x

    def _square(self) -> int:
        cell = self._cell("a square")
        if cell not in self.game.squares:
            what = "a rim space" if self.game.area(cell) == RIM else "bare rock"
            raise self.line.error(f"{_name(self.game, cell)} is {what}, not a square of a cave")
        return cell

    def _apply(self, action: int) -> None:
        try:
            self.game.apply(action)
        except Illegal as refusal:
            raise self.line.error(explain(self.game, refusal)) from refusal

    @staticmethod
    def _faces(token: str) -> dict[str, int]:
        first = 2 * _TOKENS.index(token)
        return {_TOOLS[face_tool(face)]: face for face in (first, first + 1)}

    def _token(self, token: str) -> None:
        faces, tool = self._faces(token), self._next("a tool")
        if tool not in _TOOLS:
            raise self.line.error(f"unknown tool {quote(tool)}; {suggest(tool, faces)}")
        if tool not in faces:
            raise self.line.error(f"token {token.upper()} has no {tool}: it shows a {' or a '.join(faces)}")
        self._apply(token_action(faces[tool], self._cell("a rim space")))

    def _companion(self) -> None:
        game = self.game
        if game.step() == PLACED:
            raise self.line.error(_ONE_PIECE)
        if game.companion(game.seat):
            where = _name(game, game.companion(game.seat))
            raise self.line.error(f"seat {game.seat}'s companion is already placed, on {where}; it can only descend")
        self._apply(game.square_action(self._square()))

    def _descend(self) -> None:
        game = self.game
        if game.step() == PLACED:
            raise self.line.error("a descent comes before the placement, with a companion placed on an earlier turn")
        if not game.companion(game.seat):
            raise self.line.error(f"seat {game.seat}'s companion cannot descend: it has not been placed yet")
        self._apply(game.square_action(self._square()))

    def _leave(self) -> None:
        if self.game.step() != PLACED:
            raise self.line.error("a turn must place a token or the companion before 'leave'")
        left = set()
        while not left or (self.words and self.words[-1] not in ("leave", "descend", "companion", *_TOKENS)):
            square = self._square()
            if square in left:
                raise self.line.error(f"{_name(self.game, square)} is left twice")
            left.add(square)
            self._apply(self.game.square_action(square))


def explain(view: View, refusal: Illegal) -> str:
    """Why an action was refused in this position."""
    code, *details = refusal.args
    seat = view.seat
    if not details:
        return {
            "over": "the game is over",
            "placed": _ONE_PIECE,
            "unplaced": "a turn must place a token or the companion",
            "action": "there is no such action",
        }[code]
    if code == "token":
        if not any(view.hand(seat)):
            return f"seat {seat} has no tokens left and must place the companion"
        return f"seat {seat} has no {_TOKENS[details[0]].upper()} token left"
    cell = details[0]
    if cell >= view.width * view.height():
        return "that place is off the mat"
    name, piece, level = _name(view, cell), view.piece(cell), view.area(view.companion(seat))
    match code:
        case "rim":
            return f"{name} is {'a square of a cave' if view.area(cell) else 'bare rock'}, not a rim space"
        case "occupied":
            return f"{name} already holds a {_TOOLS[piece]}"
        case "descended":
            return "a companion descends only once a turn"
        case "level" if level == RED_CAVE:
            return "the companion is in the red cave and can go no deeper"
        case "level":
            move = "descend one level, to" if level else "start in"
            return (
                f"the companion must {move} the {CAVES[level]} cave, and {name} is {CAVES[view.area(cell) - BLUE_CAVE]}"
            )
        case "companion":
            return f"the other companion stands on {name}"
        case "precious":
            allowed = "a rock crystal" if level else "a 1-point gem"
            return f"{name} holds {_TILE_WORDS[piece]}; a companion needs an empty square or {allowed}"
        case _ if piece == EMPTY:
            return f"there is nothing to leave on {name}: it is empty"
        case _:
            return f"{name} could not be collected, so it cannot be left: it needs three different tools on three sides"


# Writing


def turn_text(view: View, actions: Iterable[int]) -> str:
    """One turn in record notation. `view` is the game or a view before the turn, and stays as it is."""
    view = view.copy()
    words = []
    for action in actions:
        if action != COLLECT:
            cell = view.action_cell(action)
            if view.area(cell) == RIM:
                face = action_face(action)
                words += [_TOKENS[face_token(face)].upper(), _TOOLS[face_tool(face)]]
            elif view.step() != PLACED:
                words.append("descend" if view.companion(view.seat) else "companion")
            elif "leave" not in words:
                words.append("leave")
            words.append(_name(view, cell))
        view.apply(action)
    return " ".join(words)


def next_line(game: Game, decide: Callable[[], list[int]]) -> str:
    return turn_text(game, decide())


def write(seats: int, options: bytes, seed: bytes, actions: Iterable[int]) -> str:
    game = Game(seats, options, seed)
    lines = ["game: steinreich", f"edition: {game.options.hex()}"]
    for area, cave in enumerate(CAVES, BLUE_CAVE):
        tiles = [game.piece(cell) for cell in game.squares if game.area(cell) == area]
        lines.append(f"{cave} cave: {''.join(_TILE_LETTERS[tile] for tile in tiles)}")
        lines.append(f"{cave} bag: {' '.join(map(amethyst_name, game.bag(area)))}".rstrip())
    lines.append("")
    turn = []
    for action in actions:
        turn.append(action)
        if action == COLLECT:
            lines.append(turn_text(game, turn))
            while turn:
                game.apply(turn.pop(0))
    return "\n".join(lines) + "\n"


# Reporting


def summary(game: Game) -> dict[str, Any]:
    return {
        "open_scores": [game.open_score(seat) for seat in (0, 1)],
        "amethysts": [[amethyst_name(name) for _, name in game.amethysts(seat)] for seat in (0, 1)],
        "gems_left": sorted(_name(game, cell) for cell in game.squares if game.piece(cell) != EMPTY),
    }


def describe(game: Game) -> list[str]:
    cells = "".join(_letter(game, cell) for cell in range(game.width * game.height()))
    picture = framed([cells[at : at + game.width] for at in range(0, len(cells), game.width)])
    key = [
        "",
        "1 3 5 7  gems, by worth",
        "s m t    celestites: sun, moon, star",
        "g        geode",
        "C L P    compass, lamp, pickaxe",
        "@ &      companions of seats 0 and 1",
        ". o      empty square, free rim space",
    ]
    notes = key + [""] * len(picture)
    lines = [f"{row:{len(picture[0])}}    {note}".rstrip() for row, note in zip(picture, notes, strict=False)]
    return [*lines, "", *_seat_lines(game, 0), *_seat_lines(game, 1)]


def _letter(game: Game, cell: int) -> str:
    area, piece = game.area(cell), game.piece(cell)
    if not area:
        return " "
    if area == RIM:
        return "o" if piece == EMPTY else _TOOLS[piece][0].upper()
    companions = {game.companion(0): "@", game.companion(1): "&"}
    return companions.get(cell, ".") if piece == EMPTY else _TILE_LETTERS[piece]


def _seat_lines(game: Game, seat: int) -> list[str]:
    tiles = [f"{count} {tile}" for tile, count in zip(TILES, game.collection(seat), strict=True) if count]
    names = [name for _, name in game.amethysts(seat)]
    worths = [f"{amethyst_name(name)} ({worth(game, seat, name)})" if name >= ONES else str(name) for name in names]
    hidden, shown = sum(worth(game, seat, name) for name in names), game.open_score(seat)
    lines = [
        f"seat {seat}: {counted(shown + hidden, 'point')}{'' if game.seat == TABLE else ' so far'}",
        f"  tiles      {shown:3}  {', '.join(tiles)}".rstrip(),
        f"  amethysts  {hidden:3}  {', '.join(worths)}".rstrip(),
    ]
    if game.seat != TABLE:
        hand = [f"{count} {token.upper()}" for token, count in zip(_TOKENS, game.hand(seat), strict=True) if count]
        if not game.companion(seat):
            hand.append("the companion")
        lines.append(f"  in hand         {', '.join(hand) or 'nothing'}")
    return lines
