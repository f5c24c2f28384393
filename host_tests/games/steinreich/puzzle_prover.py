"""Finds a puzzle's best turns by trying every one that the rules allow. It shares nothing with the miner but the rules.

It runs on MicroPython, where the collecting rule is machine code.
"""

from steinreich.core.game import TABLE
from steinreich.core.steinreich.layout import COLLECT, EMPTY, GEODE, GRID_CELLS, PLACED, UNKNOWN
from steinreich.core.steinreich.rules import Game
from steinreich.core.steinreich.scoring import worth
from steinreich.core.steinreich.view import POINTS, face_tool, token_action

OUT = bytearray(256)


def then(view, action):
    view = view.copy()
    view.apply(action)
    return view


def whole_turns(view, leaving=True, begun=()):
    """Each way to finish the turn, with the position after it. Gems are left in reading order, so each set once."""
    placed = view.step() == PLACED
    left = begun[-1] if placed and is_tile(view, begun[-1]) else 0
    for action in view.possible():
        if action == COLLECT:
            yield list(begun) + [action], then(view, action)
        elif not placed or (leaving and action > left):
            yield from whole_turns(then(view, action), leaving, begun + (action,))


def is_tile(view, action):
    return action <= len(view.squares) and view.piece(view.action_cell(action)) != EMPTY


def placings(view, begun=()):
    """For each set of squares that a turn can empty, one way to place the pieces, which is enough for a last turn."""
    under = (view.action_cell(begun[0]),) if begun and view.latest().taken else ()
    found = {}
    faces = {face_tool(face): face for face in view.faces(view.seat)}
    for space in view.free_spaces():
        for tool, face in faces.items():
            found[under + tuple(OUT[: view.collectable(OUT, space, tool)])] = begun + (token_action(face, space),)
    for square in view.landings():
        action = view.square_action(square)
        moved = then(view, action)
        if moved.step() == PLACED:
            found[tuple(moved.latest().taken) + tuple(moved.ready())] = (action,)
        else:
            found.update(placings(moved, (action,)))
    return found


def richest(view):
    """The most points in the next turn, which must not be able to draw an amethyst."""
    most = 0
    for squares in placings(view):
        tiles = [view.piece(square) for square in squares]
        celestites = [count + tiles.count(kind) for kind, count in enumerate(view.collection(view.seat)[:3])]
        assert GEODE not in tiles and min(celestites) == view.sets(view.seat), "the reply can draw"
        most = max(most, sum([POINTS[tile] for tile in tiles]))
    return most


def best_hauls(save, less_reply):
    """The best value, and the turns that make it."""
    game = Game.from_bytes(bytes(save))
    top, best, replies = -1000, [], {}
    for actions, after in whole_turns(game):
        assert not after.latest().draws, "the turn can draw"
        value = after.open_score(game.seat) - game.open_score(game.seat)
        if less_reply:
            mat = bytes(after.data[:GRID_CELLS]), after.companion(game.seat)  # whichever token showed the tool
            if mat not in replies:
                replies[mat] = richest(after)
            value -= replies[mat]
        if value > top:
            top, best = value, []
        if value == top:
            best.append(actions)
    return top, best


def next_positions(view, leaving):
    if view.turns_left(1 - view.seat):
        for _, after in whole_turns(view, leaving):
            yield after
        return
    for actions in placings(view).values():
        placed = view
        for action in actions:
            placed = then(placed, action)
        for _, after in whole_turns(placed, leaving, actions):
            yield after


def leads(view, owners, names):
    """What each way to deal these amethysts to these owners adds to the viewer's lead."""
    if not owners:
        return {0}
    owner, found = owners[0], set()
    for i, name in enumerate(names):
        gain = worth(view, owner, name) * (1 if owner == view.viewer else -1)
        rest = names[:i] + names[i + 1 :]
        if owner != view.viewer:  # these come last, and their order makes no difference
            rest = names[i + 1 :]
        found |= {gain + more for more in leads(view, owners[1:], rest)}
    return found


def wins_whatever_is_hidden(view):
    me = view.viewer
    lead = view.open_score(me) - view.open_score(1 - me)
    for cave in (1, 2, 3):
        names = list(view.bag(cave))
        owners = [me] * view.amethysts(me).count((cave, UNKNOWN))
        owners += [1 - me] * view.amethysts(1 - me).count((cave, UNKNOWN))
        for source, name in view.amethysts(me):
            if source == cave and name != UNKNOWN:
                names.remove(name)
                lead += worth(view, me, name)
        lead += min(leads(view, owners, names))
    return lead > 0


def forces(view, me, good, leaver):
    if view.seat == TABLE:
        return good(view)
    outcomes = (forces(after, me, good, leaver) for after in next_positions(view, view.seat == leaver))
    return any(outcomes) if view.seat == me else all(outcomes)


def winning_turns(save):
    """The turns that win in the strictest sense, and those that do not lose in the most lenient one.

    Strictly, the solver sees only its view, never leaves a gem later, and needs more points whatever is hidden.
    Leniently, it knows the bags, the other seat never leaves a gem, and equal points will do.
    """
    game = Game.from_bytes(bytes(save))
    me = game.seat
    known = {}

    def surely(view):
        key = tuple(map(view.piece, view.squares)), tuple(view.collection(me))
        key += (tuple(view.draws()),)
        if key not in known:
            known[key] = wins_whatever_is_hidden(view)
        return known[key]

    def level(end):
        scores = end.result().scores
        return scores[me] >= scores[1 - me]

    lenient = [actions for actions, after in whole_turns(game) if forces(after, me, level, me)]
    strict = [  # the real bags are one way in which the amethysts may lie, so no other turn can be among these
        actions
        for actions, after in whole_turns(game.view(me))
        if actions in lenient and forces(after, me, surely, 1 - me)
    ]
    return strict, lenient


def all_turns(save):
    return [actions for actions, _ in whole_turns(Game.from_bytes(bytes(save)))]
