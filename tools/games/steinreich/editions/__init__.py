"""Editions of Steinreich: the mat, the tile counts and the bags, as an owner of the box may correct them."""

from os import PathLike

from steinreich.tools.games.steinreich.editions.tomlfile import read_edition

__all__ = ["load_edition"]


def load_edition(path: str | PathLike[str]) -> bytes:
    """Check an edition file and return the game's `options`. Raises `UserError` with the reason."""
    return read_edition(path).to_bytes()
