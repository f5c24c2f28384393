"""One puzzle: its position and its best turns."""

from struct import unpack_from

from steinreich.core.steinreich.layout import COLLECT
from steinreich.core.steinreich.puzzle_layout import ENTRY_HEAD, MOST_SOLUTIONS, SOLUTION_SIZE
from steinreich.core.steinreich.rules import Game


class _Position(Game):
    """A game from a save that the build has made, which is spared the time and the memory of a check."""

    def __init__(self, save: bytes) -> None:
        self._load(bytearray(save[1:]))
        self._draw()


class Puzzle:
    """It is made from an entry of the file that puzzle_layout.py describes."""

    # What the handheld adds when it opens one.
    place = 0  # in the order of play
    number = b""  # as it is shown
    standing: "tuple[int, ...]" = ()  # the scores that an endgame's task names

    def __init__(self, kind: int, entry: bytes) -> None:
        self.kind = kind
        self.value, count = unpack_from("<bB", entry)
        self.solutions: list[list[int]] = []
        for i in range(count):
            descent, placement = unpack_from("<BH", entry, ENTRY_HEAD + i * SOLUTION_SIZE)
            self.solutions.append([descent, placement, COLLECT] if descent else [placement, COLLECT])
        self.position: Game = _Position(entry[ENTRY_HEAD + MOST_SOLUTIONS * SOLUTION_SIZE :])  # never played on
        self.seat, self.turns = self.position.seat, self.position.turns

    def game(self) -> Game:
        """A copy of the position, to try a turn on."""
        return self.position.copy()

    def prize(self) -> bytes:
        """The squares that the first of the best turns empties."""
        game = self.game()
        for action in self.solutions[0]:
            game.apply(action)
        return bytes(game.latest().taken)
