"""The committed puzzles, in the order of play."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

PATH = Path(__file__).with_name("collection.json")
KINDS = ("haul", "safe", "endgame")


@dataclass(frozen=True)
class Puzzle:
    id: str  # six hexadecimal digits of a hash of the kind and the record, so it changes only if they do
    kind: str
    grade: int
    value: int  # what the best turn makes; 0 in an endgame
    record: str
    solutions: list[str]


def load() -> list[Puzzle]:
    return [Puzzle(**fields) for fields in json.loads(PATH.read_text(encoding="utf-8"))]


def as_json(puzzles: list[Puzzle]) -> str:
    """A JSON list with one puzzle a line."""
    return "[\n" + ",\n".join(json.dumps(asdict(puzzle)) for puzzle in puzzles) + "\n]\n"
