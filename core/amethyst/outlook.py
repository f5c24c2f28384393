"""Whether the seekers can still win, by what everybody knows. Any card that nobody has seen played may yet come."""

from steinreich.core.amethyst.cards import card_and_place, is_dead_end, is_path, openings, turned
from steinreich.core.amethyst.deal import pile
from steinreich.core.amethyst.layout import CROSSROADS, DISCARDED, FACE_DOWN, ONE_COLUMN, REPAIR, ROCKFALL, START
from steinreich.core.amethyst.table import GOALS, column_of, row_of
from steinreich.core.amethyst.tunnel import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from steinreich.core.amethyst.view import View


def hopeless(view: "View") -> "Generator[None, None, bool]":
    """A task that returns True only if no hands and no plays could reach another goal. It may miss a lost round."""
    unseen = list(pile("deck"))
    turns = range(len(view.history), len(unseen))
    for card, _ in map(card_and_place, view.history):
        way = card if card in unseen else turned(card)
        if card != DISCARDED and way in unseen:
            unseen.remove(way)
    yield
    mendable = 0
    for card in unseen:
        if REPAIR < card < ROCKFALL:
            mendable |= card
    digging_turns = [turn for turn in turns if not view.broken[view.seat_at(turn)] & ~mendable]
    paths = [card for card in unseen if is_path(card) and not is_dead_end(card)]
    rockfalls = unseen.count(ROCKFALL)
    cards = min(len(turns), min(len(digging_turns), len(paths)) + rockfalls)
    return not (yield from _reaches_a_goal(view.table, cards, rockfalls > 0))


def _reaches_a_goal(table: dict[int, int], cards: int, rockfall: bool) -> "Generator[None, None, bool]":
    """Whether so many cards could take the tunnel to a face-down goal, if each were just the one that is wanted.

    An empty cell takes one card, and a path that is in the way two: a rockfall and a new path. No shortest way strays
    further than one cell from the cards that lie on the table.
    """
    columns = range(column_of(min(table)) - 1, column_of(max(table)) + 2)
    rows = range(min(map(row_of, table)) - 1, max(map(row_of, table)) + 2)
    # For each place in that area, the fewest cards that lead through what lies there, and through a new card on it.
    size = len(columns) * len(rows)
    costs = bytearray(bytes((cards + 1,)) * (2 * size))

    def place(cell: int) -> int:
        return (column_of(cell) - columns[0]) * len(rows) + row_of(cell) - rows[0]

    costs[place(START)] = 0
    for spent in range(cards + 1):
        waiting = [index for index, cost in enumerate(costs) if cost == spent]
        for index in waiting:  # the list grows meanwhile
            column, row = divmod(index % size, len(rows))
            cell = columns[column] * ONE_COLUMN + rows[row]
            ways = CROSSROADS if index >= size else table[cell]
            for side, step, facing in SIDES:
                beyond = cell + step
                if not (ways & side and column_of(beyond) in columns and row_of(beyond) in rows):
                    continue
                tile, there = table.get(beyond), place(beyond)
                if tile == FACE_DOWN:
                    return True
                if tile and openings(tile, facing) and not is_dead_end(tile) and costs[there] > spent:
                    costs[there] = spent
                    waiting.append(there)
                if not tile or (rockfall and beyond not in GOALS):
                    costs[size + there] = min(costs[size + there], spent + (2 if tile else 1))
            yield
    return False
