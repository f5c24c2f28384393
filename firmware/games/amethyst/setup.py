"""What the set-up screen offers."""

SECRETS = True
CHOICES = (("length", ("three_rounds", "one_round")),)


def prepare(seats: list[bytearray], first: int, choices: bytes) -> bytes:
    return bytes((first, choices[0]))


def again(seats: list[bytearray], options: bytes) -> bytes:
    first, length = (options + b"\0\0")[:2]
    return bytes(((first + 1) % len(seats), length))
