import json

import pytest

from steinreich.tools.boardfile import load_board
from steinreich.tools.cli import main
from steinreich.tools.errors import UserError
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.script import read_script


def script(tmp_path, text):
    path = tmp_path / "keys.txt"
    path.write_text(text, encoding="utf-8")
    return path


@pytest.mark.parametrize("line", ["rapid ok 3 200", "Rapid: ok x3, 200 ms", "rapid ok*3 0.2s"])
def test_rapid_is_read(tmp_path, line):
    (step,) = read_script(script(tmp_path, line), load_board("devkit"))
    assert (step.verb, step.name, step.amount, step.gap_ms) == ("rapid", "ok", 3, 200)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rapid", "such as: rapid ok 3 200"),
        ("rapid ok 3", "such as"),
        ("rapid ok three 200", "such as"),
        ("rapid ok 3 -200", "such as"),
        ("rapid ok 3 20 0", "such as"),
        ("rapid jump 3 200", "no button for 'jump'"),
        ("rapid ok 0 200", "1 to 100 taps"),
        ("rapid ok 101 200", "1 to 100 taps"),
        ("rapid ok 3 19", "20 to 10000 ms"),
        ("rapid ok 3 1min", "20 to 10000 ms"),
        ("rapid back 3 200", "long press.*690 ms"),
    ],
)
def test_a_bad_rapid_is_named(tmp_path, line, cause):
    with pytest.raises(UserError, match=f"keys.txt:1: .*{cause}"):
        read_script(script(tmp_path, line), load_board("t-display"))


def test_the_taps_keep_their_pace_while_the_firmware_works():
    with Handheld() as handheld:
        chip, seen = handheld.module("sim_machine"), []

        class Edges(list):
            def append(self, word):
                seen.append(word)
                super().append(word)

        chip.edges = Edges(chip.edges)
        handheld.rapid("ok", 3, 200)
        times = sorted(seen[2::3])
        moves = [time - times[0] for before, time in zip([-99, *times], times, strict=False) if time - before > 5]
        assert moves == [0, 50, 200, 250, 400, 450]
        assert (handheld.presses, handheld.busy, handheld.errors) == (3, False, 0)


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_every_tap_reaches_the_firmware(tmp_path, capsys, runtime):
    def outcome(text):
        assert main(["sim", "--runtime", runtime, "--json", "--script", str(script(tmp_path, text))]) == 0
        found = json.loads(capsys.readouterr().out)
        return found["presses"], found["pixels"]

    assert outcome("rapid down 3 200") == outcome("down 3")
    assert outcome("rapid down 3 200")[1] != outcome("rapid down 2 200")[1]
