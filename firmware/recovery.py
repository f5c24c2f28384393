"""What follows an exception that nothing expected: a line in the log, and a screen that leads back to the game."""

import machine

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen

_MOST_IN_A_ROW = const(3)


class Recovery:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._in_a_row = 0
        self.errors = 0  # since power-on

    def painted(self) -> None:
        self._in_a_row = 0

    def recover(self, error: Exception) -> None:
        self.errors += 1
        self._in_a_row += 1
        if self._in_a_row > _MOST_IN_A_ROW:  # not even the crash screen works
            if isinstance(error, MemoryError) and self._app.guard.has_heard:
                machine.soft_reset()  # to a fresh heap and the last save. It takes a press, so it cannot go on for ever
            raise error
        self._app.screens.switch(lambda: self._report(error))

    def _report(self, error: Exception) -> "Screen":
        from steinreich.firmware import crash

        cause = crash.log(error)
        from steinreich.firmware.screens import crashed

        return crashed.Screen(self._app, cause)
