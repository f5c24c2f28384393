"""Amethyst Trail's record notation, and its refusals in a player's words."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from steinreich.core.amethyst.cards import (
    action_for,
    card_and_place,
    card_of,
    is_dead_end,
    is_path,
    is_tool_card,
    openings,
    saboteur_count,
    tool_and_seat,
    tools_of,
    turned,
)
from steinreich.core.amethyst.deal import pile
from steinreich.core.amethyst.facts import FACTS
from steinreich.core.amethyst.layout import (
    CART,
    DIGGING,
    DISCARD,
    EAST,
    FACE_DOWN,
    FIRST_LOOK,
    GIVE_UP,
    GIVING_UP,
    GO_ON,
    JOINED,
    LAMP,
    MAP,
    NORTH,
    ONE_COLUMN,
    ONE_ROW,
    OVER,
    PICK,
    PICKING,
    REPAIR,
    SAYS_NOTHING,
    SAYS_STONE,
    SAYS_TREASURE,
    SITE_SHIFT,
    SOUTH,
    START,
    START_COLUMN,
    START_ROW,
    TABLE_TALK,
    TARGET_MASK,
    TOOL_SHIFT,
    TREASURE,
    UNMASKING,
    WALL_SHIFT,
    WEST,
)
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import GOALS, column_of, is_joined, row_of
from steinreich.core.amethyst.view import place_of
from steinreich.core.rng import SEED_SIZE
from steinreich.tools.records.reader import Line, Record
from steinreich.tools.typed import counted, listed, quote, suggest

_SIDES = {"n": NORTH, "e": EAST, "s": SOUTH, "w": WEST}
_SIDE_NAMES = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}
_TOOLS = {"pick": PICK, "lamp": LAMP, "cart": CART}
_GOAL_NAMES = ("upper", "middle", "lower")
_CUSTOMS = {"table-talk": TABLE_TALK, "giving-up": GIVING_UP, "first-look": FIRST_LOOK}
_CLAIMS = {"nothing": SAYS_NOTHING, "treasure": SAYS_TREASURE, "stone": SAYS_STONE}
_CLAIM_NAMES = {claim: name for name, claim in _CLAIMS.items()}
_ROUND_KEYS = ("saboteurs", "goals", "deck")
_REACH = 63  # no tunnel gets this far from the start
_CELL = re.compile(r"\(?([-+]?[0-9]{1,9}) ?[, ] ?([-+]?[0-9]{1,9})\)?")
_PATH_PICTURES = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
_JOINED_PICTURES = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"


def _named(bits: int, names: dict[str, int]) -> list[str]:
    return [name for name, bit in names.items() if bits & bit]


def card_name(card: int) -> str:
    if is_path(card):
        return ("dead-" if is_dead_end(card) else "") + "".join(_named(card, _SIDES))
    if is_tool_card(card):
        return "-".join(["break" if card < REPAIR else "repair", *_named(card, _TOOLS)])
    return "map" if card == MAP else "rockfall"


@lru_cache
def _spelling(name: str) -> tuple[str, ...]:
    """What a card's name is known by: sides and tools may come in any order."""
    return tuple(sorted("".join(sorted(part)) if set(part) <= set(_SIDES) else part for part in name.split("-")))


_DEALT = {way: card for card in pile("deck") for way in (turned(card), card)}  # a card as it lies -> as it is held
_CARDS = {_spelling(card_name(way)): way for way in _DEALT}


def cell_at(x: int, y: int) -> int:
    """The cell `x` columns east and `y` rows north of the start."""
    return START + x * ONE_COLUMN - y * ONE_ROW


def _coordinates(cell: int) -> tuple[int, int]:
    return column_of(cell) - START_COLUMN, START_ROW - row_of(cell)


def _cell_name(cell: int) -> str:
    return "{},{}".format(*_coordinates(cell))


def _goal_name(card: int) -> str:
    return "treasure" if card == TREASURE else f"stone-{card_name(card)}"


def _words(line: Line) -> list[str]:
    return line.text.replace(",", " ").split()


def _card(line: Line, word: str, others: Iterable[str] = ()) -> int:
    if _spelling(word) not in _CARDS:
        raise line.error(f"unknown card {quote(word)}; {suggest(word, [*map(card_name, sorted(_DEALT)), *others])}")
    return _CARDS[_spelling(word)]


# Reading


class _Dealt(Game):
    """A game whose piles are what a record says, and otherwise what its seed gives."""

    def __init__(self, seats: int, options: bytes, seed: bytes, piles: dict[str, bytes]) -> None:
        self.piles = piles
        super().__init__(seats, options, seed)

    def stacked(self, name: str, cards: bytes) -> bytes:
        key = "gems" if name == "gems" else f"{'saboteurs' if name == 'roles' else name} {self.round + 1}"
        return self.piles.setdefault(key, cards)


def _stacked(line: Line, top: list[int], name: str, describe: Callable[[int], str]) -> bytes:
    """A pile with the given cards on top, and the rest below them in the standard order."""
    rest = pile(name)
    for card, count in Counter(top).items():
        if count > rest.count(card):
            raise line.error(f"the box has {rest.count(card)} of '{describe(card)}', but the line gives {count}")
    for card in top:
        rest.remove(card)
    return bytes(top) + rest


def _read_pile(key: str, line: Line, seats: int) -> bytes:
    words = _words(line)
    if key == "gems":
        return _stacked(line, [line.integer(word, 1, 2, "an amethyst card") for word in words], "gems", str)
    if key.startswith("deck"):
        return _stacked(line, [_DEALT[_card(line, word)] for word in words], "deck", card_name)
    if key.startswith("goals"):
        cards = {_goal_name(card): card for card in pile("goals")}
        if sorted(words) != sorted(cards):
            raise line.error(f"the goals are {listed(cards)}, each once, from the upper to the lower")
        return bytes(cards[word] for word in words)
    saboteurs = {line.integer(word, 0, seats - 1, "a saboteur's seat") for word in words}
    if not len(words) == len(saboteurs) == saboteur_count(seats):
        raise line.error(f"{seats} players have {counted(saboteur_count(seats), 'saboteur')}; name each seat once")
    return bytes(seat in saboteurs for seat in range(seats))


def _read_customs(line: Line) -> int:
    for word in _words(line):
        if word not in _CUSTOMS:
            raise line.error(f"unknown custom {quote(word)}; {suggest(word, _CUSTOMS)}")
    return sum(_CUSTOMS[word] for word in set(_words(line)))


def _claiming(game: Game) -> bool:
    return len(game.claims) < len(game.history)


def read(record: Record) -> Game:
    keys = ["gems", *(f"{key} {number}" for number in (1, 2, 3) for key in _ROUND_KEYS)]
    record.allow("players", "opener", "rounds", "customs", *keys)
    seats = record.number("players", FACTS.fewest_seats, FACTS.most_seats)
    options = bytes((record.number("opener", 0, seats - 1, 0), record.choice("rounds", ("3", "1"))))
    if "customs" in record.headers:
        options += bytes((_read_customs(record.headers["customs"]),))
    seed = record.seed()
    piles = {key: _read_pile(key, record.headers[key], seats) for key in keys if key in record.headers}
    if seed is None and not piles:
        raise record.error("the deal is missing: give 'seed:', or 'saboteurs 1:', 'goals 1:' and 'deck 1:'")
    game = _Dealt(seats, options, seed or bytes(SEED_SIZE), piles)

    def require_deal() -> None:
        if seed is None:
            for key in ["gems"] if game.phase == PICKING else [f"{key} {game.round + 1}" for key in _ROUND_KEYS]:
                record.require(key)

    require_deal()
    for line in record.turns:
        if line.text == "unmasking":
            if game.phase != UNMASKING:
                raise line.error("roles are unmasked only when a round has just ended")
            continue
        if _claiming(game) and line.words[0] != "claim":
            game.apply(SAYS_NOTHING)
        if game.phase == UNMASKING:
            game.apply(GO_ON)
        require_deal()
        game.apply(action_of(game, line))
    if game.phase == UNMASKING and record.turns[-1].text != "unmasking":
        game.apply(GO_ON)
    return Game.from_bytes(game.to_bytes())


def action_of(game: Game, line: Line) -> int:
    """The legal action that a line names. Raises `RecordError` with the reason if there is none."""
    first, *rest = line.words
    if game.phase == OVER:
        raise line.error("the game is over")
    if game.phase == PICKING:
        if first != "keep" or len(rest) != 1:
            raise line.error(f"the treasure is found, and seat {game.seat} picks a card: write 'keep 1' or 'keep 2'")
        worth = line.integer(rest[0], 1, 2, "an amethyst card")
        if worth not in game.offer:
            raise line.error(f"no {worth} is on offer; the cards show {listed(game.offer)}")
        return worth
    if first == "keep":
        raise line.error("no amethyst cards are on offer: the round is still being played")
    if first == "claim" or _claiming(game):
        return _claim(game, line)
    if line.words in (["give", "up"], ["give-up"]):
        if not game.customs & GIVING_UP:
            raise line.error("this table does not give up: add 'customs: giving-up' to the headers")
        return GIVE_UP
    if first == "pass":
        raise line.error("to pass, discard a card: write 'discard CARD'")
    if first == "discard" and len(rest) != 1:
        raise line.error("'discard' takes one card")
    card = _card(line, rest[0] if first == "discard" else first, ("discard", "keep", "claim", "give up"))
    hand = game.hands[game.seat]
    if _DEALT[card] not in hand:
        turn = " (a card turns by 180 degrees only)" if is_path(card) else ""
        raise line.error(f"seat {game.seat} holds no {card_name(card)}{turn}, but {listed(map(card_name, hand))}")
    if first == "discard":
        return action_for(_DEALT[card], DISCARD)
    return action_for(card, _target(game, line, card, rest))


def _claim(game: Game, line: Line) -> int:
    if not game.customs & TABLE_TALK:
        raise line.error("this table makes no claims: add 'customs: table-talk' to the headers")
    if not _claiming(game):
        raise line.error("a claim follows a map at once, unless that was the round's last card")
    first, *rest = line.words
    name = " ".join(rest)
    if first != "claim" or name not in _CLAIMS:
        raise line.error(f"seat {game.seat} has read a map: write 'claim treasure', 'claim stone' or 'claim nothing'")
    return _CLAIMS[name]


def _target(game: Game, line: Line, card: int, words: list[str]) -> int:
    if is_path(card):
        return _site(game, line, card, words)
    if is_tool_card(card):
        return _tool(game, line, card, words)
    return _goal(game, line, words) if card == MAP else _rockfall(game, line, words)


def _cell(line: Line, words: list[str]) -> int:
    match = _CELL.fullmatch(" ".join(words).replace("( ", "(").replace(" )", ")"))
    if not match:
        raise line.error(f"expected a place such as 2,-1 after the card, not {quote(' '.join(words))}")
    x, y = int(match[1]), int(match[2])
    if max(abs(x), abs(y)) > _REACH:
        raise line.error(f"no tunnel reaches {x},{y}")
    return cell_at(x, y)


def _site(game: Game, line: Line, card: int, words: list[str]) -> int:
    cell = _cell(line, words)
    name = _cell_name(cell)
    if game.broken[game.seat]:
        raise line.error(f"seat {game.seat} cannot dig with a broken {listed(_named(game.broken[game.seat], _TOOLS))}")
    if cell in game.table:
        raise line.error(f"{name} already holds a card")
    cells = [site >> SITE_SHIFT for site in game.sites]
    if cell not in cells:
        raise line.error(f"no unbroken tunnel from the start leads to {name}")
    site = game.sites[cells.index(cell)]
    for side, towards in _SIDE_NAMES.items():
        meets_opening, meets_wall = site & side, site >> WALL_SHIFT & side
        if meets_opening and not openings(card, side):
            raise line.error(f"{card_name(card)} does not fit on {name}: it walls off the tunnel to the {towards}")
        if meets_wall and openings(card, side):
            raise line.error(f"{card_name(card)} does not fit on {name}: it runs into a wall to the {towards}")
    return cells.index(cell)


def _rockfall(game: Game, line: Line, words: list[str]) -> int:
    cell = _cell(line, words)
    if cell == START or cell in GOALS:
        raise line.error(f"a rockfall cannot remove {'the start' if cell == START else 'a goal'}")
    if cell not in game.table:
        raise line.error(f"there is no card on {_cell_name(cell)}")
    return sorted(game.table).index(cell)


def _goal(game: Game, line: Line, words: list[str]) -> int:
    name = " ".join(words)
    if name not in _GOAL_NAMES:
        raise line.error(f"a map names a goal, and {quote(name)} is none; {suggest(name, _GOAL_NAMES)}")
    if game.table[GOALS[_GOAL_NAMES.index(name)]] != FACE_DOWN:
        raise line.error(f"the {name} goal already lies face up")
    return _GOAL_NAMES.index(name)


def _tool(game: Game, line: Line, card: int, words: list[str]) -> int:
    tools = _named(card, _TOOLS)
    if not 1 <= len(words) <= 2:
        raise line.error(f"{card_name(card)} takes a seat's number")
    seat = line.integer(words[0], 0, game.seats - 1, "the seat")
    if words[1:]:
        if words[1] not in tools:
            raise line.error(f"{card_name(card)} is for the {listed(tools, 'or')}, not {quote(words[1])}")
        tools = words[1:]
    broken = _named(game.broken[seat], _TOOLS)
    fitting = [tool for tool in tools if (tool in broken) == (card >= REPAIR)]
    if not fitting:
        if card < REPAIR:
            raise line.error(f"seat {seat}'s {tools[0]} is already broken")
        raise line.error(f"seat {seat} has no broken {listed(tools, 'or')}")
    if len(fitting) > 1:
        raise line.error(f"a double repair mends one tool: add {listed(map(quote, fitting), 'or')}")
    return _TOOLS[fitting[0]] << TOOL_SHIFT | seat


# Writing


def turn_text(game: Game, action: int) -> str:
    card, target = card_of(action), action & TARGET_MASK
    if game.phase == PICKING:
        return f"keep {action}"
    if _claiming(game):
        return f"claim {_CLAIM_NAMES[action]}"
    if action == GIVE_UP:
        return "give up"
    if target == DISCARD:
        return f"discard {card_name(card)}"
    if card == MAP:
        return f"map {_GOAL_NAMES[target]}"
    if not is_tool_card(card):
        return f"{card_name(card)} {_cell_name(place_of(game, action))}"
    tool, seat = tool_and_seat(target)
    choice = _named(tool, _TOOLS) if tool != tools_of(card) else []
    return " ".join([card_name(card), str(seat), *choice])


def next_line(game: Game, decide: Callable[[], list[int]]) -> str:
    if game.phase == UNMASKING:  # going on is no decision, and has no line
        game.apply(GO_ON)
    return turn_text(game, decide()[0])


def _deal_lines(game: _Dealt) -> list[str]:
    number = game.round + 1
    return [
        "",
        f"saboteurs {number}: {' '.join(map(str, _saboteurs(game)))}",
        f"goals {number}: {' '.join(map(_goal_name, game.goals))}",
        f"deck {number}: {' '.join(map(card_name, game.piles[f'deck {number}']))}",
    ]


def write(seats: int, options: bytes, seed: bytes, actions: Iterable[int]) -> str:
    game = _Dealt(seats, options, seed, {})
    lines = ["game: amethyst", f"players: {seats}", f"opener: {game.opener}", f"rounds: {game.rounds}"]
    if game.customs:
        lines.append(f"customs: {' '.join(_named(game.customs, _CUSTOMS))}")
    lines += [f"gems: {' '.join(map(str, game.gems))}", *_deal_lines(game)]
    for action in actions:
        played = game.round
        if game.phase != UNMASKING:
            lines.append(f"{turn_text(game, action):24}  # seat {game.seat}")
        game.apply(action)
        if game.round != played:
            lines += _deal_lines(game)
    if game.phase == UNMASKING:
        lines.append("unmasking")
    return "\n".join(lines) + "\n"


# Reporting


def _saboteurs(game: Game) -> list[int]:
    return [seat for seat in range(game.seats) if game.view(seat).is_saboteur(seat)]


def _claims(game: Game) -> list[dict[str, Any]]:
    """What was claimed in this round, in order."""
    return [
        {
            "seat": (game.opener + turn) % game.seats,
            "goal": _GOAL_NAMES[GOALS.index(card_and_place(game.history[turn])[1])],
            "claim": _CLAIM_NAMES[claim],
        }
        for turn, claim in enumerate(game.claims)
        if claim != SAYS_NOTHING
    ]


def summary(game: Game) -> dict[str, Any]:
    return {
        "round": game.round + 1,
        "phase": ("digging", "unmasking", "picking", "over")[game.phase],
        "seat": game.seat if game.phase != OVER else None,
        "saboteurs": _saboteurs(game),
        "amethysts": list(game.totals),
        "broken": [_named(tools, _TOOLS) for tools in game.broken],
        "hands": [[card_name(card) for card in hand] for hand in game.hands],
        "deck": len(game.deck),
        "table": {
            _cell_name(cell): "face-down" if tile == FACE_DOWN else card_name(tile & ~JOINED)
            for cell, tile in sorted(game.table.items())
        },
    } | ({"claims": _claims(game)} if game.customs & TABLE_TALK else {})


def _picture(game: Game, cell: int) -> str:
    tile = game.table.get(cell)
    if tile is None:
        return " . "
    if tile == FACE_DOWN:
        return " ? "
    pictures = _JOINED_PICTURES if is_joined(tile) else _PATH_PICTURES
    middle = "x" if is_dead_end(tile) else pictures[openings(tile)]
    if cell == START or cell in GOALS and openings(tile) == TREASURE:
        middle = "S" if cell == START else "*"
    across = pictures[EAST | WEST]
    return (across if openings(tile, WEST) else " ") + middle + (across if openings(tile, EAST) else " ")


def describe(game: Game) -> list[str]:
    xs, ys = zip(*map(_coordinates, game.table), strict=True)
    columns = range(min(xs), max(xs) + 1)
    lines = [f"round {game.round + 1} of {game.rounds}, {counted(len(game.deck), 'card')} to draw", ""]
    lines.append("    " + "".join(f"{x:2} " if x > -10 else str(x) for x in columns))
    lines += [
        f"{y:3} " + "".join(_picture(game, cell_at(x, y)) for x in columns) for y in range(max(ys), min(ys) - 1, -1)
    ]
    lines += ["", "S start   ? face-down goal   * treasure   x dead end   heavy lines are joined to the start", ""]
    for seat in range(game.seats):
        facts = ["saboteur" if seat in _saboteurs(game) else "seeker", counted(game.totals[seat], "amethyst")]
        if game.phase == DIGGING:
            facts += [f"broken {tool}" for tool in _named(game.broken[seat], _TOOLS)]
            facts.append(f"holds {' '.join(map(card_name, game.hands[seat])) or 'nothing'}")
        lines.append(f"seat {seat}: {', '.join(facts)}")
    lines += ["seat {seat} claims {claim} for the {goal} goal".format(**claim) for claim in _claims(game)]
    return [line.rstrip() for line in lines]
