"""The example in docs/extending.md, added to a copy of the program: it works on defaults, and errors name the cause."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from steinreich.tools.sim.handheld import Handheld

ROOT = Path(__file__).parents[2]
LISTING = re.compile(r"^`([\w/.]+)`:\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)
FILES = dict(LISTING.findall((ROOT / "docs" / "extending.md").read_text(encoding="utf-8")))
BUILD = "from steinreich.tools.assets.packs import build_assets; build_assets(False)"
PLAY = """
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot
from support.layout import perform, select, words

with Handheld(draw=False) as h:
    pilot = Pilot(h, "sticks")
    while h.screen != "lobby":
        perform(h, pilot.step())
    select(h, "rules")
    print(words(h))
    h.press("back")
    select(h, "new_game")
    select(h, "starter")
    pilot.choices = {0: 1}
    while gestures := pilot.step():
        perform(h, gestures)
    print([seat.emblem for seat in h.app.session.seats], h.app.session.match.game.options)
    h.app.screens.top._rematch()
    h.settle()
    print([seat.emblem for seat in h.app.session.seats], h.app.session.match.game.options)
    assert not h.errors, h.error_report()
"""
REPLAY = """
from steinreich.tools.records import RecordError, read_record

for lines in %r:
    try:
        print(read_record("game: sticks\\nseed: 1\\n" + lines).view(0).left)
    except RecordError as error:
        print(error)
"""


class Copy:
    def __init__(self, folder):
        self.folder = folder
        for part in ("core", "firmware", "boards", "tools"):
            shutil.copytree(ROOT / part, folder / "steinreich" / part)
        shutil.copytree(ROOT / "host_tests" / "support", folder / "support")
        shutil.copy(ROOT / "host_tests" / "core" / "test_conformance.py", folder)
        (folder / "games").mkdir()
        for name, text in FILES.items():
            self.write(name, text)
        self.write("core/games.py", (ROOT / "core" / "games.py").read_text("utf-8") + 'GAME_IDS = ("sticks",)\n')

    def write(self, name, text):
        path = self.folder / "steinreich" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")

    def python(self, *arguments, status=0):
        environment = os.environ | {"PYTHONPATH": str(self.folder)}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=self.folder, env=environment, capture_output=True, text=True
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_six_files_pass_the_conformance_tests(copy):
    assert len(FILES) == 6
    copy.python("-c", "from support import pin; pin.SAMPLES = pin.Path('samples'); pin.pin('sticks')")
    with (copy.folder / "support" / "pin.py").open("a") as file:
        file.write("SAMPLES = Path('samples')\n")
    assert "17 passed" in copy.python("-m", "pytest", "test_conformance.py", "-k", "not micropython")


def test_the_default_set_up_rule_page_and_pilot(copy):
    page, game, rematch = copy.python("-c", PLAY).splitlines()
    assert "Whoever takes the last stick wins" in page
    assert (game, rematch) == (r"[1, 0] b'\x01'", r"[0, 1] b'\x01'")


def test_the_default_tournament(copy):
    assert "hard against normal" in copy.python("-m", "steinreich.tools.tournament", "--scale", "0.01")


def test_the_default_notation(copy):
    outcomes = {
        "play 3\n2\n1.\n3\t# a remark\n5. 2": "10",
        "options: 01": "30",
        "options: 02": "record:3: '02' is not this game's options in hexadecimal",
        "4.": "record:3: seat 0 cannot play 4 now",
        "1, 2": "record:3: unexpected '2': the turn is over",
        "play": "record:3: the line ends before the turn does",
        "take 1": "record:3: an action must be a whole number from 0 to 32767, not 'take'",
        "3\n" * 8: "record:10: the game is over: it ended after turn 7",
    }
    assert copy.python("-c", REPLAY % list(outcomes)).splitlines() == list(outcomes.values())


def test_a_file_that_has_no_default_is_named(copy):
    (copy.folder / "steinreich" / "core" / "sticks" / "bot.py").unlink()
    assert "the game 'sticks' lacks core/sticks/bot.py" in copy.python("-c", BUILD, status=1)


@pytest.mark.parametrize(
    ("name", "old", "new", "arguments", "message"),
    [
        ("firmware/games/sticks/texts/en.toml", "seat1", "seat2", ["-c", BUILD], "[sticks_cover] lacks seat1"),
        ("firmware/games/sticks/art/sticks_cover.txt", "emblem", "badge", ["-c", BUILD], "needs the sprite 'emblem'"),
        ("firmware/games/sticks/play.py", "offered", "takes", ["-c", PLAY], "in tools/games/sticks/pilot.py"),
        ("tools/games/sticks/notation.py", "", "read = print", ["-c", REPLAY % [""]], "both `read` and `write`"),
        ("tools/games/sticks/notation.py", "", "import absent", ["-c", REPLAY % [""]], "No module named 'absent'"),
        (
            "core/sticks/facts.py",
            "secrets=False",
            "secrets=True",
            ["-m", "pytest", "-x", "test_conformance.py", "-k", "no_secret"],
            "AssertionError: a game with secrets needs core/sticks/sample.py",
        ),
    ],
    ids=("text", "sprite", "pilot", "half a notation", "import", "sample"),
)
def test_a_mistake_is_named(copy, name, old, new, arguments, message):
    copy.write(name, FILES.get(name, "").replace(old, new))
    assert message in copy.python(*arguments, status=1)


ROOMS = """
import os
from steinreich.firmware import rooms
os.mkdir("/steinreich/firmware/games/bare")
result = [rooms.figures("bare"), rooms.setup("bare").__name__]
with open("/steinreich/firmware/games/bare/setup.py", "w") as file:
    file.write("import steinreich.firmware.games.bare.setup_rows")
try:
    rooms.setup("bare")
except ImportError as error:
    result.append(str(error))
"""


def test_micropython_tells_an_absent_file_from_a_failed_import_inside_one():
    with Handheld("devkit", "micropython", draw=False) as h:
        assert h.execute(ROOMS) == [
            None,
            "steinreich.firmware.default_setup",
            "no module named 'steinreich.firmware.games.bare.setup_rows'",
        ]
