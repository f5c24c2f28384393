"""The interface that every game offers, for the type checker. None of this reaches the device.

Each game's `__init__.py` holds its modules to these protocols.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol, Self, TypeVar

    from steinreich.core.game import Facts, Result
    from steinreich.core.rng import Rng

    class View(Protocol):
        """What a seat, or the `TABLE`, may know: a copy that holds no other secret and no link to the game."""

        @property
        def viewer(self) -> int: ...

        @property
        def seats(self) -> int: ...

        @property
        def seat(self) -> int:
            """Whose decision it is, or `TABLE` once the game is over."""
            ...

        @property
        def turns(self) -> int:
            """How many turns are complete."""
            ...

        def legal(self) -> list[int]:
            """The deciding seat's actions if the viewer decides, and otherwise none."""
            ...

    _Given = TypeVar("_Given", bound=View, covariant=True)
    _Taken = TypeVar("_Taken", bound=View, contravariant=True)

    class Game(Protocol[_Given]):
        """The whole state. The same arguments and actions give the same game on every runtime and in every release."""

        def __init__(self, seats: int, options: bytes, seed: bytes) -> None: ...

        @property
        def facts(self) -> Facts: ...

        @property
        def seats(self) -> int: ...

        @property
        def options(self) -> bytes: ...

        @property
        def seat(self) -> int:
            """Whose decision it is, or `TABLE` once the game is over."""
            ...

        @property
        def turns(self) -> int: ...

        def legal(self) -> list[int]:
            """The deciding seat's actions, each from 0 to 32767. Empty only when the game is over."""
            ...

        def apply(self, action: int) -> None:
            """Play an action, or raise `Illegal` and change nothing."""
            ...

        def view(self, viewer: int) -> _Given: ...

        def result(self) -> Result | None: ...

        def resumable(self) -> bool: ...

        def to_bytes(self) -> bytes:
            """The whole state, options included. The first byte is the format's version."""
            ...

        @classmethod
        def from_bytes(cls, data: bytes) -> Self:
            """The game that `to_bytes` wrote. Raises `Newer` for a later format and ValueError for an unsound state."""
            ...

    class Rules(Protocol[_Given]):
        """The class `Game` of a game's `rules` module."""

        def __call__(self, seats: int, options: bytes, seed: bytes) -> Game[_Given]:
            """Deal a game. `seed` is 16 bytes, and empty `options` mean the basic game."""
            ...

        def from_bytes(self, data: bytes) -> Game[_Given]: ...

    class Bot(Protocol[_Taken]):
        """A game's `bot` module."""

        def think(self, view: _Taken, level: int, rng: Rng, hurry: Callable[[], bool]) -> Iterator[list[int] | None]:
            """Yield None after each short slice of work, and at last the actions. Stop early once `hurry()` is true."""
            ...
