import random

import pytest

from steinreich.firmware import keys
from steinreich.tools.boardfile import BOARD_IDS
from steinreich.tools.sim.handheld import Handheld
from support.rig import KEYS, REAL_AND_SIMULATED, Bench, heard, probe

WRAP_MS = 3000  # when the simulator's ticks wrap


class Pad(Bench):
    def __init__(self, board="devkit"):
        super().__init__(board)
        self.buttons = self.boot.make_buttons(self.board)
        self.wiring = {button["label"]: button for button in self.h.board.spec.BUTTONS}

    def set(self, label, down):
        button = self.wiring[label]
        levels = (0, sum(button["adc"]) // 2) if button["adc"] else (4095, 0)
        self.machine.levels[button["pin"]] = levels[down]

    def run(self, ms, every=1, take=True):
        got = []
        for _ in range(ms // every):
            self.buttons.poll()
            self.pass_ms(every)
            got += self.drain() if take else []
        return got

    def drain(self):
        return [KEYS[key] for key in iter(self.buttons.get, 0)]

    def tap(self, label, ms=60, take=True):
        self.set(label, True)
        got = self.run(ms, take=take)
        self.set(label, False)
        return got + self.run(40, take=take)


def test_key_numbers_are_those_of_the_screens():
    assert [getattr(keys, name.upper()) for name in KEYS[1:]] == list(range(1, 16))


@pytest.mark.parametrize("board", BOARD_IDS)
def test_each_button_gives_what_the_board_file_says(board):
    pad = Pad(board)
    assert pad.run(100) == []
    for label, button in pad.wiring.items():
        assert pad.tap(label) == ([button["press"]] if button["press"] != "ok" else ["ok", "release"])
        if button["hold"]:
            assert pad.tap(label, 3000) == [button["hold"]]


@pytest.mark.parametrize(
    ("board", "dpad", "labels"),
    [
        ("devkit", True, {"ok": ("A", False), "back": ("B", False), "menu": ("B", True), "next": None}),
        ("odroid-go", True, {"ok": ("A", False), "menu": ("Menu", False), "up": ("up", False)}),
        ("m5stack-basic", False, {"prev": ("A", False), "back": ("A", True), "next": ("C", False)}),
        ("t-display", False, {"ok": ("R", False), "back": ("L", True), "menu": None}),
    ],
)
def test_labels(board, dpad, labels):
    buttons = Pad(board).buttons
    assert buttons.dpad is dpad
    assert {name: buttons.label(KEYS.index(name)) for name in labels} == labels


def test_a_press_counts_on_the_first_poll_that_sees_it():
    pad = Pad()
    pad.set("A", True)
    pad.buttons.poll()
    assert pad.drain() == ["ok"]


@pytest.mark.parametrize(("label", "expected"), [("A", ["ok", "release"]), ("B", ["back"]), ("up", ["up"])])
def test_a_press_seen_by_one_poll_between_two_long_stalls(label, expected):
    pad = Pad()
    pad.pass_ms(100)
    pad.set(label, True)
    pad.buttons.poll()
    pad.set(label, False)
    pad.pass_ms(900)  # longer than a long press
    assert pad.run(50) == expected


@pytest.mark.parametrize("every", [1, 3, 7, 20])
def test_bouncing_contacts_give_one_action_a_press(every):
    pad, rng = Pad(), random.Random(every)
    got, expected = [], []
    for _ in range(60):
        label = rng.choice(["A", "B", "left"])
        expected += {"A": ["ok", "release"], "B": ["back"], "left": ["left"]}[label]
        for down in True, False:
            for _ in range(rng.randrange(13) // every):
                pad.set(label, rng.random() < 0.5)
                got += pad.run(every, every)
            pad.set(label, down)
            got += pad.run(rng.randrange(60, 120), every)
    assert got == expected


@pytest.mark.parametrize("held", [False, True])
def test_a_glitch_of_one_sample_is_nothing(held):
    pad = Pad("m5stack-basic")
    pad.set("B", held)
    pad.run(50)
    readings = iter([int(held)])
    pad.buttons.pins[1] = lambda: next(readings, int(not held))
    assert pad.run(50) == []
    assert next(readings, "taken") == "taken"


def test_a_ladder_passing_through_another_direction_gives_only_the_real_one():
    pad = Pad("odroid-go")
    readings = iter([2000, *[4000] * 50, 2000])
    at = [rungs[0][2] for _, rungs in pad.buttons._ladders].index(1 << pad.buttons.labels.index("up"))
    pad.buttons._ladders[at] = lambda: next(readings, 0), pad.buttons._ladders[at][1]
    assert pad.run(120) == ["up"]


@pytest.mark.parametrize(
    ("level", "expected"), [(1023, []), (1024, ["right"]), (3071, ["right"]), (3072, ["left"]), (4095, ["left"])]
)
def test_ladder_thresholds(level, expected):
    pad = Pad("odroid-go")
    pad.machine.levels[34] = level
    assert pad.run(50) == expected


@pytest.mark.parametrize("start", [0, WRAP_MS - 500, WRAP_MS - 200, WRAP_MS - 10])
def test_repeat_and_long_press_keep_time_across_the_wrap(start):
    pad = Pad()
    pad.pass_ms(start)
    pad.set("down", True)
    assert pad.run(340) == ["down"]
    assert pad.run(20) == ["down"]
    assert pad.run(550) == ["down"] * 5
    pad.set("down", False)
    assert pad.run(500) == []

    pad = Pad()
    pad.pass_ms(start)
    pad.set("B", True)
    assert pad.run(440) == []
    assert pad.run(20) == ["menu"]
    pad.set("B", False)
    assert pad.run(500) == []


def test_a_button_untouched_for_a_week_still_works():
    pad = Pad()
    pad.tap("A")
    pad.pass_ms(7 * 24 * 3600 * 1000)
    assert pad.tap("A") == ["ok", "release"]


def test_ok_never_repeats():
    assert Pad().tap("A", 2000) == ["ok", "release"]


def test_repeats_do_not_pile_up_behind_a_slow_screen():
    pad = Pad()
    pad.tap("up", 2000, take=False)
    assert pad.drain() == ["up"]


def test_a_stuck_button_falls_silent():
    pad = Pad()
    pad.set("up", True)
    assert len(pad.run(21_000, 50)) > 100
    assert pad.run(5000, 50) == []


def test_rolling_from_one_button_to_the_next_keeps_the_order():
    pad = Pad("t-display")
    pad.set("L", True)
    got = pad.run(60)
    pad.set("R", True)
    got += pad.run(900)
    pad.set("L", False)
    pad.set("R", False)
    assert got + pad.run(40) == ["next", "ok", "release"]


def test_the_queue_keeps_order_and_always_has_room_for_a_release():
    pad = Pad()
    pad.tap("up")  # so that the ring wraps
    for label in ["left", "right"] * 15:
        pad.tap(label, take=False)
    pad.tap("A", take=False)
    pad.tap("up", take=False)
    assert pad.drain() == ["left", "right"] * 15 + ["ok", "release"]


def test_forget_drops_the_queue_and_a_coming_long_press():
    pad = Pad()
    pad.tap("up", take=False)
    pad.set("B", True)
    pad.run(50, take=False)
    pad.buttons.forget()
    assert pad.tap("B", 1000) == []
    assert pad.tap("B") == ["back"]


@pytest.mark.parametrize("runtime", REAL_AND_SIMULATED)
def test_no_press_is_lost_while_each_one_repaints_the_panel_and_writes_the_flash(runtime):
    slow = "self.app.screens.refresh(); self.app.settings.set('filler', [len(self.heard)] * 100)"
    h = probe(Handheld(runtime=runtime, draw=runtime != "cpython"), slow)
    pressed = ["left", "up", "right", "down"] * 3
    for name in pressed:
        h.press(name, ms=70, settle=False)
    h.settle()
    assert sum(write.is_erase for write in h.flash.journal) >= len(pressed)
    assert heard(h) == pressed


def test_polling_windows_and_tunes_allocate_nothing_at_32_bits():
    h = probe(Handheld("odroid-go", runtime="wasm", draw=False))
    h.execute(
        "def work(app, turns):\n"
        "    import gc, sim_machine\n"
        "    before = gc.mem_alloc()\n"
        "    for turn in range(turns):\n"
        "        sim_machine.levels[32] = sim_machine.levels[35] = 4095 * (turn // 10 % 2)\n"
        "        app.buttons.poll(); app.buttons.get(); app.power.tick(); app.power.touch()\n"
        "        app.display.window(300, 200, 20, 40)\n"
        "        if turn % 50 == 0: app.power.beep(4)\n"
        "        sim_machine.spend(60_000)\n"
        "    return gc.mem_alloc() - before\n"
        "app.work = work"
    )
    assert h.execute("result = app.work(app, 400)") == 0
    assert len(h.chip.sounds) > 20
