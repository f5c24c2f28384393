"""Whether the seekers can still win, by what everybody knows. Any card that nobody has seen played may yet come."""

from steinreich.core.amethyst.cards import card_and_place, is_dead_end, is_path, openings, turned
from steinreich.core.amethyst.deal import pile
from steinreich.core.amethyst.layout import CROSSROADS, DISCARDED, FACE_DOWN, REPAIR, ROCKFALL, START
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
    waiting: list[list[tuple[int, int]]] = [[] for _ in range(cards + 3)]  # cells and their ways on, by cards spent
    waiting[0].append((START, CROSSROADS))
    followed: dict[int, int] = {}  # the ways out of each cell that have been tried
    for spent in range(cards + 1):
        while waiting[spent]:
            cell, ways = waiting[spent].pop()
            ways &= ~followed.get(cell, 0)
            if not ways:
                continue
            followed[cell] = followed.get(cell, 0) | ways
            for side, step, facing in SIDES:
                beyond = cell + step
                if not ways & side or followed.get(beyond) == CROSSROADS:
                    continue
                tile = table.get(beyond)
                if tile == FACE_DOWN:
                    return True
                if tile is None:
                    if column_of(beyond) in columns and row_of(beyond) in rows:
                        waiting[spent + 1].append((beyond, CROSSROADS))
                    continue
                if openings(tile, facing) and not is_dead_end(tile):
                    waiting[spent].append((beyond, openings(tile)))
                if rockfall and beyond not in GOALS:
                    waiting[spent + 2].append((beyond, CROSSROADS))
            yield
    return False
