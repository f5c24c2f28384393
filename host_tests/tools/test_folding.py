"""Folding must never change what a program does, so each case is run as written, and folded on real MicroPython."""

import subprocess
import sys

import pytest

from steinreich.tools import build, runtimes
from steinreich.tools.folding import fold_constants
from steinreich.tools.sim.handheld import Handheld

COLOURS = "RED, GREEN = 1, 2\nBLUE = RED + GREEN << 1\nMINUS: int = -3\nNAME = 'text'\nCOUNT = 0\n"
RELAY = "from colours import RED, GREEN, BLUE\n"
CASES = {
    "plain": "from colours import (\n  MINUS as LESS, NAME,\n  BLUE)\nprint('é', LESS ** 2, BLUE, NAME)",
    "a local": "from colours import RED\ndef f():\n  RED = 2\n  return RED\nprint(f(), RED)",
    "a parameter": "from colours import RED\nprint((lambda RED: RED)(5), RED)",
    "a comprehension": "from colours import RED\nprint([RED for RED in (7, 8)], RED)",
    "a class's own": "from colours import RED\nclass C:\n  RED = RED + 8\n  TWICE = 2 * RED\nprint(C.TWICE, RED)",
    "an exception": "from colours import RED\ntry:\n  [][1]\nexcept IndexError as RED:\n  print(RED == 1)",
    "a later import": "from colours import RED\ndef f():\n  from colours import BLUE as RED\n  return RED\nprint(f())",
    "assigned again": "from colours import RED\ndef f():\n  global RED\n  RED = 9\nf()\nprint(RED)",
    "re-exported": "from relay import RED\nprint(RED)",
    "re-exported to a function": "def f():\n  from relay import GREEN\n  return GREEN\nprint(f())",
    "re-exported as an attribute": "import relay\nprint(relay.BLUE, getattr(relay, 'RED'))",
    "re-exported by a star": "from relay import *\nprint(GREEN)",
    "set from outside": "import colours\ncolours.COUNT = 4\nfrom colours import COUNT\nprint(COUNT)",
    "an f-string": "from colours import RED, BLUE\nprint(f'{RED}{BLUE:3}', RED)",
    "one line": "from colours import RED; print(RED.to_bytes(1, 'big'), -RED, RED if RED else 0)",
    "a keyword": "from colours import RED\nprint(dict(RED=RED))",
    "a function called rgb": "def rgb(value):\n  return value + 1\nprint(rgb(1))",
    "for the type checker": "TYPE_CHECKING = False\nif TYPE_CHECKING:\n  import nothing\nelse:\n  print(1)",
}


def run(folder, command, files):
    folder.mkdir()
    for name, data in files.items():
        (folder / name).write_bytes(data)
    done = subprocess.run([command, "-c", "import user"], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0 and done.stdout, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("source", CASES.values(), ids=CASES)
def test_a_folded_program_does_the_same(source, tmp_path):
    sources = {"colours": COLOURS, "relay": RELAY, "user": source + "\n"}
    folded = fold_constants(sources)
    assert all(folded[name].count("\n") == sources[name].count("\n") for name in sources)
    written = {f"{name}.py": text.encode() for name, text in sources.items()}
    compiled = {f"{name}.mpy": build.compile_module(text, name, None) for name, text in folded.items()}
    assert run(tmp_path / "ours", runtimes.micropython(), compiled) == run(tmp_path / "plain", sys.executable, written)


def test_imported_constants_become_numbers_and_their_import_goes():
    user = "from relay import BLUE\nfrom colours import NAME, MINUS\nx = BLUE, MINUS, NAME\n"
    folded = fold_constants({"colours": COLOURS, "relay": RELAY, "user": user})
    assert folded["user"] == "pass\nfrom colours import NAME\nx = (6), (-3), NAME\n"
    assert folded["relay"] == "from colours import BLUE\n"


def test_the_ports_own_methods_keep_their_names():
    with Handheld(runtime="micropython") as h:
        drawn = h.execute(
            "import framebuf; pixels = bytearray(8)\n"
            "framebuf.FrameBuffer(pixels, 2, 2, framebuf.RGB565).rect(0, 0, 2, 1, 257); result = list(pixels)"
        )
    assert drawn == [1, 1, 1, 1, 0, 0, 0, 0]


def test_a_crash_log_from_the_device_names_the_real_function_and_line():
    lines = build.device_sources()["firmware/screens/title.py"].read_text(encoding="utf-8").split("\n")
    line = lines.index("        chosen = _SHELF[self.picker.index]") + 1
    with Handheld(runtime="micropython") as h:
        h.execute("app.screens.top.picker.index = 99")
        h.press("ok")
        assert h.error_report().endswith(f"steinreich.firmware.screens.title:{line} in key\n")
