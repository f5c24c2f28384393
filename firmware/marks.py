"""How the tables of scores show that a game was marked."""

from steinreich.core.match_layout import HELPED, KNOWN_DEAL


def signs(marks: int) -> bytes:
    """What follows a score that was made in a game with these flags."""
    return (b"*" if marks & HELPED else b"") + (b"#" if marks & KNOWN_DEAL else b"")
