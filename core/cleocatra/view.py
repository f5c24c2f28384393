"""A position in Cleocatra, and the questions that can be asked about it.

Only the order of the pile is secret, so a view is enough to try actions out. The rules are in three modules:
choices.py says what a player may do, rescue.py what a Rescue scores, and effects.py what each action changes.
"""

from steinreich.core.cleocatra.choices import possible_actions
from steinreich.core.cleocatra.effects import carry_out
from steinreich.core.cleocatra.layout import ADVANCED, CENTRE_CELL, GOAL, INSPECTORS, NO_POWER, RESCUERS
from steinreich.core.cleocatra.native import beside, count
from steinreich.core.cleocatra.tiles import only, sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array


class View:
    viewer: int
    seats: int
    options: bytes

    # The table. tiles.py explains sets of tiles.
    colours: bytes  # of every tile: those on the table, then the one just drawn, then the pile
    cells: list[int]  # where each tile on the table lies
    near: "array[int]"  # the set of each tile's neighbours, which follows from `cells`
    crews: list[int]  # for each seat, the set of tiles that its rescuers stand on
    inspected: int  # the set of tiles with an inspector
    scores: list[int]
    gains: list[int]  # what each seat scored in its latest turn

    # The turn.
    turns: int  # laying a first tile and taking an extra action count as turns
    seat: int  # who decides now
    owner: int  # whose turn it is in the round, even while another seat takes an extra action
    stage: int
    pending: int  # PLACE, POST or FETCH while an action is half done
    held: int  # the tile in hand, or the one that this turn's first action laid, or NO_TILE
    posted: int  # the set of tiles that this Rescue sends inspectors to; they join `inspected` when it is complete
    lucky: int  # the seat that this Rescue has earned an extra action, or NOBODY
    passes: int  # how many turns in a row were passed

    def legal(self) -> list[int]:
        return self.possible() if self.viewer == self.seat else []

    def possible(self) -> list[int]:
        """The deciding seat's actions, whoever is looking."""
        return possible_actions(self)

    def apply(self, action: int) -> None:
        """Play one of the possible actions. Only a `Game` checks that it is one."""
        carry_out(self, action)

    def after(self, actions: "list[int] | tuple[int, ...]") -> "View":
        """A copy with these actions applied."""
        twin = View()
        twin.copy_from(self)
        for action in actions:
            carry_out(twin, action)
        return twin

    def copy_from(self, other: "View") -> None:
        self.viewer = other.viewer
        self.seats = other.seats
        self.options = other.options
        self.colours = other.colours
        self.cells = other.cells[:]
        self.near = other.near[:]
        self.crews = other.crews[:]
        self.inspected = other.inspected
        self.scores = other.scores[:]
        self.gains = other.gains[:]
        self.turns = other.turns
        self.seat = other.seat
        self.owner = other.owner
        self.stage = other.stage
        self.pending = other.pending
        self.held = other.held
        self.posted = other.posted
        self.lucky = other.lucky
        self.passes = other.passes

    # The stock

    def drawn(self) -> int:
        """How many tiles have left the pile."""
        laid = len(self.cells)
        return laid + 1 if self.held == laid else laid

    def supply(self, seat: int) -> int:
        """How many of a seat's rescuers are not on the table."""
        return RESCUERS - count(self.crews[seat])

    def spares(self) -> int:
        """How many inspectors are not on the table. It is negative while some have still to be fetched."""
        return INSPECTORS - count(self.inspected | self.posted)

    def last_round(self) -> bool:
        return max(self.scores) >= GOAL

    # The tiles

    def power(self, tile: int) -> int:
        """The cat whose power a tile has. The basic game has no powers."""
        return self.colours[tile] if self.options[ADVANCED] else NO_POWER

    def laid(self) -> int:
        """The set of all tiles on the table."""
        return (1 << len(self.cells)) - 1

    def uninspected(self) -> int:
        """The set of tiles that have no inspector, and none on the way."""
        return self.laid() & ~(self.inspected | self.posted)

    def room(self, seat: int) -> int:
        """The set of tiles with room for this seat. A tile holds two rescuers, who must be of different players."""
        occupied = full = 0
        for crew in self.crews:
            full |= occupied & crew
            occupied |= crew
        return self.laid() & ~full & ~self.crews[seat]

    def around(self, cell: int) -> int:
        """The set of tiles that touch a cell."""
        cells = self.cells
        tiles = 0
        for side in sides(cell):
            if side in cells:
                tiles |= only(cells.index(side))
        return tiles

    def places(self, tile: int) -> list[int]:
        """The cells that a tile could go to: the free ones that touch some other tile."""
        cells = self.cells
        if not cells:
            return [CENTRE_CELL]
        found = []
        for other in range(len(cells)):
            if other != tile:
                for side in sides(cells[other]):
                    if side not in cells and side not in found:
                        found.append(side)
        return found

    def splits(self, tile: int) -> bool:
        """Whether the layout would fall apart without a tile, which it does if its neighbours lose touch."""
        neighbours = self.near[tile]
        reached = neighbours & -neighbours  # the set of just the first one
        while neighbours & ~reached:
            further = beside(self.near, reached) & ~reached & ~only(tile)
            if not further:
                return True
            reached |= further
        return False
