"""What lies open on the table, how a shift changes it, and what a seat knows besides."""

from steinreich.core.labyrinth import maze
from steinreich.core.labyrinth.layout import (
    BY_NIGHT,
    DAY_TREASURES,
    GLOW,
    NO_TREASURE,
    OVER,
    PLACES,
    QUARTERS,
    SHIFT,
    SPARE,
    WALK,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.labyrinth.rules import Game


def shift_action(arrow: int, quarters: int) -> int:
    """The action that turns the spare clockwise and pushes it in at an arrow."""
    return arrow * QUARTERS + quarters


def shift_parts(action: int) -> tuple[int, int]:
    """The arrow and the quarter turns of a shift."""
    return divmod(action, QUARTERS)


class Position:
    """The maze and the pawns. The game and its views are positions, and a shift can be tried out on a copy."""

    def __init__(self, other: "Position") -> None:
        self.seats: int = other.seats
        self.seat: int = other.seat
        self.step: int = other.step
        self.barred: int = other.barred  # the arrow where the spare came out, or NO_ARROW
        self.paths: bytearray = other.paths[:]  # by place
        self.treasures: bytearray = other.treasures[:]  # by place
        self.pawns: bytearray = other.pawns[:]  # each seat's cell
        self.corners: bytes = other.corners  # each seat's corner

    def home(self, seat: int) -> int:
        return maze.CORNERS[self.corners[seat]]

    def place_of(self, treasure: int) -> int:
        return self.treasures.find(bytes((treasure,)))

    def next_seat(self) -> int:
        """Play goes clockwise, from home to home."""
        clockwise = sorted(self.corners)
        following = clockwise[(clockwise.index(self.corners[self.seat]) + 1) % self.seats]
        return list(self.corners).index(following)

    def shift(self, action: int) -> None:
        """Turn the spare and push it in. The pawns ride along, and the tile that drops out is the new spare."""
        arrow, quarters = shift_parts(action)
        self.paths[SPARE] = maze.turned(self.paths[SPARE], quarters)
        maze.push(self.paths, arrow)
        maze.push(self.treasures, arrow)
        for seat in range(self.seats):
            self.pawns[seat] = maze.carried(self.pawns[seat], arrow)
        self.barred = maze.opposite(arrow)
        self.step = WALK

    def reachable(self) -> list[int]:
        """The cells on which the deciding seat's walk may end, in reading order. Pawns are no obstacle."""
        return sorted(maze.walks(self.paths, self.pawns[self.seat]))

    def possible(self) -> list[int]:
        """The deciding seat's actions, in rising order."""
        if self.step == SHIFT:
            return [action for action in range(SHIFT, WALK) if action // QUARTERS != self.barred]
        if self.step == WALK:
            return [WALK + cell for cell in self.reachable()]
        return list(range(self.step, OVER))  # the coins, or nothing once the game is over


class View(Position):
    """What one seat, or the table, knows. The lists have an entry for each seat."""

    def __init__(self, game: "Game", viewer: int) -> None:
        super().__init__(game)
        self.viewer = viewer
        self.turns, self.options, self.variant = game.turns, game.options, game.variant
        self.night, self.coin = game.night, game.coin
        self.walker, self.walk_start, self.walk_find = game.walker, game.walk_start, game.walk_find
        if not game.night:  # the night treasures cannot be seen yet
            for place in range(PLACES):
                if self.treasures[place] > DAY_TREASURES:
                    self.treasures[place] = NO_TREASURE
        self.found: list[bytes] = []
        self.night_cards: list[bytes] = []  # those still to find, which lie open from the start
        self.left: list[int] = []  # how many cards remain before the walk home, or before nightfall
        self.wanted: list[bytes] = []  # the treasures that may be taken next, as far as the viewer knows
        for seat in range(game.seats):
            self.found.append(game.found(seat))
            self.night_cards.append(game.cards(seat, BY_NIGHT) if game.variant == GLOW else b"")
            self.left.append(len(game.cards(seat, game.night)))
            self.wanted.append(game.wanted(seat) if game.cards_open() or seat == viewer else b"")

    def hides_card(self, seat: int) -> bool:
        """Whether a seat is after a treasure that the viewer may not know."""
        return self.left[seat] > 0 and not self.wanted[seat]

    def legal(self) -> list[int]:
        return self.possible() if self.viewer == self.seat else []
