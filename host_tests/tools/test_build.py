import pytest

from steinreich.tools import build, folding, limits, runtimes
from steinreich.tools.bench.machinecode import machine_code, stand_in_code
from steinreich.tools.errors import UserError
from steinreich.tools.sim.flash import Flash, mount

VIPER = "NAMES = ('kept as an object', 1.5, None)\n@micropython.viper\ndef f(x: int) -> int:\n    return x + 1\n"


def test_only_main_is_source_and_only_the_chosen_board_is_there():
    files = build.device_files("devkit", panel="ST7789", edition=b"e")
    assert [name for name in files if name.endswith(".py")] == ["main.py"]
    assert len(files["main.py"].splitlines()) == 2
    assert [name for name in files if "/boards/" in name] == ["steinreich/boards/devkit.mpy"]
    assert (files["panel.txt"], files["edition.bin"]) == (b"st7789", b"e")


def test_a_module_of_constants_is_left_out_unless_something_still_imports_it():
    assert "steinreich/core/steinreich/layout.mpy" not in build.device_files("devkit")
    constants = {"a.layout": "SIZE = 3", "a.facts": "FACTS = dict()"}
    assert folding.folded_away(constants) == {"a.layout"}
    for source in "from a.layout import SIZE", "from a import rules, layout", "import a.layout":
        assert not folding.folded_away(constants | {"a.b": f"def f():\n    {source}"})
        assert folding.folded_away(constants | {"a.b": f"def f():\n  if False:\n    {source}"}) == {"a.layout"}


def test_an_image_is_reproducible_and_holds_the_files():
    files = {"main.py": b"1", "data/deep/x.0": bytes(9000)}
    image = build.littlefs_image(files, 16)
    assert image == build.littlefs_image(dict(reversed(files.items())), 16)
    assert (len(image), Flash(image).files()) == (16 * 4096, files)
    with pytest.raises(UserError, match="do not fit"):
        build.littlefs_image({"large": bytes(70_000)}, 16)


def test_viper_becomes_machine_code_only_with_an_architecture():
    assert 20 < machine_code(build.compile_module(VIPER, "v.py", "xtensawin")) < 200
    assert machine_code(build.compile_module(VIPER, "v.py", None)) == 0


def test_only_the_viper_functions_bytecode_counts_as_a_stand_in():
    def stand_in(source):
        return stand_in_code(*(build.compile_module(source, "v.py", arch) for arch in ("xtensawin", None)))

    assert 0 < stand_in(VIPER) == stand_in(VIPER + "def g():\n    return [1, 2, 3]\n") < 16


def test_a_compiler_error_names_the_file_and_line():
    with pytest.raises(UserError, match='"broken.py", line 2'):
        build.compile_module("x = 1\nx = = 2\n", "broken.py", None)


def test_a_cache_that_cannot_be_written_does_no_harm(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("STEINREICH_CACHE", str(tmp_path / "file"))
    assert build.compile_module("unique = 'no cache'\n", "u.py", None).startswith(b"M\6")


def test_without_the_installer_micropython_comes_from_path_or_is_asked_for(tmp_path, monkeypatch):
    def offline(*_):
        raise OSError("offline")

    real = runtimes.micropython()
    monkeypatch.setattr(runtimes, "_install_from_conda", offline)
    monkeypatch.delenv("STEINREICH_MICROPYTHON", raising=False)
    monkeypatch.setenv("STEINREICH_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", str(real.parent))
    assert runtimes.micropython.__wrapped__() == real.resolve()
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="offline.*brew install"):
        runtimes.micropython.__wrapped__()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_a_small_board_has_room_to_spare(board):
    volume = mount(build.Blocks(bytearray(build.littlefs_image(build.device_files(board), 512))))
    assert (volume.block_count - volume.used_block_count) * build.BLOCK_SIZE >= limits.FREE_FLASH
