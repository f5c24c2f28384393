"""A private turn on a board with a touch panel: where its choices lie, and what can be tapped."""

from steinreich.core.amethyst.cards import card_of, is_tool_card, tool_and_seat
from steinreich.firmware.games.amethyst import turn
from steinreich.firmware.games.amethyst.steps import HAND, ROLE, TARGET
from steinreich.firmware.keys import TOUCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.protocols import Box, Hints


class Turn(turn.Turn):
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
        if play.step == ROLE:
            return super().hints()
        if play.step != TARGET:
            tappable = "tap_any_card" if play.step == HAND else "tap_other_card"
        else:
            tappable = "tap_other_seat" if is_tool_card(card_of(play.offered[0])) else "tap_other_place"
        return super().hints() + ((TOUCH, tappable),)
