import subprocess

from steinreich.tools import build, runtimes
from steinreich.tools.link.constants import fold_constants
from steinreich.tools.link.lines import trim_lines
from steinreich.tools.link.mpy import Module
from steinreich.tools.link.names import rename_compiled, short_names

LIBRARY = """
from steinreich.core.compat import const
from steinreich.firmware.ui.theme import rgb
ONE, TWO = 1, 2
MINUS = const(-3)
WHITE = rgb(0xFFFFFF)
NAME = "text"
"""
USER = """from steinreich.library import (
    MINUS as LESS, NAME,
    TWO, WHITE,
)
TYPE_CHECKING = False
if TYPE_CHECKING:
    import nothing
value = ("é", LESS**TWO, WHITE, NAME)
"""
PROGRAM = """
import struct
class Counter:
    def __init__(self, first_value, calcsize=0):
        self.running_total = first_value + calcsize
        self.looked_up = 5
    def add_amount(self, amount):
        self.running_total += amount
        return self.running_total
counter = Counter(1, calcsize=struct.calcsize("H"))
print(counter.add_amount(4), getattr(counter, "looked_up"))
"""


def test_constants_are_folded_and_lines_stay_put():
    folded = fold_constants({"steinreich.library": LIBRARY, "steinreich.user": USER})["steinreich.user"].splitlines()
    assert folded[0] == "from steinreich.library import NAME"
    scope = {"NAME": "text"}
    exec("\n".join(folded[1:]), scope)
    assert scope["value"] == ("é", 9, 0xFFFF, "text")
    assert folded[7].startswith("value") and "TYPE_CHECKING" not in scope


def test_a_renamed_program_does_the_same_on_micropython(tmp_path):
    renamed = short_names({"steinreich.program": PROGRAM}, ["counter"])
    assert set(renamed) == {"Counter", "first_value", "running_total", "add_amount", "amount", "self"}
    code = rename_compiled(build.compile_module(PROGRAM, "program", None), renamed)
    assert b"running_total" not in code
    (tmp_path / "program.mpy").write_bytes(code)
    done = subprocess.run([runtimes.micropython(), "-m", "program"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "7 5\n"


def test_a_traceback_names_each_function_by_its_first_statement(tmp_path):
    source = "#\n" * 300 + "def f(a, b, c, d, e, *, k=1):\n    x = lambda: a\n" + "    b += 1\n" * 80 + "    x()[b]\n"
    code = build.compile_module(source + "f(1, 2, 3, 4, e=5, k=6)\n", "program", None)
    assert Module.read(code).to_bytes() == code
    assert len(trim_lines(code)) < len(code) - 70
    (tmp_path / "program.mpy").write_bytes(trim_lines(code))
    done = subprocess.run([runtimes.micropython(), "-m", "program"], cwd=tmp_path, capture_output=True, text=True)
    assert "line 302, in f\nTypeError: 'int' object isn't subscriptable" in done.stdout + done.stderr


def test_games_share_names_but_never_with_shared_code():
    def attributes(prefix):
        return "".join(f"x.{prefix}{i} = 0\n" for i in range(100))

    modules = {"app": "firmware.app", "cat": "core.cleocatra.rules", "maze": "core.labyrinth.rules"}
    renamed = short_names({f"steinreich.{module}": attributes(prefix) for prefix, module in modules.items()}, [])
    app, cat, maze = ({renamed[f"{prefix}{i}"] for i in range(100)} for prefix in modules)
    assert len(app | cat) == len(app | maze) == 200
    assert cat & maze
