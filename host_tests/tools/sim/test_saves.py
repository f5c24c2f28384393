"""A saves folder under `sim` and `play`. Release cc4ab9a wrote the samples, on MicroPython."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from steinreich.core.match_layout import CODES
from steinreich.tools.cli import main
from steinreich.tools.records import finished_records
from steinreich.tools.sim.handheld import RUNTIMES, Handheld
from steinreich.tools.sim.protocol import HardwareFault
from steinreich.tools.sim.saves import Saves

SAMPLES = Path(__file__).parents[2] / "samples" / "saves-1"
STORED = {  # players, turns, language
    "steinreich": (2, 11, "en"),
    "amethyst": (4, 13, "de"),
    "labyrinth": (3, 15, "es"),
    "cleocatra": (3, 10, "en"),
}
LOOK = ("--monkey", 0)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def sim(capsys, folder):
    def sim(*args, status=0):
        found = main(["sim", "--json", "--saves", str(folder), *map(str, args)])
        out, err = capsys.readouterr()
        assert found == status, err
        return json.loads(out) if out else err

    return sim


def pick(outcome, keys):
    return tuple(outcome[key] for key in keys.split())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.[01]")}


@pytest.mark.parametrize("game", STORED)
def test_a_released_save_resumes_at_its_turn_and_finishes_on_micropython(sim, folder, game):
    shutil.copytree(SAMPLES / game, folder)
    real = ("--runtime", "micropython", "--heap", "160K")
    assert pick(sim(*real, *LOOK), "game players turns lang finished presses") == (game, *STORED[game], False, 0)
    assert contents(folder) == contents(SAMPLES / game)
    end = sim(*real, "--autoplay")
    assert pick(end, "game players finished errors") == (game, STORED[game][0], True, 0)
    assert end["turns"] > STORED[game][1]
    assert pick(sim("--autoplay"), "game turns finished") == (game, end["turns"], True)
    assert len(finished_records({path.name: path.read_bytes() for path in folder.iterdir()})) == 1


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_a_failed_script_still_saves(sim, tmp_path, runtime):
    (tmp_path / "keys.txt").write_text("expect title")
    error = sim(
        "--runtime", runtime, "--game", "cleocatra", "--players", 3, "--script", tmp_path / "keys.txt", status=1
    )
    assert "not title" in error
    assert pick(sim("--runtime", runtime, *LOOK), "game players turns") == ("cleocatra", 3, 0)


@pytest.mark.parametrize("runtime", RUNTIMES)
def test_turns_are_kept_when_the_handheld_stops(sim, folder, monkeypatch, runtime):
    shutil.copytree(SAMPLES / "steinreich", folder)
    press = Handheld.press

    def fragile(handheld, *names, **options):
        if handheld.draw and handheld.execute("result = app.session.match.game.turns") == 13:
            handheld.close()
            raise HardwareFault("smoke")
        press(handheld, *names, **options)

    monkeypatch.setattr(Handheld, "press", fragile)
    assert pick(sim("--runtime", runtime, "--autoplay", status=1), "errors turns") == (1, None)
    assert sim(*LOOK)["turns"] == 13


def test_the_language_stays_until_another_is_asked_for(sim):
    english = sim(*LOOK)
    assert pick(english, "lang screen game players turns") == ("en", "title", None, None, None)
    german = sim(*LOOK, "--lang", "de")
    assert german["lang"] == "de" and german["pixels"] != english["pixels"]
    assert sim(*LOOK) == german


def test_another_game_is_started_or_resumed_and_the_first_one_stays(sim, folder):
    shutil.copytree(SAMPLES / "amethyst", folder)
    assert pick(sim(*LOOK, "--game", "labyrinth"), "game players turns") == ("labyrinth", 2, 0)
    assert sim(*LOOK)["game"] == "labyrinth"
    assert pick(sim(*LOOK, "--game", "amethyst"), "game players turns presses") == ("amethyst", 4, 13, 0)


def test_naming_a_finished_game_starts_a_new_one(sim, folder):
    shutil.copytree(SAMPLES / "cleocatra", folder)
    assert sim("--autoplay")["finished"]
    assert pick(sim(*LOOK, "--game", "cleocatra"), "players turns finished") == (2, 0, False)


def test_other_players_never_replace_a_game_under_way(sim, folder):
    shutil.copytree(SAMPLES / "amethyst", folder)
    assert "has 4 players, not 5" in sim("--autoplay", "--players", 5, "--lang", "es", status=1)
    assert contents(folder) == contents(SAMPLES / "amethyst")


def test_autoplay_says_that_it_does_not_know_the_codes(sim, folder):
    shutil.copytree(SAMPLES / "amethyst", folder)
    with Saves(folder) as saves, Handheld(files=saves.files, draw=False) as handheld:
        handheld.app.session.match.flags |= CODES
        handheld.app.session.save()
        saves.keep_up(handheld)
    assert "codes" in sim("--autoplay", status=1)


def test_a_folder_in_use_is_refused_until_its_holder_is_killed(sim, folder, capsys, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    shutil.copytree(SAMPLES / "steinreich", folder)
    hold = (
        "import pathlib, sys; from steinreich.tools.sim.saves import Saves;"
        "saves = Saves(pathlib.Path(sys.argv[1])); print('held', flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", hold, folder], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert first.stdout.readline().strip() == b"held"
        assert f"is using the saves in {folder}" in sim("--autoplay", status=1)
        assert main(["play", "--saves", str(folder), "--lang", "de", "--shot", str(folder / "window.png")]) == 1
        assert f"is using the saves in {folder}" in capsys.readouterr().err
        assert contents(folder) == contents(SAMPLES / "steinreich")
        first.kill()
    assert sim(*LOOK)["turns"] == 11


def test_a_folder_that_cannot_be_locked_is_read_but_not_written(sim, folder):
    shutil.copytree(SAMPLES / "steinreich", folder)
    (folder / "steinreich.lock").mkdir()
    assert sim(*LOOK)["turns"] == 11
    assert "cannot be locked" in sim("--autoplay", status=1)
    assert contents(folder) == contents(SAMPLES / "steinreich")


def test_a_folder_that_would_overfill_the_flash_is_refused(sim, folder):
    folder.mkdir()
    for number in range(600):
        (folder / f"manual{number}.1").write_bytes(bytes(5000))
    assert "than fit on a handheld" in sim(*LOOK, status=1)
