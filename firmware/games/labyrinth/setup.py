"""Labyrinth's set-up choices. Each pawn has its own corner, so choosing a pawn chooses a home."""

from steinreich.core.match import EMBLEM

SECRETS = True
CHOICES = (("variant_choice", ("variant_basic", "variant_children", "variant_glow")),)


def prepare(seats: list[bytearray], first: int, choices: bytes) -> bytes:
    return bytes([first, choices[0]] + [seat[EMBLEM] + 1 for seat in seats])


def again(seats: list[bytearray], options: bytes) -> bytes:
    return bytes([(options[0] + 1) % len(seats)]) + options[1:]
