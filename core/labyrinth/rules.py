"""The rules of Labyrinth: the basic game, the children's game and the glow game.

Options: the starting seat, the variant, then for each seat its corner plus one (0 takes a free one).
A turn is two actions, `arrow * 4 + quarter turns of the spare` and then `WALK + cell`. Whoever ends a glow game has
one more turn, `COIN + 0 to 2`. Treasures count 1 to 24 by day and 25 to 36 by night.
"""

from steinreich.core.compat import const
from steinreich.core.game import TABLE, BaseGame, Illegal, Newer, Result
from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.facts import FACTS

BASIC = const(0)
CHILDREN = const(1)
GLOW = const(2)

# A step of the turn is named by its first action.
SHIFT = const(0)
WALK = const(48)
COIN = const(97)
OVER = const(100)

DAY_TREASURES = const(24)
TREASURES = const(36)
COINS = b"\x01\x03\x05"
_NIGHT_POINTS = const(2)

_VERSION = const(1)
_OPTIONS = const(6)
_HEADER = const(11)
_NOBODY = const(255)


def _legal(table: "Game | View") -> list[int]:
    if table.step == SHIFT:
        return [action for action in range(WALK) if action // 4 != table.barred]
    if table.step == WALK:
        return sorted(WALK + cell for cell in maze.walks(table.paths, table.pawns[table.seat]))
    return list(range(table.step, OVER))


def shift(table: "Game | View", action: int) -> None:
    """Turn the spare and push it in. On a view, this previews the shift."""
    arrow = action // 4
    table.paths[maze.SPARE] = maze.turned(table.paths[maze.SPARE], action % 4)
    maze.push(table.paths, arrow)
    maze.push(table.treasures, arrow)
    for seat in range(table.seats):
        table.pawns[seat] = maze.carried(table.pawns[seat], arrow)
    table.barred = maze.opposite(arrow)
    table.step = WALK


class View:
    """What one seat, or the table, knows. The lists have an entry for each seat."""

    def __init__(self, game: "Game", viewer: int) -> None:
        self.viewer = viewer
        self.seats, self.seat, self.turns, self.options = game.seats, game.seat, game.turns, game.options
        self.variant, self.night, self.step, self.barred = game.variant, game.night, game.step, game.barred
        self.paths, self.pawns, self.corners = game.paths[:], game.pawns[:], game.corners
        self.treasures = game.treasures[:]
        if not game.night:
            for place in range(maze.SPARE + 1):
                if self.treasures[place] > DAY_TREASURES:
                    self.treasures[place] = 0
        self.last = bytes(game.last)
        self.coin = game.coin
        seats = range(game.seats)
        self.found = [game.found(seat) for seat in seats]
        self.night_cards = [game.cards(seat, True) for seat in seats]  # still to find; they lie open from the start
        self.left = []  # cards still to find before the walk home, or before nightfall
        self.wanted = []  # the treasures that may be taken next, as far as the viewer knows
        for seat in seats:
            cards = game.cards(seat, game.night)
            self.left.append(len(cards))
            self.wanted.append(cards if game.cards_open() else cards[:1] if seat == viewer else b"")

    def legal(self) -> list[int]:
        return _legal(self) if self.viewer == self.seat else []


class Game(BaseGame):
    facts = FACTS

    def __init__(self, seats: int, options: bytes, seed: bytes) -> None:
        from steinreich.core.labyrinth import deal  # here, so that it can be released

        options = (bytes(options) + bytes(_OPTIONS))[:_OPTIONS]
        if not 2 <= seats <= 4 or options[0] >= seats or options[1] > GLOW or max(options[2:]) > 4:
            raise ValueError("seats or options")
        rng = deal.Rng(seed)
        self.seats, self.options, self.variant = seats, options, options[1]
        self.seat, self.turns, self.step, self.barred = options[0], 0, SHIFT, maze.NO_ARROW
        self.night = 0
        self.coin = 0  # the worth of the coin that was turned over
        self.paths, self.treasures = deal.lay_maze(rng)
        # The day cards, then the night cards. Each seat owns one run of either, top card first.
        self.deck = deal.shuffled(rng, range(1, DAY_TREASURES + 1))
        self.deck += deal.shuffled(rng, range(DAY_TREASURES + 1, TREASURES + 1))
        self.coins = deal.shuffled(rng, COINS)
        self.taken = bytearray(TREASURES + 1)  # by treasure: 1 once it is found
        self.corners = deal.choose_corners(seats, options[2:])
        self.pawns = bytearray(maze.CORNERS[corner] for corner in self.corners)
        # The last walk: its seat, the cell that it started from, and the treasure that it found or 0.
        self.last = bytearray((_NOBODY, 0, 0))

    def cards_open(self) -> bool:
        return self.variant == CHILDREN or self.night == 1

    def dealt(self, seat: int, night: int) -> bytearray:
        each = 0 if night else DAY_TREASURES // self.seats
        if self.variant == GLOW:
            each = 3 if self.seats == 4 else 4
        first = night * DAY_TREASURES + seat * each
        return self.deck[first : first + each]

    def cards(self, seat: int, night: int) -> bytes:
        """A seat's day or night cards that are not found yet."""
        return bytes([card for card in self.dealt(seat, night) if not self.taken[card]])

    def found(self, seat: int) -> bytes:
        return bytes([card for card in self.dealt(seat, 0) + self.dealt(seat, 1) if self.taken[card]])

    def legal(self) -> list[int]:
        return _legal(self)

    def apply(self, action: int) -> None:
        step = self.step
        if step == OVER:
            raise Illegal("over")
        if not 0 <= action < OVER:
            raise Illegal("unknown")
        if step != (SHIFT if action < WALK else WALK if action < COIN else COIN):
            raise Illegal("step", step)
        if step == SHIFT:
            if action // 4 == self.barred:
                raise Illegal("barred", self.barred)
            shift(self, action)
            return
        if step == WALK:
            self._walk(action - WALK)
        else:
            self.coin = self.coins[action - COIN]
            self.step, self.seat = OVER, TABLE
        self.turns += 1

    def _walk(self, cell: int) -> None:
        seat = self.seat
        start = self.pawns[seat]
        if cell not in maze.walks(self.paths, start):
            raise Illegal("no_path", start, cell)
        self.pawns[seat] = cell
        cards = self.cards(seat, self.night)
        treasure = self.treasures[cell]
        if treasure in list(cards if self.cards_open() else cards[:1]):
            self.taken[treasure] = 1
            if self.variant == GLOW and len(cards) == 1:
                self.night = 1
        else:
            treasure = 0
        self.last = bytearray((seat, start, treasure))
        if cards or cell != maze.CORNERS[self.corners[seat]]:
            self.step, self.seat = SHIFT, next_seat(self.corners, seat)
        elif self.variant == GLOW:
            self.step = COIN
        else:
            self.step, self.seat = OVER, TABLE

    def view(self, viewer: int) -> View:
        return View(self, viewer)

    def result(self) -> Result | None:
        if self.step != OVER:
            return None
        finisher = self.last[0]
        found = [self.found(seat) for seat in range(self.seats)]
        scores = [sum(_NIGHT_POINTS if card > DAY_TREASURES else 1 for card in cards) for cards in found]
        if self.variant != GLOW:
            return Result(scores, [finisher])
        scores[finisher] += self.coin
        ranks = [(scores[seat], len(found[seat])) for seat in range(self.seats)]
        return Result(scores, [seat for seat in range(self.seats) if ranks[seat] == max(ranks)])

    def resumable(self) -> bool:
        return self.step != WALK

    def _parts(self) -> tuple[bytearray, ...]:
        return self.paths, self.treasures, self.deck, self.coins, self.taken, self.pawns, self.last

    def to_bytes(self) -> bytes:
        data = bytes((_VERSION, self.seats, self.seat + 1, self.step, self.barred, self.night, self.coin))
        data += self.turns.to_bytes(4, "little") + self.options
        for part in self._parts():
            data += part
        return data

    @classmethod
    def from_bytes(cls, data: bytes) -> "Game":
        from steinreich.core.labyrinth.check import check

        if data and data[0] > _VERSION:
            raise Newer("labyrinth")
        at = _HEADER + _OPTIONS
        if len(data) < at or data[0] != _VERSION:
            raise ValueError("state size")
        game = cls(data[1], data[_HEADER:at], bytes(16))
        if len(data) != len(game.to_bytes()):
            raise ValueError("state size")
        game.seat = data[2] - 1
        game.step, game.barred, game.night, game.coin = data[3:7]
        game.turns = int.from_bytes(data[7:_HEADER], "little")
        for part in game._parts():
            part[:] = data[at : at + len(part)]
            at += len(part)
        check(game)  # pyright: ignore[reportArgumentType] - it sees this module under two names
        return game


def next_seat(corners: bytes, seat: int) -> int:
    """The seat whose home comes next clockwise."""
    return min(range(len(corners)), key=lambda other: (corners[other] - corners[seat] - 1) % 4)
