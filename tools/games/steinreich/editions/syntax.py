"""Parses an edition's TOML quickly whatever it holds, and says in a player's words what is wrong with it."""

import re
import tomllib
from typing import Any

from steinreich.tools.games.steinreich.editions.edition import EditionError
from steinreich.tools.typed import quote, shortened

_MAX_KEY_PARTS = 32  # tomllib's time and memory grow with the square of their number
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{_MAX_KEY_PARTS}}}")
_STRING_OR_COMMENT = re.compile(
    "|".join(
        (
            r'"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)',
            r"'{3}.*?(?:'{3,5}|\Z)",
            r'"(?:\\.|[^"\\\n])*+"?',
            r"'[^'\n]*+'?",
            r"#[^\n]*+",
        )
    ),
    re.DOTALL,
)
_LONGEST_REASON = 100


def parse_toml(text: str) -> dict[str, Any]:
    """The file's tables. Raises `EditionError` with the reason."""
    _refuse_deep_keys(text)
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise EditionError("not valid TOML: brackets are nested too deeply") from error
    except tomllib.TOMLDecodeError as error:
        raise EditionError(f"not valid TOML: {_explained(str(error), text)}") from error
    except ValueError as error:
        raise EditionError("a number has too many digits") from error


def _refuse_deep_keys(text: str) -> None:
    bare = _STRING_OR_COMMENT.sub(lambda found: "x" + "\n" * found[0].count("\n"), text)
    if deep := _DEEP_KEY.search(bare):
        line = bare.count("\n", 0, deep.start()) + 1
        raise EditionError(f"the key on line {line} has more than {_MAX_KEY_PARTS} dotted parts")


def _explained(reason: str, text: str) -> str:
    where = re.search(r" \(at line (\d+), column \d+\)$", reason)
    if not where:
        return shortened(reason, _LONGEST_REASON)
    line = text.split("\n")[int(where[1]) - 1].strip()
    unquoted = re.match(r"(?i)bag.*[\[, ][a-z]+ *[,\]]", line)
    hint = '; words in a bag need quotes, as in [4, "ones"]' if unquoted else ""
    return f"{shortened(reason[: where.start()], _LONGEST_REASON)}{where[0]}{f': {quote(line)}' if line else ''}{hint}"
