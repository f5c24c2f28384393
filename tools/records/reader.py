"""What the records of all games share: `key: value` headers, one turn a line, and errors that name the line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from steinreich.core.rng import SEED_SIZE, seed_from_number
from steinreich.tools.errors import UserError
from steinreich.tools.typed import plain_marks, quote, suggest, unlisted

FORMAT = 1
_COMMON = ("game", "format", "seed")
# Headers for people, which mean nothing to a referee unless the game claims them.
_REMARKS = ("title", "date", "event", "place", "players", "names", "note", "comment", "result")
_INTEGER = re.compile(r"[-+]?[0-9]{1,60}")
_BARE_NUMBER = re.compile("^[0-9]{1,6} (?=[a-z])")  # before a word, a number is the line's numbering
_LONE_NUMBER = re.compile(r"\s*+([0-9]++)\.?\s*")
# No turn of these games is a number, and their records may hold a list's empty items, such as "12.".
_TURNS_ARE_WORDS = ("steinreich", "amethyst", "labyrinth", "cleocatra")


class RecordError(UserError):
    """A record that is malformed or breaks the rules."""


@dataclass(frozen=True, slots=True)
class Line:
    """A turn or a header's value, in lower case, with single spaces, plain marks, and no comment or list marker."""

    file: str
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return self.text.split()

    def error(self, message: str) -> RecordError:
        return RecordError(f"{self.file}:{self.number}: {message}")

    def integer(self, word: str, low: int, high: int, what: str) -> int:
        if not _INTEGER.fullmatch(word) or not low <= int(word) <= high:
            raise self.error(f"{what} must be a whole number from {low} to {high}, not {quote(word)}")
        return int(word)


def _content(line: str) -> str:
    """What a line says, without its comment, its number or bullet, and the full stop at its end."""
    words = unlisted(line.partition("#")[0]).split()
    content = _BARE_NUMBER.sub("", " ".join(words))
    return content.rstrip(".; ") or content


def _lone_number(line: str) -> str:
    """The number that is all that a line says, though a full stop or a tab may make it look like numbering."""
    found = _LONE_NUMBER.fullmatch(line.partition("#")[0])
    return found[1] if found else ""


class Record:
    def __init__(self, text: str, file: str = "record", edition: bytes | None = None) -> None:
        self.file = file
        self.edition = edition  # from --edition, for a Steinreich record that names none
        self.headers: dict[str, Line] = {}
        self.turns: list[Line] = []
        self._repeats: dict[str, Line] = {}
        lines = plain_marks(text).casefold().split("\n")  # folding also takes ligatures such as "ﬁ" apart
        contents = {line: _content(line) for line in set(lines)}
        for number, line in enumerate(lines, 1):
            key, colon, value = contents[line].partition(":")
            if colon:
                key = key.strip()
                found = self._repeats if key in self.headers else self.headers
                found.setdefault(key, Line(file, number, value.strip()))
        if "game" in self.headers and self.headers["game"].text not in _TURNS_ARE_WORDS:
            contents = {line: content or _lone_number(line) for line, content in contents.items()}
        for number, line in enumerate(lines, 1):
            if contents[line] and ":" not in contents[line]:
                self.turns.append(Line(file, number, contents[line]))
        self._refuse_repeats(_COMMON)
        if self.number("format", 1, 999, FORMAT) > FORMAT:
            raise self.headers["format"].error("this record is in a later format; update steinreich to read it")

    def error(self, message: str) -> RecordError:
        """An error about something missing from the headers. It names the line where they end."""
        last = max((line.number for line in self.headers.values()), default=1)
        return Line(self.file, min(last, self.turns[0].number) if self.turns else last, "").error(message)

    def _refuse_repeats(self, keys: Sequence[str]) -> None:
        for key, line in self._repeats.items():
            if key in keys:
                raise line.error(f"'{key}:' was already given on line {self.headers[key].number}")

    def allow(self, *keys: str) -> None:
        """Name the game's own headers. Any unknown one is refused, since it may be a mistyped header or turn."""
        self._refuse_repeats(keys)
        known = list(dict.fromkeys((*_COMMON, *keys)))
        for key, line in self.headers.items():
            if key not in known and key not in _REMARKS:
                raise line.error(f"unknown header {quote(key)}; {suggest(key, [*known, 'note'])}")

    def require(self, key: str) -> Line:
        if key not in self.headers:
            for line in self.turns:
                if f"{line.text} ".startswith(f"{key} "):
                    raise line.error(f"a colon is missing after '{key}'")
            raise self.error(f"the '{key}:' line is missing")
        return self.headers[key]

    def number(self, key: str, low: int, high: int, default: int | None = None) -> int:
        if default is not None and key not in self.headers:
            return default
        line = self.require(key)
        return line.integer(line.text, low, high, f"'{key}'")

    def choice(self, key: str, names: Sequence[str], default: int = 0) -> int:
        if key not in self.headers:
            return default
        line = self.headers[key]
        if line.text not in names:
            raise line.error(f"unknown {key} {quote(line.text)}; {suggest(line.text, names)}")
        return names.index(line.text)

    def seed(self) -> bytes | None:
        if "seed" not in self.headers:
            return None
        line = self.headers["seed"]
        if not _INTEGER.fullmatch(line.text) or not 0 <= int(line.text) < 256**SEED_SIZE:
            raise line.error(f"the seed must be a whole number from 0 to below 2^128, not {quote(line.text)}")
        return seed_from_number(int(line.text))


def seed_text(seed: bytes) -> str:
    """The N of `seed: N`."""
    return str(int.from_bytes(seed, "little"))
