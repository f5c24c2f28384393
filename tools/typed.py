"""Reads the small text files that people type, whatever their editor did to them."""

import codecs
import difflib
import os
import re
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from steinreich.tools.errors import UserError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # first, because it starts with UTF-16's mark
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile("\r*\n|\r")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\u00ad\x1a]")
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b\x7f]")
_LONGEST_QUOTE = 40


def user_path(text: str | PathLike[str]) -> Path:
    """A typed path. Shells leave a ~ alone after `--flag=`, and on Windows. One that names no home stays as it is."""
    return Path(os.path.expanduser(text))


def read_text(path: str | PathLike[str], what: str, limit: int) -> str:
    """The file's text with plain line ends and spaces. `what` names its kind in messages, such as "a record"."""
    try:
        with open(user_path(path), "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror or error}") from error
    if len(data) > limit:
        raise UserError(f"{path}: too large for {what} (more than {limit // 1024} KB)")
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise UserError(f"{path}: the text is cut short or damaged ({error.reason})") from error
    if _CONTROL.search(text):
        raise UserError(f"{path}: not plain text, so not {what}")
    return _ODD_SPACE.sub(" ", _LINE_END.sub("\n", _INVISIBLE.sub("", text)))


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if len(data) % 2 == 0 and data[:2].count(0) == 1 and data.count(0) > len(data) // 3:  # UTF-16 without a mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def quote(value: object) -> str:
    """Somebody's words, short enough for a message."""
    text = str(value)
    return f"'{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '...'}'"


def suggest(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: the likely one, else all of them."""
    choices = list(choices)
    close = difflib.get_close_matches(word[:_LONGEST_QUOTE], choices, n=1, cutoff=0.7)
    return f"did you mean '{close[0]}'?" if close else f"expected {listed(choices, 'or')}"


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
