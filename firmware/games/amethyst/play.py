"""The course of a game of Amethyst Trail on screen: which scene is due, and who may look at it."""

from steinreich.core.amethyst.cards import card_and_place
from steinreich.core.amethyst.layout import (
    DIGGING,
    DISCARDED,
    FIRST_LOOK,
    GIVING_UP,
    GO_ON,
    MAP,
    PICKING,
    TABLE_TALK,
    UNKNOWN,
    UNMASKING,
)
from steinreich.core.compat import const
from steinreich.core.game import NOBODY, TABLE
from steinreich.firmware.games.amethyst.board import Board
from steinreich.firmware.games.amethyst.panel import Panel
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.games.amethyst.steps import GEMS, HAND, ROLE, WATCHING
from steinreich.firmware.keys import DOWN
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE
from steinreich.firmware.ui.play import PlayOf
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.view import View
    from steinreich.core.protocols import View as AnyView
    from steinreich.firmware.protocols import Animation, Box, Hints, Task
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw
    from steinreich.firmware.ui.rows import Row

_FOLLOW_MS = const(1100)  # for which a computer's turn stands
_LATE = const(57)  # the plays after which only ten cards are left, so that a round may be hopeless


class Screen(PlayOf["View"]):
    _interrupted = NOBODY  # the seat that has left its private turn for the menu
    _followed: int | None = None  # the turn after which a computer's card was last shown
    _stone_turn: int | None = None  # the turn after which a stone last came to light
    _face_down = 0  # how many goals were face down in the last public view
    judged: int | None = None  # the turn at which the seekers' chances were last looked into
    hindsight: "tuple[int, int, bytes] | None" = None  # the round that is watched again, its saboteurs and its goals
    hopeless = False  # the table has been told so in this round

    def load(self, view: "View") -> None:
        self.view = view
        self.board = Board(self.app.canvas, view)
        self.panel = Panel(self.app.canvas, self.session, self.board)
        self.pane = range(self.board.top, self.board.bottom)  # along the hand or the seats, a finger moves the cursor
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

    def look_at(self, view: "AnyView") -> None:
        """A finished game is watched again with its roles and goals laid open."""
        super().look_at(view)
        from steinreich.firmware.games.amethyst import review

        review.look_at(self)

    def change_viewer(self, viewer: int) -> None:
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
        return self.panel.told(view, len(view.history) - 1)

    def interlude(self) -> bool:
        """Stop for the end of a round, for first looks, for what the last turn left to show, and for a lost cause."""
        view = self.view
        if view.phase == UNMASKING:
            self.private = NOBODY
            self.hopeless = False
            self.app.power.beep(COLLECT_TUNE)
            self.scene.offer(WATCHING, [GO_ON])
            self.app.guard.hesitate()
            return True
        if view.phase == PICKING:
            from steinreich.firmware.games.amethyst import gem_cards

            self.task = gem_cards.keep(self)
            return True
        if view.phase != DIGGING or view.claiming:
            return False
        if not view.history:
            if not view.customs & FIRST_LOOK:
                return False
            from steinreich.firmware.games.amethyst import first_look

            return first_look.interlude(self)
        if self._after_turn():
            return True
        doubtful = (len(view.history) >= _LATE or not view.sites) and view.customs & GIVING_UP
        if not doubtful or self.hopeless or self.judged == view.turns:
            return False
        from steinreich.firmware.games.amethyst import ending

        self.task = ending.interlude(self)
        return True

    def _after_turn(self) -> bool:
        """A computer's card stands for a moment, and a map's answer is offered until it has been seen."""
        view = self.view
        if self.session.human(self._last):
            card, _ = card_and_place(view.history[-1])
            due = card == MAP and not view.customs & TABLE_TALK and self.session.seats[self._last].seen != view.turns
            if due:
                self.hand_over(self._last, self.show_goal)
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

        self.change_viewer(self.private)
        self.load(self.view)
        self.stage(goal.Goal(self))

    def show(self, actions: list[int]) -> "Task":
        """A computer waits a little before it plays, unless the table has just stood still for another's card."""
        followed = self.view.phase == DIGGING and self.view.history and not self.session.human(self._last)
        yield None if followed else _FOLLOW_MS // 2

    def played(self, actions: list[int]) -> None:
        """A person's map is answered first, in private, and any map waits for its claim. A discard never flies."""
        after = self.view_of() if self.view.phase == DIGGING else self.view
        card = card_and_place(after.history[-1])[0] if self.view.phase == DIGGING else DISCARDED
        if card == DISCARDED or after.claiming or (card != MAP and self.app.memory.cramped):
            after.table.clear()  # a crowded heap has no hole for a third table
            self.view.table.clear()
            self.app.memory.make_room()  # as a flight would, so that no turn's texts are carried into the next
            self.advance()
        elif card == MAP and self.private != NOBODY and after.phase == DIGGING and not after.customs & TABLE_TALK:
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
        """The table is shown between two turns. Within one, only a secret is next, and the others look away."""
        seat = self.view.seat
        within_turn = seat in (self._interrupted, self.private) or self.view.claiming
        self._interrupted = NOBODY
        if within_turn or (self.trusted and len(self.session.humans()) == 1):
            self.hand_over(seat, self.opened)
        else:
            from steinreich.firmware.games.amethyst import handover

            self.app.screens.push(handover.Screen(self))

    def open_soon(self) -> "Task":
        """Count the look and open the turn a tick after the hand-over, when its memory is free."""
        yield None
        self.app.memory.make_room()
        self.session.note_look(self.private)
        self.opened()

    def opened(self) -> None:
        """Show the seat that has been handed the device what is due to it."""
        if self.view.claiming:
            self.show_goal()
            return
        self.change_viewer(self.private)
        self.load(self.view)
        if self.view.phase == PICKING:
            from steinreich.firmware.games.amethyst import share

            self.stage(share.Share(self))
            return
        hand, favourites = self._sorted_hand()
        self.app.memory.make_room()  # the hand-over and the sorting go before the turn's code comes
        if self.private != self.view.seat:
            from steinreich.firmware.games.amethyst.first_look import Turn
        else:
            from steinreich.firmware.games.amethyst.turn import Turn
        self.stage(Turn(self, hand, favourites))

    def _sorted_hand(self) -> tuple[bytes, list[int]]:
        from steinreich.firmware.games.amethyst import likely

        return likely.favourites(self.view)

    def finale(self) -> None:
        self.stage(Scene(self))  # the collector may keep a closed screen by mistake, and with it its scene's code
        self.view.table.clear()
        self.view.history.clear()
        self.app.memory.make_room()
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
        from steinreich.firmware.ui.rows import Row

        view = self.view
        rows = [Row("overview", self.show_overview), Row("log", self.show_log)]
        if view.customs & GIVING_UP and view.phase == DIGGING and not view.claiming:
            rows.append(Row("end_the_round", self._vote))
        return rows

    def show_log(self) -> None:
        from steinreich.firmware.games.amethyst import log

        self.app.screens.push(log.Screen(self))

    def _vote(self) -> None:
        from steinreich.firmware.games.amethyst import giving_up

        self.app.screens.push(giving_up.Vote(self))

    def show_overview(self) -> None:
        from steinreich.firmware.games.amethyst import overview

        self.app.screens.push(overview.Screen(self.app, self.view_of().table, self.private))

    def key(self, key: int) -> "Redraw":
        """The steps from the hand on share one picture, so going between them lists only the hints and cursor."""
        step = self.step
        if key == DOWN and step == HAND and self.scene.discard():
            return HINTS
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
            self.change_viewer(TABLE)  # the card will fly across the table as all have last seen it
            self.commit([action])

    def back(self) -> bool:
        return self.scene.back()

    def spot(self, index: int) -> "Box | None":
        return self.scene.spot(index)

    @property
    def stride(self) -> int:
        """The map can be dragged wherever it is shown at rest."""
        return 0 if self.animating or self.step in (ROLE, GEMS) else self.board.size

    def drag(self, across: int, down: int) -> "Redraw":
        self.board.drag(across, down)
        return EVERYTHING

    def hints(self) -> "Hints":
        return self.scene.hints()

    def draw(self, g: "Canvas") -> None:
        self.panel.draw_seats(g, 0)
        self.scene.draw(g)

    def overlay(self, g: "Canvas") -> None:
        self.scene.overlay(g)
