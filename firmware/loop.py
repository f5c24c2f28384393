"""The event loop. Each tick polls the buttons and does one small thing, so that no press waits for long."""

from time import sleep_ms, ticks_add, ticks_diff, ticks_ms

from steinreich.core.compat import const
from steinreich.core.game import NOBODY
from steinreich.firmware.keys import MUTE, RELEASE
from steinreich.firmware.recovery import Recovery
from steinreich.firmware.tunes import CONFIRM_TUNE
from steinreich.firmware.ui.redraw import HINTS, NOTHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.firmware.app import App
    from steinreich.firmware.protocols import Screen, Task

_SECRET_IDLE_MS = const(60_000)
_NAP_MS = const(10)


class Loop:
    by_touch = False  # the key that is being handled came from a finger; see touch.py

    def __init__(self, app: "App") -> None:
        self._app = app
        self.recovery = Recovery(app)
        self._standing = False  # the top screen's task has asked to be left alone until `_due`
        self._due = ticks_ms()
        self._concealed = False
        self.remount_due = False  # see mounts.py
        self.battery_low = False  # as the player was last told

    def tick(self) -> bool:
        """Do one slice of work. True while there is more."""
        try:
            return self._work()
        except Exception as error:
            self.recovery.recover(error)
            return True

    def hurry(self) -> None:
        """End the pause that a task has asked for."""
        self._standing = False

    def screen_changed(self) -> None:
        self.hurry()
        self._app.guard.screen_changed()

    def _work(self) -> bool:
        app = self._app
        app.buttons.poll()
        app.screens.finish_switch()
        screen = app.screens.top
        if app.painter.stale:
            app.painter.paint(screen)
            self.recovery.painted()
            return True
        key = app.buttons.get()
        if key:
            self._press(screen, key)
            if NOTHING < app.painter.stale < HINTS:  # a cursor step is quick, and shown in the same tick
                app.painter.paint(screen)
        elif app.notices:
            self._show_notice(screen)
        elif screen.task:
            self._advance(screen, screen.task)
        elif app.guard.is_counting(screen):
            self._await_guard()
        else:
            return self._rest(screen)
        return True

    def _press(self, screen: "Screen", key: int) -> None:
        app = self._app
        was_guarded = app.guard.is_up(screen)
        heard = app.guard.admits(key, screen)
        if key != RELEASE and app.power.touch():  # this press only lights the dimmed screen
            app.guard.hesitate()
            heard = False
        if app.guard.is_up(screen) != was_guarded:
            app.painter.invalidate(HINTS)
        if not heard:
            return
        if key == RELEASE:
            screen.release()
        elif key == MUTE:
            app.settings.set("mute", not app.settings.flag("mute"))
            app.power.beep(CONFIRM_TUNE)
        elif screen.animating:
            screen.animating = False
        else:
            self.hurry()
            self._concealed = False
            app.painter.invalidate(screen.key(key))

    def _show_notice(self, screen: "Screen") -> None:
        from steinreich.firmware.screens import notice

        screen.conceal()  # or the secret would wait behind the notice, however long that stands
        self._app.screens.push(notice.Screen(self._app, self._app.notices.pop(0)))

    def _advance(self, screen: "Screen", task: "Task") -> None:
        left = ticks_diff(self._due, ticks_ms()) if self._standing else 0
        if left > 0:
            sleep_ms(min(_NAP_MS, left))
            return
        self._standing = False
        try:
            pause = next(task)
        except StopIteration:
            pause = 0
            screen.task_ended(task)
        if pause is not None:
            self._app.redraw()
            self._standing = pause > 0
            self._due = ticks_add(ticks_ms(), pause)

    def _await_guard(self) -> None:
        app = self._app
        if app.guard.drop_if_due():
            app.painter.invalidate(HINTS)
        elif not app.memory.use_pause():
            sleep_ms(_NAP_MS)

    def _rest(self, screen: "Screen") -> bool:
        """Look after the heap, the secrets and the battery while nobody plays. False if there was nothing to do."""
        app = self._app
        power = app.power
        sleepy = power.tick()
        if app.memory.use_pause():
            return True
        unattended = sleepy or power.idle_ms() > _SECRET_IDLE_MS
        if unattended and (app.painter.private != NOBODY or not self._concealed):
            self._concealed = True
            screen.conceal()
            app.redraw()
        elif sleepy:
            power.sleep()
            app.guard.woken()
            app.painter.invalidate(HINTS)
        elif self.remount_due:
            self.remount_due = False
            from steinreich.firmware.mounts import remount

            remount(app)
        elif power.low != self.battery_low:
            self.battery_low = power.low
            app.redraw()
            if power.low:
                app.notices.append("low_battery")
        else:
            return False
        return True
