"""No command puts a picture in the place of another kind of file."""

from pathlib import Path

import pytest
from PIL import Image

from steinreich.tools.cli import main
from steinreich.tools.games.steinreich.editions.tomlfile import BUILTIN_FILE

COMMANDS = {
    "play": ["play", "--saves", "saves", "--shot"],
    "edition": ["edition", "check", str(BUILTIN_FILE), "--png"],
}


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    Path("mine.toml").write_text("mine")
    Path("notes.png").write_text("mine")
    Path("folder.png").mkdir()
    Path("keys.txt").write_text("shot first\nshot notes")


def refusal(capsys, *args):
    def everything():
        return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}

    before = everything()
    assert main(list(args)) == 1
    assert everything() == before
    return capsys.readouterr().err


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine.toml", "ends in .png"),
        (".png", "ends in .png"),
        ("..png", "ends in .png"),
        ("notes.png", "not a PNG picture"),
        ("folder.png", "not a PNG picture"),
        ("absent/new.png", "no folder absent"),
    ],
)
def test_a_bad_name_for_a_picture_is_refused_before_anything_is_written(capsys, command, name, cause):
    assert cause in refusal(capsys, *COMMANDS[command], name)


@pytest.mark.parametrize("command", COMMANDS)
def test_an_earlier_picture_is_replaced(command):
    Image.new("RGB", (1, 1)).save("old.PNG")
    assert main([*COMMANDS[command], "old.PNG"]) == 0
    with Image.open("old.PNG") as picture:
        assert (picture.format, picture.width > 100) == ("PNG", True)


@pytest.mark.parametrize("flag", ["--shots", "--saves"])
@pytest.mark.parametrize("name", ["mine.toml", "mine.toml/below"])
def test_a_file_is_no_folder(capsys, flag, name):
    assert f"mine.toml is a file; {flag} takes a folder" in refusal(capsys, "sim", "--autoplay", flag, name)


@pytest.mark.parametrize("name", ["notes.png", "final.png", "0001-title.png"])
def test_screenshots_replace_only_pictures(capsys, name):
    Path("notes.png").rename(name)
    assert f"{name}, which is not a PNG" in refusal(capsys, "sim", "--script", "keys.txt", "--shots", ".")
