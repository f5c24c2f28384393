"""The event loop of a board with touch. It turns touches into the cursor moves and keys that screens hear anyway.

A touch on the bar presses that button. A touch elsewhere moves the cursor to the nearest choice, sliding moves it on,
and lifting chooses it, unless the bar has a button for that, such as Confirm. Other boards never load this module.
"""

from time import sleep_ms, ticks_diff, ticks_ms

from steinreich.core.compat import const
from steinreich.firmware.keys import BACK, CALIBRATE, LIFT, NEXT, OK, PAGE_DOWN, PAGE_UP, PREV, RELEASE, TOUCH
from steinreich.firmware.loop import Loop
from steinreich.firmware.ui import targets, touch_bar
from steinreich.firmware.ui.redraw import EVERYTHING, HINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Finger, Screen, Touchable

_WARY_MS = const(300)  # nobody has seen a new picture and aimed at it sooner than this
_NEARBY = const(32)  # pixels between the taps of a double tap, at most
_ANYWHERE = const(1024)
_DRAG = const(12)  # pixels that a finger must move to drag; less is a shaky tap
_SWIPE = const(48)
_NAP_MS = const(4)
_MOST_BACKS = const(3)  # that one step takes: out of a detour, out of a group of choices, and out of the step

# What the finger that is down is doing.
_LIFTED = const(0)
_SPENT = const(1)  # nothing more
_HOLDING = const(2)  # the OK button
_ASTRAY = const(3)  # pointing at no choice
_POINTING = const(4)  # at the cursor's choice
_DRAGGING = const(5)
_RAW = const(6)  # whatever the screen's `touched` makes of it


class TouchLoop(Loop):
    def __init__(self, app: "App", finger: "Finger") -> None:
        super().__init__(app)
        self._finger = finger
        self._step = _LIFTED
        self._x = self._y = 0  # where the finger landed, or how far a drag has been followed
        self._wary = 0  # for now, a touch this close to the last one is taken for a slip
        self._since = ticks_ms()
        self._entries = app.painter.entries  # of the bar that was showing when the choices' boxes were found

    def screen_changed(self) -> None:
        super().screen_changed()
        self._wary = _ANYWHERE
        self._since = ticks_ms()
        self._cancel()

    def _cancel(self) -> None:
        """What the finger was pointing at has gone, so lifting it must not choose."""
        if self._step > _HOLDING:
            self._step = _SPENT

    def _work(self) -> bool:
        """The wary time counts from the picture. A touch that was queued during a long tick still falls within it."""
        app = self._app
        stale = app.painter.stale
        over = self._wary and ticks_diff(ticks_ms(), self._since) >= _WARY_MS
        since = self._since
        busy = super()._work()
        if self._entries is not app.painter.entries:
            self._entries = app.painter.entries
            targets.forget(app.screens.top)
        if not self._wary:
            return busy
        if self._step or (stale >= HINTS and not app.screens.top.animating):
            self._since = ticks_ms()
        elif over and not stale and since == self._since:
            self._wary = 0
        elif not busy:
            sleep_ms(_NAP_MS)
            return True
        return busy

    def _rest(self, screen: "Screen") -> bool:
        targets.boxes(screen)  # ahead of the touch that needs them
        return super()._rest(screen)

    def _press(self, screen: "Screen", key: int) -> None:
        self.by_touch = TOUCH <= key <= LIFT
        if key == CALIBRATE:
            self._app.power.touch()
            self._app.memory.sweep()
            from steinreich.firmware.screens import calibration

            calibration.toggle(self._app)
            return
        if not self.by_touch:
            self._cancel()
            self._send(screen, key)
            return
        touchable: Touchable = screen  # pyright: ignore[reportAssignmentType] (each member is looked for before use)
        x, y = self._finger.x, self._finger.y
        if key == TOUCH:
            self._land(touchable, x, y)
        elif self._step == _RAW:
            self._app.painter.invalidate(touchable.touched(key, x, y) or 0)
        elif key == LIFT:
            self._lift(touchable)
        elif self._step > _HOLDING:
            self._slide(touchable, x, y)
        if key == LIFT:
            self._step = _LIFTED
            self._since = ticks_ms()

    def _send(self, screen: "Screen", key: int) -> None:
        """Press a key. If that starts another step of a turn, the new picker learns of the earlier steps."""
        picker, view = getattr(screen, "picker", None), getattr(screen, "view", None)
        steps = targets.steps_after(screen, key)
        super()._press(screen, key)
        following = getattr(screen, "picker", None)
        if following is not picker:
            if self.by_touch and key == OK:
                self._wary = max(self._wary, _NEARBY)
            if following and view is getattr(screen, "view", None):  # a committed turn brings a new view
                following.earlier = steps

    def _land(self, screen: "Touchable", x: int, y: int) -> None:
        app = self._app
        slip = abs(x - self._x) < self._wary and abs(y - self._y) < self._wary
        self._x, self._y, self._step = x, y, _SPENT
        key, left, right = touch_bar.button_at(self._entries if y >= app.canvas.bottom else [], x)
        repeats = key >= PAGE_UP or (NEXT <= key <= PREV and RELEASE not in dict(screen.hints()))  # these only browse
        if app.power.touch():  # this touch only lights the dimmed screen
            self._wary = _ANYWHERE
            app.guard.hesitate()
            app.painter.invalidate(HINTS)
        elif slip and not repeats:
            app.guard.disturb()
        elif screen.animating:
            self._wary = _NEARBY
            self._send(screen, TOUCH)
        elif not key and app.guard.is_up(screen):
            app.guard.disturb()
        elif self._offer_raw(screen, x, y):
            pass
        elif key:
            if app.canvas.touch and not (key == OK and app.guard.is_up(screen)):
                touch_bar.darken(app, left, right)
            if key >= PAGE_UP:
                app.painter.invalidate(screen.drag(0, -screen.room if key == PAGE_DOWN else screen.room))
            else:
                self._wary = _NEARBY
                self._step = _HOLDING if key == OK else _SPENT
                self._send(screen, key)
        else:
            self._point(screen, x, y, 1)

    def _offer_raw(self, screen: "Touchable", x: int, y: int) -> bool:
        """Say whether the screen takes this touch as it is."""
        self._step = _RAW
        changed = screen.touched(TOUCH, x, y) if hasattr(screen, "touched") else None
        if changed is None:
            self._step = _SPENT
            return False
        self._app.painter.invalidate(changed)
        return True

    def _point(self, screen: "Touchable", x: int, y: int, skip: int) -> None:
        """Put the cursor on the nearest choice, in this step or an earlier one. `skip` is that of `targets.nearest`."""
        steps_back, index = targets.nearest(screen, x, y, skip)
        self._step = _ASTRAY
        for _ in range(steps_back):
            picker = screen.picker
            for _ in range(_MOST_BACKS):
                if screen.picker is picker and touch_bar.goes_back(screen):
                    self._send(screen, BACK)
        if steps_back:
            steps_back, index = targets.nearest(screen, x, y, 0)
        picker = screen.picker if index >= 0 and not steps_back and self._step == _ASTRAY else None
        if not picker:
            return
        self._step = _POINTING
        if skip or picker.wide or index != picker.index:
            if picker.wide or picker.grouped:  # a group of choices has been marked
                self._app.painter.invalidate(EVERYTHING if picker.grouped else HINTS)
            picker.aim = index
            self._send(screen, TOUCH)

    def _slide(self, screen: "Touchable", x: int, y: int) -> None:
        across, down = x - self._x, y - self._y
        on_pane = self._step == _DRAGGING or not hasattr(screen, "pane") or self._y in screen.pane
        stride = getattr(screen, "stride", 0) if on_pane else 0
        if stride:
            if max(abs(across), abs(down)) >= _DRAG:
                self._step = _DRAGGING
            across, down = (across + stride // 2) // stride, (down + stride // 2) // stride
            if self._step == _DRAGGING and (across or down):
                self._x += across * stride
                self._y += down * stride
                self._app.painter.invalidate(screen.drag(across, down))
        elif abs(across) >= _SWIPE and PREV in dict(self._entries):
            self._step = _SPENT
            self._send(screen, NEXT if across < 0 else PREV)
        elif targets.boxes(screen):
            before = screen.picker.index
            self._point(screen, x, y, 0)
            if screen.picker.index != before:  # sliding from choice to choice is no swipe
                self._x, self._y = x, y

    def _lift(self, screen: "Touchable") -> None:
        if self._step == _POINTING and touch_bar.tap_chooses(screen):
            self._x, self._y = self._finger.x, self._finger.y
            self._send(screen, OK)
        elif self._step != _HOLDING:
            return
        self._send(self._app.screens.top, RELEASE)
