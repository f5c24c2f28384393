"""`steinreich deploy` over an installation of an earlier release."""

from pathlib import Path

from steinreich.core.games import GAME_IDS
from steinreich.tools import build
from steinreich.tools.flashing.contents import STAGING
from steinreich.tools.sim.autoplay import follow, plan, twin_of, until_playing
from steinreich.tools.sim.flash import Flash, mount
from steinreich.tools.sim.handheld import Handheld

SAMPLES = Path(__file__).parents[2] / "samples"
TURNS = {"steinreich": 11, "amethyst": 13, "labyrinth": 15, "cleocatra": 10}
MAIN = b"from steinreich.boards import devkit as board; from steinreich.firmware import main\nmain.run(board)\n"
GONE = {
    "steinreich/core/native/search.mpy",
    "steinreich/firmware/screens/start.mpy",
    "steinreich/firmware/modules.mpy",
}


def released_program():
    """The files of release cc4ab9a, with stand-in contents."""
    paths = (SAMPLES / "installations" / "cc4ab9a-devkit.txt").read_text().split()
    return {path: path.encode().ljust(1500) for path in paths} | {"main.py": MAIN}


def released_saves():
    """A save of each game, and the settings from the first game's folder."""
    folders = [SAMPLES / "saves-1" / game for game in reversed(TURNS)]
    return {f"data/{path.name}": path.read_bytes() for folder in folders for path in folder.iterdir()}


def folders_in(image):
    return {folder for folder, _, _ in mount(build.Blocks(Flash(image).image)).walk("/")}


def test_deploy_over_release_cc4ab9a_leaves_a_working_board_with_its_saves(steinreich, switch_on):
    old, new, saves = released_program(), build.device_files("devkit", arch="host"), released_saves()
    assert old.keys() - new.keys() >= GONE
    board = switch_on(old | saves)
    steinreich("deploy")
    assert board.files() == new | saves
    image = board.image.read_bytes()
    # A folder that stayed behind, even an empty one, would be imported in place of a module of its name.
    assert folders_in(image) - {f"/{STAGING}"} == folders_in(build.littlefs_image(new | saves, 512))

    with Handheld(runtime="micropython", image=image) as h:
        assert h.execute("result = app.session.id") == GAME_IDS[0]
        for game, turns in TURNS.items():
            h.execute("app.settings.set('last', None)")
            h.power_cycle()
            with twin_of(h) as twin:
                list(follow(h, until_playing(plan(twin, game))))
            assert h.execute("result = app.session.id, app.session.match.game.turns") == [game, turns]
            assert h.errors == 0, h.error_report()
