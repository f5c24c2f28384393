"""One puzzle: its position and its best turns."""

from struct import unpack_from

from steinreich.core.steinreich.layout import COLLECT
from steinreich.core.steinreich.puzzle_layout import ENTRY_HEAD, MOST_SOLUTIONS, SOLUTION_SIZE
from steinreich.core.steinreich.rules import Game


class Puzzle:
    """It is made from an entry of the file that puzzle_layout.py describes."""

    def __init__(self, kind: int, entry: bytes) -> None:
        self.kind = kind
        self.value, count = unpack_from("<bB", entry)
        self.solutions: list[list[int]] = []
        for i in range(count):
            descent, placement = unpack_from("<BH", entry, ENTRY_HEAD + i * SOLUTION_SIZE)
            self.solutions.append([descent, placement, COLLECT] if descent else [placement, COLLECT])
        self._game = Game.from_bytes(entry[ENTRY_HEAD + MOST_SOLUTIONS * SOLUTION_SIZE :])
        self.seat, self.turns = self._game.seat, self._game.turns

    def game(self) -> Game:
        """A copy of the position, to try a turn on."""
        return self._game.copy()

    def prize(self) -> bytes:
        """The squares that the first of the best turns empties."""
        game = self.game()
        for action in self.solutions[0]:
            game.apply(action)
        return bytes(game.latest().taken)
