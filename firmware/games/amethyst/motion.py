"""What moves on the table: a card that has been played, and the payment after a round. Both are public."""

from steinreich.core.amethyst.cards import card_and_place, is_path, is_tool_card, tool_and_seat
from steinreich.core.amethyst.layout import MAP, REPAIR, ROCKFALL
from steinreich.core.compat import const
from steinreich.firmware.games.amethyst.cards import draw_card
from steinreich.firmware.games.amethyst.scene import Scene
from steinreich.firmware.tunes import CHIME_TUNE, CRACK_TUNE, LAND_TUNE, TICK_TUNE
from steinreich.firmware.ui.motion import arc, between, during, still
from steinreich.firmware.ui.redraw import OVERLAY
from steinreich.firmware.ui.theme import CREAM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.games.amethyst.payment import Payment
    from steinreich.firmware.games.amethyst.play import Screen
    from steinreich.firmware.protocols import Animation
    from steinreich.firmware.ui.canvas import Canvas

_SETTLING_MS = const(120)  # for the eye to find the table again before the card takes off
_FLIGHT_MS = const(400)
_LANDED_MS = const(120)
_COUNT_MS = const(480)  # the pauses of a payment together, however large it is


def fly_latest_card(play: "Screen") -> "Animation":
    view = play.view_of()
    seat = view.seat_at(len(view.history) - 1)
    card, place = card_and_place(view.history[-1])
    yield from still(_SETTLING_MS)
    play.caption = play.panel.told(view, len(view.history) - 1)
    flight = Flight(play, seat, card, place)
    play.stage(flight)
    yield from flight.frames()


class Flight(Scene):
    """The table, with a card on its way from the seat that played it to a cell or to the seat that it is aimed at."""

    def __init__(self, play: "Screen", seat: int, card: int, place: int) -> None:
        super().__init__(play)
        self.x, self.y = self._on_seat(seat)
        if is_tool_card(card):
            tool, target = tool_and_seat(place)
            self.card = REPAIR + tool if card > REPAIR else card  # of a double repair, the half that was used
            self._end = self._on_seat(target)
            self._dip = 2 * play.board.size  # it swings out over the board, so a card for one's own seat moves too
        else:
            self.card = card
            self._end = play.board.x(place), play.board.y(place)
            self._dip = 0

    def _on_seat(self, seat: int) -> tuple[int, int]:
        board, pitch = self.play.board, self.play.panel.pitch
        return seat * pitch + (pitch - board.size) // 2, board.top - board.size - 2

    def frames(self) -> "Animation":
        start_x, start_y = self.x, self.y
        end_x, end_y = self._end
        for progress in during(_FLIGHT_MS):
            self.x = between(start_x, end_x, progress)
            self.y = between(start_y, end_y, progress) + arc(self._dip, progress)
            yield OVERLAY
        self.play.app.power.beep(_landing_tune(self.card))
        yield from still(_LANDED_MS)

    def overlay(self, g: "Canvas") -> None:
        super().overlay(g)
        board = self.play.board
        g.frame(self.x - 1, self.y - 1, board.size + 2, board.size + 2, CREAM)
        draw_card(g, self.card, self.x, self.y, board.style)


def _landing_tune(card: int) -> int:
    if is_path(card) or card == MAP:
        return LAND_TUNE
    return CHIME_TUNE if REPAIR < card < ROCKFALL else CRACK_TUNE


def count_out(payment: "Payment") -> "Animation":
    """The payment is laid out piece by piece."""
    for counted in range(1, payment.amount + 1):
        payment.counted = counted
        payment.play.app.power.beep(TICK_TUNE)
        yield OVERLAY
        yield from still(_COUNT_MS // payment.amount)
