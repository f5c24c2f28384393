"""Runs the real `/main.py`, and holds it still between ticks until the host's next order."""

import gc
import json
import sys

import sim_machine as chip
from micropython import const
from sim_codes import ANSWER, COLLECT, DONE, EXECUTE, RESET, RUN, TURNS, WEIGH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


_TICK_US = const(2000)  # charged for a tick that leaves work to do, so that time passes while the app is busy
_QUIET_MS = const(250)  # code outside the tick loop counts as waiting once it has done nothing for this long

app: "Any" = None
blind = False
collect: "Any" = gc.collect
_tick: "Any" = None
_ticked = 0
_until = 0
_limit = 0  # the app may stay busy past `_until`, up to this time
_busy = True


def _serve(busy: bool, asleep: bool = False) -> None:
    """Report to the host and take orders, if the last one is fulfilled."""
    global _until, _limit
    while chip.now >= _until and (not busy or chip.now >= _limit):
        flags = busy | asleep << 1
        if app:
            flags |= _private() << 2
        chip.post(DONE, flags, app.loop.recovery.errors if app else 0, type(app.screens.top).__module__ if app else "")
        order = chip.number()
        if order == RUN:
            _until = chip.now + chip.number()
            _limit = _until + chip.number()
            for _ in range(chip.number()):
                chip.edges.append(chip.number())
                chip.edges.append(chip.number())
                chip.edges.append(chip.now + chip.number())
            chip.spend(0)
        elif order == EXECUTE:
            _execute(chip.text())
        elif order == COLLECT:
            collect()
        elif order == WEIGH:
            chip.post(ANSWER, 0, gc.mem_alloc())
        elif order == TURNS:
            chip.post(ANSWER, 0, app.session.match.game.turns if app and app.session else -1)


def _execute(source: str) -> None:
    names = {"app": app, "result": None}
    try:
        exec(source, names)
        answer = json.dumps((None, names["result"]))
    except Exception as error:
        answer = json.dumps((repr(error), None))
    chip.post(ANSWER, 0, 0, answer)


def _waiting(asleep: bool) -> None:
    if asleep:
        _serve(False, True)
    elif chip.now - _ticked >= _QUIET_MS:
        _serve(chip.now - chip.stirred < _QUIET_MS)


def _served_tick() -> bool:
    global _busy, _ticked
    if chip.now >= _until:  # the call alone would cost a frame on the heap
        finger = app.buttons.finger
        _serve(_busy or bool(finger and finger.down and finger.irq()))  # the driver has yet to tell a lift from a gap
    _busy = bool(_tick())
    if _busy:
        chip.spend(_TICK_US)
    _ticked = chip.now
    return _busy


def _private() -> int:
    return app.painter.private + 1 if app else 0


def set_blind(on: bool) -> None:
    """Have the canvas list its items but paint none, which is much quicker."""
    canvas = app.canvas
    canvas.send = (lambda at, buttons: None) if on else (lambda at, buttons: type(canvas).send(canvas, at, buttons))


def await_reset(cause: SystemExit) -> None:
    """Tell the host how long its order still had to run. It goes on with that on a new interpreter."""
    global _until, _limit
    if cause.args:  # the simulator's own
        raise cause
    chip.post(RESET, _until, _limit)
    _until = _limit = 0
    _serve(False)


def boot() -> None:
    """Never returns: when the firmware ends, time goes on as it would at the REPL."""

    global app
    chip.waiting, chip.private = _waiting, _private
    _serve(False)
    __import__("steinreich.firmware.main")
    main: Any = sys.modules["steinreich.firmware.main"]
    start = main.start

    def watched_start(*args: "Any") -> "Any":
        global app, _tick
        app = start(*args)
        if app:
            _tick, app.loop.tick = app.loop.tick, _served_tick
            if blind:
                set_blind(True)
        return app

    main.start = watched_start
    with open("/main.py") as file:
        code = compile(file.read(), "main.py", "exec")
    try:
        exec(code, {"__name__": "__main__"})
    except SystemExit as cause:
        await_reset(cause)
    app = None
    while True:
        chip.spend(_TICK_US)
        _serve(False)
