"""The scene of a private turn: the role, the hand, and where the chosen card is to go."""

from steinreich.core.amethyst.cards import (
    action_for,
    card_of,
    is_dead_end,
    is_path,
    is_tool_card,
    tool_and_seat,
)
from steinreich.core.amethyst.layout import DISCARD, GO_ON, MAP, REPAIR, ROCKFALL
from steinreich.core.amethyst.table import column_of, row_of
from steinreich.core.amethyst.view import place_of, plays
from steinreich.firmware.games.amethyst.cards import draw_card
from steinreich.firmware.games.amethyst.frames import BIN_ICON, OVERVIEW_ICON, ROLE_ICON
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.games.amethyst.steps import (
    BIN,
    EXTRAS,
    HAND,
    LOOKED,
    ROLE,
    TARGET,
    TO_BIN,
    TO_OVERVIEW,
    TO_ROLE,
)
from steinreich.firmware.keys import BACK, DOWN, NEXT, OK, TOUCH
from steinreich.firmware.packs import tr
from steinreich.firmware.ui.theme import CREAM, GOLD, NIGHT, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Box, Hints
    from steinreich.firmware.ui.canvas import Canvas


class Turn(Scene):
    extras = EXTRAS
    places: list[int]  # what each offered action is aimed at, while a target is chosen

    def __init__(self, play: "Screen", hand: bytes, favourites: list[int]) -> None:
        """A seat's first turn of a round begins with its role, unless it has had a first look.

        `favourites` has each card's likeliest action, which is 0 if the card cannot be played.
        """
        super().__init__(play)
        view = play.view
        self.hand, self.favourites = hand, favourites
        self.playable = [bool(action) for action in self.favourites] + [True] * self.extras
        self.chosen: int | None = None  # what was last chosen in the hand
        if len(view.history) < view.seats and play.session.seats[view.viewer].seen != LOOKED - view.round:
            self.offer(ROLE, [GO_ON])
            play.app.guard.hesitate()
        else:
            self._offer_hand()

    def _offer_hand(self) -> None:
        """The cursor returns to where it was. At first it is on the likeliest card.

        To a D-pad the extras are a row higher, so UP leads to the bin, and LEFT from the first card to the last.
        """
        self.offer(HAND, list(self.hand) + [0] * self.extras, self.chosen or 0)
        self.picker.ys = b"\1" * len(self.hand) + bytes(self.extras)

    def _offer_bin(self, index: int) -> None:
        """Ask whether to discard a card. The cursor can still go to another."""
        self.offer(BIN, [action_for(card, DISCARD) for card in self.hand], index)

    def _offer_targets(self, index: int) -> None:
        play = self.play
        view = play.view
        card = self.hand[index]
        play.step = TARGET
        play.offered = actions = plays(view, card)
        if not is_tool_card(card):
            actions.reverse()  # the tunnel's head first
        self.places = places = [place_of(view, action) for action in actions]
        first = actions.index(self.favourites[index])
        if is_tool_card(card):
            self.offer(TARGET, actions, first)
            return
        xs, ys = [], []
        for cell, way in zip(places, map(card_of, actions)):
            xs.append(2 * column_of(cell) + (way != card))  # both ways up lie side by side, so left and right turn it
            ys.append(row_of(cell))
        self.picker = play.pick(xs, ys, first)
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
        elif play.step == BIN:  # a tap skips the hand's caption, so it is told here why a card cannot be played
            unexplained = play.app.loop.by_touch and not self.playable[index]
            play.caption = tr("cannot_" + self._kind(index) if unexplained else "do_discard")
        else:
            play.caption = b""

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
            last, self.chosen = self.chosen, index
            extra = index - len(self.hand)
            if extra == TO_OVERVIEW:
                play.show_overview()
            elif extra == TO_ROLE:
                self.offer(ROLE, [GO_ON])
            elif extra == TO_BIN:  # it starts on the card that was in question, or else on the last
                self._offer_bin(last if last is not None and last < len(self.hand) else len(self.hand) - 1)
            elif self.playable[index]:
                self._offer_targets(index)
            else:
                self._offer_bin(index)
        else:
            return play.offered[index]
        return None

    def discard(self) -> bool:
        """Take the card under the cursor straight to the bin, and say whether there is one."""
        index = self.picker.index
        if not self.extras or index >= len(self.hand):
            return False
        self.chosen = index
        self._offer_bin(index)
        return True

    def back(self) -> bool:
        if self.play.step == HAND or self.chosen is None:
            return False
        self._offer_hand()
        return True

    def spot(self, index: int) -> "Box | None":
        play = self.play
        board, g = play.board, play.app.canvas
        if play.step != TARGET:
            return None if play.step == ROLE else (self._hand_x(g, index), self._hand_y(g), board.size, board.size)
        place = self.places[index]
        if is_tool_card(card_of(play.offered[index])):
            _, seat = tool_and_seat(place)
            return seat * play.panel.pitch, 0, play.panel.pitch, board.top
        if board.x(place) >= 0:
            return board.x(place), board.y(place), board.size, board.size
        return (g.width, board.top, 0, 0) if index == self.picker.index else None  # it has been dragged out of sight

    def hints(self) -> "Hints":
        play = self.play
        step = play.step
        if step == ROLE:
            return ((OK, "next"), (BACK, "menu" if self.chosen is None else "back"))
        if step == HAND:
            shortcut = ((DOWN, "discard"),) if play.app.buttons.label(DOWN) else ()
            return ((NEXT, "move"), (OK, "choose")) + shortcut + ((BACK, "menu"), (TOUCH, "tap_any_card"))
        if step == BIN:
            verb, tappable = "discard", "tap_other_card"
        else:
            verb = "choose" if self.picker.wide else "play"
            tappable = "tap_other_seat" if is_tool_card(card_of(play.offered[0])) else "tap_other_place"
        return ((NEXT, "move"), (OK, verb), (BACK, "back"), (TOUCH, tappable))

    def _hand_x(self, g: "Canvas", index: int) -> int:
        pitch = g.width // 9 - 1
        return (g.width - len(self.playable) * pitch) // 2 + index * pitch + (8 if index >= len(self.hand) else 0)

    def _hand_y(self, g: "Canvas") -> int:
        return g.bottom - (15 if g.small else 28 if g.touch else 31)

    def draw(self, g: "Canvas") -> None:
        """The board with the hand below it, in which a card that cannot be played is veiled."""
        board = self.play.board
        if self.play.step == ROLE:
            from steinreich.firmware.games.amethyst import role

            role.draw(g, board.view, board.top)
            return
        super().draw(g)
        y = self._hand_y(g)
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
        self.draw_caption(g, ink)

    def _frame_hand(self, g: "Canvas", index: int, colour: int) -> None:
        gap = 2 if g.small or g.touch else 4
        size = self.play.board.size + 2 * gap
        g.frame(self._hand_x(g, index) - gap, self._hand_y(g) - gap, size, size, colour, 2, gap // 2)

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
        if path and board.x(place) >= 0:
            draw_card(g, card, board.x(place), board.y(place), board.style)
        self.frame_cell(g, place)
