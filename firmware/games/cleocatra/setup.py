"""Cleocatra's rows of the set-up screen."""

SECRETS = False
CHOICES = (("variant", ("basic", "advanced")),)


def prepare(seats: list[bytearray], first: int, choices: bytes) -> bytes:
    return bytes((first,)) + choices


def again(seats: list[bytearray], options: bytes) -> bytes:
    return prepare(seats, (options[0] + 1) % len(seats), options[1:])
