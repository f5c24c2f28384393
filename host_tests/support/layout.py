"""Reads the screen's words, checks that they fit, and sets games up without going through the menus."""

import collections
import functools
import struct

from steinreich.core.game import NOBODY
from steinreich.core.match_layout import PERSON
from steinreich.core.rng import seed_from_number
from steinreich.firmware.keys import TOUCH
from steinreich.firmware.ui.scene import BIAS, ITEM, ITEMS, USUAL_TEXT, WRITTEN
from steinreich.firmware.ui.touch_bar import tap_chooses
from steinreich.tools.assets import fonts
from steinreich.tools.assets.texts import read_texts
from steinreich.tools.sim import fingers
from steinreich.tools.sim.pilot import route, screen_name

Item = collections.namedtuple("Item", "left top right bottom kind operation colour a b")
RECT, FRAME, DITHER, TRIANGLE, SPRITE, TEXT = range(6)
_SLACK = 2  # the empty rows above capitals and below descenders


@functools.lru_cache(1 << 14)
def _item(words):
    return Item(*(edge - BIAS for edge in words[:4]), words[4] & 7, *words[4:])


def items(canvas):
    scene = canvas._scene
    return list(map(_item, struct.iter_unpack(f"{ITEM}H", scene[ITEMS : scene[0]])))


def _words(canvas, item):
    at = item.operation >> 6
    return bytes(canvas.texts[at + 1 : at + 1 + canvas.texts[at]])


def texts(h):
    canvas = h.app.canvas
    return [_words(canvas, item) for item in items(canvas) if item.kind == TEXT]


def words(h):
    """All the text on a CPython handheld's screen, in drawing order. Letters beyond ASCII read as "?"."""
    letters = fonts.alphabet("")
    return " ".join("".join(letters[c - 32] if c - 32 < len(letters) else "?" for c in text) for text in texts(h))


def _inside(inner, outer):
    return (
        outer.left <= inner.left
        and inner.right <= outer.right
        and outer.top <= inner.top
        and inner.bottom <= outer.bottom
    )


def _touch(one, other):
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom


def _level_with(text, numbered):
    """Those of the numbered items that share a row with a text. It spares the exact checks most of their work."""
    top, bottom = text.top, text.bottom
    return [pair for pair in numbered if pair[1].top <= bottom and top <= pair[1].bottom]


def misfits(canvas, first=0):
    """Text from item `first` on that leaves the screen, crosses a panel's edge, is partly covered or meets more."""
    panels, texts = [], []
    for n, i in enumerate(items(canvas)):
        if i.kind == RECT and i.right - i.left >= 7 and i.bottom - i.top >= 7:
            panels.append((n, i))
        elif i.kind == TEXT and n >= first:
            texts.append((n, Item(i.left, i.top + _SLACK, i.right, i.bottom - _SLACK, *i[4:])))
    screen = Item(0, 0, canvas.width, canvas.height, *[0] * 5)
    found, showing = [], []
    for n, text in texts:
        near = _level_with(text, panels)
        ground = max((m for m, panel in near if _inside(text, panel)), default=-1)
        if ground > n:  # it is wholly covered
            continue
        said = _words(canvas, text)
        if not _inside(text, screen):
            found.append(f"{said} leaves the screen")
        elif any(m > ground and _touch(text, panel) for m, panel in near):
            found.append(f"{said} crosses the edge of a panel")
        found += [
            f"{said} runs into {_words(canvas, other)}"
            for m, other in _level_with(text, showing)
            if m > ground and _touch(text, other) and _words(canvas, other) != said  # the same again is a shadow
        ]
        showing.append((n, text))
    return found


class Watch:
    """Checks every frame of a CPython handheld, and notes which texts were asked for, as (scope, key)."""

    def __init__(self, h):
        self.problems = set()
        self.used = set()
        self._attach(h)
        h.after_reset.append(self._attach)
        tap_for_presses(h)

    def _attach(self, h):
        driver, packs = h.module("sim_driver"), h.module("steinreich.firmware.packs")
        canvas_type = h.module("steinreich.firmware.ui.canvas").Canvas
        finish, need, loaded = canvas_type.finish, packs._need, h.module("sys").modules

        def checked(canvas):
            finish(canvas)
            app = driver.app
            where = screen_name(app.screens.top)
            covered = (app.canvas._marks[2] - ITEMS) // ITEM if where == "pause" else 0  # the table under the card
            for problem in misfits(app.canvas, covered):
                if not (app.screens.top.animating and problem.endswith("panel")):  # a badge in flight passes over text
                    self.problems.add(f"{where}: {problem}")
            if not any(item.kind == TEXT and item.top >= app.canvas.bottom for item in items(app.canvas)):
                self.problems.add(f"{where}: no hint of what the buttons do")
            if app.painter.private != NOBODY and canvas._scene[WRITTEN] > USUAL_TEXT - 64:
                self.problems.add(f"{where}: a secret may make the text store grow, which a later repaint would show")
            for kind in map(type, app.screens.stack):
                if getattr(loaded.get(kind.__module__), kind.__name__, None) is not kind:
                    self.problems.add(f"{kind.__module__} was unloaded while open, so it may be in memory twice")

        def noted(name):
            scopes = [scope for scope, *_ in packs._packs if name in read_texts("en").get(scope, ())]
            self.used.update((scope, name) for scope in scopes[-1:])
            return need(name)

        canvas_type.finish, packs._need = checked, noted


def start_game(h, game_id, players=2, options=b"", seed=0, state=None, computers=(), actions=(), flags=0, emblems=None):
    """Put a game on a CPython handheld's screen: dealt from `seed` or read from `state`, then `actions` played.

    `computers` are the seats of easy computer players, or a dict of seat: level.
    """
    app = h.app
    matches = h.module("steinreich.core.match")
    rules = h.module(f"steinreich.core.{game_id}.rules").Game
    game = rules.from_bytes(state) if state else rules(players, options, seed_from_number(seed))
    levels = computers if isinstance(computers, dict) else dict.fromkeys(computers, 0)
    seats = [matches.Seat((emblems or range(10))[seat], levels.get(seat, PERSON)) for seat in range(game.seats)]
    match = matches.Match(game, seed_from_number(seed), seats, flags)
    for action in actions:
        match.apply(action)
    slots = h.module("steinreich.firmware.storage").Slots(game_id)
    session = h.module("steinreich.firmware.session").Session(app, game_id, match, slots)
    session.save()
    app.settings.set("last", game_id)
    h.module("steinreich.firmware.flow").show(app, session)
    h.settle()


def push(h, name, *arguments, settle=True):
    """Open one of the shared screens on a CPython handheld."""
    h.app.screens.push(h.module(f"steinreich.firmware.screens.{name}").Screen(*arguments))
    h.wait(1, settle)


def keep_modules(h):
    """Stop a CPython handheld from unloading modules, so that a test's changes to them last."""
    h.module("steinreich.firmware.memory")._may_go = lambda name: False


def has_only_touch(h):
    return not any(button["press"] == "ok" for button in h.board.spec.BUTTONS)


def perform(h, gestures):
    """On a CPython handheld with only touch, a finger stands in for the buttons."""
    for gesture in gestures:
        by_touch = has_only_touch(h) and h.runtime == "cpython"
        if by_touch:
            h.settle()  # a finger aims at what it sees
        fingers.make(h, *(fingers.instead_of(h.app, *gesture) if by_touch else gesture))


def tap_for_presses(h):
    """Have `press`, `down` and `up` of a CPython handheld with only touch make the touches that do the same.

    They fail where a finger could not. The board's own button is still pressed by its label.
    """
    if has_only_touch(h):
        labels = [button["label"] for button in h.board.spec.BUTTONS]

        def by_touch(kind):
            real = getattr(h, kind)

            def gesture(*names, **options):
                for name in names:
                    if name in labels:
                        real(name, **options)
                    else:
                        perform(h, [(kind, name)])

            return gesture

        h.press, h.down, h.up = map(by_touch, ("press", "down", "up"))
    return h


def tap_choice(h, index):
    """Tap the middle of one of the picker's choices, on any board with touch."""
    fingers.make(h, "tap", fingers.on_choice(h.app, index))


def go_to(h, index):
    """Move the cursor and choose nothing. No tap does only that, so there the screen is told directly."""
    screen = h.app.screens.top
    if has_only_touch(h):
        screen.picker.aim = index
        screen.key(TOUCH)
        h.app.redraw()
        h.settle()
    else:
        perform(h, route(screen.picker, index, h.app.buttons))


def select(h, row):
    """Go to a menu's row by its text's name, or to a picker's choice by its number, and press OK."""
    screen = h.app.screens.top
    index = row if isinstance(row, int) else [entry.name for entry in screen.rows].index(row)
    if not has_only_touch(h):
        go_to(h, index)
        h.press("ok")
        return
    h.settle()
    for _ in range(len(screen.picker.xs) + 1):
        chooses = fingers.chooses(h.app, index)
        _, place = fingers.towards(h.app, index)
        on_it = place == fingers.on_choice(h.app, index)
        fingers.make(h, "touch", place)
        chooses = chooses or (on_it and tap_chooses(screen))  # what OK means may depend on the choice
        h.lift()
        if chooses:
            return
    raise LookupError(f"taps do not reach choice {index} on {top(h)}")


def top(h):
    """The name of the top screen's module."""
    return screen_name(h.app.screens.top)
