"""A game of Amethyst Trail: the public table, private turns, the unmasking and the sharing of amethysts."""

from steinreich.core.amethyst.cards import BREAK, CROSSROADS, DEAD_END, DISCARD, MAP, REPAIR, ROCKFALL, saboteur_pay
from steinreich.core.amethyst.table import GOALS, treasure_reached
from steinreich.core.amethyst.view import PICKING, UNMASKING, View, place, plays
from steinreich.core.compat import const
from steinreich.firmware.games.amethyst import panels
from steinreich.firmware.games.amethyst.table import Table
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.tunes import COLLECT_TUNE, CONFIRM_TUNE
from steinreich.firmware.ui.play import Play
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS
from steinreich.firmware.ui.theme import BOLD, CENTER, CREAM, EDGE, GOLD, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from steinreich.firmware.protocols import Hints, Task
    from steinreich.firmware.screens.menu import Row
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.redraw import Redraw

    _Play = Play[View]
else:
    _Play = Play

# The steps of a decision. Those after _PUBLIC are private.
_PAYMENT = const(-1)  # what the round's winners get
_PUBLIC = const(0)
_ROLE = const(1)
_SEEN = const(2)  # what a map shows
_GEMS = const(3)
_HAND = const(4)  # the cards, then the bin, the role and the overview
_BIN = const(5)
_TARGET = const(6)

_PLACE = const(0x3FFF)  # of a play in the history
_FOLLOW_MS = const(1100)  # for which a computer's turn stands


class Screen(_Play):
    standby = Play.standby + ("firmware.screens.handover",)
    _followed = _stone_turn = -1  # the turns after which a computer's card was shown, and a stone came to light
    _face_down = 0

    def load(self, view: View) -> None:
        self.view = view
        self.table = table = Table(self.app.canvas, self.session, view)
        self.step = _PUBLIC
        self.actions: list[int] = []  # behind the picker's choices
        self._card = 0  # where the cursor was in the hand
        self._last = last = (view.opener + len(view.history) - 1) % view.seats
        if view.viewer < 0:
            if view.goals.count(b"\0") < self._face_down:
                self._stone_turn = view.turns
            self._face_down = view.goals.count(b"\0")
        if view.phase == UNMASKING:
            names = [self.session.name(seat) for seat in range(view.seats) if view.saboteurs >> seat & 1]
            caption = tr("unmasked" if names[1:] else "unmasked_one", b", ".join(names))
        elif view.phase:
            caption = tr("picks", self.session.name(view.seat)) if view.phase == PICKING else tr("totals")
        elif not view.history:
            caption = tr("opens", self.session.name(view.seat), view.round + 1)
        elif self._stone_turn == view.turns:
            caption = tr("did_stone", self.session.name(last))
        else:
            caption = table.sentence(last, view.history[-1], "did_")
        self._caption = caption

    def interlude(self) -> bool:
        view = self.view
        last = self._last
        if view.phase == UNMASKING:
            self.private = -1
            self.app.power.beep(COLLECT_TUNE)
            self._offer(_PUBLIC, [0])
            self.app.guard.hesitate()
        elif view.phase or not view.history:
            return False
        elif not self.session.human(last):
            if self._followed == view.turns:
                return False
            self.private = -1
            self.task = self._follow()
        elif view.history[-1] >> 14 == MAP and self.session.seats[last].seen != view.turns:
            self.hand_over(last, self._show_goal, self._paint)
        else:
            return False
        return True

    def _follow(self) -> "Iterator[int]":
        self._followed = self.view.turns
        yield _FOLLOW_MS
        self.advance()

    def _show_goal(self) -> None:
        self.load(self.session.view(self.private))
        goal = GOALS.index(self.view.history[-1] & _PLACE)
        self._offer(_SEEN, [0])
        self.app.guard.hesitate()
        self._caption = tr("is_treasure" if self.view.goals[goal] == CROSSROADS else "is_stone", tr("goal%d" % goal))

    def show(self, actions: list[int]) -> "Task":
        yield _FOLLOW_MS // 2 if self.view.phase or not self.view.history or self.session.human(self._last) else None

    def finale(self) -> None:
        self.show_results("totals")

    def menu_rows(self) -> "list[Row]":
        from steinreich.firmware.screens.menu import Row

        return [Row("overview", self._overview)]

    def _overview(self) -> None:
        from steinreich.firmware.games.amethyst import overview

        self.app.screens.push(overview.Screen(self.app, self.view_of().table, self.private))

    def begin(self) -> None:
        self.hand_over(self.view.seat, self._opened, self._paint)

    def _opened(self) -> None:
        self.load(self.session.view(self.private))
        view = self.view
        if view.phase:
            self._offer(_GEMS, view.legal()[::-1])
            self.app.guard.hesitate()
        elif len(view.history) < view.seats:
            self._offer(_ROLE, [0])
            self.app.guard.hesitate()
        else:
            self._offer_hand(-1)

    def _offer(self, step: int, actions: list[int], index: int = 0) -> None:
        self.step = step
        self.actions = actions
        self.pick(range(len(actions)), bytes(len(actions)), index)
        self.moved(self.picker.index)

    def _offer_hand(self, index: int) -> None:
        """From -1, start on the first card that can be played."""
        view = self.view
        self._playable = [bool(plays(view, card)) for card in view.hand] + [True] * 3
        self._offer(_HAND, list(view.hand) + [0] * 3, self._playable.index(True) if index < 0 else index)

    def _offer_targets(self, card: int) -> None:
        view = self.view
        self.step = _TARGET
        self.actions = actions = plays(view, card)
        if BREAK < card < ROCKFALL:
            self._places = [action & DISCARD for action in actions]
            seats = [action & 15 for action in actions]
            wanted = (view.seat + (card < REPAIR)) % view.seats
            self.pick(range(len(seats)), bytes(len(seats)), seats.index(wanted) if wanted in seats else 0)
        else:
            actions.reverse()  # the tunnel's head first
            self._places = cells = [place(view, action) for action in actions]
            # Both ways up of a card stand side by side, so that left and right turn it.
            xs = [(cell >> 7) * 2 + (action >> 7 != card) for cell, action in zip(cells, actions)]
            # The cursor starts furthest east, near the middle row, on a card that opens eastwards.
            ahead = [(cell >> 7) * 8 - abs((cell & 127) - 64) + (way >> 7 & 2) for cell, way in zip(cells, actions)]
            self.pick(xs, [cell & 127 for cell in cells], ahead.index(max(ahead)))
        self.moved(self.picker.index)

    def moved(self, index: int) -> None:
        view = self.view
        card = self.actions[index]
        if self.step == _TARGET:
            target = self._places[index]
            card >>= 7
            if self.picker.wide:
                self._caption = tr("group_first")
            elif card < BREAK:
                self._caption = tr("lay_or_turn" if self._places.count(target) > 1 else "lay")
            else:
                self._caption = self.table.sentence(view.seat, card << 14 | target, "do_")
            if target > DISCARD and self.table.scroll(target):
                self.app.redraw()
        elif self.step == _HAND:
            kind = "path" if card < BREAK else "break" if card < REPAIR else "repair" if card < ROCKFALL else "rockfall"
            if not card:
                kind = ("bin", "role", "overview")[index - len(view.hand)]
            elif card == MAP:
                kind = "map"
            elif card < BREAK:
                if view.broken[view.seat]:
                    kind = "tools"
                elif card & DEAD_END and self._playable[index]:
                    kind = "dead_end"
            self._caption = tr(("card_" if self._playable[index] else "cannot_") + kind)
        elif self.step == _BIN:
            self._caption = tr("do_discard")
        elif self.step == _GEMS:
            self._caption = tr("do_keep%d" % card)
        elif self.step == _ROLE:
            self._caption = b""

    def choose(self, index: int) -> None:
        view = self.view
        step = self.step
        if step == _HAND:
            extra = index - len(view.hand)
            self._card = index
            if extra == 2:
                self._overview()
            elif extra == 1:
                self._offer(_ROLE, [0])
            elif extra == 0 or not self._playable[index]:
                self._offer(_BIN, [card << 7 | DISCARD for card in view.hand], index % len(view.hand))
            else:
                self._offer_targets(view.hand[index])
        elif step == _ROLE:
            self._offer_hand(self._card or -1)
        elif step == _PUBLIC:
            self.step = _PAYMENT
            self.app.guard.hesitate()
            if treasure_reached(view.table):
                self._caption = tr("share", min(view.seats, view.gems_left))
            else:
                self._caption = tr("pay", saboteur_pay(view.seats))
        elif step == _SEEN:
            self.session.seats[self.private].seen = view.turns
            self.session.seats[self.private].looks = 0
            self.session.save()
            self.advance()
        elif step == _TARGET and self.actions[index] >> 7 == MAP:  # the screen stays private for the answer
            self.session.play([self.actions[index]])
            self.app.power.beep(CONFIRM_TUNE)
            self.load(self.session.view())
            if self.view.phase:
                self.advance()
            else:
                self._show_goal()
        else:
            self.commit([self.actions[index]])

    def key(self, key: int) -> "Redraw":
        """The steps from the hand on share one picture, so going between them lists only the hints and cursor."""
        step = self.step
        changed = super().key(key)
        return HINTS if changed == EVERYTHING and min(step, self.step) >= _HAND else changed

    def back(self) -> bool:
        if self.step < _BIN and not (self.step == _ROLE and self._card):
            return False
        self._offer_hand(self._card)
        return True

    def hints(self) -> "Hints":
        if self.step > _HAND:
            verb = "discard" if self.step == _BIN else "choose" if self.picker.wide else "play"
            return ((NEXT, "move"), (OK, verb), (BACK, "back"))
        if self.step >= _GEMS:
            return ((NEXT, "move"), (OK, "choose"), (BACK, "menu"))
        if not self.picker:
            return ((BACK, "menu"),)
        return ((OK, "next"), (BACK, "back" if self._card else "menu"))

    def _paint(self, g: "Canvas", top: int) -> None:
        """The hand-over's heading takes the seats' place, so they go below the map."""
        table = self.table
        table.draw_map(g)
        table.draw_seats(g, g.bottom - table.top + 1)
        if not g.small:
            g.text(self._caption, g.width // 2, table.bottom, CREAM, CENTER)

    def draw(self, g: "Canvas") -> None:
        view = self.view
        table = self.table
        step = self.step
        table.draw_seats(g, 0)
        if step == _ROLE:
            panels.draw_role(g, table)
        elif step == _GEMS:
            panels.draw_offer(g, table)
        else:
            table.draw_map(g)
            g.rect(0, table.bottom, g.width, 1, EDGE)
            if step >= _HAND:
                panels.draw_hand(g, table, self._playable)
            elif view.phase:
                verdict = tr("seekers_win" if treasure_reached(view.table) else "saboteurs_win")
                g.text(verdict, g.width // 2, table.bottom + (2 if g.small else 9), GOLD, BOLD | CENTER)

    def overlay(self, g: "Canvas") -> None:
        table = self.table
        step = self.step
        picker = self.picker
        ink = CREAM
        y = table.bottom + (1 if g.small else 4)
        if step > _HAND:  # what was chosen at the step before
            panels.frame_hand(g, table, self._card if step == _TARGET else len(self.view.hand), GOLD)
        if step == _TARGET:
            for index in range(picker.first, picker.end):
                panels.mark_target(g, table, self._places[index], self.actions[index] >> 7, picker.wide)
            panels.frame_target(g, table, self._places[picker.index], self.actions[picker.index] >> 7)
        elif step >= _HAND:
            panels.frame_hand(g, table, picker.index, CREAM)
            if step == _BIN or not self._playable[picker.index]:
                ink = RED
        else:
            y = g.bottom - (14 if g.small else 22 if self.view.phase else 33)
            if step == _GEMS:
                panels.frame_offer(g, table, self.actions[picker.index])
            elif step == _SEEN:
                panels.frame_target(g, table, self.view.history[-1] & _PLACE, MAP)
        g.text(self._caption, g.width // 2, y, ink, CENTER)
