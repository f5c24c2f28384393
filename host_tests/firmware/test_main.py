import ast
from pathlib import Path

import pytest

from steinreich import firmware
from steinreich.tools.sim.handheld import Handheld
from support.boards import BUTTON_BOARDS
from support.rig import REAL_AND_SIMULATED, Bench, probe

# Stands in for the REPL, which prints what ended main.py and waits.
REPL = """
from steinreich.firmware import main
def guarded(board, run=main.run):
    try:
        run(board)
    except BaseException as error:
        print('REPL after', type(error).__name__)
main.run = guarded
"""


def with_repl(**options):
    h = Handheld(on=False, **options)
    h.execute(REPL)
    h.start()
    return h


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_boots_lit_only_with_a_whole_frame_and_frees_its_start_up_code(board):
    h = Handheld(board, "micropython")
    assert h.errors == 0, h.error_report()
    assert h.chip.first_lit == h.image()
    loaded = h.execute("import sys; result = list(sys.modules)")
    assert "steinreich.firmware.loop" in loaded
    assert not {f"steinreich.firmware.drivers.{name}" for name in ("boot", "panel", "rescue", "sleep")} & set(loaded)
    assert h.execute("result = hasattr(app.board, 'BUTTONS'), app.board.NAME") == [False, h.board.spec.NAME]


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_holding_ok_gives_safe_mode_and_writes_nothing(board):
    h = Handheld(board, "micropython", held=["ok"])
    question = h.image()
    h.wait(6000)
    assert h.screen == ""
    assert "Safe mode" in h.console()
    assert h.image().getbbox()
    assert h.image() != question
    assert not h.flash.journal


@pytest.mark.parametrize("board", BUTTON_BOARDS)
def test_letting_go_of_ok_gives_the_test_card_unchanged(board):
    h = Handheld(board, "micropython", held=["ok"])
    h.wait(2000)
    h.up("ok")
    h.wait(300)
    assert h.screen == "testcard"
    h.press("back")
    assert h.screen == "title"


@pytest.mark.parametrize(("board", "label"), [("t-display", "L"), ("odroid-go", "Vol"), ("devkit", "B")])
def test_no_other_button_counts_at_power_on(board, label):
    h = Handheld(board, "micropython", held=[label])
    h.wait(6000)
    h.up(label)
    assert h.screen == "title"
    assert not h.flash.journal


@pytest.mark.parametrize("broken", ["app", "settings", "power"])
def test_broken_firmware_says_so_and_safe_mode_still_works(broken):
    files = {f"steinreich/firmware/{broken}.mpy": b"cut off"}
    h = with_repl(runtime="micropython", files=files)
    assert "REPL after ValueError" in h.console()
    assert h.image().getbbox()
    assert h.files()["data/crash.log"].startswith(b"ValueError\n")
    h.power_cycle(held=["ok"])
    h.wait(6000)
    assert "Safe mode" in h.console()


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_rescue_messages_have_their_letters_and_fit(board):
    bench = Bench(board)
    rescue = bench.firmware("drivers.rescue")
    display = bench.boot.make_display(bench.board)
    bench.boot.start_panel(display, bench.board, None)
    tree = ast.parse((Path(firmware.__file__).parent / "drivers" / "rescue.py").read_text())
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "show"]
    assert len(calls) == 4
    for call in calls:
        rescue.show(display, call.args[1].value)
        left, top, right, bottom = bench.h.image().getbbox()
        assert 0 < left < right < display.width
        assert 0 < top < bottom < display.height


@pytest.mark.parametrize("runtime", REAL_AND_SIMULATED)
def test_ctrl_c_ends_the_firmware_in_silence(runtime):
    h = probe(with_repl(runtime=runtime, draw=False), "self.app.power.beep(4); raise KeyboardInterrupt")
    h.press("up")
    assert "REPL after KeyboardInterrupt" in h.console()
    assert [bool(hz) for _, hz in h.chip.sounds] == [True, False]
    assert "data/crash.log" not in h.files()


def device_nodes():
    root = Path(firmware.__file__).parent
    paths = [*root.rglob("*.py"), *(root.parent / "core").rglob("*.py")]
    return [(path.name, node) for path in paths for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def test_nothing_on_the_device_can_swallow_ctrl_c_or_power_the_radio():
    nodes = device_nodes()
    handlers = [(name, ast.unparse(n.type) if n.type else "") for name, n in nodes if isinstance(n, ast.ExceptHandler)]
    assert len(handlers) > 5
    assert [h for h in handlers if not h[1] or "BaseException" in h[1] or "KeyboardInterrupt" in h[1]] == []
    names = {
        getattr(node, "name", None) or getattr(node, "module", None) or getattr(node, "attr", None) for _, node in nodes
    }
    assert "machine" in names
    assert not names & {"network", "bluetooth", "espnow", "kbd_intr"}
