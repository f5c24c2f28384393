"""Cleocatra's rules. Everything but the order of the draw pile is public, so a `Position` is also the game's view.

Tiles are numbered in the order in which they are drawn, and a set of tiles is a bit mask. A cell of the triangle grid
is `row * 16 + column`; it points up when row + column is even.

An action is `kind + tile + (other << 4) + (rival << 12)`, or `PLACE + cell`.
"""

from steinreich.core.cleocatra.native import beside, count
from steinreich.core.compat import const
from steinreich.core.game import TABLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

# Colours, named after their cats.
MAFDET = const(0)
BASTET = const(1)
MUT = const(2)
PRINCESS = const(3)
CLEOCATRA = const(4)

GOAL = const(23)
_RESCUERS = const(3)
_INSPECTORS = const(3)
_PRINCESS_POSTS = const(2)

# Kinds of action.
EXPLORE = const(0x000)  # draw a tile; PLACE follows
SEARCH = const(0x100)  # pick up `tile`; PLACE follows
SWAP = const(0x200)  # the rescuer on `tile` changes places with the one that `rival` has on `other`
DISPATCH = const(0x300)
TEAM_UP = const(0x400)
HERD = const(0x500)  # from `tile` to `other`
RESCUE = const(0x600)  # `other` is the one that counts among neighbours of one colour, or else `tile` again
DROP = const(0x700)  # a stuck player's rescuer
PASS = const(0x800)
PLACE = const(0x900)
POST = const(0xA00)  # a tile for one of the Princess's inspectors
FETCH = const(0xB00)  # the tile whose inspector leaves when there is no spare
KIND = const(0xF00)

# Stages: which action of a turn is being taken.
SETUP = const(0)
FIRST = const(1)
SECOND = const(2)
EXTRA = const(3)

NONE = const(15)  # no tile, or no seat
_ROW = const(16)
_CENTRE = const(0x77)


def members(tiles: int) -> list[int]:
    found = []
    while tiles:
        below = (tiles & -tiles) - 1
        found.append(count(below))
        tiles &= tiles - 1
    return found


def sides(cell: int) -> tuple[int, int, int]:
    """The cells to the left, to the right and across the level edge."""
    return cell - 1, cell + 1, cell - _ROW if (cell ^ cell >> 4) & 1 else cell + _ROW


class Position:
    viewer: int
    seats: int
    seat: int
    turns: int  # laying a first tile and an extra action count as turns
    options: bytes  # the starting seat; 1 for the advanced rules
    owner: int  # the seat whose turn it is in the round, even while another takes an extra action
    stage: int
    pending: int  # PLACE, POST or FETCH while an action is half done, else 0
    held: int  # the tile in hand, or the one laid or moved by this turn's first action
    lucky: int  # the seat that has earned an extra action
    passes: int
    colours: bytes  # of every tile: those on the table, then the one drawn, then the pile
    cells: list[int]
    near: "array[int]"  # each tile's neighbours; follows from `cells`
    crews: list[int]  # the tiles that each seat occupies
    inspected: int
    posted: int  # the tiles that this Rescue sends inspectors to; they join `inspected` when it is complete
    scores: list[int]
    gains: list[int]  # what each seat scored in its latest turn

    def copy(self, cls: "Any" = None) -> "Any":
        twin = object.__new__(cls or Position)
        twin.viewer = self.viewer
        twin.seats = self.seats
        twin.seat = self.seat
        twin.turns = self.turns
        twin.options = self.options
        twin.owner = self.owner
        twin.stage = self.stage
        twin.pending = self.pending
        twin.held = self.held
        twin.lucky = self.lucky
        twin.passes = self.passes
        twin.colours = self.colours
        twin.cells = self.cells[:]
        twin.near = self.near[:]
        twin.crews = self.crews[:]
        twin.inspected = self.inspected
        twin.posted = self.posted
        twin.scores = self.scores[:]
        twin.gains = self.gains[:]
        return twin

    def drawn(self) -> int:
        """How many tiles have left the pile."""
        return len(self.cells) + (self.held == len(self.cells))

    def supply(self, seat: int) -> int:
        return _RESCUERS - count(self.crews[seat])

    def spares(self) -> int:
        """The inspectors beside the table. It is negative while some have still to be fetched."""
        return _INSPECTORS - count(self.inspected | self.posted)

    def power(self, tile: int) -> int:
        return self.colours[tile] if self.options[1] else NONE

    def room(self, seat: int) -> int:
        """The tiles that could take a rescuer of this seat."""
        occupied = 0
        barred = self.crews[seat]
        for crew in self.crews:
            barred |= occupied & crew
            occupied |= crew
        return (1 << len(self.cells)) - 1 & ~barred

    def around(self, cell: int) -> int:
        cells = self.cells
        tiles = 0
        for side in sides(cell):
            if side in cells:
                tiles |= 1 << cells.index(side)
        return tiles

    def splits(self, tile: int) -> bool:
        """Whether the layout would fall apart without this tile."""
        ends = self.near[tile]
        joined = ends & -ends
        while ends & ~joined:
            grown = joined | beside(self.near, joined) & ~(1 << tile)
            if grown == joined:
                return True
            joined = grown
        return False

    def places(self, tile: int) -> list[int]:
        """The free cells next to the layout without this tile."""
        cells = self.cells
        found = []
        for other in range(len(cells)):
            if other != tile:
                for side in sides(cells[other]):
                    if side not in cells and side not in found:
                        found.append(side)
        return found if cells else [_CENTRE]

    def rescue(self, action: int) -> tuple[int, int, int]:
        """A Rescue's counted tiles, the tiles of its helpers, and Cleocatra's point."""
        tile = action & 15
        chosen = action >> 4 & 15
        colours = self.colours
        counted = 1 << tile | 1 << chosen
        for other in members(self.near[tile]):
            if colours[other] != colours[tile] and colours[other] != colours[chosen]:
                counted |= 1 << other
        return counted, counted & self.crews[self.seat] & ~(1 << tile), int(self.power(tile) == CLEOCATRA)

    def legal(self) -> list[int]:
        return self.choices() if self.viewer == self.seat else []

    def choices(self) -> list[int]:
        """The deciding seat's actions, whoever is looking."""
        seat = self.seat
        if seat == TABLE:
            return []
        if self.pending == POST:
            return [POST + tile for tile in members(self._uninspected())]
        if self.pending == FETCH:
            return [FETCH + tile for tile in members(self.inspected)]
        crew = self.crews[seat]
        room = self.room(seat)
        if self.pending:
            return [PLACE + cell for cell in self._useful_places(self.held, crew, room)]
        actions = [] if self.stage == SECOND else self._tile_actions(crew, room)
        if self.supply(seat):
            if room >> self.held & 1:
                actions.append(DISPATCH + self.held)
            self._add_arrivals(actions, TEAM_UP, beside(self.near, crew) & room, crew, room)
        for tile in members(crew):
            if self.options[1]:
                # Walking back is always possible, so a Herd never leaves a turn unfinished.
                for other in members(self.near[tile] & room):
                    actions.append(HERD + tile + (other << 4))
            if not self.inspected >> tile & 1:
                for other in self._twins(tile) or (tile,):
                    actions.append(RESCUE + tile + (other << 4))
        if not actions and self.stage == FIRST and self.supply(seat):
            self._add_arrivals(actions, DROP, room, crew, room)
        return actions or [PASS]

    def _uninspected(self) -> int:
        return (1 << len(self.cells)) - 1 & ~(self.inspected | self.posted)

    def _twins(self, tile: int) -> list[int]:
        """The neighbours that compete to count for one colour. Three neighbours hold at most one such group."""
        colours = self.colours
        near = members(self.near[tile])
        shades = [colours[other] for other in near]
        return [other for other in near if colours[other] != colours[tile] and shades.count(colours[other]) > 1]

    def _can_finish(self, crew: int, room: int) -> int:
        """True if the turn needs no second action, or a player with these tiles can Rescue, Team up or Herd."""
        if self.stage != FIRST or crew & ~self.inspected:
            return True
        return (self.options[1] or count(crew) < _RESCUERS) and beside(self.near, crew) & room

    def _add_arrivals(self, actions: list[int], kind: int, tiles: int, crew: int, room: int) -> None:
        for tile in members(tiles):
            if self._can_finish(crew | 1 << tile, room & ~(1 << tile)):
                actions.append(kind + tile)

    def _partners(self, tile: int, crew: int, room: int) -> int:
        """The tiles that this one must be laid next to for a second action to exist; -1 if any place will do."""
        bit = 1 << tile
        supplied = count(crew) < _RESCUERS
        roomy = room & bit or tile == len(self.cells)
        if (supplied and roomy) or crew & ~self.inspected or self._can_finish(crew & ~bit, room & ~bit):
            return -1
        if not (supplied or self.options[1]):
            return 0
        return room if crew & bit else crew if roomy else 0

    def _useful_places(self, tile: int, crew: int, room: int) -> list[int]:
        partners = self._partners(tile, crew, room)
        places = self.places(tile)
        return places if partners < 0 else [cell for cell in places if self.around(cell) & partners]

    def _can_lay(self, tile: int, crew: int, room: int) -> bool:
        partners = self._partners(tile, crew, room)
        return partners < 0 or bool(partners and self._useful_places(tile, crew, room))

    def _tile_actions(self, crew: int, room: int) -> list[int]:
        laid = len(self.cells)
        # No second action depends on the new tile's colour, so offering Explore tells nothing about the pile.
        actions = [EXPLORE] if laid < len(self.colours) and self._can_lay(laid, crew, room) else []
        taken = self.inspected
        for others in self.crews:
            taken |= others
        for tile in range(laid):
            if (
                (not taken >> tile & 1 or self.power(tile) == MAFDET)
                and count(self.near[tile]) < 3
                and not self.splits(tile)
                and self._can_lay(tile, crew, room)
            ):
                actions.append(SEARCH + tile)
        for tile in members(crew):
            if self.power(tile) == BASTET:
                self._add_swaps(actions, tile, crew, room)
        return actions

    def _add_swaps(self, actions: list[int], tile: int, crew: int, room: int) -> None:
        bit = 1 << tile
        rivals = [rival for rival in range(self.seats) if not self.crews[rival] & bit]
        if len(rivals) == self.seats - 1:
            room |= bit  # the rival will be alone there
        for rival in rivals:
            for other in members(self.crews[rival] & ~crew):
                if self._can_finish(crew ^ bit | 1 << other, room & ~(1 << other)):
                    actions.append(SWAP + tile + (other << 4) + (rival << 12))

    def play(self, action: int) -> None:
        """Take one of `choices()`, unchecked."""
        kind = action & KIND
        tile = action & 15
        bit = 1 << tile
        seat = self.seat
        if self.stage == FIRST and not self.pending:
            self.gains[seat] = 0
            self.passes = self.passes + 1 if kind == PASS else 0
        if kind <= SEARCH:
            self.held = tile if kind == SEARCH else len(self.cells)
            self.pending = PLACE
            return
        if kind == PLACE:
            self.lay(self.held, action - PLACE)
            self.pending = 0
            if self.stage == SETUP:
                self.crews[seat] = 1 << self.held
        elif kind in (HERD, SWAP):
            both = bit | 1 << (action >> 4 & 15)
            self.crews[seat] ^= both
            if kind == SWAP:
                self.crews[action >> 12] ^= both
        elif kind in (RESCUE, POST, FETCH):
            if kind == RESCUE:
                self._score(action)
            elif kind == POST:
                self.posted |= bit
            else:
                self.inspected ^= bit
            self._settle_inspectors()
            return
        elif kind != PASS:
            self.crews[seat] |= bit
        if self.stage == FIRST and kind != PASS:
            self.stage = SECOND
        else:
            self._end_turn()

    def lay(self, tile: int, cell: int) -> None:
        """Put a new or a moved tile on a cell."""
        cells = self.cells
        near = self.near
        if tile < len(cells):
            cells[tile] = cell
        else:
            cells.append(cell)
        before = near[tile]
        near[tile] = self.around(cell)
        for other in members(before ^ near[tile]):
            near[other] ^= 1 << tile
        # Keep the layout off the grid's rim, however far it wanders. Steps of two leave each tile pointing its way.
        for line, step in ((cell & 15, 2), (cell >> 4, 2 * _ROW)):
            if line in (0, 15):
                for other in range(len(cells)):
                    cells[other] += -step if line else step

    def _score(self, action: int) -> None:
        seat = self.seat
        scores = self.scores
        tile = action & 15
        counted, helpers, bonus = self.rescue(action)
        if bonus and self.stage != EXTRA and scores.count(min(scores)) == 1:
            self.lucky = scores.index(min(scores))
        self.gains[seat] = count(counted) + count(helpers) + bonus
        scores[seat] += self.gains[seat]
        self.crews[seat] &= ~(helpers if self.power(tile) == MUT else counted)
        if self.power(tile) == PRINCESS:
            self.pending = POST
        else:
            self.posted = 1 << tile

    def _settle_inspectors(self) -> None:
        if self.pending == POST and count(self.posted) < _PRINCESS_POSTS and self._uninspected():
            return
        if self.spares() < 0:
            self.pending = FETCH
            return
        self.inspected |= self.posted
        self.posted = self.pending = 0
        self._end_turn()

    def _end_turn(self) -> None:
        self.turns += 1
        self.held = NONE
        if self.lucky != NONE:
            self.seat = self.lucky
            self.lucky = NONE
            self.stage = EXTRA
            return
        self.seat = self.owner = (self.owner + 1) % self.seats
        if self.turns < self.seats:
            self.held = self.turns
            self.pending = PLACE
            return
        self.stage = FIRST
        if self.passes == self.seats or (self.owner == self.options[0] and max(self.scores) >= GOAL):
            self.seat = TABLE
