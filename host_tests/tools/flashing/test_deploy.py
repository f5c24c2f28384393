"""`steinreich deploy`: the real mpremote against real MicroPython and littlefs."""

import dataclasses
import itertools
import zipfile

import pytest

from steinreich.tools import build, cli
from steinreich.tools.boardfile import load_board
from steinreich.tools.flashing import deploy, repl
from support.esp32_images import only

SAVES = {"data/steinreich.0": b"turn 7" * 40, "data/steinreich.1": b"turn 8" * 40, "data/settings.0": b"de"}


def program(board="devkit", panel=None, edition=None):
    return build.device_files(load_board(board), arch="host", panel=panel, edition=edition)


@pytest.fixture
def versions(small_program):
    """The files of a played board, and what a deploy must make of them."""
    old = program() | {"steinreich/old/gone.mpy": b"gone"}
    small_program.update({"steinreich/core/rules.mpy": bytes(range(256)) * 6, "steinreich/new/game.mpy": b"game"})
    return old | SAVES, program() | SAVES


def test_only_the_changed_files_travel_and_the_board_restarts(steinreich, switch_on, versions):
    old, new = versions
    board = switch_on(old | {"notes.txt": b"mine"})
    assert "Updated 2 files (1,540 bytes) and removed 1" in steinreich("deploy")
    assert board.files() == new | {"notes.txt": b"mine"}
    assert b"mainmain" not in board.received
    board.wait_for_restart()
    before = board.image.read_bytes()
    assert "up to date" in steinreich("deploy", "--board", "devkit")
    assert board.image.read_bytes() == before


def check_and_mend(steinreich, switch_on, board, old, new):
    left = {path: data for path, data in board.files().items() if not path.startswith(".incoming/")}
    assert only("data/", left) == SAVES
    stopped = b"deploy was cut off" in left["main.py"]
    assert stopped or left in (old, new), "a mix of two versions would run"
    mended = switch_on(board.image.read_bytes())
    steinreich("deploy")
    assert mended.files() == new
    return "stopped" if stopped else "old" if left == old else "new"


def test_a_pulled_cable_costs_no_save_and_a_second_run_mends_the_board(steinreich, switch_on, versions):
    whole = switch_on(versions[0])
    steinreich("deploy")
    first_move, last_move = whole.received.index(b"move('"), whole.received.rindex(b"move('")
    states = set()
    for cut in (100, first_move - 3000, first_move - 500, first_move + 60, last_move - 60, last_move):
        board = switch_on(versions[0], cut_after_bytes=cut)
        assert "Run the same command again" in steinreich("deploy", fails=True)
        states.add(check_and_mend(steinreich, switch_on, board, *versions))
    assert states == {"old", "stopped"}


def test_nor_does_a_power_cut_in_the_middle_of_a_block(steinreich, switch_on, versions, capsys):
    states = set()
    for writes in itertools.count(0, 3):
        board = switch_on(versions[0], cut_after_writes=writes)
        if cli.main(["deploy"]) == 0:
            break
        assert "Run the same command again" in capsys.readouterr().err
        states.add(check_and_mend(steinreich, switch_on, board, *versions))
    assert states >= {"old", "stopped"}


def test_a_garbled_file_is_not_installed(steinreich, switch_on, versions):
    board = switch_on(versions[0])
    board.garble = lambda data: data.replace(b"ABC", b"ABD").replace(b"xyz", b"xyy")
    assert "garbled" in steinreich("deploy", fails=True)
    assert only("steinreich/", board.files()) == only("steinreich/", versions[0])


def test_a_fault_on_the_host_is_not_blamed_on_the_cable(steinreich, switch_on, versions, monkeypatch):
    def unreadable_source(*_, **__):
        raise PermissionError(13, "Permission denied", "rules.py")

    board = switch_on(versions[0])
    monkeypatch.setattr(build, "device_files", unreadable_source)
    assert "rules.py: Permission denied" in steinreich("deploy", fails=True)
    board.wait_for_restart()


def test_a_full_flash(steinreich, switch_on, small_program):
    files = program() | SAVES
    board = switch_on(build.littlefs_image(files, 24))
    small_program["assets/big"] = b"x" * 60_000
    assert "flash is full" in steinreich("deploy", fails=True)
    assert only("data/", board.files()) == SAVES


def test_a_flash_without_room_for_both_versions(steinreich, switch_on, small_program):
    small_program["assets/big"] = b"old" * 20_000
    board = switch_on(build.littlefs_image(program() | SAVES, 44))
    small_program["assets/big"] = b"new" * 20_000
    steinreich("deploy")
    assert board.files() == program() | SAVES


def test_panel_and_edition_stay_until_they_are_named(steinreich, switch_on, small_program, edition):
    board = switch_on(program())
    steinreich("deploy", "--panel", "st7789", "--edition", edition.path)
    board.wait_for_restart(1)
    assert "Keeping the installed edition" in steinreich("deploy")
    assert board.files() == program(panel="st7789", edition=edition.data)
    board.wait_for_restart(2)
    steinreich("deploy", "--no-edition")
    assert board.files() == program(panel="st7789")


@pytest.mark.parametrize("flags", [(), ("--yes",)])
def test_another_board_than_the_flashed_one_needs_a_yes(steinreich, switch_on, small_program, answers, flags):
    board = switch_on(program("t-display"))
    assert "flashed as t-display" in steinreich("deploy", "--board", "devkit", fails=True)
    assert board.files() == program("t-display")
    board.wait_for_restart()
    answers("n" if flags else "y")
    steinreich("deploy", "--board", "devkit", *flags)
    assert board.files() == program("devkit")


def test_a_main_py_of_ones_own_beside_the_games_is_another_program(steinreich, switch_on, small_program, fence):
    board = switch_on(program() | {"main.py": b"blink()"})
    assert "another program" in steinreich("deploy", "--board", "devkit", fails=True)
    board.wait_for_restart()
    steinreich("deploy", "--board", "devkit", "--yes")
    with zipfile.ZipFile(next(fence.home.rglob("*.zip"))) as copy:
        assert copy.read("other/main.py") == b"blink()"


def test_a_board_file_of_ones_own_must_be_named_again(steinreich, switch_on, small_program, tmp_path):
    (tmp_path / "mine.py").write_text(load_board("devkit").source)
    board = switch_on(program("mine.py"))
    assert "from a board file" in steinreich("deploy", "--board", "devkit", fails=True)
    board.wait_for_restart(1)
    assert "its board file" in steinreich("deploy", fails=True)
    board.wait_for_restart(2)
    assert "up to date" in steinreich("deploy", "--board", "mine.py")


def test_bare_micropython_needs_the_board_named(steinreich, switch_on, small_program):
    board = switch_on({"boot.py": b"#"})
    assert "--board" in steinreich("deploy", fails=True)
    board.wait_for_restart()
    steinreich("deploy", "--board", "m5stack-basic")
    assert board.files() == program("m5stack-basic") | {"boot.py": b"#"}


def test_another_program_is_replaced_only_with_a_yes_and_is_kept(steinreich, switch_on, small_program, fence):
    board = switch_on({"main.py": b"blink()  # on my devkit"})
    assert "--yes" in steinreich("deploy", "--board", "t-display", fails=True)
    assert board.files() == {"main.py": b"blink()  # on my devkit"}
    board.wait_for_restart()
    steinreich("deploy", "--board", "t-display", "--yes")
    assert board.files() == program("t-display")
    with zipfile.ZipFile(next(fence.home.rglob("*.zip"))) as copy:
        assert copy.read("other/main.py") == b"blink()  # on my devkit"


ESP32 = repl.Facts("esp32", (1, 29, 0), "Generic ESP32 module with ESP32", 0x2B06, "", 0, 0, 0)


@pytest.mark.parametrize(
    ("differs", "message"),
    [
        ({"version": (1, 27, 0)}, "1.27.0, older than 1.28"),
        ({"mpy": 0x2A06}, "loads .mpy format 6.2, but the games are compiled to 6.3"),
        ({"version": (2, 0, 0), "mpy": 0x2807}, "format 7.0"),
        ({"machine": "Generic ESP32S3 module with ESP32S3"}, "classic ESP32"),
        ({"platform": "rp2", "machine": "Raspberry Pi Pico with RP2040"}, "is a Raspberry Pi Pico"),
    ],
)
def test_which_micropython_is_refused(differs, message):
    assert message in deploy.runtime_fault(dataclasses.replace(ESP32, **differs))


@pytest.mark.parametrize("version", [(1, 28, 0), (1, 29, 0), (1, 30, 1)])
def test_an_esp32_gets_xtensa_code(version):
    facts = dataclasses.replace(ESP32, version=version)
    assert (deploy.runtime_fault(facts), deploy.arch(facts)) == (None, "xtensawin")


def test_the_boards_own_version_is_what_is_checked(steinreich, switch_on, versions, monkeypatch):
    monkeypatch.setattr(deploy, "OLDEST_VERSION", (1, 99))
    board = switch_on(versions[0])
    assert "runs MicroPython 1.29" in steinreich("deploy", fails=True)
    assert board.files() == versions[0]


@pytest.mark.parametrize("state", [{"deaf_to": 1}, {"asleep": True}], ids=["just reset", "asleep"])
def test_a_board_that_misses_the_first_knock(steinreich, switch_on, versions, monkeypatch, state):
    monkeypatch.setattr(repl, "_KNOCKS", (0.1, 0.1, 20, 20))
    board = switch_on(versions[0], **state)
    steinreich("deploy")
    assert board.files() == versions[1]


def test_no_raw_repl(steinreich, switch_on, monkeypatch):
    monkeypatch.setattr(repl, "_KNOCKS", (0.02,) * 4)
    switch_on({}, deaf_to=99)
    output = steinreich("deploy", fails=True)
    assert output.startswith("steinreich: the board on ") and "raw REPL" in output and "safe mode" in output
