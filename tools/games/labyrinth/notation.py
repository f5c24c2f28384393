"""Labyrinth's record notation, and its refusals in a player's words."""

import re
from collections.abc import Iterable
from typing import Any

from steinreich.core.game import TABLE
from steinreich.core.labyrinth import deal, maze
from steinreich.core.labyrinth.rules import COIN, COINS, DAY_TREASURES, GLOW, OVER, WALK, Game
from steinreich.tools.records.reader import Line, Record, seed_text
from steinreich.tools.typed import counted, listed, quote, suggest

VARIANTS = ("basic", "children", "glow")
TREASURES = (
    "",
    *("crown", "key", "ring", "sword", "book", "chest", "goblet", "candle", "shield", "potion", "bell", "anchor"),
    *("owl", "bat", "spider", "fish", "snake", "cat", "ghost", "mushroom", "butterfly", "snail", "tree", "cherries"),
    *("moon", "comet", "planet", "lantern", "flame", "diamond", "eye", "snowflake", "hourglass", "skull", "harp"),
    "bone",
)
_CELLS = [f"{column}{row}" for row in range(1, 8) for column in "abcdefg"]
_ARROWS = [_CELLS[maze.line(arrow)[0]] for arrow in range(maze.ARROWS)]
_HOMES = [_CELLS[cell] for cell in maze.CORNERS]
_SIDES = "nesw"
_MAZE_KEYS = (*(f"row {row}" for row in range(1, 8)), "spare")
_SHAPES = {deal.STRAIGHT: "straight", deal.BEND: "bend", deal.TEE: "T-piece"}
_DRAWN = {3: "╚", 5: "║", 6: "╔", 7: "╠", 9: "╝", 10: "═", 11: "╩", 12: "╗", 13: "╣", 14: "╦"}


def _sides(tile: int) -> str:
    return "".join(side for bit, side in enumerate(_SIDES) if tile >> bit & 1).upper()


def _shape(tile: int) -> int:
    return next(shape for shape in _SHAPES if any(maze.turned(tile, quarters) == shape for quarters in range(4)))


def _words(line: Line) -> list[str]:
    return re.sub(r" ?\+ ?", "+", line.text.replace(",", " ")).split()


def _names(cards: Iterable[int]) -> list[str]:
    return [TREASURES[card] for card in cards]


# Reading


def read(record: Record) -> Game:
    seats = record.number("players", 2, 4)
    variant = record.choice("variant", VARIANTS)
    piles = ("cards", "night cards") if variant == GLOW else ("cards",)
    card_keys = [f"{pile} {seat}" for pile in piles for seat in range(seats)]
    record.allow("players", "variant", "first", "homes", *_MAZE_KEYS, *card_keys, *["coins"] * (variant == GLOW))
    options = bytes([record.number("first", 0, seats - 1, 0), variant, *_homes(record, seats)])
    seed = record.seed()
    game = Game(seats, options, seed or bytes(16))

    def spelled(*keys: str) -> bool:
        return seed is None or any(key in record.headers for key in keys)

    if seed is None and not any(key in record.headers for key in _MAZE_KEYS):
        raise record.error("the deal is missing: give 'seed:', or spell out the rows, the spare and the cards")
    if spelled(*_MAZE_KEYS):
        _read_maze(record, game)
    for night, pile in enumerate(piles):
        keys = [f"{pile} {seat}" for seat in range(seats)]
        if spelled(*keys):
            _read_cards([record.require(key) for key in keys], game, night)
    if variant == GLOW and spelled("coins"):
        line = record.require("coins")
        if sorted(_words(line)) != [str(coin) for coin in COINS]:
            raise line.error("the coins are 1, 3 and 5, in any order")
        game.coins[:] = bytes(map(int, _words(line)))
    for line in record.turns:
        _play(line, game)
    return game


def _homes(record: Record, seats: int) -> list[int]:
    if "homes" not in record.headers:
        return []
    line = record.headers["homes"]
    words = _words(line)
    for word in words:
        if word not in _HOMES:
            raise line.error(f"{quote(word)} is not a corner; expected {listed(_HOMES, 'or')}")
    if len(set(words)) != seats or len(words) != seats:
        raise line.error(f"{seats} players need {seats} different corners")
    return [_HOMES.index(word) + 1 for word in words]


def _tile(line: Line, word: str) -> int:
    if not re.fullmatch("[nesw]{2,3}", word) or len(set(word)) != len(word):
        raise line.error(f"{quote(word)} is not a tile; name its two or three open sides, such as NS, ES or NEW")
    return sum(1 << _SIDES.index(side) for side in word)


def _treasure(line: Line, word: str) -> int:
    if not word or word not in TREASURES:
        raise line.error(f"unknown treasure {quote(word)}; {suggest(word, TREASURES[1:])}")
    return TREASURES.index(word)


def _read_maze(record: Record, game: Game) -> None:
    """Replace the dealt loose tiles. Plain tiles may be any mix of straights and bends, since boxes differ."""
    shapes = {first + i: shape for shape, count, first in deal.LOOSE if first for i in range(count)}
    laid: set[int] = set()
    for row, key in enumerate(_MAZE_KEYS):
        line = record.require(key)
        words, size = _words(line), 1 if key == "spare" else maze.SIDE
        if len(words) != size:
            raise line.error(f"'{key}:' takes {counted(size, 'tile')}, not {len(words)}")
        for place, word in enumerate(words, row * maze.SIDE):
            if word == "*":
                if not deal.is_fixed(place):
                    raise line.error(f"'*' stands for a fixed tile, but {[*_CELLS, 'the spare'][place]} is loose")
                continue
            sides, plus, name = word.partition("+")
            tile, treasure = _tile(line, sides), _treasure(line, name) if plus else 0
            if deal.is_fixed(place):
                if tile != game.paths[place] or treasure not in (0, game.treasures[place]):
                    raise line.error(f"{_CELLS[place]} is fixed: write {_tile_text(game, place)} or *")
                continue
            if treasure and (treasure in laid or treasure not in shapes):
                raise line.error(f"the {name} is already on another tile")
            if treasure and shapes[treasure] != _shape(tile):
                raise line.error(f"the {name} lies on a {_SHAPES[shapes[treasure]]}, not on {sides.upper()}")
            if not treasure and _shape(tile) == deal.TEE:
                raise line.error(f"every T-piece holds a treasure, but {sides.upper()} has none")
            laid.add(treasure)
            game.paths[place], game.treasures[place] = tile, treasure
    needed = [treasure for treasure in shapes if treasure <= DAY_TREASURES or game.variant == GLOW]
    if missing := _names(treasure for treasure in needed if treasure not in laid):
        raise record.require("spare").error(f"the maze lacks the {listed(missing)}")


def _read_cards(lines: list[Line], game: Game, night: int) -> None:
    each, dealt = len(game.dealt(0, night)), []
    for line in lines:
        cards = [_treasure(line, word) for word in _words(line)]
        if len(cards) != each:
            raise line.error(f"each player gets {each} {'night ' * night}cards, not {len(cards)}")
        for card in cards:
            if (card > DAY_TREASURES) != night:
                raise line.error(f"the {TREASURES[card]} is a {'day' if night else 'night'} treasure")
            if card in dealt:
                raise line.error(f"the {TREASURES[card]} is dealt twice")
            dealt.append(card)
    pile = slice(DAY_TREASURES, None) if night else slice(DAY_TREASURES)
    game.deck[pile] = bytes(dealt + [card for card in game.deck[pile] if card not in dealt])


def _play(line: Line, game: Game) -> None:
    words = _words(line)
    if game.step == OVER:
        raise line.error("the game is already over")
    if game.step == COIN:
        if len(words) != 2 or words[0] != "coin":
            raise line.error(f"seat {game.seat} is home and turns over a coin: write 'coin 1', 'coin 2' or 'coin 3'")
        game.apply(COIN + line.integer(words[1], 1, len(COINS), "the coin's place") - 1)
        return
    if words[:1] == ["coin"]:
        raise line.error("only the player who ends a glow game turns over a coin")
    if len(words) > 3 and re.fullmatch("[nesw]+", words[3]):
        raise line.error("a turn shifts the maze exactly once")
    if len(words) not in (2, 3):
        raise line.error("a turn is the arrow, the spare's open sides and where the pawn ends, such as 'b1 NE c3'")
    if words[0] not in _ARROWS:
        raise line.error(
            f"there is no arrow at {quote(words[0])}; a turn starts by pushing in at {listed(_ARROWS, 'or')}"
        )
    arrow, tile, spare = _ARROWS.index(words[0]), _tile(line, words[1]), game.paths[maze.SPARE]
    if arrow == game.barred:
        raise line.error(f"the spare came out at {words[0]} on the last turn, so it may not go back in there")
    turns = [maze.turned(spare, quarters) for quarters in range(4)]
    if tile not in turns:
        ways = listed(dict.fromkeys(map(_sides, turns)), "or")
        raise line.error(f"the spare is a {_SHAPES[_shape(spare)]}: it can lie as {ways}, not as {words[1].upper()}")
    game.apply(arrow * 4 + turns.index(tile))
    start = _CELLS[game.pawns[game.seat]]
    end = start if words[2:] in ([], ["stay"]) else words[2]
    if end not in _CELLS:
        raise line.error(f"{quote(end)} is not on the board, which runs from a1 to g7")
    if WALK + _CELLS.index(end) not in game.legal():
        raise line.error(f"no path leads from {start} to {end}")
    game.apply(WALK + _CELLS.index(end))


# Writing


def _tile_text(game: Game, place: int) -> str:
    treasure = game.treasures[place]
    shown = treasure and (treasure <= DAY_TREASURES or game.variant == GLOW)
    return _sides(game.paths[place]) + (f"+{TREASURES[treasure]}" if shown else "")


def write(seats: int, options: bytes, seed: bytes, actions: Iterable[int]) -> str:
    game = Game(seats, options, seed)
    lines = [
        "game: labyrinth",
        f"players: {seats}",
        f"variant: {VARIANTS[game.variant]}",
        f"first: {game.seat}",
        f"homes: {' '.join(_HOMES[corner] for corner in game.corners)}",
        f"seed: {seed_text(seed)}",
    ]
    for row in range(maze.SIDE):
        places = range(row * maze.SIDE, (row + 1) * maze.SIDE)
        tiles = ["*" if deal.is_fixed(place) else _tile_text(game, place) for place in places]
        lines.append(f"row {row + 1}: {' '.join(tiles)}")
    lines.append(f"spare: {_tile_text(game, maze.SPARE)}")
    lines += [f"cards {seat}: {' '.join(_names(game.dealt(seat, 0)))}" for seat in range(seats)]
    if game.variant == GLOW:
        lines += [f"night cards {seat}: {' '.join(_names(game.dealt(seat, 1)))}" for seat in range(seats)]
        lines.append(f"coins: {' '.join(map(str, game.coins))}")
    lines.append("")
    pushed = ""
    for action in actions:
        if action < WALK:
            pushed = f"{_ARROWS[action // 4]} {_sides(maze.turned(game.paths[maze.SPARE], action % 4))}"
        game.apply(action)
        if action >= COIN:
            lines.append(f"coin {action - COIN + 1}  # worth {game.coin}")
        elif action >= WALK:
            seat, start, found = game.last
            end = "stay" if action - WALK == start else _CELLS[action - WALK]
            lines.append(f"{pushed} {end}" + (f"  # seat {seat} finds the {TREASURES[found]}" if found else ""))
    return "\n".join(lines) + "\n"


# Reporting


def summary(game: Game) -> dict[str, Any]:
    seats = range(game.seats)
    return {
        "variant": VARIANTS[game.variant],
        "night": bool(game.night),
        "pawns": [_CELLS[cell] for cell in game.pawns],
        "found": [_names(game.found(seat)) for seat in seats],
        "cards": [_names(game.cards(seat, game.night)) for seat in seats],
        "spare": _tile_text(game, maze.SPARE),
        "forbidden": None if game.barred == maze.NO_ARROW else _ARROWS[game.barred],
        "coin": game.coin or None,
    }


def describe(game: Game) -> list[str]:
    facts = summary(game)
    lines = ["   a  b  c  d  e  f  g"]
    for row in range(maze.SIDE):
        tiles = game.paths[row * maze.SIDE : (row + 1) * maze.SIDE]
        drawn = ["═ "[not tile & maze.WEST] + _DRAWN[tile] + "═ "[not tile & maze.EAST] for tile in tiles]
        lines.append(f"{row + 1} {''.join(drawn)}".rstrip())
    barred = f", not at {facts['forbidden']}" if facts["forbidden"] and game.seat != TABLE else ""
    lines += ["", f"spare: {facts['spare']}{barred}"]
    for seat in range(game.seats):
        lines.append(f"seat {seat}: on {facts['pawns'][seat]}, home {_HOMES[game.corners[seat]]}")
        lines.append(f"  found    {', '.join(facts['found'][seat]) or 'nothing'}")
        places = [[*_CELLS, "spare"][game.treasures.index(card)] for card in game.cards(seat, game.night)]
        cards = [f"{name} ({place})" for name, place in zip(facts["cards"][seat], places, strict=True)]
        lines.append(f"  to find  {', '.join(cards) or 'nothing'}")
    if game.coin:
        lines.append(f"seat {game.last[0]} turned over the coin worth {game.coin}")
    return lines
