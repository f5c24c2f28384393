"""What all commands share."""

import io
import json
import sys

from steinreich.tools import cli
from steinreich.tools.boardfile import load_board

RECORD = "game: steinreich\nseed: 1\n"


def test_without_a_command_they_are_listed(capsys):
    assert cli.main([]) == 2
    assert "put MicroPython and the games on a board" in capsys.readouterr().err


def test_a_name_with_letters_that_the_terminal_lacks(tmp_path, monkeypatch):
    path = tmp_path / "mine\u2713.py"
    path.write_text(load_board("devkit").source)
    printed = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(printed, "cp1252", write_through=True))
    assert cli.main(["boards", "--board", str(path)]) == 0
    assert b"mine?  ESP32 DevKit" in printed.getvalue()


def test_wildcards_where_the_shell_leaves_them(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cli, "_SHELL_EXPANDS", False)
    monkeypatch.chdir(tmp_path)
    for name in "b.txt", "a.txt", "[a].txt":
        (tmp_path / name).write_text(RECORD)
    assert cli.main(["replay", "--json", "?.txt", "[a].txt", "*.none"]) == 1
    out, err = capsys.readouterr()
    assert [json.loads(line)["file"] for line in out.splitlines()] == ["a.txt", "b.txt", "[a].txt"]
    assert err.startswith("steinreich: *.none: ")


def test_a_tilde_that_the_shell_left(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "game.txt").write_text(RECORD)
    assert cli.main(["replay", "~/game.txt"]) == 0
