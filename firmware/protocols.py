"""The boundaries inside the firmware, for the type checker. None of this reaches the device."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Literal, NotRequired, Protocol, TypedDict

    from _typeshed import ReadableBuffer
    from machine import Pin

    from steinreich.core.match import Seat
    from steinreich.core.protocols import View
    from steinreich.firmware.app import App
    from steinreich.firmware.session import Session
    from steinreich.firmware.ui.canvas import Canvas
    from steinreich.firmware.ui.picker import Picker
    from steinreich.firmware.ui.redraw import Redraw
    from steinreich.firmware.ui.rows import Row, Setting

    # Screens

    # A generator that runs while its screen is on top. It yields None after a slice of work, or the milliseconds for
    # which the screen, redrawn, is to stand.
    Task = Iterator[int | None]

    # The frames of an animation; see ui/motion.py.
    Animation = Iterator[Redraw]

    # The hint bar: pairs of a key and a text's name. NEXT stands for moving the cursor on any board, and RELEASE for
    # holding OK. TOUCH says what can be tapped, which only the bar of a board without buttons shows.
    Hints = tuple[tuple[int, str], ...]

    # The hint bar as it was drawn, from left to right: each entry's key, or 0 for a gap, and its right edge.
    Entries = list[tuple[int, int]]

    class Screen(Protocol):
        """What the event loop and the navigator expect of a screen. Its name is that of its module."""

        background: int
        private: int
        """The seat whose secret it shows, or NOBODY. The whole panel is repainted when that ends."""
        animating: bool
        """Its task is an animation. The loop clears this at a press, which then does nothing else."""

        @property
        def task(self) -> Task | None: ...

        @property
        def scopes(self) -> tuple[str, ...]:
            """The packs of texts and sprites that it needs."""
            ...

        @property
        def parts(self) -> tuple[object, ...]:
            """Objects that it keeps using although its own module does not import their code."""
            ...

        @property
        def standby(self) -> tuple[str, ...]:
            """The modules of screens that it opens again and again, such as "firmware.screens.pause"."""
            ...

        @property
        def borrows_base(self) -> bool:
            """Its `draw` is that of the screen below and holds no secret, so closing or wiping it lists no base."""
            ...

        def task_ended(self, task: Task) -> None:
            """The task has run out, though it may have started another."""
            ...

        def enter(self) -> None:
            """Called whenever the screen comes to the top, with its packs loaded."""
            ...

        def key(self, key: int) -> Redraw:
            """Handle a press, and say how much of the picture it has changed."""
            ...

        def opens_secret(self) -> bool:
            """Whether OK would lead to a secret now. If so, the screen hears it only once the guard has dropped."""
            ...

        def release(self) -> None:
            """The OK button came up."""
            ...

        def conceal(self) -> None:
            """Hide any secret, because the device has been left idle or a message is about to cover it."""
            ...

        def language_changed(self) -> None:
            """Any texts that it holds are now in the wrong language."""
            ...

        def draw(self, g: Canvas) -> None:
            """List what stays the same from one cursor step to the next."""
            ...

        def status(self, g: Canvas) -> None:
            """List what lies over that and changes more often, but not with each cursor step."""
            ...

        def overlay(self, g: Canvas) -> None:
            """List what changes with each cursor step."""
            ...

        def hints(self) -> Hints: ...

    # A place on the screen: x, y, width and height in pixels.
    Box = tuple[int, int, int, int]

    class Touchable(Screen, Protocol):
        """What touch.py looks for in a screen. Each member is optional, and with none the bar alone plays it."""

        picker: Picker
        stride: int
        """The pixels that one step of `drag` stands for, or 0 while there is nothing to drag."""
        pane: range
        """The rows of pixels from which a drag can start, if not all. From elsewhere a finger slides the cursor."""
        room: int
        """How many of a menu's rows are in sight."""
        hides_steps: bool
        """If a game's screen has it, a tap never returns to an earlier step, whose choices are no longer shown."""

        def spot(self, index: int) -> Box | None:
            """Where one of the picker's choices lies, or None if it is out of sight. The cursor's never is."""
            ...

        def drag(self, across: int, down: int) -> Redraw:
            """The finger has moved so many strides to the right and down."""
            ...

        def touched(self, key: int, x: int, y: int) -> Redraw | None:
            """Take a TOUCH as it is, and then its SLIDEs and its LIFT, or leave all of them alone with None."""
            ...

    class PlayScreen(Screen, Protocol):
        """What the shared screens expect of a game's own. `Play` in ui/play.py provides it."""

        app: App
        session: Session
        scripted: bool
        stale: bool
        trusted: bool

        @property
        def menu_scopes(self) -> tuple[str, ...]: ...

        def look_at(self, view: View) -> None:
            """Show a position without playing on from it, as a review does."""
            ...

        def pause(self) -> None: ...

        def menu_rows(self) -> Sequence[Row | Setting]: ...

    # A game's modules in firmware/games/<id>/

    class SetupModule(Protocol):
        def prepare(self, seats: list[Seat], first: int, choices: bytes) -> bytes:
            """The options of a new game, in which seat `first` starts. `choices` answers the game's `Facts.choices`.

            It may change the seats and their order. An unusable edition raises `Newer` or ValueError.
            """
            ...

        def again(self, seats: list[Seat], options: bytes) -> bytes:
            """The options of a rematch, in which someone else starts."""
            ...

    class PlayModule(Protocol):
        @property
        def Screen(self) -> Callable[[App, Session], PlayScreen]: ...

    class FiguresModule(Protocol):
        def draw(self, g: Canvas, page: int, x: int, y: int, width: int, height: int) -> None:
            """The picture for a rule page, counted from 1, inside this box."""
            ...

    class TutorialModule(Protocol):
        def arrive(self, app: App, data: bytes) -> Screen:
            """Open the tutorial's session after a reset, and return its screen. `data` is empty."""
            ...

    class PuzzlesModule(Protocol):
        def start(self, app: App) -> Screen: ...

    class CoachModule(Protocol):
        def start(self, app: App, session: Session, leave: Callable[[], None]) -> Screen:
            """The analysis of a finished game. `leave` brings the results back."""
            ...

    # Drivers

    # A panel's controller, MADCTL, inversion, x and y, as `Setup` in drivers/panel.py takes them.
    PanelFields = tuple[str, int, bool, int, int]

    class Display(Protocol):
        width: int
        height: int
        x: int
        """Where the glass starts in the controller's memory."""
        y: int
        flashed: PanelFields
        """The panel's set-up without the test card's corrections."""
        fields: PanelFields
        """The set-up that is in use."""

        def command(self, code: bytes) -> None: ...

        def window(self, x: int, y: int, w: int, h: int) -> None: ...

        @property
        def write(self) -> Callable[[ReadableBuffer], object]:
            """Sends a command's parameters, or big-endian RGB565 pixels after `window`."""
            ...

        def hold_off(self, ms: int) -> None: ...
        def wait(self) -> None: ...
        def switch_on_after(self, ms: int) -> None: ...

        def light(self, percent: int) -> None: ...

    class Partition(Protocol):
        def readblocks(self, block: int, data: bytearray, offset: int, /) -> object: ...

        def writeblocks(self, block: int, data: bytearray, offset: int, /) -> object: ...

        def ioctl(self, request: int, block: int, /) -> object: ...

    class Sound(Protocol):
        def beep(self, tune: int) -> None: ...

        def tick(self) -> None: ...

        def stop(self) -> None: ...

    # Whether the chip's Y runs across the picture; the readings at its left, right, top and bottom.
    TouchAxes = tuple[bool, int, int, int, int]

    class Finger(Protocol):
        x: int
        """The pixel of the last TOUCH, SLIDE or LIFT that `Buttons.get` returned."""
        y: int
        place: int
        """The same as the chip read it: its X << 12 | Y."""
        down: bool
        """Whether a finger is on the glass now, whatever keys are still waiting."""
        irq: Pin
        axes: TouchAxes

        def poll(self) -> int: ...

        def get(self) -> None: ...

        def forget(self) -> None: ...

    class Buttons(Protocol):
        finger: Finger | None
        """The touch panel, if the board has one."""
        labels: list[str]
        presses: bytes
        """The key that each button gives."""
        down: int
        """A bit for each button that is down."""
        dpad: bool
        pins: list[Pin]
        """The digital buttons, which can wake the chip."""
        sound: Sound | None
        """The tune that is playing. It rides on `poll`, the only call that goes on during drawing."""

        def poll(self) -> None: ...

        def get(self) -> int:
            """The oldest queued key, or 0."""
            ...

        def forget(self) -> None: ...

        def label(self, action: int) -> tuple[str, bool] | None:
            """The button that gives a key, and whether it must be held for that."""
            ...

    # A battery's charge in percent, or -1 if it cannot tell.
    Gauge = Callable[[], int]

    # A board file. docs/boards.md explains each entry, and the host checks a file before it reaches the device.

    class BusWires(TypedDict):
        id: int
        hz: int
        sck: int
        mosi: int
        cs: int
        dc: int
        rst: NotRequired[int | None]
        miso: NotRequired[int | None]

    class TouchWires(TypedDict):
        id: int
        sck: int
        mosi: int
        miso: int
        cs: int
        irq: int
        swap: bool
        x: tuple[int, int]
        y: tuple[int, int]
        pressure: int

    class PanelEntry(TypedDict):
        controller: str
        madctl: int
        invert: NotRequired[bool | Literal["sense"]]
        offset: NotRequired[tuple[int, int]]
        commands: NotRequired[Sequence[Sequence[int]]]

    class ButtonEntry(TypedDict):
        label: str
        pin: int
        press: str
        hold: NotRequired[str | None]
        pull: NotRequired[bool]
        adc: NotRequired[tuple[int, int] | None]

    class SoundWires(TypedDict):
        pin: int
        enable: NotRequired[int | None]

    class CellWires(TypedDict):
        adc: int
        divider: int
        enable: NotRequired[int | None]

    class ChargerWires(TypedDict):
        chip: str
        scl: int
        sda: int

    class Board(Protocol):
        """A board may also have BACKLIGHT, KEEP_HIGH, SOUND and BATTERY."""

        NAME: str
        WIDTH: int
        HEIGHT: int
        SPI: BusWires
        PANELS: Sequence[PanelEntry]
        BUTTONS: Sequence[ButtonEntry]
        TOUCHSCREEN: TouchWires
        """Only on a board with a touch panel."""
