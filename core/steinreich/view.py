"""The rules of Steinreich, played on a position that one viewer may see. The final count is in outcome.py.

A turn is an optional descent, a placement, any number of squares to leave, and COLLECT. `square_action` names a
square, and the moment says what happens there: the companion is placed, or descends, or the tile is left.
"""

from steinreich.core.game import TABLE, Illegal
from steinreich.core.steinreich import native
from steinreich.core.steinreich.layout import (
    AREA_SHIFT,
    BAG_SIZES_AT,
    BLUE_CAVE,
    CELESTITES,
    COLLECT,
    COLLECTIONS_AT,
    COMPANIONS_AT,
    CRYSTAL,
    DESCENDED,
    DRAW_SEAT,
    DRAWN_AT,
    DRAWN_BEFORE_AT,
    DRAWS_AT,
    EMPTY,
    FACE_AT,
    FACES,
    FREE_SPACE,
    GEODE,
    GEODE_GUESS,
    GRID_CELLS,
    HANDS_AT,
    HEIGHT_AT,
    KIND_BITS,
    MARKED,
    NOT_BEGUN,
    NOWHERE,
    ORIGIN_AT,
    PLACED,
    PRESENT,
    RED_CAVE,
    RIM,
    STEP_AT,
    TARGET_AT,
    TILE_KINDS,
    TOKEN_ACTION,
    TOKEN_KINDS,
    TOOL_KINDS,
    TURNS_AT,
    TURNS_IN_ALL,
    UNKNOWN,
    WIDTH_AT,
    WILD,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Self

POINTS = b"\x01\x01\x01\x01\x03\x05\x07\x00"  # by kind of tile, from SUN to GEODE


def printed_points(tiles: "Iterable[int]") -> int:
    return sum([POINTS[kind] for kind in tiles])


def tiles_worth(tiles: "bytes | bytearray") -> int:
    """For comparing hauls: their printed points, with a guess for the amethyst in each geode."""
    return sum([GEODE_GUESS if kind == GEODE else POINTS[kind] for kind in tiles])


def token_action(face: int, space: int) -> int:
    """The action that lays a token on a rim space, with this face up."""
    return (face + 1) * TOKEN_ACTION + space


def action_face(action: int) -> int:
    """The face that a token's action turns up."""
    return action // TOKEN_ACTION - 1


def face_token(face: int) -> int:
    """The token that has a face: 0 is A, 1 is B and 2 is C."""
    return face // 2


def face_tool(face: int) -> int:
    """The tool that a face shows."""
    return (face + 1) // 2 % TOOL_KINDS


class Turn:
    """What has happened in the turn in progress or, between turns, in the last one."""

    def __init__(self, view: "View") -> None:
        data = view.data
        self.origin = data[ORIGIN_AT]  # the square that the companion descended from, or NOWHERE
        self.target = data[TARGET_AT]  # the cell where a piece was placed, or NOWHERE
        self.face = data[FACE_AT]  # the face that is up, if that piece is a token
        self.draws = data[DRAWN_AT] - data[DRAWN_BEFORE_AT]  # how many amethysts it earns
        self.taken = bytearray()  # the squares that it emptied, in reading order
        self.tiles = bytearray()  # the kind of tile that lay on each
        for square in view.squares:
            if data[square] & (MARKED | PRESENT) == MARKED:
                self.taken.append(square)
                self.tiles.append(view.dealt(square))


class View:
    """One viewer's picture of a game. Applying actions to it stages them and reveals nothing.

    The first methods read the bytes that layout.py describes. The rules follow, in the rulebook's order.
    """

    seats = 2

    def __init__(self, data: bytearray, squares: bytes, viewer: int, known: bytes) -> None:
        self.data = data
        self.squares = squares  # the cells of all three caves, in reading order
        self.viewer = viewer
        self.known = known  # the amethysts in the order drawn, with UNKNOWN for each that the viewer may not know
        self.width = data[WIDTH_AT]
        self.sides = -1, 1, -self.width, self.width  # the steps to a cell's left, right, top and bottom
        self._count(data[TURNS_AT])

    def copy(self) -> "Self":
        other = object.__new__(type(self))
        View.__init__(other, self.data[:], self.squares, self.viewer, self.known)
        return other

    # The mat

    def height(self) -> int:
        return self.data[HEIGHT_AT]

    def area(self, cell: int) -> int:
        return self.data[cell] >> AREA_SHIFT

    def piece(self, cell: int) -> int:
        """The tile on a square or the tool on a rim space, or EMPTY."""
        value = self.data[cell]
        return value & KIND_BITS if value & PRESENT else EMPTY

    def dealt(self, square: int) -> int:
        """The tile that was dealt to a square, whether or not it is still there."""
        return self.data[square] & KIND_BITS

    def marked(self, square: int) -> int:
        """Whether a square's tile was taken in the latest turn or, if it is still there, is being left."""
        return self.data[square] & MARKED

    def free_spaces(self) -> list[int]:
        """The rim spaces that hold no token."""
        data = self.data
        return [cell for cell in range(self.width * self.height()) if data[cell] == FREE_SPACE]

    def companion(self, seat: int) -> int:
        """The square where a seat's companion stands, or NOWHERE."""
        return self.data[COMPANIONS_AT + seat]

    def collectable(self, out: bytearray, cell: int = NOWHERE, tool: int = WILD) -> int:
        """Write the squares that the deciding seat could collect to `out`, and say how many. It allocates nothing.

        With a `cell`, the answer is as if `tool` lay on that rim space, or the seat's companion stood on that square.
        """
        data = self.data
        before = data[cell]
        companion = self.companion(self.turns % 2)
        if self.area(cell) == RIM:
            data[cell] = FREE_SPACE | PRESENT | tool
        elif cell != NOWHERE:
            data[cell] = before & ~PRESENT
            companion = cell
        count = native.collectable(data, out, self.width, companion)
        data[cell] = before
        return count

    # The seats and the bags

    def hand(self, seat: int) -> bytearray:
        """How many tokens A, B and C a seat holds."""
        at = HANDS_AT + TOKEN_KINDS * seat
        return self.data[at : at + TOKEN_KINDS]

    def collection(self, seat: int) -> bytearray:
        """How many tiles of each kind a seat has taken."""
        at = COLLECTIONS_AT + TILE_KINDS * seat
        return self.data[at : at + TILE_KINDS]

    def bag(self, cave: int) -> bytearray:
        """What a cave's bag held at the start. In a view it is sorted."""
        sizes = self.data[BAG_SIZES_AT:DRAWS_AT]
        at = DRAWS_AT + sum(sizes) + sum(sizes[: cave - BLUE_CAVE])
        return self.data[at : at + sizes[cave - BLUE_CAVE]]

    def draws(self) -> list[tuple[int, int]]:
        """Who has drawn from which bag, as (seat, cave), in the order of drawing."""
        return [divmod(draw, DRAW_SEAT) for draw in self.data[DRAWS_AT : DRAWS_AT + self.data[DRAWN_AT]]]

    # The record of the turn

    def step(self) -> int:
        """How far the turn has come: NOT_BEGUN, DESCENDED or PLACED."""
        return self.data[STEP_AT]

    def latest(self) -> Turn:
        return Turn(self)

    def _forget_latest(self) -> None:
        data = self.data
        for square in self.squares:
            data[square] &= ~MARKED
        data[ORIGIN_AT] = data[TARGET_AT] = data[FACE_AT] = NOWHERE
        data[DRAWN_BEFORE_AT] = data[DRAWN_AT]

    def _forget_left(self) -> None:
        data = self.data
        for square in self.squares:
            if data[square] & PRESENT:
                data[square] &= ~MARKED

    # What each seat has

    def faces(self, seat: int) -> list[int]:
        """The faces of the tokens that a seat still holds."""
        hand = self.hand(seat)
        return [face for face in range(FACES) if hand[face_token(face)]]

    def sets(self, seat: int) -> int:
        """How many sets of sun, moon and star a seat has completed."""
        return min(self.collection(seat)[:CELESTITES])

    def open_score(self, seat: int) -> int:
        """A seat's points without its amethysts."""
        score = 0
        for count, points in zip(self.collection(seat), POINTS):
            score += count * points
        return score

    def amethysts(self, seat: int) -> list[tuple[int, int]]:
        """A seat's amethysts in the order drawn, as (cave, name). A name that the viewer may not know is UNKNOWN."""
        held = []
        for i, (owner, cave) in enumerate(self.draws()):
            if owner == seat:
                held.append((cave, self.known[i] if i < len(self.known) else UNKNOWN))
        return held

    # The seats alternate for sixteen turns each

    def _count(self, turns: int) -> None:
        self.data[TURNS_AT] = self.turns = turns
        self.seat = turns % 2 if turns < TURNS_IN_ALL else TABLE

    def turns_left(self, seat: int) -> int:
        return (TURNS_IN_ALL + seat - self.turns) // 2

    def square_action(self, square: int) -> int:
        return self.squares.index(bytes((square,))) + 1

    def action_cell(self, action: int) -> int:
        """The place that an action other than COLLECT names."""
        return action % TOKEN_ACTION if action >= TOKEN_ACTION else self.squares[action - 1]

    def possible(self) -> list[int]:
        """The deciding seat's actions, whoever is looking."""
        if self.seat == TABLE:
            return []
        placed = self.step() == PLACED
        actions = [COLLECT] if placed else []
        actions.extend(map(self.square_action, self.ready() if placed else self.landings()))
        if not placed:
            faces = self.faces(self.seat)
            for space in self.free_spaces():
                for face in faces:
                    actions.append(token_action(face, space))
        return actions

    def legal(self) -> list[int]:
        return self.possible() if self.viewer == self.seat else []

    def apply(self, action: int) -> None:
        if self.seat == TABLE:
            raise Illegal("over")
        if 0 <= action_face(action) < FACES:
            self._place_token(action_face(action), self.action_cell(action))
        elif not 0 <= action <= len(self.squares):
            raise Illegal("action")
        elif action == COLLECT:
            self._collect()
        elif self.step() == PLACED:
            self._leave(self.action_cell(action))
        else:
            self._move_companion(self.action_cell(action))

    def _begin(self, step: int) -> None:
        if self.step() == NOT_BEGUN:
            self._forget_latest()
        self.data[STEP_AT] = step

    # First, the companion may descend. Placing it follows the same rule, as a descent from outside to the blue cave

    def _objection(self, square: int) -> str:
        """Why the deciding seat's companion may not go to a square, or nothing if it may."""
        if self.area(square) != self.area(self.companion(self.seat)) + 1:
            return "level"  # it goes exactly one level down
        if square == self.companion(1 - self.seat):
            return "companion"
        if self.piece(square) > CRYSTAL:
            return "precious"  # the square must be empty or hold a 1-point gem
        return ""

    def landings(self) -> list[int]:
        """The squares where the deciding seat may now place its companion, or descend."""
        if self.step() != NOT_BEGUN or self.seat == TABLE:
            return []
        return [square for square in self.squares if not self._objection(square)]

    def _move_companion(self, square: int) -> None:
        objection = "descended" if self.step() == DESCENDED else self._objection(square)
        if objection:
            raise Illegal(objection, square)
        origin = self.companion(self.seat)
        if origin == NOWHERE:
            self._begin(PLACED)
            self.data[TARGET_AT] = square
        else:
            self._begin(DESCENDED)
            self.data[ORIGIN_AT] = origin
        self.data[COMPANIONS_AT + self.seat] = square
        if self.piece(square) != EMPTY:
            self._take(square)

    # Second, one piece must be placed: the companion, as above, or a token on a free rim space

    def _place_token(self, face: int, space: int) -> None:
        token = face_token(face)
        if self.step() == PLACED:
            raise Illegal("placed")
        if space >= GRID_CELLS or self.area(space) != RIM:
            raise Illegal("rim", space)
        if self.piece(space) != EMPTY:
            raise Illegal("occupied", space)
        if not self.hand(self.seat)[token]:
            raise Illegal("token", token)
        self._begin(PLACED)
        data = self.data
        data[HANDS_AT + TOKEN_KINDS * self.seat + token] -= 1
        data[space] |= PRESENT | face_tool(face)
        data[TARGET_AT] = space
        data[FACE_AT] = face

    # Third, each tile that three different tools see from three sides is collected, unless the seat leaves it

    def ready(self) -> bytearray:
        """The squares that COLLECT would take now, in reading order. native.py decides which they are."""
        out = bytearray(len(self.squares))
        return out[: self.collectable(out)]

    def _leave(self, square: int) -> None:
        if square not in list(self.ready()):
            raise Illegal("unseen", square)
        self.data[square] |= MARKED

    def _collect(self) -> None:
        if self.step() != PLACED:
            raise Illegal("unplaced")
        for square in self.ready():
            self._take(square)
        self._forget_left()
        self.data[STEP_AT] = NOT_BEGUN
        self._count(self.turns + 1)

    # Sight runs along a row or column to the cave's far rim, and nothing blocks it

    def reach(self, cell: int) -> list[int]:
        """Where sight from a cell ends, to the left, right, top and bottom.

        For a square these are its four watchers. A rim space sees the squares between itself and each of them; on
        a side where it touches no cave, that is the space itself.
        """
        data = self.data
        on_rim = self.area(cell) == RIM
        ends = []
        for step in self.sides:
            end = cell + step
            while 0 < end < GRID_CELLS and BLUE_CAVE <= data[end] >> AREA_SHIFT <= RED_CAVE:
                end += step
            faces_no_cave = on_rim and end == cell + step
            ends.append(cell if faces_no_cave else end)
        return ends

    def seen(self, cell: int) -> list[int]:
        """The squares that a tool or companion on a cell sees."""
        squares = []
        for end, step in zip(self.reach(cell), self.sides):
            squares.extend(range(cell + step, end, step))
        return squares

    # A geode draws from its cave's bag. So does a completed set, for celestites lie in the blue cave only

    def _take(self, square: int) -> None:
        data = self.data
        seat = self.seat
        kind = self.piece(square)
        sets = self.sets(seat)
        data[square] = data[square] & ~PRESENT | MARKED
        data[COLLECTIONS_AT + TILE_KINDS * seat + kind] += 1
        if kind == GEODE or (kind < CELESTITES and self.sets(seat) > sets):
            data[DRAWS_AT + data[DRAWN_AT]] = seat * DRAW_SEAT + self.area(square)
            data[DRAWN_AT] += 1
