"""The interface that every game offers. A game's `rules` module defines a subclass named `Game`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TABLE = -1  # the viewer who knows only what is public; also `seat` once the game is over
EASY, NORMAL, HARD = 0, 1, 2
MOST_TURNS = 1 << 24  # no game lasts so long, so a stored count that reaches it is damage


class Illegal(ValueError):
    """An action that the rules forbid. `args` is a short reason code, then its details."""


class Result:
    def __init__(self, scores: list[int], winners: list[int]) -> None:
        self.scores = scores
        self.winners = winners


class BaseGame:
    """`Game(seats, options, seed)` deals a game; `seed` is 16 bytes and empty `options` mean the basic game.

    The same arguments and actions give the same game on every runtime and in every release.
    """

    most_seats = 10  # as in the list of games; it is also how many emblems the game has
    seats: int
    options: bytes
    seat: int  # whose decision it is
    turns: int  # completed turns

    def resumable(self) -> bool:
        """Whether the screens can take the game up here. They save it only at such moments."""
        return True

    if TYPE_CHECKING:  # declarations only, which would cost heap on the device

        def legal(self) -> list[int]:
            """The deciding seat's actions, each from 0 to 32767. Empty only when the game is over."""
            raise NotImplementedError

        def apply(self, action: int) -> None:
            """Play an action, or raise `Illegal` and change nothing."""
            raise NotImplementedError

        def view(self, viewer: int) -> "Any":
            """What a seat, or the `TABLE`, may know: a copy that holds no other secret and no link to the game.

            Every view has `viewer`, `seats`, `seat`, `turns` and `legal()`, which is empty unless the viewer decides.
            """
            raise NotImplementedError

        def result(self) -> Result | None:
            raise NotImplementedError

        def to_bytes(self) -> bytes:
            """The whole state, options included. The first byte is the format's version."""
            raise NotImplementedError

        @classmethod
        def from_bytes(cls, data: bytes) -> "Any":
            """The game that `to_bytes` wrote. Raises `Newer` for a later format and ValueError for an unsound state.

            The game's `check` module says what is sound. It is imported only here, so that it can be released.
            """
            raise NotImplementedError


class Newer(ValueError):
    """Stored data in a format from a later release. It must be left as it is."""


def require(sound: object, what: str) -> None:
    """One clause of a check on stored data."""
    if not sound:
        raise ValueError(what)
