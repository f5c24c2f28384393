"""Cleocatra's table. A turn is staged on a copy of the view, so each step can be undone until it is committed."""

from steinreich.core.cleocatra.native import count
from steinreich.core.cleocatra.position import (
    DISPATCH,
    DROP,
    EXPLORE,
    EXTRA,
    FIRST,
    GOAL,
    HERD,
    KIND,
    MUT,
    NONE,
    PASS,
    PLACE,
    POST,
    RESCUE,
    SWAP,
    TEAM_UP,
    members,
)
from steinreich.core.compat import const
from steinreich.core.game import TABLE
from steinreich.firmware.games.cleocatra.grid import CURSOR, DIMMED, INSPECTOR, Grid
from steinreich.firmware.games.cleocatra.panel import Panel
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE
from steinreich.firmware.ui.play import Play
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS
from steinreich.firmware.ui.theme import BOLD, CENTER, EDGE, GOLD, NIGHT, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.cleocatra.position import Position
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

    _Play = Play[Position]
else:
    _Play = Play

# An action is picked in up to three steps. Each is named by the bits of the action that are settled after it.
_MENU = const(0xF00)
_TILE = const(0xF0F)
_TARGET = const(0xFFFF)

_MARGIN = const(2)  # room for the cursor around the layout
_STEP_MS = const(700)
_SUM_MS = const(1800)
_NEWS_MS = const(1000)


def _first_step(action: int) -> int:
    return _MENU if action < PLACE else _TARGET if action < POST else _TILE


class Screen(_Play):
    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app, session)
        self._panel = Panel(app.canvas, len(session.seats))
        self._before: Position | None = None  # the view before the latest commit, until its news is told

    def load(self, view: "Position") -> None:
        self.view = view
        self.staged: list[int] = []
        self._trail = []  # what `back` returns to
        self.options: list[int] = []  # an action for each of the picker's choices
        self.step = _MENU
        self._news = b""
        self._set(view)

    def _set(self, table: "Position") -> None:
        """Show a table, with nothing in focus."""
        self.table = table
        g = self.app.canvas
        self._pieces = pieces = bytearray(16)
        for seat, crew in enumerate(table.crews):
            for tile in members(crew):
                pieces[tile] |= self._rescuer(seat)
        for tile in members(table.inspected | table.posted):
            pieces[tile] |= INSPECTOR
        self._places = [action - PLACE for action in table.choices()] if table.pending == PLACE else []
        top = self._panel.banner + _MARGIN
        width = self._panel.x - 2 * _MARGIN
        self._grid = Grid(table.cells + self._places, _MARGIN, top, width, g.bottom - top - _MARGIN, g.small)
        self._marked: list[int] = []  # the tiles that can be chosen
        self._action = -1
        self._cell = 0

    def _rescuer(self, seat: int) -> int:
        return 1 << self.session.emblem(seat)

    # A person's turn

    def begin(self) -> None:
        legal = self.table.choices()
        self._offer(legal, _first_step(legal[0]))
        if self._places:  # a tile has just been drawn, and one more tap would lay it for good
            self.app.guard.hesitate()

    def _points(self, action: int) -> int:
        if action & KIND != RESCUE:
            return -1
        counted, helpers, bonus = self.table.rescue(action)
        return count(counted) + count(helpers) + bonus

    def _spot(self, action: int) -> int:
        """The cell that the cursor stands on for an action at this step."""
        if action & KIND == PLACE:
            return action - PLACE
        return self.table.cells[(action >> 4 if self.step == _TARGET else action) & 15]

    def _offer(self, pool: list[int], step: int, index: int = -1) -> None:
        """Let the player narrow down some actions. Of those that look alike at this step, the best stands for all."""
        self._pool = pool
        self.step = step
        best = {}
        for action in pool:
            if action & step not in best or self._points(action) > self._points(best[action & step]):
                best[action & step] = action
        # The order must be total: MicroPython's dicts keep none, and its sort is not stable.
        self.options = options = sorted(
            best.values(), key=lambda a: a & KIND if step == _MENU else self._spot(a) << 16 | a
        )
        self._worths = worths = [self._points(action) for action in options]
        if step == _MENU:
            self._labels = [tr("name%d" % (action >> 8 & 15)) for action in options]
            self.pick(bytes(len(options)), range(len(options)), max(0, index))
        else:
            cells = [self._spot(action) for action in options]
            self._marked = [] if self._places else [self.table.cells.index(cell) for cell in cells]
            # Two rivals on one tile stand side by side, in the order of their seats.
            xs = [(cell & 15) * 4 + (action >> 12) for cell, action in zip(cells, options)]
            self.pick(xs, [cell >> 4 for cell in cells], worths.index(max(worths)) if index < 0 else index)
        self.moved(self.picker.index)

    def choose(self, index: int) -> None:
        step = self.step
        action = self.options[index]
        kind = action & KIND
        self._trail.append((self.table, self.staged, self._pool, step, index))
        pool = [other for other in self._pool if other & step == action & step]
        travels = kind in (HERD, SWAP)
        if action == EXPLORE and len(self._trail) == 1:  # it cannot be undone, so a stray press must not be enough
            self._offer(pool, _MENU)
        elif step == _MENU and kind not in (EXPLORE, DISPATCH, PASS):
            alone = travels and len({other & _TILE for other in pool}) == 1
            self._offer(pool, _TARGET if alone else _TILE)
        # Which of two like tiles counts is asked only if it changes the helpers.
        elif step == _TILE and (travels or (kind == RESCUE and len({self.table.rescue(way)[1] for way in pool}) > 1)):
            self._offer(pool, _TARGET)
        else:
            self.staged = self.staged + [action]
            table = self.table.copy()
            table.play(action)
            if action == EXPLORE or table.turns != self.view.turns:  # a tile is seen only once its draw is saved
                self.commit(self.staged)
            else:
                self._set(table)
                self.begin()

    def back(self) -> bool:
        if not self._trail:
            return False
        table, self.staged, pool, step, index = self._trail.pop()
        self._set(table)
        self._offer(pool, step, index)
        return True

    def moved(self, index: int) -> None:
        action = self.options[index]
        kind = action >> 8 & 15
        self._focus(action)
        if self.step == _MENU:
            self._prompt = tr("ask0" if action == EXPLORE and self._trail else "about%d" % kind)
        elif action & KIND == RESCUE and self.step == _TILE and MUT <= self.table.power(action & 15) != NONE:
            self._prompt = tr("power%d" % self.table.power(action & 15))
        elif self.step == _TILE or action & KIND == PLACE:
            self._prompt = tr("ask%d" % kind if self.table.cells else "first_tile")
        else:
            self._prompt = tr("then%d" % kind, self.session.name(action >> 12))

    def _focus(self, action: int) -> None:
        """Put the cursor on an action, and show the tile under it as the action would leave it."""
        table = self.table
        kind = action & KIND
        self._action = action
        self._cell = self._movers = 0
        self._name = tr("name%d" % (kind >> 8))
        if self.step == _MENU:
            return
        self._cell = self._spot(action)
        self._tile = tile = table.held if kind == PLACE else table.cells.index(self._cell)
        pieces = self._pieces[tile]
        if kind == POST:
            pieces |= INSPECTOR
        elif kind in (DISPATCH, TEAM_UP, DROP):
            pieces |= self._rescuer(table.seat)
        elif kind in (HERD, SWAP) and self.step == _TARGET:
            self._movers = self._rescuer(table.seat) | (self._rescuer(action >> 12) if kind == SWAP else 0)
            pieces ^= self._movers
        self._preview = pieces
        self._sum = table.rescue(action) if kind == RESCUE else None
        g = self.app.canvas
        explained = table.options[1] and not self._sum
        self._notes = g.wrap(tr("power%d" % table.colours[tile]), self._panel.width - 5) if explained else ()

    def key(self, key: int) -> "Redraw":
        table = self.table
        # A further step of one action leaves the layout and the panel as they are.
        changed = super().key(key)
        return HINTS if changed == EVERYTHING and self.table is table else changed

    def hints(self) -> "Hints":
        if not self.picker:
            return ((OK, "next"), (BACK, "menu"))
        if self.step == _MENU:
            last = self._action == EXPLORE and self._trail
        else:
            last = self.table.stage != FIRST or self._action & KIND == RESCUE or self._action & KIND >= POST
        return ((NEXT, "move"), (OK, "confirm" if last else "choose"), (BACK, "back" if self._trail else "menu"))

    # The computer's turn, and what happens between turns

    def show(self, actions: list[int]) -> "Task":
        for action in actions:
            kind = action & KIND
            self.step = _MENU if kind in (EXPLORE, PASS) else _TILE
            self._focus(action)
            self._prompt = self.session.name(self.table.seat) + b": " + self._name
            yield _SUM_MS if kind == RESCUE else _STEP_MS
            if kind in (HERD, SWAP):
                self.step = _TARGET
                self._focus(action)
                yield _STEP_MS
            if action != actions[-1]:
                table = self.table.copy()
                table.play(action)
                self._set(table)

    def commit(self, actions: list[int]) -> None:
        self._before = self.view
        super().commit(actions)

    def interlude(self) -> bool:
        before = self._before
        view = self.view
        self._before = None
        news = []
        if before:
            if view.scores != before.scores:
                news.append(tr("scored", self.session.name(before.seat), view.gains[before.seat]))
                self.app.power.beep(COLLECT_TUNE)
            if view.seat != TABLE and max(before.scores) < GOAL <= max(view.scores):
                news.append(tr("last_round"))
            if view.stage == EXTRA != before.stage:
                news.append(tr("lucky", self.session.name(view.seat)))
            if view.passes == view.seats:
                news.append(tr("all_passed"))
        if news:
            self.task = self._tell(news)
        return bool(news)

    def _tell(self, news: list[bytes]) -> "Task":
        for text in news:
            self._news = text
            yield _NEWS_MS
        self.advance()

    # Drawing

    def draw(self, g: "Canvas") -> None:
        table = self.table
        grid = self._grid
        for cell in self._places:
            grid.slot(g, cell)
        for tile, cell in enumerate(table.cells):
            grid.tile(g, cell, table.colours[tile], DIMMED if tile == table.held and self._places else 0)
        for tile, cell in enumerate(table.cells):
            if self._pieces[tile]:
                grid.pieces(g, cell, self._pieces[tile])
        self._panel.draw(g, table, self.session)

    def overlay(self, g: "Canvas") -> None:
        panel = self._panel
        table = self.table
        picker = self.picker
        if table.seat == TABLE:
            prompt = tr("over")
        elif self._action >= 0:
            prompt = tr("area") if picker and picker.wide else self._prompt
        else:
            prompt = tr("thinking" if self.thinking else "to_play", self.session.name(table.seat))
        g.text(prompt, 14 if g.small else 19, (panel.banner - g.line + 1) // 2)
        if self._cell:
            self._draw_focus(g)
        elif picker:
            for index, label in enumerate(self._labels):
                panel.row(g, index, label, self._worths[index], GOLD if index == picker.index else PANEL)
        if self._news:
            width = g.measure(self._news, BOLD) + 16
            x = (panel.x - width) // 2
            g.rect(x, g.bottom - 26, width, 22, GOLD, 4)
            g.text(self._news, panel.x // 2, g.bottom - (21 if g.small else 23), NIGHT, BOLD | CENTER)

    def _draw_tile(self, g: "Canvas", tile: int, look: int, pieces: int) -> None:
        self._grid.tile(g, self.table.cells[tile], self.table.colours[tile], look)
        self._grid.pieces(g, self.table.cells[tile], pieces)

    def _draw_focus(self, g: "Canvas") -> None:
        panel = self._panel
        table = self.table
        grid = self._grid
        picker = self.picker
        panel.row(g, 0, self._name, -1, EDGE)
        if picker and picker.wide:
            for action in self.options[picker.first : picker.end]:
                if self._places:
                    grid.tile(g, action - PLACE, table.colours[table.held], CURSOR)
                else:
                    self._draw_tile(g, action & 15, CURSOR, self._pieces[action & 15])
            return
        for tile in self._marked:
            grid.pointer(g, table.cells[tile], self._pieces[tile])
        counted, helpers, bonus = self._sum or (0, 0, 0)
        counting = members(counted)
        if self._movers:
            tile = self._action & 15
            self._draw_tile(g, tile, DIMMED, self._pieces[tile] ^ self._movers)
        grid.tile(g, self._cell, table.colours[self._tile], CURSOR)
        grid.pieces(g, self._cell, self._preview)
        for tile in counting:
            grid.badge(g, table.cells[tile], 1 + (helpers >> tile & 1) + (bonus and tile == self._action & 15))
        if counted:
            panel.row(g, 1, tr("colours"), len(counting))
            panel.row(g, 2, tr("helpers"), count(helpers))
            if bonus:
                panel.row(g, 3, tr("bonus"), bonus)
            panel.row(g, 3 + bonus, tr("points"), len(counting) + count(helpers) + bonus, GOLD)
        for index, line in enumerate(self._notes):
            panel.row(g, index + 1, line)
