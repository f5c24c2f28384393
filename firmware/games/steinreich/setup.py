"""Steinreich's set-up choices."""

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.match import Seat


_BEYOND_ANY_EDITION = const(2048)  # bytes


def prepare(seats: "list[Seat]", first: int, choices: bytes) -> bytes:
    """Seat 0 starts, so the starter takes it. The options are the installed edition, if there is one."""
    for seat, level in zip(seats, choices):
        seat.help = level
    if first:
        seats.reverse()
    return _installed_edition()


def _installed_edition() -> bytes:
    """Empty if there is none. Raises `Newer` or ValueError if it cannot be dealt."""
    try:
        with open("/edition.bin", "rb") as file:
            edition = file.read(_BEYOND_ANY_EDITION)
    except OSError:
        return b""
    if not edition:
        raise ValueError("edition")
    from steinreich.core.steinreich.deal import deal

    deal(edition, bytes(16))
    return edition


def again(seats: "list[Seat]", options: bytes) -> bytes:
    seats.reverse()
    return options
