"""The rules of Steinreich, on a position that everybody at the table may see.

Places are grid cells, `y * width + x`. Cell 0 is a corner, which is always rock, so 0 also stands for "nowhere".
The whole position is one bytearray, `data`. It starts with a byte for each cell:

    bits 5-7  the area: ROCK, BLUE, GREEN, RED or RIM
    bit 4     marked: the tile was taken in the latest turn or, if it is still here, is being left
    bit 3     the tile or tool is here
    bits 0-2  the tool, or the tile that was dealt here

A turn is an optional descent, a placement, any number of squares to leave, and COLLECT. `square_action` names a
square, and the moment says what happens there: the companion is placed, or descends, or the tile is left.
"""

from steinreich.core.compat import const
from steinreich.core.game import TABLE, Illegal, Result
from steinreich.core.steinreich import native as sight

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

BLUE = const(1)  # the areas: 0 is rock, 2 the green cave
RED = const(3)
RIM = const(4)
GEODE = const(7)  # the tiles: sun, moon, star, crystal, opal, emerald, beryl, geode
POINTS = b"\x01\x01\x01\x01\x03\x05\x07\x00"
ONES = const(100)  # amethysts below this are worth their number; from here on: ones, threes, blue, deep
COLLECT = const(0)
PLACED = const(2)  # the steps of a turn: 0 not begun, 1 descended

_CRYSTAL = const(3)
_OPAL = const(4)
_THREES = const(101)
_BLUE_LEFT = const(102)
_DESCENDED = const(1)
_TURNS_IN_ALL = const(32)
_TOKEN = const(256)  # a token's action is (face + 1) * _TOKEN + space
_FACES = const(6)

_AREA_SHIFT = const(5)
_MARKED = const(0x10)
_HERE = const(0x08)
_KIND = const(0x07)

# The rest of `data`. This is the save format, and `deal.py` writes it.
_CELLS = const(195)
_WIDTH = const(195)
_HEIGHT = const(196)
_TURNS = const(197)
_STEP = const(198)
_ORIGIN = const(199)  # where the companion descended from in the latest turn
_TARGET = const(200)  # where that turn's piece went
_FACE = const(201)  # which face it was, if a token
_DRAWN = const(202)  # amethysts drawn, or owed to the turn in progress
_DRAWN_BEFORE = const(203)  # of those, before the latest turn
_COMPANIONS = const(204)  # a cell for each seat
_HANDS = const(206)  # three counts for each seat
_COLLECTIONS = const(212)  # eight counts for each seat
_BAG_SIZES = const(228)
_DRAWS = const(231)  # a byte for each amethyst, seat * 4 + cave, in the order drawn; then the three bags


def token_action(face: int, space: int) -> int:
    """Faces 0 to 5 are A compass, A lamp, B lamp, B pickaxe, C pickaxe and C compass."""
    return (face + 1) * _TOKEN + space


def face_tool(face: int) -> int:
    """The tool on a face: 0 compass, 1 lamp, 2 pickaxe."""
    return (face + 1) // 2 % 3


class Position:
    """One viewer's picture of a game. Applying actions to it stages them and reveals nothing."""

    seats = 2

    def __init__(self, data: bytearray, squares: bytes, viewer: int, known: bytes) -> None:
        self.data = data
        self.squares = squares  # the cells of all three caves, in reading order
        self.viewer = viewer
        self.known = known  # the amethysts in the order drawn, 0 for each that the viewer may not know
        self.width = data[_WIDTH]
        self._count(data[_TURNS])

    def _count(self, turns: int) -> None:
        self.data[_TURNS] = self.turns = turns
        self.seat = turns % 2 if turns < _TURNS_IN_ALL else TABLE

    def copy(self) -> "Self":
        other = object.__new__(type(self))
        Position.__init__(other, self.data[:], self.squares, self.viewer, self.known)
        return other

    # The mat

    def height(self) -> int:
        return self.data[_HEIGHT]

    def area(self, cell: int) -> int:
        return self.data[cell] >> _AREA_SHIFT

    def piece(self, cell: int) -> int:
        """The tile on a square or the tool on a rim space, or -1."""
        value = self.data[cell]
        return value & _KIND if value & _HERE else -1

    def companion(self, seat: int) -> int:
        return self.data[_COMPANIONS + seat]

    def reach(self, cell: int) -> list[int]:
        """Where sight from a cell ends, to the left, right, top and bottom.

        For a square these are its four watchers. A rim space sees the squares between itself and each of them; on
        a side where it touches no cave, that is the space itself.
        """
        ends = []
        for step in (-1, 1, -self.width, self.width):
            end = cell + step
            while 0 < end < _CELLS and BLUE <= self.area(end) <= RED:
                end += step
            ends.append(cell if end == cell + step and self.area(cell) == RIM else end)
        return ends

    def seen(self, cell: int) -> list[int]:
        """The squares that a tool or companion on a cell sees."""
        squares = []
        for end, step in zip(self.reach(cell), (-1, 1, -self.width, self.width)):
            squares.extend(range(cell + step, end, step))
        return squares

    def collectable(self, out: bytearray, cell: int = 0, tool: int = 0) -> int:
        """Write the squares that the deciding seat could collect to `out` and return how many. Allocates nothing.

        With a `cell`: as if `tool` lay on that rim space, or the seat's companion stood on that square.
        """
        data = self.data
        before = data[cell]
        companion = self.companion(self.turns % 2)
        if self.area(cell) == RIM:
            data[cell] = RIM << _AREA_SHIFT | _HERE | tool
        elif cell:
            data[cell] = before & ~_HERE
            companion = cell
        count = sight.collectable(data, out, self.width, companion)
        data[cell] = before
        return count

    def ready(self) -> bytearray:
        """The squares that COLLECT would take now."""
        out = bytearray(len(self.squares))
        return out[: self.collectable(out)]

    # The seats

    def hand(self, seat: int) -> bytearray:
        """How many tokens A, B and C a seat holds."""
        at = _HANDS + 3 * seat
        return self.data[at : at + 3]

    def collection(self, seat: int) -> bytearray:
        """How many tiles of each kind a seat has taken."""
        at = _COLLECTIONS + 8 * seat
        return self.data[at : at + 8]

    def sets(self, seat: int) -> int:
        return min(self.collection(seat)[:_CRYSTAL])

    def turns_left(self, seat: int) -> int:
        return (_TURNS_IN_ALL + seat - self.turns) // 2

    def open_score(self, seat: int) -> int:
        score = 0
        for count, points in zip(self.collection(seat), POINTS):
            score += count * points
        return score

    def bag(self, cave: int) -> bytearray:
        """What a cave's bag held at the start. In a view it is sorted."""
        sizes = self.data[_BAG_SIZES:_DRAWS]
        at = _DRAWS + sum(sizes) + sum(sizes[: cave - BLUE])
        return self.data[at : at + sizes[cave - BLUE]]

    def amethysts(self, seat: int) -> list[tuple[int, int]]:
        """A seat's amethysts in the order drawn, as (cave, name). The name is 0 where the viewer may not know it."""
        held = []
        for i in range(self.data[_DRAWN]):
            draw = self.data[_DRAWS + i]
            if draw // 4 == seat:
                held.append((draw % 4, self.known[i] if i < len(self.known) else 0))
        return held

    def worth(self, seat: int, name: int) -> int:
        """What an amethyst would score for a seat if the game ended now."""
        if name < ONES:
            return name
        if name <= _THREES:
            held = self.collection(seat)
            return held[_OPAL] if name == _THREES else sum(held[:_OPAL])
        blue = name == _BLUE_LEFT
        left = 0
        for cell in self.squares:
            if self.data[cell] & _HERE and (self.area(cell) == BLUE) == blue:
                left += 1
        return left if blue else 2 * left

    def result(self) -> Result | None:
        """Most points wins, then most amethysts, else both."""
        if self.seat != TABLE:
            return None
        ranks = []
        for seat in (0, 1):
            held = self.amethysts(seat)
            score = self.open_score(seat)
            for _, name in held:
                score += self.worth(seat, name)
            ranks.append((score, len(held)))
        first, second = ranks
        return Result([first[0], second[0]], [0, 1] if first == second else [int(first < second)])

    # The turn

    def step(self) -> int:
        return self.data[_STEP]

    def latest(self) -> tuple[int, int, int, list[tuple[int, int]], int]:
        """The turn in progress or, between turns, the last one.

        Gives the square that the companion descended from (or 0), the cell where a piece was placed (or 0), the
        token's face if that is a rim space, the tiles taken as (square, kind), and how many amethysts it draws.
        """
        data = self.data
        taken = []
        for cell in self.squares:
            if data[cell] & (_MARKED | _HERE) == _MARKED:
                taken.append((cell, data[cell] & _KIND))
        return data[_ORIGIN], data[_TARGET], data[_FACE], taken, data[_DRAWN] - data[_DRAWN_BEFORE]

    def square_action(self, square: int) -> int:
        return self.squares.index(bytes((square,))) + 1

    def action_cell(self, action: int) -> int:
        """The place that an action other than COLLECT names."""
        return action % _TOKEN if action >= _TOKEN else self.squares[action - 1]

    def _objection(self, square: int) -> str:
        """Why the deciding seat's companion may not go to a square, or nothing."""
        if self.area(square) != self.area(self.companion(self.seat)) + 1:  # it starts on cell 0, which is area 0
            return "level"
        if square == self.companion(1 - self.seat):
            return "companion"
        return "precious" if self.piece(square) > _CRYSTAL else ""

    def landings(self) -> list[int]:
        """The squares where the deciding seat may now place its companion, or descend."""
        return [] if self.step() or self.seat == TABLE else [c for c in self.squares if not self._objection(c)]

    def actions(self) -> list[int]:
        """The deciding seat's actions, whoever is looking."""
        placed = self.step() == PLACED
        actions = [COLLECT] if placed else []
        for square in self.ready() if placed else self.landings():
            actions.append(self.square_action(square))
        if not placed and self.seat != TABLE:
            hand = self.hand(self.seat)
            for cell in range(_CELLS):
                if self.data[cell] == RIM << _AREA_SHIFT:
                    for face in range(_FACES):
                        if hand[face // 2]:
                            actions.append(token_action(face, cell))
        return actions

    def legal(self) -> list[int]:
        return self.actions() if self.viewer == self.seat else []

    def apply(self, action: int) -> None:
        if self.seat == TABLE:
            raise Illegal("over")
        placed = self.step() == PLACED
        if _TOKEN <= action < (_FACES + 1) * _TOKEN:
            if placed:
                raise Illegal("placed")
            self._place_token(action // _TOKEN - 1, action % _TOKEN)
        elif not 0 <= action <= len(self.squares):
            raise Illegal("action")
        elif action == COLLECT:
            if not placed:
                raise Illegal("unplaced")
            self._collect()
        elif placed:
            self._leave(self.action_cell(action))
        else:
            self._move_companion(self.action_cell(action))

    def _begin(self, step: int) -> None:
        data = self.data
        if not data[_STEP]:
            for cell in self.squares:
                data[cell] &= ~_MARKED
            data[_ORIGIN] = data[_TARGET] = data[_FACE] = 0
            data[_DRAWN_BEFORE] = data[_DRAWN]
        data[_STEP] = step

    def _place_token(self, face: int, space: int) -> None:
        data = self.data
        held = _HANDS + 3 * self.seat + face // 2
        if space >= _CELLS or self.area(space) != RIM:
            raise Illegal("rim", space)
        if data[space] & _HERE:
            raise Illegal("occupied", space)
        if not data[held]:
            raise Illegal("token", face // 2)
        self._begin(PLACED)
        data[held] -= 1
        data[space] |= _HERE | face_tool(face)
        data[_TARGET] = space
        data[_FACE] = face

    def _move_companion(self, square: int) -> None:
        objection = "descended" if self.step() else self._objection(square)
        if objection:
            raise Illegal(objection, square)
        data = self.data
        origin = self.companion(self.seat)
        self._begin(_DESCENDED if origin else PLACED)
        data[_ORIGIN] = origin
        data[_TARGET] = 0 if origin else square
        data[_COMPANIONS + self.seat] = square
        if data[square] & _HERE:
            self._take(square)

    def _leave(self, square: int) -> None:
        if square not in list(self.ready()):
            raise Illegal("unseen", square)
        self.data[square] |= _MARKED

    def _collect(self) -> None:
        data = self.data
        for square in self.ready():
            self._take(square)
        for square in self.squares:
            if data[square] & _HERE:
                data[square] &= ~_MARKED
        data[_STEP] = 0
        self._count(self.turns + 1)

    def _take(self, square: int) -> None:
        data = self.data
        seat = self.seat
        kind = self.piece(square)
        sets = self.sets(seat)
        data[square] ^= _HERE | _MARKED
        data[_COLLECTIONS + 8 * seat + kind] += 1
        if kind == GEODE or (kind < _CRYSTAL and self.sets(seat) > sets):  # celestites lie in the blue cave only
            data[_DRAWS + data[_DRAWN]] = seat * 4 + self.area(square)
            data[_DRAWN] += 1
