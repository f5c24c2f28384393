"""Turns the possible actions into a few short questions: which step comes next, what it offers and how it asks."""

from steinreich.core.cleocatra.actions import cell_of, kind_number, kind_of, rival_of, target_of, tile_of
from steinreich.core.cleocatra.layout import (
    CLEOCATRA,
    DISPATCH,
    EXPLORE,
    FETCH,
    FIRST,
    HERD,
    MUT,
    PASS,
    PLACE,
    POST,
    PRINCESS,
    RESCUE,
    SEARCH,
    SWAP,
)
from steinreich.core.cleocatra.rescue import Rescue
from steinreich.firmware.games.cleocatra.steps import DRAW_STEP, KIND_STEP, PLACE_STEP, TARGET_STEP, TILE_STEP
from steinreich.firmware.packs import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.view import View
    from steinreich.firmware.session import Session


def first_step(view: "View") -> int:
    if view.pending == PLACE:
        return PLACE_STEP
    return TILE_STEP if view.pending in (POST, FETCH) else KIND_STEP


def next_step(view: "View", step: int, candidates: list[int]) -> int | None:
    """What to ask about the actions that a step has left, or None if there is nothing more to ask."""
    kind = kind_of(candidates[0])
    if step == KIND_STEP:
        if kind == EXPLORE:
            return DRAW_STEP
        if kind in (DISPATCH, PASS):
            return None
        if kind in (HERD, SWAP) and len(set(map(tile_of, candidates))) == 1:  # only one rescuer can go
            return TARGET_STEP
        return TILE_STEP
    if step == TILE_STEP:
        if kind in (HERD, SWAP):
            return TARGET_STEP
        # Which of two like tiles counts is asked only if it changes the helpers.
        if kind == RESCUE and len({Rescue(view, action).helpers for action in candidates}) > 1:
            return TARGET_STEP
    return None


def is_final(view: "View", step: int, action: int) -> bool:
    """Whether an answer may end the turn or draw a tile. Any other can be taken back."""
    kind = kind_of(action)
    if step == KIND_STEP:
        return kind in (DISPATCH, PASS)
    if step == TILE_STEP and kind in (SEARCH, HERD, SWAP):  # their place or target follows
        return False
    return view.stage != FIRST or kind in (EXPLORE, RESCUE, POST, FETCH)


def answer(action: int, step: int) -> int:
    """The part of an action that a step asks for. Actions with the same answer are one choice on the screen."""
    if step == KIND_STEP:
        return kind_of(action)
    return tile_of(action) if step == TILE_STEP else action


def offer(view: "View", step: int, candidates: list[int]) -> list[int]:
    """One action for each answer, in the order of the screen. Of several Rescues, the best stands for all."""
    best: dict[int, int] = {}
    for action in candidates:
        key = answer(action, step)
        if key not in best or (kind_of(action) == RESCUE and points_for(view, action) > points_for(view, best[key])):
            best[key] = action
    if step in (KIND_STEP, DRAW_STEP):
        return sorted(best.values(), key=kind_of)
    # Pairs, because MicroPython's sort is not stable and would work out a key again for every comparison.
    return [action for _, action in sorted([(cursor_cell(view, step, action), action) for action in best.values()])]


def points_for(view: "View", action: int) -> int:
    return Rescue(view, action).points if kind_of(action) == RESCUE else 0


def cursor_cell(view: "View", step: int, action: int) -> int:
    """The cell that stands for an action at a step on the board."""
    if kind_of(action) == PLACE:
        return cell_of(action)
    return view.cells[target_of(action) if step == TARGET_STEP else tile_of(action)]


def name_of(action: int) -> bytes:
    return tr("name%d" % kind_number(action))


def question(view: "View", step: int, action: int, session: "Session") -> bytes:
    """The line across the top of the screen while the cursor is on an action."""
    number = kind_number(action)
    if step == KIND_STEP:
        return tr("about%d" % number)
    if step == TARGET_STEP:
        return tr("then%d" % number, session.name(rival_of(action)))
    if kind_of(action) == RESCUE:
        power = view.power(tile_of(action))
        if power in (MUT, PRINCESS, CLEOCATRA):  # these cats change a Rescue
            return tr("power%d" % power)
    return tr("ask%d" % number if view.cells else "first_tile")
