"""Reads the small text files that people type, whatever their editor did to them."""

import codecs
import difflib
import os
import re
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from steinreich.tools.errors import UserError
from steinreich.tools.terminal import printable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # first, because it starts with UTF-16's mark
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS_LINE_END = re.compile("(?<!\r)\r++\n")  # tried once for each run of returns, so that a long run is quick
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\u061c\u00ad\x1a]")
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b\x7f]")
_FENCE = re.compile(r"(\s*+)```\w*+[ \t]*+(?=\n)")
_LONGEST_QUOTE = 40

_CURLY_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_SUBSTITUTES = {'"': "‟«»″", "'": "‚‛‹›′", "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "...": "…"}
_PLAIN_MARKS = _CURLY_QUOTES | {ord(mark): plain for plain, marks in _SUBSTITUTES.items() for mark in marks}
_LIST_MARKER = re.compile(
    r"""\s*+(?:
        [•◦‣⁃∙·▪▫■□●○◆◇❖►▸➢➤→✓✔\uf0a7\uf0b7\uf0d8\uf0fc]   # the last four are Word's bullets, pasted as text
      | (?:
            [-*+]
          | (?:(?:turn|move|step)\ ?)? \(? [0-9]{1,6}+ (?:\.\.\.|\.\)|[.):]|\ -)
        ) (?=\s|$|[a-z])
      | (?:> | \(?(?:[a-z]|[ivx]{2,6})[.)]) (?=\s)
      | (?:o|[0-9]{1,6}+) (?=\t)
    )\s*""",
    re.VERBOSE | re.IGNORECASE,
)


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
    text = _WINDOWS_LINE_END.sub("\n", _INVISIBLE.sub("", text)).replace("\r", "\n")
    return _unfenced(_ODD_SPACE.sub(" ", text))


def _unfenced(text: str) -> str:
    """Text that was pasted from Markdown with its code fence, without that fence. The lines keep their numbers."""
    opening = _FENCE.match(text)
    return opening[1] + text[opening.end() :].rstrip().removesuffix("```") if opening else text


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


def plain_marks(text: str) -> str:
    """The text with the quotes, dashes and dots that were typed before a word processor replaced them."""
    return text.translate(_PLAIN_MARKS)


def unlisted(line: str) -> str:
    """A line of plain marks without the number or bullet that makes it an item of a list."""
    marker = _LIST_MARKER.match(line)
    return line[marker.end() :] if marker else line


def readings(text: str) -> list[str]:
    """What a file of TOML or Python may mean, the most literal first, since marks within quotes may be meant."""
    plain = plain_marks(text)
    without_markers = "\n".join(map(unlisted, plain.split("\n")))
    return list(dict.fromkeys((text, text.translate(_CURLY_QUOTES), plain, without_markers)))


def shortened(text: str, length: int = _LONGEST_QUOTE) -> str:
    """Somebody's words, short and safe enough for a message."""
    return printable(text if len(text) <= length else text[:length] + "...")


def quote(value: object) -> str:
    """A value that somebody typed, in quotes for a message."""
    try:
        return f"'{shortened(str(value))}'"
    except (ValueError, RecursionError):  # Python will not write out thousands of digits or brackets
        return "a value that large"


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
