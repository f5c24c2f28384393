"""`steinreich backup` and `restore`, and the backup file."""

import json
import random
import zipfile
from pathlib import Path

import pytest

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import backups
from steinreich.tools.sim.handheld import Handheld
from support.esp32_images import only

SAMPLES = Path(__file__).parents[2] / "samples" / "backups"
PROGRAM = {"main.py": b"#", "steinreich/a.mpy": b"code"}
SAVES = {"data/steinreich.0": bytes(range(256)) * 9, "data/steinreich.1": b"", "data/settings.0": b"de"}
OF_THE_HARDWARE = {"panel.txt": b"st7789", "data/crash.log": b"KeyError"}


def zipped(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return path


@pytest.fixture
def backup(tmp_path):
    backups.write_backup(tmp_path / "backup.zip", SAVES, "24:0a:c4:00:00:01")
    return tmp_path / "backup.zip"


def test_from_one_board_to_another(steinreich, switch_on, tmp_path):
    owned = SAVES | {"edition.bin": b"mine"}
    first = switch_on(PROGRAM | owned | OF_THE_HARDWARE)
    before = first.image.read_bytes()
    assert "(settings, steinreich)" in steinreich("backup")
    first.wait_for_restart()
    assert first.image.read_bytes() == before
    (path,) = tmp_path.glob("steinreich-*.zip")
    assert backups.read_backup(path) == owned | OF_THE_HARDWARE
    second = switch_on(PROGRAM)
    steinreich("restore", path)
    assert second.files() == PROGRAM | owned
    second.wait_for_restart()


def test_restore_replaces_whole_saves_keeps_other_games_and_can_be_undone(steinreich, switch_on, backup, fence):
    before = {"data/settings.0": b"en", "data/settings.1": b"es", "data/labyrinth.0": b"maze"}
    board = switch_on(PROGRAM | before)
    output = steinreich("restore", backup)
    assert only("data/", board.files()) == SAVES | {"data/labyrinth.0": b"maze"}
    (undo,) = fence.home.rglob("*.zip")
    assert str(undo) in output
    board.wait_for_restart()
    steinreich("restore", undo)
    assert before.items() <= board.files().items()


def test_a_restore_that_is_cut_off_leaves_whole_files_and_is_finished_by_a_second(steinreich, switch_on, backup):
    before = PROGRAM | dict.fromkeys(SAVES, b"earlier")
    whole = switch_on(before)
    steinreich("restore", backup)
    for cut in (whole.received.index(b"move('") - 3000, whole.received.rindex(b"move('")):
        board = switch_on(before, cut_after_bytes=cut)
        assert "again to finish" in steinreich("restore", backup, fails=True)
        assert all(board.files()[path] in (data, b"earlier") for path, data in SAVES.items())
        board = switch_on(board.image.read_bytes())
        steinreich("restore", backup)
        assert board.files() == PROGRAM | SAVES


def test_a_backup_that_is_cut_off_writes_no_file(steinreich, switch_on, tmp_path):
    whole = switch_on(PROGRAM | SAVES)
    steinreich("backup", "whole.zip")
    switch_on(PROGRAM | SAVES, cut_after_bytes=whole.received.rindex(b"r(1024)"))
    steinreich("backup", "cut.zip", fails=True)
    assert not (tmp_path / "cut.zip").exists()


def test_a_name_that_ends_in_a_slash_is_a_folder(steinreich, switch_on, tmp_path):
    switch_on(PROGRAM | SAVES)
    steinreich("backup", "new/")
    assert [backups.read_backup(path) for path in (tmp_path / "new").glob("steinreich-*.zip")] == [SAVES]


def test_a_backup_never_replaces_a_file(steinreich, backup):
    assert "exists already" in steinreich("backup", backup, fails=True)


def test_a_board_without_steinreich(steinreich, switch_on, backup):
    board = switch_on({"main.py": b"blink()"})
    assert "nothing to back up" in steinreich("backup", fails=True)
    board.wait_for_restart()
    assert "steinreich flash" in steinreich("restore", backup, fails=True)


MANIFEST = "steinreich-backup.json"
BAD_BACKUPS = {
    "has no steinreich-backup.json": {"data/settings.0": b"x"},
    "newer Steinreich (backup format 2)": {MANIFEST: '{"format": 2}'},
    "names no format": {MANIFEST: "[]"},
    "is damaged, or": {MANIFEST: "{"},
    "holds no saves": {MANIFEST: '{"format": 1, "files": []}', "main.py": b"x"},
    "cannot be a file on a board": {MANIFEST: '{"format": 1, "files": ["data/../main.py"]}', "data/../main.py": b"x"},
    "lacks data/x.0": {MANIFEST: '{"format": 1, "files": ["data/x.0"]}'},
    "too large": {MANIFEST: '{"format": 1}', "data/big.0": bytes(17 << 20)},
}


@pytest.mark.parametrize("message", BAD_BACKUPS)
def test_a_bad_backup_is_refused_before_a_port_is_sought(steinreich, tmp_path, message):
    assert message in steinreich("restore", zipped(tmp_path / "bad.zip", BAD_BACKUPS[message]), fails=True)


def test_a_damaged_backup_is_refused_or_is_whole(backup):
    good, rng = backup.read_bytes(), random.Random(3)
    spoiled = [good[:size] for size in range(0, len(good), 37)]
    spoiled += [good[:at] + bytes([good[at] ^ 1 << rng.randrange(8)]) + good[at + 1 :] for at in range(len(good))]
    refused = 0
    for data in spoiled:
        backup.write_bytes(data)
        try:
            assert backups.read_backup(backup) == SAVES
        except UserError:
            refused += 1
    assert refused > len(spoiled) / 2


def test_a_backup_that_was_unpacked_and_packed_again(backup, tmp_path):
    with zipfile.ZipFile(backup) as archive:
        entries = {f"backup/{name}": archive.read(name) for name in archive.namelist()}
    entries |= {"backup/data/": b"", "backup/data/.DS_Store": b"x", "__MACOSX/backup/._data": b"x"}
    assert backups.read_backup(zipped(tmp_path / "again.zip", entries)) == SAVES


@pytest.mark.parametrize("number", range(1, backups.FORMAT + 1))
def test_the_sample_of_each_format_resumes_its_game(number):
    path = SAMPLES / f"format-{number}.zip"
    with zipfile.ZipFile(path) as archive:
        assert json.loads(archive.read(MANIFEST))["format"] == number
    with Handheld(runtime="micropython", files=backups.read_backup(path)) as handheld:
        found = handheld.execute("result = app.settings.get('lang'), app.session.id, app.session.view().turns")
        assert (found, handheld.errors) == (["de", "steinreich", 5], 0)


def test_a_board_whose_firmware_has_locked_the_flash_is_reset_first(steinreich, switch_on, backup):
    board = switch_on(PROGRAM | {"playing": b""})
    steinreich("restore", backup)
    assert SAVES.items() <= board.files().items()


def test_names_and_records_go_through_backup_restore_and_a_new_program(steinreich, switch_on, small_program, tmp_path):
    saves = {f"data/{path.name}": path.read_bytes() for path in (SAMPLES.parent / "device-2").iterdir()}
    first = switch_on(PROGRAM | saves)
    assert "(players, settings, steinreich)" in steinreich("backup", "--records", tmp_path / "records")
    first.wait_for_restart()
    assert sum("\nnames: Jürgen, " in path.read_text("utf-8") for path in (tmp_path / "records").iterdir()) == 2
    second = switch_on(PROGRAM | {"main.py": b"from steinreich.boards import devkit as board\n"})
    steinreich("restore", *tmp_path.glob("steinreich-*.zip"))
    second.wait_for_restart()
    steinreich("deploy")
    assert {path: data for path, data in second.files().items() if path.startswith("data/")} == saves
