"""`steinreich image`, with the real games compiled for the ESP32."""

import os
import re
import subprocess
import sys

import esptool
import pytest

from steinreich.tools import build
from steinreich.tools.boardfile import BOARD_IDS, load_board
from support.esp32_images import FILES, MB, files_in

XTENSAWIN = 10  # in an .mpy file's header


@pytest.fixture
def image(steinreich, tmp_path):
    def image(*args, board="devkit", size="4MB"):
        steinreich("image", "--board", board, "--flash-size", size, "-o", "out/image.bin", *args)
        return (tmp_path / "out/image.bin").read_bytes()

    return image


@pytest.mark.parametrize("board", BOARD_IDS)
def test_every_board_compiles_for_xtensa(image, board):
    files = files_in(image("--files-only", board=board, size=f"{load_board(board).spec.FLASH_MB[0]}MB"))
    assert [path for path in files if path.endswith(".py")] == ["main.py"]
    viper = [name for name, path in build.device_sources().items() if build.has_viper(path.read_text("utf-8"))]
    assert {files[f"steinreich/{name.removesuffix('.py')}.mpy"][2] >> 2 for name in viper} == {XTENSAWIN}


@pytest.mark.parametrize(("size", "blocks"), [("4MB", 512), ("8 mb", 1536), ("16", 3584)])
def test_the_layout(image, binary, size, blocks):
    whole, files = image("--firmware", binary, size=size), image("--files-only", size=size)
    assert len(files) == blocks * 4096 and "main.py" in files_in(files)
    assert whole == (b"\xff" * 0x1000 + binary.read_bytes()).ljust(FILES, b"\xff") + files


def test_another_process_with_an_empty_cache_makes_the_same_bytes(image, binary, tmp_path):
    command = [sys.executable, "-c", "import sys; from steinreich.tools.cli import main; sys.exit(main())", "image"]
    command += ["--board", "devkit", "--flash-size", "4MB", "--firmware", binary, "-o", "other.bin"]
    elsewhere = {"STEINREICH_CACHE": str(tmp_path / "cache"), "PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    subprocess.run(command, env=os.environ | elsewhere, check=True, capture_output=True)
    assert (tmp_path / "other.bin").read_bytes() == image("--firmware", binary)


def test_esptools_own_command_writes_it(image, binary, plug_in, small_program):
    written = image("--firmware", binary)
    chip = plug_in(bytes(4 * MB))
    esptool.main(["--port", chip.port, "write-flash", "0", "out/image.bin"])
    assert chip.flash == written


def test_panel_edition_and_a_board_file_of_ones_own(image, edition, tmp_path):
    (tmp_path / "mine.py").write_text(load_board("devkit").source)
    files = files_in(image("--files-only", "--panel", "st7789", "--edition", edition.path, board="mine.py"))
    assert (files["panel.txt"], files["edition.bin"]) == (b"st7789", edition.data)
    assert "steinreich/boards/custom.mpy" in files


def test_progress_is_shown(steinreich, small_program):
    output = steinreich("image", "--board", "devkit", "--flash-size", "4MB", "--files-only", "-o", "x.bin")
    assert re.search(r"Building the games .*100%.*\nPacking the image .*100%", output)


@pytest.mark.parametrize(
    ("output", "message"), [("mine.py", "the board file"), ("./mine.toml", "the edition"), ("pipe", "not a plain file")]
)
def test_only_an_earlier_image_is_replaced(steinreich, edition, tmp_path, small_program, output, message):
    (tmp_path / "mine.py").write_text(load_board("devkit").source)
    os.mkfifo("pipe")
    before = os.stat(output).st_ino
    args = ("--board", "mine.py", "--edition", "mine.toml", "--flash-size", "4MB", "--files-only", "-o", output)
    assert message in steinreich("image", *args, fails=True)
    assert os.stat(output).st_ino == before


@pytest.mark.parametrize(
    ("board", "size", "output", "message"),
    [
        ("odroid-go", "4MB", "x.bin", "has 16 MB"),
        ("devkit", "2MB", "x.bin", "4 or 8 or 16 MB"),
        ("devkit", "big", "x.bin", "like 4MB"),
        ("gameboy", "4MB", "x.bin", "t-display"),
        ("devkit", "4MB", ".", "is a folder"),
        ("devkit", "4MB", "new/", "is a folder"),
        ("~nobody-at-all/mine.py", "4MB", "x.bin", "no board or board file"),
        ("devkit", "4MB", "micropython.bin", "would replace the firmware"),
        ("devkit", "4MB", "micropython.bin/x.bin", "cannot write"),
    ],
)
def test_mistakes(steinreich, binary, tmp_path, small_program, board, size, output, message):
    args = ("--board", board, "--flash-size", size, "--firmware", binary, "-o", output)
    assert message in steinreich("image", *args, fails=True)
    assert list(tmp_path.iterdir()) == [binary]
