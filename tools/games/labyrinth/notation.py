"""Labyrinth's record notation, and its refusals in a player's words."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from steinreich.core.game import TABLE
from steinreich.core.labyrinth import deal, maze
from steinreich.core.labyrinth.layout import (
    ARROWS,
    BEND,
    BY_DAY,
    BY_NIGHT,
    CARDS_OPTION,
    COIN,
    COIN_COUNT,
    DAY_TREASURES,
    EAST,
    GLOW,
    NO_ARROW,
    NORTH,
    OVER,
    QUARTERS,
    SIDE,
    SOUTH,
    SPARE,
    STRAIGHT,
    TEE,
    WALK,
    WEST,
)
from steinreich.core.labyrinth.rules import Game
from steinreich.core.labyrinth.score import is_night_card
from steinreich.core.labyrinth.view import shift_action, shift_parts
from steinreich.tools.records.reader import Line, Record, seed_text
from steinreich.tools.typed import counted, listed, quote, suggest

VARIANTS = ("basic", "children", "glow")
TREASURE_NAMES = (
    "",
    *("crown", "key", "ring", "sword", "book", "chest", "goblet", "candle", "shield", "potion", "bell", "anchor"),
    *("owl", "bat", "spider", "fish", "snake", "cat", "ghost", "mushroom", "butterfly", "snail", "tree", "cherries"),
    *("moon", "comet", "planet", "lantern", "flame", "diamond", "eye", "snowflake", "hourglass", "skull", "harp"),
    "bone",
)
_CELLS = [f"{column}{row}" for row in range(1, 8) for column in "abcdefg"]
_ARROWS = [_CELLS[maze.line(arrow)[0]] for arrow in range(ARROWS)]
_HOMES = [_CELLS[cell] for cell in maze.CORNERS]
_PLACES = [*_CELLS, "the spare"]
_SIDES = {"n": NORTH, "e": EAST, "s": SOUTH, "w": WEST}
_MAZE_KEYS = (*(f"row {row}" for row in range(1, 8)), "spare")
_SHAPES = {STRAIGHT: "straight", BEND: "bend", TEE: "T-piece"}
_DRAWN = {
    "NS": "║",
    "EW": "═",
    "NE": "╚",
    "ES": "╔",
    "SW": "╗",
    "NW": "╝",
    "NES": "╠",
    "ESW": "╦",
    "NSW": "╣",
    "NEW": "╩",
}


def _sides(tile: int) -> str:
    return "".join(letter for letter, side in _SIDES.items() if tile & side).upper()


def _lies(tile: int) -> list[int]:
    """The tile after no, one, two and three quarter turns."""
    return [maze.turned(tile, quarters) for quarters in range(QUARTERS)]


def _shape(tile: int) -> int:
    return next(shape for shape in _SHAPES if shape in _lies(tile))


def _in_play(game: Game, treasure: int) -> bool:
    """Every maze holds the night treasures, but only the glow game uses them."""
    return game.variant == GLOW or not is_night_card(treasure)


def _words(line: Line) -> list[str]:
    return re.sub(r" ?\+ ?", "+", line.text.replace(",", " ")).split()


def _names(cards: Iterable[int]) -> list[str]:
    return [TREASURE_NAMES[card] for card in cards]


# Reading


def read(record: Record) -> Game:
    seats = record.number("players", 2, 4)
    variant = record.choice("variant", VARIANTS)
    piles = ("cards", "night cards") if variant == GLOW else ("cards",)
    card_keys = [f"{pile} {seat}" for pile in piles for seat in range(seats)]
    deal_keys = [*_MAZE_KEYS, *card_keys, *["coins"] * (variant == GLOW)]
    record.allow("players", "variant", "first", "homes", "cards each", *deal_keys)
    options = bytes([record.number("first", 0, seats - 1, 0), variant, *_homes(record, seats)])
    options = options.ljust(CARDS_OPTION, b"\0") + bytes([_cards_each(record, seats, variant)])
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
        if sorted(_words(line)) != [str(coin) for coin in deal.COINS]:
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


def _cards_each(record: Record, seats: int, variant: int) -> int:
    """The short game's number of cards, or 0 for a game of full length."""
    full = deal.full_share(seats, variant)
    cards = record.number("cards each", 2 if variant == GLOW else 1, full, full)
    if variant == GLOW and cards % 2:
        raise record.require("cards each").error("half of a glow game's cards are night cards, so give an even number")
    return 0 if cards == full else cards


def _tile(line: Line, word: str) -> int:
    if not re.fullmatch("[nesw]{2,3}", word) or len(set(word)) != len(word):
        raise line.error(f"{quote(word)} is not a tile; name its two or three open sides, such as NS, ES or NEW")
    return sum(_SIDES[letter] for letter in word)


def _treasure(line: Line, word: str) -> int:
    if not word or word not in TREASURE_NAMES:
        raise line.error(f"unknown treasure {quote(word)}; {suggest(word, TREASURE_NAMES[1:])}")
    return TREASURE_NAMES.index(word)


def _read_maze(record: Record, game: Game) -> None:
    """Replace the dealt loose tiles. Plain tiles may be any mix of straights and bends, since boxes differ."""
    shapes = {first + i: shape for shape, count, first in deal.LOOSE if first for i in range(count)}
    laid: set[int] = set()
    for row, key in enumerate(_MAZE_KEYS):
        line = record.require(key)
        words, size = _words(line), 1 if key == "spare" else SIDE
        if len(words) != size:
            raise line.error(f"'{key}:' takes {counted(size, 'tile')}, not {len(words)}")
        for place, word in enumerate(words, row * SIDE):
            if word == "*":
                if not deal.is_fixed(place):
                    raise line.error(f"'*' stands for a fixed tile, but {_PLACES[place]} is loose")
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
            if not treasure and _shape(tile) == TEE:
                raise line.error(f"every T-piece holds a treasure, but {sides.upper()} has none")
            laid.add(treasure)
            game.paths[place], game.treasures[place] = tile, treasure
    needed = [treasure for treasure in shapes if _in_play(game, treasure)]
    if missing := _names(treasure for treasure in needed if treasure not in laid):
        raise record.require("spare").error(f"the maze lacks the {listed(missing)}")


def _read_cards(lines: list[Line], game: Game, night: int) -> None:
    each, dealt = len(game.dealt(0, night)), []
    for line in lines:
        cards = [_treasure(line, word) for word in _words(line)]
        if len(cards) != each:
            raise line.error(f"each player gets {counted(each, 'night ' * night + 'card')}, not {len(cards)}")
        for card in cards:
            if is_night_card(card) != night:
                raise line.error(f"the {TREASURE_NAMES[card]} is a {'day' if night else 'night'} treasure")
            if card in dealt:
                raise line.error(f"the {TREASURE_NAMES[card]} is dealt twice")
            dealt.append(card)
    pile = slice(DAY_TREASURES, None) if night else slice(DAY_TREASURES)
    game.deck[pile] = bytes(dealt + [card for card in game.deck[pile] if card not in dealt])


def _play(line: Line, game: Game) -> None:
    if game.step == OVER:
        raise line.error("the game is already over")
    if game.step == COIN:
        _turn_coin(line, game)
        return
    arrow, sides, end = _turn_words(line)
    _shift(line, game, arrow, sides)
    _walk(line, game, end)


def _turn_coin(line: Line, game: Game) -> None:
    match _words(line):
        case ["coin", place]:
            game.apply(COIN + line.integer(place, 1, COIN_COUNT, "the coin's place") - 1)
        case _:
            raise line.error(f"seat {game.seat} is home and turns over a coin: write 'coin 1', 'coin 2' or 'coin 3'")


def _turn_words(line: Line) -> tuple[str, str, str]:
    """The arrow, the spare's open sides, and where the pawn ends."""
    match _words(line):
        case ["coin", *_]:
            raise line.error("only the player who ends a glow game turns over a coin")
        case [arrow, sides]:
            return arrow, sides, "stay"
        case [arrow, sides, end]:
            return arrow, sides, end
        case [_, _, _, more, *_] if re.fullmatch("[nesw]+", more):
            raise line.error("a turn shifts the maze exactly once")
        case _:
            raise line.error("a turn is the arrow, the spare's open sides and where the pawn ends, such as 'b1 NE c3'")


def _shift(line: Line, game: Game, entry: str, sides: str) -> None:
    if entry not in _ARROWS:
        raise line.error(f"there is no arrow at {quote(entry)}; a turn starts by pushing in at {listed(_ARROWS, 'or')}")
    arrow, tile, spare = _ARROWS.index(entry), _tile(line, sides), game.paths[SPARE]
    if arrow == game.barred:
        raise line.error(f"the spare came out at {entry} on the last turn, so it may not go back in there")
    lies = _lies(spare)
    if tile not in lies:
        ways = listed(dict.fromkeys(map(_sides, lies)), "or")
        raise line.error(f"the spare is a {_SHAPES[_shape(spare)]}: it can lie as {ways}, not as {sides.upper()}")
    game.apply(shift_action(arrow, lies.index(tile)))


def _walk(line: Line, game: Game, word: str) -> None:
    start = _CELLS[game.pawns[game.seat]]
    end = start if word == "stay" else word
    if end not in _CELLS:
        raise line.error(f"{quote(end)} is not on the board, which runs from a1 to g7")
    if WALK + _CELLS.index(end) not in game.legal():
        raise line.error(f"no path leads from {start} to {end}")
    game.apply(WALK + _CELLS.index(end))


# Writing


def _tile_text(game: Game, place: int) -> str:
    treasure = game.treasures[place]
    shown = treasure and _in_play(game, treasure)
    return _sides(game.paths[place]) + (f"+{TREASURE_NAMES[treasure]}" if shown else "")


def write(seats: int, options: bytes, seed: bytes, actions: Iterable[int]) -> str:
    game = Game(seats, options, seed)
    lines = [
        "game: labyrinth",
        f"players: {seats}",
        f"variant: {VARIANTS[game.variant]}",
        *[f"cards each: {cards}" for cards in game.options[CARDS_OPTION:]],
        f"first: {game.seat}",
        f"homes: {' '.join(_HOMES[corner] for corner in game.corners)}",
        f"seed: {seed_text(seed)}",
    ]
    for row in range(SIDE):
        places = range(row * SIDE, (row + 1) * SIDE)
        tiles = ["*" if deal.is_fixed(place) else _tile_text(game, place) for place in places]
        lines.append(f"row {row + 1}: {' '.join(tiles)}")
    lines.append(f"spare: {_tile_text(game, SPARE)}")
    lines += [f"cards {seat}: {' '.join(_names(game.dealt(seat, BY_DAY)))}" for seat in range(seats)]
    if game.variant == GLOW:
        lines += [f"night cards {seat}: {' '.join(_names(game.dealt(seat, BY_NIGHT)))}" for seat in range(seats)]
        lines.append(f"coins: {' '.join(map(str, game.coins))}")
    lines.append("")
    lines += [f"{turn}  # {outcome}" if outcome else turn for turn, outcome in _turns(game, actions)]
    return "\n".join(lines) + "\n"


def next_line(game: Game, decide: Callable[[], list[int]]) -> str:
    """Without the outcome, which for a coin the player cannot know beforehand."""
    return next(_turns(game, decide()))[0]


def _turns(game: Game, actions: Iterable[int]) -> Iterator[tuple[str, str]]:
    """Play the actions. For each turn that they finish, give its line and what came of it, if anything."""
    pushed = ""
    for action in actions:
        if action < WALK:
            arrow, quarters = shift_parts(action)
            pushed = f"{_ARROWS[arrow]} {_sides(maze.turned(game.paths[SPARE], quarters))}"
        game.apply(action)
        if action >= COIN:
            yield f"coin {action - COIN + 1}", f"worth {game.coin}"
        elif action >= WALK:
            seat, start, found = game.walker, game.walk_start, game.walk_find
            end = "stay" if action - WALK == start else _CELLS[action - WALK]
            yield f"{pushed} {end}", f"seat {seat} finds the {TREASURE_NAMES[found]}" if found else ""


# Reporting


def summary(game: Game) -> dict[str, Any]:
    seats = range(game.seats)
    return {
        "variant": VARIANTS[game.variant],
        "cards_each": game.share,
        "night": bool(game.night),
        "pawns": [_CELLS[cell] for cell in game.pawns],
        "found": [_names(game.found(seat)) for seat in seats],
        "cards": [_names(game.cards(seat, game.night)) for seat in seats],
        "spare": _tile_text(game, SPARE),
        "forbidden": None if game.barred == NO_ARROW else _ARROWS[game.barred],
        "coin": game.coin or None,
    }


def _drawn(tile: int) -> str:
    sides = _sides(tile)
    return ("═" if "W" in sides else " ") + _DRAWN[sides] + ("═" if "E" in sides else " ")


def describe(game: Game) -> list[str]:
    facts = summary(game)
    lines = ["   a  b  c  d  e  f  g"]
    for row in range(SIDE):
        tiles = game.paths[row * SIDE : (row + 1) * SIDE]
        drawn = [_drawn(tile) for tile in tiles]
        lines.append(f"{row + 1} {''.join(drawn)}".rstrip())
    barred = f", not at {facts['forbidden']}" if facts["forbidden"] and game.seat != TABLE else ""
    lines += ["", f"spare: {facts['spare']}{barred}"]
    for seat in range(game.seats):
        lines.append(f"seat {seat}: on {facts['pawns'][seat]}, home {_CELLS[game.home(seat)]}")
        lines.append(f"  found    {', '.join(facts['found'][seat]) or 'nothing'}")
        places = [[*_CELLS, "spare"][game.place_of(card)] for card in game.cards(seat, game.night)]
        cards = [f"{name} ({place})" for name, place in zip(facts["cards"][seat], places, strict=True)]
        lines.append(f"  to find  {', '.join(cards) or 'nothing'}")
    if game.coin:
        lines.append(f"seat {game.walker} turned over the coin worth {game.coin}")
    return lines
