"""Control characters from a file or its name never reach the terminal."""

import io
import json
import os
import sys
import unicodedata

import pytest

from steinreich.tools.cli import main
from steinreich.tools.flashing.console import progress
from steinreich.tools.terminal import guarded
from support.typed_files import BOARD, TYPED

NAME = "a\x1b[31m\x07\r\t\n\x7f\x9b\u202e\u2066z"
SHOWN = r"a\x1b[31m\x07\r\t\n\x7f\x9b\u202e\u2066z"
RECORD = "game: steinreich\nseed: 1\n"
any_name = pytest.mark.skipif(os.name == "nt", reason="Windows allows no such file names")


def said(capsys, *args):
    try:
        main([str(arg) for arg in args])
    except SystemExit as stop:
        assert stop.code == 2
    text = "".join(capsys.readouterr())
    assert {letter for letter in text if unicodedata.category(letter) in ("Cc", "Cf")} == {"\n"}
    return text


def test_the_sample_with_an_escape_in_a_key(capsys):
    assert r"unknown key '\x1b[31mx' in the file" in said(capsys, "edition", "check", TYPED / "escape-key.toml")


@any_name
@pytest.mark.parametrize(
    "command",
    [
        "replay {}",
        "hint {}",
        "edition check {}",
        "boards --board {}",
        "boards {}",
        "sim --script {}",
        "sim --autoplay --edition={}",
        "restore {}",
        "{}",
    ],
)
def test_the_name_of_a_missing_file(tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(tmp_path)
    assert SHOWN in said(capsys, *(word.format(NAME) for word in command.split()))


@any_name
def test_the_name_in_an_error_of_the_system(tmp_path, capsys):
    text = said(capsys, "edition", "check", TYPED / "ellipsis.toml", "--png", tmp_path / NAME / "mat.png")
    assert f"{SHOWN}/mat.png: No such file" in text


@any_name
def test_the_name_of_a_good_file(tmp_path, capsys):
    path = tmp_path / f"{NAME}.txt"
    path.write_text(RECORD)
    assert f"{SHOWN}.txt: 0 turns played" in said(capsys, "replay", path)
    assert json.loads(said(capsys, "replay", "--json", path))["file"] == str(path)
    path.write_text(BOARD)
    assert f"{SHOWN}  Lunchbox" in said(capsys, "boards", "--board", path)


@pytest.mark.parametrize(
    ("command", "text", "shown"),
    [
        ("replay", RECORD + "x\x9b\u202ey", r"'x\x9by'"),
        ("sim --script", "expect x\x9by", r"not x\x9by"),
        ("boards --board", r'SPI = {"\x1b\n": 1, "\x1b\n\x1b": 2, "\x1b\n\x1b": 3}', r'"\x1b\n\x1b" is given twice'),
        ("edition check", r'"x\n\u202e" = 1', r"'x\n\u202e'"),
    ],
)
def test_a_files_contents(tmp_path, capsys, command, text, shown):
    (tmp_path / "file").write_text(text, encoding="utf-8")
    assert shown in said(capsys, *command.split(), tmp_path / "file")


def test_a_progress_bar_still_draws_itself(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    terminal = Terminal()
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal)
    with guarded([]), progress("Writing", 1) as advance:
        advance(1)
    assert "\x1b[" in terminal.getvalue()
    assert r"\x1b" not in terminal.getvalue()
