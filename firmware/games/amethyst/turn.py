"""The scene of a private turn: the role, the hand, and where the chosen card is to go."""

from steinreich.core.amethyst.cards import (
    action_for,
    card_of,
    is_dead_end,
    is_path,
    is_tool_card,
    openings,
    tool_and_seat,
)
from steinreich.core.amethyst.layout import DISCARD, EAST, GO_ON, MAP, REPAIR, ROCKFALL, START_ROW
from steinreich.core.amethyst.table import column_of, row_of
from steinreich.core.amethyst.view import place_of, plays
from steinreich.firmware.games.amethyst.cards import draw_card
from steinreich.firmware.games.amethyst.frames import BIN_ICON, OVERVIEW_ICON, ROLE_ICON
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.games.amethyst.steps import BIN, EXTRAS, HAND, ROLE, TARGET, TO_BIN, TO_OVERVIEW, TO_ROLE
from steinreich.firmware.keys import BACK, NEXT, OK
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CENTER, CREAM, GOLD, NIGHT, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Hints
    from steinreich.firmware.ui.canvas import Canvas


class Turn(Scene):
    places: list[int]  # what each offered action is aimed at, while a target is chosen

    def __init__(self, play: "Screen") -> None:
        """A seat's first turn of a round begins with its role."""
        super().__init__(play)
        view = play.view
        self.hand = view.hand
        self.playable = [bool(plays(view, card)) for card in view.hand] + [True] * EXTRAS
        self.chosen: int | None = None  # what was last chosen in the hand
        if len(view.history) < view.seats:
            self.offer(ROLE, [GO_ON])
            play.app.guard.hesitate()
        else:
            self._offer_hand()

    def _offer_hand(self) -> None:
        """The cursor returns to where it was. At first it is on the first card that can be played."""
        index = self.playable.index(True) if self.chosen is None else self.chosen
        self.offer(HAND, list(self.hand) + [0] * EXTRAS, index)

    def _offer_targets(self, card: int) -> None:
        play = self.play
        view = play.view
        play.step = TARGET
        play.offered = actions = plays(view, card)
        if not is_tool_card(card):
            actions.reverse()  # the tunnel's head first
        self.places = places = [place_of(view, action) for action in actions]
        if is_tool_card(card):  # the cursor starts on the next seat for a break, and on one's own for a repair
            seats = [seat for _, seat in map(tool_and_seat, places)]
            wanted = (view.seat + 1) % view.seats if card < REPAIR else view.seat
            self.offer(TARGET, actions, seats.index(wanted) if wanted in seats else 0)
            return
        xs, ys, promise = [], [], []
        for cell, way in zip(places, map(card_of, actions)):
            xs.append(2 * column_of(cell) + (way != card))  # both ways up lie side by side, so left and right turn it
            ys.append(row_of(cell))
            # The cursor starts furthest east, near the middle row, on a card that opens eastwards.
            promise.append(8 * column_of(cell) - abs(row_of(cell) - START_ROW) + (2 if openings(way, EAST) else 0))
        self.picker = play.pick(xs, ys, promise.index(max(promise)))
        self.moved(self.picker.index)

    def moved(self, index: int) -> None:
        play = self.play
        if play.step == HAND:
            play.caption = tr(("card_" if self.playable[index] else "cannot_") + self._kind(index))
        elif play.step == TARGET:
            card = card_of(play.offered[index])
            place = self.places[index]
            if self.picker.wide:
                play.caption = tr("group_first")
            elif is_path(card):
                play.caption = tr("lay_or_turn" if self.places.count(place) > 1 else "lay")
            else:
                play.caption = play.panel.sentence("do_", play.view.seat, card, place)
            if not is_tool_card(card) and play.board.scroll(place):
                play.app.redraw()
        else:
            play.caption = tr("do_discard") if play.step == BIN else b""

    def _kind(self, index: int) -> str:
        """How the texts call a choice in the hand."""
        if index >= len(self.hand):
            return ("bin", "role", "overview")[index - len(self.hand)]
        card = self.hand[index]
        if is_path(card):
            view = self.play.view
            if view.broken[view.seat]:
                return "tools"
            return "dead_end" if self.playable[index] and is_dead_end(card) else "path"
        if card < ROCKFALL:
            return "break" if card < REPAIR else "repair"
        return "map" if card == MAP else "rockfall"

    def choose(self, index: int) -> int | None:
        play = self.play
        if play.step == ROLE:
            self._offer_hand()
        elif play.step == HAND:
            self.chosen = index
            extra = index - len(self.hand)
            if extra == TO_OVERVIEW:
                play.show_overview()
            elif extra == TO_ROLE:
                self.offer(ROLE, [GO_ON])
            elif extra == TO_BIN or not self.playable[index]:
                self.offer(BIN, [action_for(card, DISCARD) for card in self.hand], index % len(self.hand))
            else:
                self._offer_targets(self.hand[index])
        else:
            return play.offered[index]
        return None

    def back(self) -> bool:
        if self.play.step == HAND or self.chosen is None:
            return False
        self._offer_hand()
        return True

    def hints(self) -> "Hints":
        step = self.play.step
        if step == ROLE:
            return ((OK, "next"), (BACK, "menu" if self.chosen is None else "back"))
        if step == HAND:
            return ((NEXT, "move"), (OK, "choose"), (BACK, "menu"))
        verb = "choose" if self.picker.wide else "play"
        return ((NEXT, "move"), (OK, "discard" if step == BIN else verb), (BACK, "back"))

    def _hand_x(self, g: "Canvas", index: int) -> int:
        pitch = g.width // 9 - 1
        return (g.width - len(self.playable) * pitch) // 2 + index * pitch + (8 if index >= len(self.hand) else 0)

    def draw(self, g: "Canvas") -> None:
        """The board with the hand below it, in which a card that cannot be played is veiled."""
        board = self.play.board
        if self.play.step == ROLE:
            from steinreich.firmware.games.amethyst import role

            role.draw(g, board.view, board.top)
            return
        super().draw(g)
        y = g.bottom - (15 if g.small else 31)
        for index, playable in enumerate(self.playable):
            x = self._hand_x(g, index)
            if index < len(self.hand):
                draw_card(g, self.hand[index], x, y, board.style)
            else:
                g.sprite("card", x, y, (BIN_ICON, ROLE_ICON, OVERVIEW_ICON)[index - len(self.hand)], board.style)
            if not playable:
                g.dither(x, y, board.size, board.size, NIGHT)

    def overlay(self, g: "Canvas") -> None:
        """The cursor and the caption. What was chosen at the step before keeps a golden frame."""
        play = self.play
        step = play.step
        index = self.picker.index
        ink = CREAM
        if step == TARGET:
            self._frame_hand(g, self.chosen or 0, GOLD)
            self._mark_targets(g)
        elif step != ROLE:
            if step == BIN:
                self._frame_hand(g, len(self.hand) + TO_BIN, GOLD)
            self._frame_hand(g, index, CREAM)
            if step == BIN or not self.playable[index]:
                ink = RED
        g.text(play.caption, g.width // 2, play.board.bottom + (1 if g.small else 4), ink, CENTER)

    def _frame_hand(self, g: "Canvas", index: int, colour: int) -> None:
        gap = 2 if g.small else 4
        size = self.play.board.size + 2 * gap
        g.frame(self._hand_x(g, index) - gap, g.bottom - (17 if g.small else 35), size, size, colour, 2, gap // 2)

    def _mark_targets(self, g: "Canvas") -> None:
        """Frame the run of targets that two buttons pick first, or dot a path's sites, and put the cursor on one."""
        play, picker, places = self.play, self.picker, self.places
        board = play.board
        size = board.size
        card = card_of(play.offered[picker.index])
        place = places[picker.index]
        if is_tool_card(card):
            if picker.wide:
                for index in range(picker.first, picker.end):
                    _, seat = tool_and_seat(places[index])
                    g.frame(play.panel.seat_x(seat), 2, size, size, GOLD, 2)
            _, seat = tool_and_seat(place)
            width = 25 if g.small else 34  # enough to leave the seat's broken tools in sight
            g.frame(play.panel.seat_x(seat) - 1, 0, width, board.top - 13, CREAM, 2, 1 if g.small else 2)
            return
        path = is_path(card)
        for index in range(picker.first, picker.end):
            x = board.x(places[index])
            if x >= 0 and picker.wide:
                g.frame(x, board.y(places[index]), size, size, GOLD, 2)
            elif x >= 0 and path:
                g.rect(x + size // 2 - 2, board.y(places[index]) + size // 2 - 2, 5, 5, GOLD, 1)
        if path:
            draw_card(g, card, board.x(place), board.y(place), board.style)
        self.frame_cell(g, place)
