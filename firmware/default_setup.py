"""The set-up of a game without a `setup.py`: seat 0 always starts, and the options are set-up's choices."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    """The players move round the table until the starter has seat 0."""
    seats[:] = seats[first:] + seats[:first]
    return choices


def again(seats: "list[Seat]", options: bytes) -> bytes:
    """The next player starts the rematch."""
    return prepare(seats, 1, options)
