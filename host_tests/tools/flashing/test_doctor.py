"""`steinreich doctor`: the real app is played and timed on real MicroPython, through the real mpremote."""

import re
from pathlib import Path

import pytest

from steinreich.tools import build
from steinreich.tools.flashing import doctor, repl
from steinreich.tools.sim.handheld import Handheld
from support.esp32_images import MB, whole_flash

HEAP = "256K"  # the games, the scripts and the stand-in's hardware, all at 64 bits


@pytest.fixture(scope="module")
def saves():
    with Handheld(runtime="micropython", lang="de") as handheld:
        return handheld.files() | {"data/steinreich.0": b"torn", "data/crash.log": b"KeyError\ngames/play.py:12\n"}


@pytest.mark.parametrize("board_id", ["cyd", "t-display"])
def test_the_report_times_every_budget_and_leaves_the_board_as_it_was(steinreich, switch_on, saves, board_id):
    files = build.device_files(board_id, arch="host") | saves
    board = switch_on(files, heap=HEAP)
    report = steinreich("doctor")
    for pattern in (
        rf"Port +{board.port}, USB 10c4:ea60",
        r"Chip .*, 4 MB of flash",
        r"MicroPython +1\.29\.\d+, \.mpy format 6\.3",
        r"Free heap +\d+ KB",
        rf"Games +for {board_id}, built-in edition, up to date",
        r"Saves +settings, steinreich; damaged: data/steinreich.0\n",
        r"Last crash +KeyError\n +games/play.py:12",
    ):
        assert re.search(pattern, report), report
    assert len(re.findall(r"\d+ (?:ms|KB|B) +\d+ (?:ms|KB|B)  (?:ok|OVER)\n", report)) == 7, report
    assert re.search(r"idle tick +0 B", report), report
    # The stand-in's buses give only zeros.
    assert bool(re.search(r"ILI9341\nTouch +the controller does not answer", report)) == (board_id == "cyd"), report
    assert "stopped" not in report and "24:0a" not in report
    assert board.files() == files
    board.wait_for_restart()


def test_the_trial_needs_no_soft_reset_when_another_game_was_played_last(steinreich, switch_on):
    """In the raw REPL a soft reset would not run main.py. The stand-in has none, so asking for one stops the trial."""
    folder = Path(__file__).parents[2] / "samples" / "saves-1" / "labyrinth"
    saves = {f"data/{path.name}": path.read_bytes() for path in folder.iterdir()}
    switch_on(build.device_files("devkit", arch="host") | saves, heap=HEAP)
    report = steinreich("doctor")
    assert "idle tick" in report and "stopped" not in report, report


def test_a_cable_pulled_during_the_trial_leaves_the_saves_alone(steinreich, switch_on, saves):
    board = switch_on(build.device_files("devkit", arch="host") | saves, heap=HEAP)

    def pull_after_three_turns(data):
        if board.received.count(b"trial.turn()") > 3:
            board.cut_after_bytes = 0
        return data

    board.garble = pull_after_three_turns
    assert "No save was touched" in steinreich("doctor", fails=True)
    assert {".doctor/steinreich.0", ".doctor/steinreich.1"} <= board.files().keys()
    assert saves.items() <= board.files().items()


def test_the_next_command_sees_the_saves_of_a_board_that_kept_its_power(switch_on):
    port = switch_on({"data/settings.0": b"de", ".doctor/settings.0": b"en"}).port
    with repl.connect(port, "") as cut_off:
        cut_off.run(repl.device_script("doctor") + "\ndivert('.doctor')")
        board = repl.Repl(cut_off._transport, "")
        assert board.read(["data/settings.0"], board.hashes()) == {"data/settings.0": b"de"}


def test_a_stray_log_line_does_not_garble_the_report(steinreich, switch_on, small_program, monkeypatch):
    def measure(board, module, samples):
        lines = "E (312) i2c.master: unexpected nack", "7000", "\x1b[0;33mW (9) ledc: in use\x1b[0m"
        samples["cursor"] = board.values(f"for line in {lines!r}: print(line)")

    monkeypatch.setattr(doctor, "_measure", measure)
    switch_on({"main.py": b"from steinreich.boards import custom as board", **small_program})
    report = steinreich("doctor")
    assert re.search(r"last pixel, median +7 ms", report)
    assert "Chip's log" not in report


def test_a_broken_program_is_reported(steinreich, switch_on):
    files = build.device_files("devkit", arch="host") | {"steinreich/firmware/app.mpy": b"broken"}
    board = switch_on(files, heap=HEAP)
    report = steinreich("doctor")
    assert "1 file unlike this release" in report and "stopped early: ValueError" in report
    assert board.files() == files


def test_times_are_judged_against_their_budgets(steinreich, switch_on, small_program, monkeypatch):
    measured = {"cursor": [10_000, 51_000, 900_000], "computer": [100_000, 2_000_000]}
    monkeypatch.setattr(doctor, "_measure", lambda board, module, samples: samples.update(measured))
    switch_on({"main.py": b"from steinreich.boards import custom as board", **small_program})
    report = steinreich("doctor")
    assert re.search(r"last pixel, median +51 ms +30 ms  OVER", report)
    assert re.search(r"longest +2000 ms +2000 ms  ok", report)
    assert re.search(r"new screen, median +- +150 ms\n", report)


def test_bare_micropython(steinreich, switch_on):
    switch_on({})
    assert "not installed" in steinreich("doctor")


@pytest.mark.parametrize(
    ("installed", "finding"), [(False, "Flash holds  nothing"), (True, "Steinreich, from an image for 4 MB")]
)
def test_without_a_repl_the_loader_is_asked(steinreich, plug_in, monkeypatch, installed, finding):
    monkeypatch.setattr(repl, "_KNOCKS", (0.02,))
    chip = plug_in((whole_flash({"steinreich/a.mpy": b""}) if installed else b"").ljust(8 * MB, b"\xff"))
    report = steinreich("doctor", fails=True)
    assert "ESP32-D0WDQ6" in report and "8 MB of flash" in report and finding in report and "raw REPL" in report
    assert (chip.changes, chip.mode) == ([], "app")
