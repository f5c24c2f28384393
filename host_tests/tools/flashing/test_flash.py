"""`steinreich flash`: the real esptool against a stand-in for the chip's loader."""

import itertools
import struct
import zipfile
from contextlib import suppress

import esptool.loader
import pytest
from littlefs import LittleFSError

from steinreich.tools.build import littlefs_image
from steinreich.tools.flashing import loader
from steinreich.tools.flashing.backups import read_backup
from support.esp32_images import FILES, MB, STOCK, TWO_APPS, files_in, firmware, mounted, only, program, whole_flash
from support.esp32_line import Unplugged
from support.esp32_loader import EFUSES

pytestmark = pytest.mark.usefixtures("small_program")

SAVES = {"data/steinreich.0": b"turn 7" * 40, "data/steinreich.1": b"turn 8" * 40, "data/settings.0": b"de"}
OLD_PROGRAM = {"main.py": b"from steinreich.boards import devkit as board\n", "steinreich/gone.mpy": b"old" * 2000}


@pytest.fixture
def flash(steinreich, binary):
    return lambda *args, board="devkit", **kwargs: steinreich(
        "flash", "--board", board, "--firmware", binary, *args, **kwargs
    )


def played_flash(**extra):
    return whole_flash(OLD_PROGRAM | SAVES | extra, firmware("1.28.0"))


def files_on(chip):
    return files_in(chip.flash[FILES:])


def copies(fence, pattern="saves-*.zip"):
    return sorted((fence.home / "data/boards/24-0a-c4-12-34-56").glob(pattern))


def pull_cable_when(chip, condition):
    def check(address):
        if condition(address):
            raise Unplugged

    chip.before_change = check


@pytest.mark.parametrize(("board", "megabytes"), [("devkit", 4), ("t-display", 8), ("odroid-go", 16)])
def test_a_blank_chip_gets_the_very_bytes_of_the_image_and_is_reset(
    flash, steinreich, plug_in, binary, tmp_path, board, megabytes
):
    chip = plug_in(megabytes=megabytes)
    output = flash(board=board)
    steinreich("image", "--board", board, "--flash-size", f"{megabytes}MB", "--firmware", binary, "-o", "image.bin")
    assert chip.flash == (tmp_path / "image.bin").read_bytes()
    assert (chip.mode, chip.bauds) == ("app", [460800])
    for words in (
        f"{megabytes} MB of flash",
        chip.mac,
        "Writing MicroPython",
        "Writing the games",
        "Verifying",
        "100%",
    ):
        assert words in output


@pytest.mark.parametrize(
    ("chip_has", "board", "message"),
    [
        ({"megabytes": 4}, "odroid-go", "has 4 MB of flash, but the board odroid-go has 16 MB"),
        ({"megabytes": 2}, "devkit", "has 2 MB of flash"),
        ({"chip_id": 9}, "devkit", "is an ESP32-S3"),
        ({"chip_id": 5}, "devkit", "is an ESP32-C3"),
        ({"chip_id": 999}, "devkit", "not an ESP32"),
    ],
)
def test_a_mismatch_is_refused(flash, plug_in, chip_has, board, message):
    chip = plug_in(**chip_has)
    assert message in flash("--yes", board=board, fails=True)
    assert not chip.changes


@pytest.mark.parametrize(("efuse", "bit"), [(0, 20), (6, 4)], ids=["encryption", "secure boot"])
def test_a_locked_chip_is_refused(flash, plug_in, efuse, bit):
    chip = plug_in()
    chip.registers[EFUSES + 4 * efuse] = 1 << bit
    assert "locked" in flash("--yes", fails=True)
    assert not chip.changes


def test_a_silent_flash_chip_is_not_guessed_at(flash, plug_in):
    plug_in().jedec_id = 0xFFFFFF
    assert "its flash chip does not" in flash("--yes", fails=True)


def test_a_board_that_is_not_in_download_mode(flash, plug_in, monkeypatch):
    chip = plug_in(auto_reset=False)
    with monkeypatch.context() as impatient:
        impatient.setattr(esptool.loader, "SYNC_TIMEOUT", 0.01)
        impatient.setattr(loader, "_CONNECT_ATTEMPTS", 1)
        assert "Hold its BOOT button" in flash(fails=True)
    chip.mode = "rom"
    flash()
    assert "main.py" in files_on(chip)


def test_a_chip_that_resets_into_its_program_is_told_apart(flash, plug_in, monkeypatch):
    chip = plug_in()
    chip.reset = lambda into_loader: chip.to_host(b"rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n")
    monkeypatch.setattr(esptool.loader, "SYNC_TIMEOUT", 0.01)
    monkeypatch.setattr(loader, "_CONNECT_ATTEMPTS", 1)
    assert "Keep BOOT held until flashing begins" in flash(fails=True)


def test_reflashing_keeps_the_saves_and_copies_them_before_the_first_erase(flash, plug_in, fence, small_program):
    chip = plug_in(played_flash())
    on_host = []
    chip.before_change = lambda _: on_host or on_host.append([read_backup(path) for path in copies(fence)])
    output = flash()
    assert on_host == [[SAVES]]
    assert files_on(chip).keys() == {"main.py", *small_program, *SAVES}
    assert only("data/", files_on(chip)) == SAVES
    assert "settings, steinreich" in output
    assert chip.bytes_read < 100_000


def test_an_unchanged_micropython_is_not_written_again(flash, plug_in):
    chip = plug_in(whole_flash(OLD_PROGRAM))
    flash()
    assert min(address for _, address in chip.changes) == FILES


def test_a_reflash_cut_off_at_any_stage_and_repeated_keeps_the_saves(flash, plug_in):
    whole = plug_in(played_flash())
    flash()
    steps = whole.changes
    first_of_files = steps.index(("erase", FILES)) - 1
    cuts = {0, 1, 15, first_of_files - 2, *range(first_of_files, first_of_files + 5), len(steps) // 2}
    for cut in sorted(cuts | set(range(len(steps) - 4, len(steps)))):
        chip = plug_in(played_flash())
        pull_cable_when(chip, lambda _, chip=chip, cut=cut: len(chip.changes) == cut)
        assert "it will put back the saves" in flash(fails=True)
        again = plug_in(chip.flash)
        flash()
        assert again.flash == whole.flash, steps[cut]


def test_at_no_moment_does_a_half_written_file_system_mount(flash, plug_in):
    chip = plug_in(played_flash())
    old, seen = files_on(chip), []

    def look(_):
        try:
            seen.append(files_on(chip))
        except LittleFSError:
            with suppress(LittleFSError):
                mounted(chip.flash[FILES:])
                seen.append({"unreadable": b""})

    chip.before_change = look
    flash()
    assert old in seen and len(seen) < len(chip.changes)
    assert all(files == old or files.items() <= files_on(chip).items() for files in seen)


def test_two_cuts_with_micropython_formatting_the_board_in_between(flash, plug_in):
    chip = plug_in(played_flash())
    for _ in range(2):
        pull_cable_when(chip, lambda address: address > FILES + 8192)
        flash(fails=True)
        chip = plug_in(chip.flash[:FILES] + littlefs_image({"boot.py": b"#"}, 512))
    assert "was cut off" in flash()
    assert only("data/", files_on(chip)) == SAVES


@pytest.mark.parametrize("newer", [0, 1])
def test_a_half_erased_file_system_never_shows_an_earlier_state(flash, plug_in, newer):
    """Either superblock may be the newer. The older one knows an earlier edition.bin."""
    blocks = bytearray(played_flash()[FILES:])
    volume = mounted(blocks)
    for number in itertools.count():
        with volume.open("edition.bin", "wb") as file:
            file.write(b"edition %d" % number)
        if struct.unpack_from("<I", blocks, newer * 4096)[0] > 2:
            break
    with volume.open("edition.bin", "wb") as file:
        file.write(b"the last edition")
    chip = plug_in(whole_flash({})[:FILES] + blocks)
    pull_cable_when(chip, lambda _: len(chip.changes) == 1)
    flash(fails=True)
    again = plug_in(chip.flash)
    flash()
    assert files_on(again)["edition.bin"] == b"the last edition"


def test_a_game_played_after_the_cut_wins_over_the_copy(flash, plug_in):
    pull_cable_when(plug_in(played_flash()), lambda _: True)
    flash(fails=True)
    chip = plug_in(whole_flash(OLD_PROGRAM | {"data/steinreich.0": b"a new game"}))
    flash()
    assert only("data/", files_on(chip)) == {"data/steinreich.0": b"a new game", "data/settings.0": b"de"}


def test_the_copy_goes_only_to_its_own_chip_and_only_once(flash, plug_in):
    pull_cable_when(plug_in(played_flash()), lambda _: True)
    flash(fails=True)
    for mac, saves in (("24:0a:c4:00:00:01", {}), ("24:0a:c4:12:34:56", SAVES), ("24:0a:c4:12:34:56", {})):
        chip = plug_in(mac=mac)
        flash()
        assert only("data/", files_on(chip)) == saves


def test_a_lost_copy_stops_the_retry(flash, plug_in, fence):
    pull_cable_when(plug_in(played_flash()), lambda _: True)
    flash(fails=True)
    copies(fence)[0].write_bytes(b"ruined")
    chip = plug_in()
    assert "To flash without them, delete" in flash(fails=True)
    assert not chip.changes


def test_a_first_flash_that_was_cut_off_needs_no_yes(flash, plug_in):
    chip = plug_in()
    pull_cable_when(chip, lambda address: address > FILES + 8192)
    assert "again to finish" in flash(fails=True)
    again = plug_in(chip.flash)
    flash()
    assert "main.py" in files_on(again)


@pytest.mark.parametrize("reads", [0, 1, 3])
def test_a_cut_while_reading_is_not_taken_for_a_board_without_saves(flash, plug_in, fence, reads):
    chip = plug_in(played_flash())
    counter = itertools.count()

    def count_read(_):
        if next(counter) == reads:
            raise Unplugged

    chip.before_read = count_read
    assert "Nothing was written" in flash("--yes", fails=True)
    assert not copies(fence, "*")


def test_nothing_is_erased_if_the_host_cannot_keep_the_copy(flash, plug_in, fence):
    fence.home.write_text("in the way")
    chip = plug_in(played_flash())
    assert "cannot write" in flash(fails=True)
    assert not chip.changes


def test_a_failed_write_is_retried_more_slowly(flash, plug_in):
    chip = plug_in(played_flash())
    chip.fastest_write = 115200
    output = flash()
    assert "again at 230400 baud" in output and "again at 115200 baud" in output
    assert only("data/", files_on(chip)) == SAVES


def test_a_flash_that_does_not_verify_is_a_failure(flash, plug_in):
    plug_in(played_flash()).stuck_address = 0x1000
    assert "failed even at 115200 baud" in flash(fails=True)


def test_saves_are_rescued_from_an_image_of_the_wrong_size(flash, plug_in):
    chip = plug_in(played_flash().ljust(16 * MB, b"\xff"))
    flash()
    assert only("data/", files_on(chip)) == SAVES


OTHERS = {
    "another program": lambda: whole_flash(OLD_PROGRAM, firmware(table=TWO_APPS)),
    "other files (main.py)": lambda: whole_flash({"main.py": b"blink()"}),
    "other files (app.py)": lambda: whole_flash(
        {"app.py": b""}, firmware("1.20.0", table=(*STOCK, (1, 0x81, FILES, FILES, "vfs")))
    ),
    "MicroPython without Steinreich": lambda: whole_flash({"boot.py": b"#"}),
    "a damaged file system": lambda: whole_flash({})[:FILES] + bytes(2 * MB),
    "another program, or": lambda: b"\xff" * (3 * MB) + b"data" + b"\xff" * (MB - 4),
}


@pytest.mark.parametrize("holding", OTHERS)
def test_something_else_is_not_overwritten_without_a_yes(flash, plug_in, holding):
    chip = plug_in(OTHERS[holding]())
    output = flash(fails=True)
    assert holding in output and "--yes" in output and "--save-flash" in output
    assert (chip.changes, chip.mode) == ([], "app")


@pytest.mark.parametrize("typed", [("",), ("n",), ("maybe", "NO"), ()])
def test_anything_but_a_yes_at_the_prompt_is_a_no(flash, plug_in, answers, typed):
    chip = plug_in(whole_flash({"main.py": b"blink()"}))
    answers(*typed)
    assert "nothing was written" in flash(fails=True)
    assert not chip.changes


@pytest.mark.parametrize(("wants_copy", "kept"), [("", 1), ("n", 0)])
def test_a_copy_of_the_other_program_is_offered(flash, plug_in, answers, fence, wants_copy, kept):
    before = whole_flash({"main.py": b"blink()"})
    chip = plug_in(before)
    answers(" Yes ", wants_copy)
    flash()
    assert [path.read_bytes() == before for path in copies(fence, "flash-*.bin")] == [True] * kept
    assert b"steinreich" in files_on(chip)["main.py"]


def test_yes_and_save_flash_for_scripts(flash, plug_in, tmp_path):
    before = whole_flash({"main.py": b"blink()"})
    plug_in(before)
    flash("--yes", "--save-flash", "old.bin")
    assert "exists already" in flash("--yes", "--save-flash", "old.bin", fails=True)
    assert (tmp_path / "old.bin").read_bytes() == before


def test_a_cut_off_flash_is_no_yes_for_a_program_flashed_since(flash, plug_in):
    pull_cable_when(plug_in(), lambda _: True)
    flash(fails=True)
    plug_in(OTHERS["another program"]())
    assert "--yes" in flash(fails=True)


def test_the_owners_own_files_go_into_the_copy(flash, plug_in, fence):
    chip = plug_in(played_flash(**{"lib/mine.py": b"mine"}))
    assert "1 other file" in flash()
    assert "lib/mine.py" not in files_on(chip)
    with zipfile.ZipFile(copies(fence)[0]) as archive:
        assert archive.read("other/lib/mine.py") == b"mine"


def test_so_does_a_main_py_of_their_own(flash, plug_in, fence):
    plug_in(played_flash(**{"main.py": b"blink()"}))
    assert "1 other file" in flash()
    with zipfile.ZipFile(copies(fence)[0]) as archive:
        assert archive.read("other/main.py") == b"blink()"


def test_saves_outlive_a_deleted_program(flash, plug_in):
    chip = plug_in(whole_flash(SAVES | {"main.py": b"blink()"}))
    assert "--yes" in flash(fails=True)
    assert "Keeping the saves" in flash("--yes")
    assert only("data/", files_on(chip)) == SAVES


def test_another_kind_of_board_needs_a_yes(flash, plug_in, answers):
    chip = plug_in(played_flash())
    output = flash(board="t-display", fails=True)
    assert "flashed as devkit, not as t-display" in output and "--yes" in output and "--board devkit" in output
    answers("")
    assert "Change it? [y/N]" in flash(board="t-display", fails=True)
    assert (chip.changes, chip.mode) == ([], "app")
    answers("y")
    flash(board="t-display")
    assert b"t_display" in files_on(chip)["main.py"] and only("data/", files_on(chip)) == SAVES


def test_a_piece_that_begins_like_a_program_is_written_all_the_same(plug_in):
    chip, piece = plug_in(), program(bytes(0x10000 - 32))[:0x10000]  # esptool's parser trips over its end
    with loader.connect(chip.port, 115_200) as connected:
        connected.write(0x20000, piece)
    assert chip.flash[0x20000:0x30000] == piece


def test_the_spiram_build_is_refused_only_where_it_lacks_a_pin(flash, plug_in, binary):
    binary.write_bytes(firmware("1.29.0; Generic ESP32 module with SPIRAM"))
    chip = plug_in()
    assert "needs pin 16" in flash(board="t-display", fails=True)
    assert not chip.changes
    flash(board="devkit")


def test_panel_and_edition_stay_until_they_are_named(flash, plug_in, edition):
    chip = plug_in()

    def choices():
        return files_on(chip).get("panel.txt"), files_on(chip).get("edition.bin")

    flash("--panel", "ST7789", "--edition", edition.path)
    assert "Keeping the installed edition" in flash()
    assert choices() == (b"st7789", edition.data)
    flash("--no-edition")
    assert choices() == (b"st7789", None)
    assert "flashed as devkit" in flash("--yes", board="m5stack-basic")
    assert choices() == (None, None)


@pytest.mark.parametrize(
    ("args", "message"),
    [(("--panel", "ssd1306"), "no panel"), (("--edition", "none.toml"), "none.toml"), (("--baud", "0"), "--baud")],
)
def test_a_bad_option_is_refused_before_the_board_is_touched(flash, args, message):
    assert message in flash(*args, fails=True)
