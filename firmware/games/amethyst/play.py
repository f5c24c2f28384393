"""The course of a game of Amethyst Trail on screen: which scene is due, and who may look at it."""

from steinreich.core.amethyst.cards import card_and_place
from steinreich.core.amethyst.layout import DIGGING, DISCARDED, GO_ON, MAP, UNKNOWN, UNMASKING
from steinreich.core.compat import const
from steinreich.core.game import NOBODY, TABLE
from steinreich.firmware.games.amethyst.board import Board
from steinreich.firmware.games.amethyst.panel import Panel
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.games.amethyst.steps import HAND, WATCHING
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE
from steinreich.firmware.ui.play import PlayOf
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS
from steinreich.firmware.ui.theme import CENTER, CREAM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.view import View
    from steinreich.firmware.protocols import Animation, Hints, Task
    from steinreich.firmware.screens.menu import Row
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

_FOLLOW_MS = const(1100)  # for which a computer's turn stands


class Screen(PlayOf["View"]):
    _interrupted = NOBODY  # the seat that has left its private turn for the menu
    _followed: int | None = None  # the turn after which a computer's card was last shown
    _stone_turn: int | None = None  # the turn after which a stone last came to light
    _face_down = 0  # how many goals were face down in the last public view

    def load(self, view: "View") -> None:
        self.view = view
        self.board = Board(self.app.canvas, view)
        self.panel = Panel(self.app.canvas, self.session, self.board)
        self.step = WATCHING
        self.offered: list[int] = []
        self._last = view.seat_at(len(view.history) - 1)  # the seat that played last
        if view.viewer == TABLE:
            face_down = list(view.goals).count(UNKNOWN)
            if face_down < self._face_down:
                self._stone_turn = view.turns
            self._face_down = face_down
        if view.phase == DIGGING:
            self.stage(Scene(self))
            self.caption = self._news()
        else:
            from steinreich.firmware.games.amethyst import ending

            self.stage(ending.Ending(self))

    def _change_viewer(self, viewer: int) -> None:
        """Take another view. The old one is emptied first, since a crowded heap has no hole for a second table."""
        self.view.table.clear()
        self.view.history.clear()
        self.view = self.view_of(viewer)

    def stage(self, scene: Scene) -> None:
        """Put a scene on the screen. Its code stays loaded until another takes its place."""
        self.scene = scene
        self.parts = (scene,)

    def _news(self) -> bytes:
        view = self.view
        if not view.history:
            return tr("opens", self.session.name(view.seat), view.round + 1)
        if self._stone_turn == view.turns:
            return tr("did_stone", self.session.name(self._last))
        return self.panel.sentence("did_", self._last, *card_and_place(view.history[-1]))

    def interlude(self) -> bool:
        """Stop for the unmasking, for a computer's card, and for a map whose answer has not been seen."""
        view = self.view
        if view.phase == UNMASKING:
            self.private = NOBODY
            self.app.power.beep(COLLECT_TUNE)
            self.scene.offer(WATCHING, [GO_ON])
            self.app.guard.hesitate()
            return True
        if view.phase != DIGGING or not view.history:
            return False
        if self.session.human(self._last):
            card, _ = card_and_place(view.history[-1])
            due = card == MAP and self.session.seats[self._last].seen != view.turns
            if due:
                self.hand_over(self._last, self.show_goal, self._paint)
        else:
            due = self._followed != view.turns
            if due:
                self.private = NOBODY
                self.task = self._follow()
        return due

    def _follow(self) -> "Task":
        self._followed = self.view.turns
        yield _FOLLOW_MS
        self.advance()

    def show_goal(self) -> None:
        from steinreich.firmware.games.amethyst import goal

        self._change_viewer(self.private)
        self.load(self.view)
        self.stage(goal.Goal(self))

    def show(self, actions: list[int]) -> "Task":
        """A computer waits a little before it plays, unless the table has just stood still for another's card."""
        followed = self.view.phase == DIGGING and self.view.history and not self.session.human(self._last)
        yield None if followed else _FOLLOW_MS // 2

    def played(self, actions: list[int]) -> None:
        """A person's map is answered first, in private. Any other card flies, unless it was discarded unseen."""
        after = self.view_of()
        card = card_and_place(after.history[-1])[0] if self.view.phase == DIGGING else DISCARDED
        if card == DISCARDED:
            self.app.memory.make_room()  # as a flight would, so that no turn's texts are carried into the next
            self.advance()
        elif card == MAP and self.private != NOBODY and after.phase == DIGGING:
            self.show_goal()
        else:
            self.fly_card(after)

    def fly_card(self, after: "View") -> None:
        """Let the latest card of `after` fly across `view`, and go on. Both are views of the table."""
        self.private = NOBODY
        self.picker = None
        self.load(self.view)
        self.board.follow(after)
        self.caption = b""
        self.app.redraw()
        self.animate(self._flight, self.advance)

    def _flight(self) -> "Animation":
        from steinreich.firmware.games.amethyst import motion

        return motion.fly_latest_card(self)

    def begin(self) -> None:
        """A player who is back from the menu has just seen the table, so that hand-over only names the seat."""
        paint = None if self._interrupted == self.view.seat else self._paint
        self._interrupted = NOBODY
        self.hand_over(self.view.seat, self._opened, paint)

    def _opened(self) -> None:
        self._change_viewer(self.private)
        self.load(self.view)
        if self.view.phase == DIGGING:
            from steinreich.firmware.games.amethyst import turn

            self.stage(turn.Turn(self))
        else:
            from steinreich.firmware.games.amethyst import picking

            self.stage(picking.Picking(self))

    def finale(self) -> None:
        self.stage(Scene(self))  # the collector may keep a closed screen by mistake, and with it its scene's code
        self.show_results("totals")

    def pause(self) -> None:
        """While the menu is open, the hand-over that will follow it gets the room of the private scene."""
        self._interrupted = self.private
        if self.private != NOBODY:
            self.stage(Scene(self))
        usual = self.standby
        self.standby = ("firmware.screens.handover",)  # which the menu takes as its own
        super().pause()
        self.standby = usual

    def menu_rows(self) -> "list[Row]":
        from steinreich.firmware.screens.menu import Row

        return [Row("overview", self.show_overview)]

    def show_overview(self) -> None:
        from steinreich.firmware.games.amethyst import overview

        self.app.screens.push(overview.Screen(self.app, self.view_of().table, self.private))

    def key(self, key: int) -> "Redraw":
        """The steps from the hand on share one picture, so going between them lists only the hints and cursor."""
        step = self.step
        changed = super().key(key)
        return HINTS if changed == EVERYTHING and min(step, self.step) >= HAND else changed

    def moved(self, index: int) -> None:
        self.scene.moved(index)

    def choose(self, index: int) -> None:
        """The scene does not commit by itself, so that its code is free when the save needs the room."""
        action = self.scene.choose(index)
        if action is not None:
            self.stage(Scene(self))
            if self.app.memory.short:
                self.app.memory.make_room()
            self._change_viewer(TABLE)  # the card will fly across the table as all have last seen it
            self.commit([action])

    def back(self) -> bool:
        return self.scene.back()

    def hints(self) -> "Hints":
        return self.scene.hints()

    def draw(self, g: "Canvas") -> None:
        self.panel.draw_seats(g, 0)
        self.scene.draw(g)

    def overlay(self, g: "Canvas") -> None:
        self.scene.overlay(g)

    def _paint(self, g: "Canvas", top: int) -> None:
        """The hand-over's heading takes the seats' place, so they go below the board."""
        board = self.board
        self.panel.draw_side(g, board.draw(g))
        self.panel.draw_seats(g, g.bottom - board.top + 1)
        if not g.small:
            g.text(self.caption, g.width // 2, board.bottom, CREAM, CENTER)
