"""From a blank chip to a finished game: what each command delivers is booted and played by real MicroPython."""

import itertools
import json

import pytest

from steinreich.tools import build
from steinreich.tools.flashing import contents
from steinreich.tools.sim.autoplay import autoplay, follow, plan, twin_of
from steinreich.tools.sim.handheld import Handheld
from support.esp32_images import FILES, only
from support.esp32_line import Unplugged

GAME = "result = list(app.session.match.to_bytes())"


@pytest.fixture(autouse=True)
def machine_code_for_this_computer(monkeypatch):
    monkeypatch.setattr(contents, "CHIP_ARCH", "host")


def booted(image, board="devkit"):
    return Handheld(board, runtime="micropython", image=bytes(image))


def play_turns(handheld, turns):
    with twin_of(handheld) as twin:
        for gesture in follow(handheld, plan(twin, "steinreich")):
            if gesture.turns == turns:
                return handheld.execute(GAME)
    raise AssertionError(handheld.error_report())


def test_flash_play_reflash_finish_and_take_the_record_home(steinreich, plug_in, switch_on, binary, edition, tmp_path):
    flash = ("flash", "--board", "devkit", "--firmware", binary)
    chip = plug_in()
    steinreich(*flash, "--edition", edition.path)
    with booted(chip.flash[FILES:]) as handheld:
        assert handheld.screen == "language"
        handheld.press("ok")
        assert handheld.screen == "title"
        handheld.power_cycle()
        game = play_turns(handheld, 5)
        assert bytes(handheld.execute("result = list(app.session.match.game.options)")) == edition.data
        chip = plug_in(chip.flash[:FILES] + handheld.flash_image())

    steinreich(*flash)
    with booted(chip.flash[FILES:]) as handheld:
        assert handheld.execute(GAME) == game

    changes = itertools.count()

    def pull_the_cable(_):
        if next(changes) == 3:
            raise Unplugged

    chip.before_change = pull_the_cable
    steinreich(*flash, "--panel", "st7789", fails=True)
    assert b"littlefs" not in chip.flash[FILES : FILES + 8192]
    chip = plug_in(chip.flash)
    steinreich(*flash)
    with booted(chip.flash[FILES:]) as handheld:
        assert handheld.execute(GAME) == game
        autoplay(handheld, "steinreich")
        assert (handheld.finished, handheld.errors) == (True, 0)
        scores = handheld.execute("result = list(app.session.match.game.result().scores)")
        board = switch_on(handheld.flash_image())

    assert "1 new record" in steinreich("backup", "--records", "games")
    (record,) = (tmp_path / "games").iterdir()
    replayed = json.loads(steinreich("replay", "--json", record))
    assert (replayed["over"], replayed["scores"]) == (True, scores)
    board.wait_for_restart()
    assert "0 new records" in steinreich("backup", "--records", "games")


def test_deploy_and_restore_carry_a_game_to_a_board_of_another_kind(steinreich, switch_on):
    with Handheld(runtime="micropython") as handheld:
        game = play_turns(handheld, 3)
        switch_on(handheld.flash_image())
    assert "no finished game" in steinreich("backup", "game.zip", "--records", "games")
    wanted = build.device_files("t-display", arch="host")
    damaged = {path: data for number, (path, data) in enumerate(wanted.items()) if number % 8}
    board = switch_on(damaged | {"main.py": wanted["main.py"], "steinreich/firmware/app.mpy": b"broken"})
    steinreich("deploy")
    assert board.files() == wanted
    board.wait_for_restart()
    steinreich("restore", "game.zip")
    assert only("data/", board.files())
    with booted(board.image.read_bytes(), "t-display") as handheld:
        assert (handheld.execute(GAME), handheld.errors) == (game, 0)
