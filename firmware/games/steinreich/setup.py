"""Steinreich's set-up choices."""

from steinreich.core.match import FLAGS, SPOTS

SECRETS = True
TUTORIAL = True
TWO_GAMES = True  # the second seat has a small edge
CHOICES = (("spots0", ("off", "on")), ("spots1", ("off", "on")))


def prepare(seats: list[bytearray], first: int, choices: bytes) -> bytes:
    """Seat 0 starts, so the starter takes it. The options are the installed edition, if there is one."""
    for seat, spots in zip(seats, choices):
        seat[FLAGS] = SPOTS if spots else 0
    if first:
        seats.reverse()
    try:
        with open("/edition.bin", "rb") as file:
            return file.read()
    except OSError:
        return b""


def again(seats: list[bytearray], options: bytes) -> bytes:
    seats.reverse()
    return options
