"""What a player's name may be. On the device it is a byte a letter, in the codes that the fonts of all languages share.

Those codes are ASCII's, and from `FIRST_ACCENTED` on the letters of `ACCENTED`. Saves hold them, so they never change.
"""

from steinreich.core.match_layout import LONGEST_NAME

ACCENTED = "ÄÖÜÁÉÍÓÚÑäöüáéíóúñß"
FIRST_ACCENTED = 139
WIDEST_NAME = 54  # about the pixels of the plain font. Every screen has room for that

_PLAIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz- "
_UNACCENTED = b"AOUAEIOUNaouaeiouns"
_NARROW, _WIDE = "iílIÍ", "mvwxMTVWXYÑ"


def name_from_text(text: str) -> bytes:
    """Raises ValueError for a character that no name may have."""
    return bytes([ord(letter) if letter in _PLAIN else FIRST_ACCENTED + ACCENTED.index(letter) for letter in text])


def name_as_text(name: bytes) -> str:
    """Raises ValueError for a byte that no name may have."""
    return "".join([_letter(code) for code in name])


def _letter(code: int) -> str:
    if 0 <= code - FIRST_ACCENTED < len(ACCENTED):
        return ACCENTED[code - FIRST_ACCENTED]
    if chr(code) not in _PLAIN:
        raise ValueError("name")
    return chr(code)


def in_order(name: bytes) -> bytes:
    """What a name is sorted by: its letters without their accents."""
    plain = bytes([_UNACCENTED[code - FIRST_ACCENTED] if code >= FIRST_ACCENTED else code for code in name])
    return plain + b" " + name


def fits(text: str) -> bool:
    """Whether a name is short enough. The answer is the same on every board, since backups move between them."""
    width = sum([3 if letter in _NARROW else 8 if letter in _WIDE else 6 for letter in text])
    return len(text) <= LONGEST_NAME and width <= WIDEST_NAME


def is_name(name: bytes) -> bool:
    """Whether stored bytes are a name that could have been entered."""
    try:
        text = name_as_text(name)
    except ValueError:
        return False
    return bool(text) and text == text.strip() and fits(text)
