"""Checks where a picture is to go before any work starts, so that a slip cannot replace somebody's file."""

import os
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from steinreich.tools.errors import UserError
from steinreich.tools.typed import quote, user_path


class Format(NamedTuple):
    name: str
    suffix: str
    signatures: tuple[bytes, ...]  # a file starts with one of these


PNG = Format("PNG", ".png", (b"\x89PNG\r\n\x1a\n",))
GIF = Format("GIF", ".gif", (b"GIF87a", b"GIF89a"))


def picture_path(name: str | PathLike[str], flag: str, example: str, kind: Format = PNG) -> Path:
    """The path for a picture that the option `flag` names. Its folder must exist."""
    path = user_path(name)
    if os.path.splitext(path)[1].lower() != kind.suffix:  # `.png` and `..png` are names without an extension
        raise UserError(f"{flag} takes a name that ends in {kind.suffix}, such as {example}, not {quote(name)}")
    if not path.parent.is_dir():
        raise UserError(f"{path}: No such file can be made, since there is no folder {path.parent}")
    check_replaceable(path, flag, kind)
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise UserError(f"{flag}: there is no permission to write {path}")
    return path


def check_replaceable(path: Path, flag: str, kind: Format = PNG) -> None:
    """A picture may take the place of a file of its own format or an empty one, and of nothing else."""
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            if file.read(len(kind.signatures[0])) in (*kind.signatures, b""):
                return
    raise UserError(f"{flag} would replace {path}, which is not a {kind.name} picture; choose another name")


def check_folder(path: Path, flag: str) -> None:
    """The folder may be missing, but no file may stand in its place or in that of a folder above it."""
    for place in (path, *path.parents):
        if place.exists() and not place.is_dir():
            raise UserError(f"{place} is a file; {flag} takes a folder")
