import json

import pytest
from PIL import Image

from steinreich.tools.boardfile import load_board
from steinreich.tools.cli import main
from steinreich.tools.errors import UserError
from steinreich.tools.sim.script import read_script

CLEAN = "press right\npress left x2\nhold ok\nrelease ok\nwait 1500\nshot my-menu\n"


def sim(capsys, *args):
    status = main(["sim", *map(str, args)])
    return status, *capsys.readouterr()


def steps(tmp_path, data):
    path = tmp_path / "keys.txt"
    path.write_bytes(data)
    return [(step.verb, step.name.lower(), step.amount) for step in read_script(path, load_board("devkit"))]


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("utf-16"),
        CLEAN.upper().replace(" ", "\t\u00a0").encode(),
        "# für später\n\n Right, left*2 ; hold ok;release ok\nwait: 1.5 s\nshot my menu.png".encode("cp1252"),
        "right left × 2\nhold OK\nrelease OK # done\nwait 1500ms\nshot “my-menu”".encode(),
    ],
)
def test_scripts_as_people_type_them(tmp_path, typed):
    assert steps(tmp_path, typed) == steps(tmp_path, CLEAN.encode())
    assert steps(tmp_path, typed)[1] == ("press", "left", 2)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("jump", "no button for 'jump'.*commands are"),
        ("ok next", "no button for 'next'"),
        ("ok 0", "count"),
        ("ok " + "9" * 5000, "count"),
        ("ok 2 3", "no button for '3'"),
        ("wait soon", "takes a time"),
        ("wait 61min", "an hour"),
        ("hold", "one button"),
        ("shot ../up", "letters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_named(tmp_path, line, cause):
    with pytest.raises(UserError, match=f"keys.txt:3: .*{cause}"):
        steps(tmp_path, f"ok\n\n{line}\n".encode())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ok\n" * 400_000, "too large"),
        (b"\0\1", "not plain text"),
        (b"# only this", "no commands"),
        (b"ok 9999\n" * 21, "presses"),
    ],
    ids=["large", "binary", "empty", "long"],
)
def test_a_file_that_is_no_script_is_refused(tmp_path, data, cause):
    with pytest.raises(UserError, match=cause):
        steps(tmp_path, data)


def test_a_script_runs_inside_a_game_and_takes_its_pictures(tmp_path, capsys):
    script = tmp_path / "keys.txt"
    script.write_text("expect play\nback\nexpect pause\nshot menu\nrestart\nexpect play")
    status, out, _ = sim(
        capsys, "--board", "t-display", "--game", "Steinreich", "--script", script, "--shots", tmp_path
    )
    assert (status, "0 errors" in out) == (0, True)
    assert {path.name: Image.open(path).size for path in tmp_path.glob("*.png")} == dict.fromkeys(
        ("menu.png", "final.png"), (480, 270)
    )
    script.write_text("ok\nexpect title")
    assert sim(capsys, "--script", script) == (1, "", f"steinreich: {script}:2: the screen is lobby, not title\n")


def test_autoplay_finishes_on_micropython(capsys):
    status, out, _ = sim(capsys, "--runtime", "micropython", "--heap", "160K", "--autoplay", "--json", "--lang", "es")
    outcome = json.loads(out)
    assert (status, outcome["runtime"], outcome["finished"], outcome["errors"]) == (0, "micropython", True, 0)
    assert outcome["presses"] > 64


def test_the_seed_decides_a_monkeys_run(capsys):
    def outcome(seed, runtime):
        found = json.loads(sim(capsys, "--monkey", 40, "--json", "--seed", seed, "--runtime", runtime)[1])
        return found["presses"], found["pixels"]

    assert outcome(1, "cpython") == outcome(1, "micropython") != outcome(2, "micropython")
    assert outcome(1, "micropython")[0] == 40


def test_too_small_a_heap_is_an_error_with_a_result(capsys):
    status, out, err = sim(capsys, "--runtime", "micropython", "--heap", "60K", "--autoplay", "--json")
    assert (status, json.loads(out)["finished"], json.loads(out)["errors"] > 0) == (1, False, True)
    assert err == "steinreich: the firmware ran out of memory in a heap of 60K\n"


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--autoplay --players 3", "takes 2 players"),
        ("--autoplay --game amethyst --players 11", "3 to 10"),
        ("--autoplay --heap lots", "such as 160K"),
        ("--autoplay --board gameboy", "devkit"),
        ("--autoplay --panel oled", "st7789"),
        ("--autoplay --seed -1", "--seed"),
        ("--autoplay --edition absent.toml", "absent.toml"),
        ("--monkey -1", "--monkey"),
        ("--script absent.txt", "absent.txt"),
    ],
)
def test_a_mistake_gets_one_line(capsys, args, cause):
    status, out, err = sim(capsys, *args.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
