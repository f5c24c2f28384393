"""What lies on the table, packed into one bytearray as layout.py describes. The rules are in view.py."""

from steinreich.core.steinreich import native
from steinreich.core.steinreich.layout import (
    AREA_SHIFT,
    BAG_SIZES_AT,
    BLUE_CAVE,
    COLLECTIONS_AT,
    COMPANIONS_AT,
    DRAW_SEAT,
    DRAWN_AT,
    DRAWN_BEFORE_AT,
    DRAWS_AT,
    EMPTY,
    FACE_AT,
    FREE_SPACE,
    HANDS_AT,
    HEIGHT_AT,
    KIND_BITS,
    MARKED,
    NOWHERE,
    ORIGIN_AT,
    PRESENT,
    RIM,
    STEP_AT,
    TARGET_AT,
    TILE_KINDS,
    TOKEN_KINDS,
    WILD,
)


class Turn:
    """What has happened in the turn in progress or, between turns, in the last one."""

    def __init__(self, position: "Position") -> None:
        data = position.data
        self.origin = data[ORIGIN_AT]  # the square that the companion descended from, or NOWHERE
        self.target = data[TARGET_AT]  # the cell where a piece was placed, or NOWHERE
        self.face = data[FACE_AT]  # the face that is up, if that piece is a token
        self.draws = data[DRAWN_AT] - data[DRAWN_BEFORE_AT]  # how many amethysts it earns
        self.taken = bytearray()  # the squares that it emptied, in reading order
        self.tiles = bytearray()  # the kind of tile that lay on each
        for square in position.squares:
            if data[square] & (MARKED | PRESENT) == MARKED:
                self.taken.append(square)
                self.tiles.append(position.dealt(square))


class Position:
    """Reads the bytes, and moves pieces about in them without asking whether the rules allow it."""

    data: bytearray
    squares: bytes  # the cells of all three caves, in reading order
    width: int
    turns: int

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

    # The turn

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
