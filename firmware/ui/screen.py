"""What the event loop expects of a screen."""

from steinreich.firmware.ui.theme import NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from steinreich.firmware.app import App
    from steinreich.firmware.ui.canvas import Canvas

HINTS = 2


class Base:
    scopes: "tuple[str, ...]" = ()  # the packs of texts and sprites that it needs
    background = NIGHT
    private = -1  # the seat whose secret it shows; the whole panel is repainted when that ends
    recurs = False  # it opens every turn, so its module is kept
    borrows_base = False  # in public, its `draw` is that of the screen below, so closing it need not list that again
    picker: "Any" = None
    # A generator that runs while the screen is on top. It yields None after a slice of work, or the milliseconds
    # for which the screen, redrawn, is to stand.
    task: "Iterator[int | None] | None" = None

    def __init__(self, app: "App") -> None:
        self.app = app

    def enter(self) -> None:
        """Called whenever the screen comes to the top, with its packs loaded."""

    def key(self, key: int) -> int | None:
        """Handle a press. True means that only the overlay has changed; HINTS, only the overlay and the hints."""

    def opens_secret(self) -> bool:
        """Whether OK would lead to a secret now. If so, the screen hears it only once the guard has dropped."""
        return False

    def release(self) -> None:
        """The OK button came up."""

    def conceal(self) -> None:
        """Hide the secret: the device has been left idle."""
        self.private = -1

    def draw(self, g: "Canvas") -> None:
        pass

    def overlay(self, g: "Canvas") -> None:
        """What changes with each cursor step."""

    def hints(self) -> "tuple[tuple[int, str], ...]":
        """The hint bar: pairs of a key and a text's name. NEXT stands for moving the cursor, on any board."""
        return ()
