"""Files as people and word processors type them, and files that are far too large in some way."""

import re
from pathlib import Path

import pytest

from steinreich.core.games import GAME_IDS
from steinreich.core.steinreich.builtin import EDITION
from steinreich.tools.boardfile import load_board
from steinreich.tools.cli import main
from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.games.steinreich.editions.tomlfile import BUILTIN_FILE
from steinreich.tools.records import read_file, read_record, summarize
from steinreich.tools.sim.script import read_script
from steinreich.tools.typed import read_text
from support.typed_files import BOARD, SCRIPT, TYPED, record_of

TOML = BUILTIN_FILE.read_text(encoding="utf-8")
MARKERS = ["{}. ", "{}.\t", "{}) ", "({}) ", "{}: ", "{}\t", "{} – ", "{}… ", "Turn {}: ", "  b) ", "iv. "]
MARKERS += ["- ", "– ", "* ", "+ ", "• ", "•", "◦\t", "o\t", "\uf0b7\t", "> "]


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "file").write_bytes(text.encode())
        return tmp_path / "file"

    return save


def as_list(text, marker):
    return "\n".join(marker.format(number) + line for number, line in enumerate(text.split("\n"), 1) if line)


def steps(path, board="devkit"):
    return [(step.verb, step.name, step.amount, step.gap_ms) for step in read_script(path, load_board(board))]


def test_the_numbered_sample():
    game = read_file(TYPED / "numbered.txt")
    assert game.turns == 1
    assert game.to_bytes() == read_record("game: steinreich\nseed: 1\nA lamp d1").to_bytes()


def test_the_sample_with_long_dashes():
    clean = "game: amethyst\nplayers: 3\nseed: 1\ngoals 1: "
    game = read_file(TYPED / "endash.txt").to_bytes()
    assert game == read_record(clean + "stone-ne treasure stone-nw").to_bytes()
    assert game != read_record(clean + "stone-nw treasure stone-ne").to_bytes()


def test_the_sample_with_ellipses():
    assert load_edition(TYPED / "ellipsis.toml") == EDITION


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_record_as_a_list_or_from_a_word_processor(game_id):
    text = record_of(game_id)
    clean = read_record(text)
    assert summarize(clean)["turns"] > 3
    typed = [as_list(text, marker) for marker in (*MARKERS, "{} ", "{}.")]
    typed += [text.replace("-", dash) for dash in "‐‑–—−"]
    typed += [text.replace("fi", "ﬁ"), re.sub(r"(?<=\w)\n", ".\n", text), text + "99)\n•\n"]
    for variant in typed:
        assert read_record(variant).to_bytes() == clean.to_bytes(), variant


def test_a_fault_in_a_list_keeps_its_line():
    with pytest.raises(UserError, match="record:4: d1 already holds a lamp"):
        read_record("game: steinreich\nseed: 1\n1. A lamp d1\n2. A lamp d1")


@pytest.mark.parametrize("marker", MARKERS)
def test_other_files_as_lists(saved, marker):
    assert load_edition(saved(as_list(TOML, marker))) == EDITION
    assert steps(saved(as_list(SCRIPT, marker))) == steps(saved(SCRIPT))
    assert load_board(saved(as_list(BOARD, marker))).source == load_board(saved(BOARD)).source


@pytest.mark.parametrize("quotes", ["“”", "„“", "«»", "‚‘"])
def test_the_quotes_of_each_language(saved, quotes):
    def curled(text):
        return re.sub(r'"(\w+)"', rf"{quotes[0]}\1{quotes[1]}", text)

    assert load_edition(saved(curled(TOML).replace("crystal =", "rock–crystal =").replace("...", "…"))) == EDITION
    assert load_board(saved(curled(BOARD))).source == load_board(saved(BOARD)).source
    assert steps(saved(curled('shot "menu"') + "\nshot a–b")) == [("shot", "menu", 1, 0), ("shot", "a-b", 1, 0)]


def test_a_file_pasted_with_its_code_fence(saved):
    assert load_edition(saved(f"```toml\n{TOML}```\n")) == EDITION
    with pytest.raises(UserError, match="file:4: .*'jump'"):
        steps(saved("\n```\nok\njump\n```"))


def test_marks_that_are_meant_stay(saved):
    assert load_board(saved(BOARD.replace('"Lunchbox"', "“Box – «2»…”"))).spec.NAME == "Box – «2»…"
    dots = "a." * 99
    assert load_edition(saved(f'# {dots}\nname = "“{dots}”"\n{TOML}')) == EDITION
    assert steps(saved("shot ﬁrst")) == [("shot", "ﬁrst", 1, 0)]


def test_a_buttons_label_is_no_list_marker(saved, tmp_path):
    board = tmp_path / "board.py"
    board.write_text(BOARD.replace('"X"', '"–"').replace('"Y"', '"1"'), encoding="utf-8")
    assert [step[1] for step in steps(saved("- ok\n1\tok\n1. ok"), board)] == ["-", "ok", "1", "ok", "ok"]


def test_a_count_before_a_button_is_not_passed_over(saved):
    with pytest.raises(UserError, match="no button for '3'"):
        steps(saved("3 down"))


def test_every_kind_of_line_end_counts_once(saved):
    assert read_text(saved("a\r\r\nb\r\rc\r\nd\n\re"), "a file", 99) == "a\nb\n\nc\nd\n\ne"


HEX, DIGITS, RETURNS = "0x" + "f" * 4000, "9" * 5000, "\r" * 200_000
OVERSIZED = [
    (load_edition, "a." * 30_000 + "a = 1", "line 1 has more than 32 dotted parts"),
    (load_edition, "\n[" + "'a' . " * 9000 + "a]", "line 2 has more than 32 dotted parts"),
    (load_edition, "x = {" + "“a”." * 7000 + "a = 1}", "dotted parts"),
    (load_edition, TOML.replace("sun = 3", f"sun = {HEX}"), "'sun' in .blue. must be a whole number"),
    (load_edition, TOML.replace("[4,", f"[[{HEX}],"), "a value that large in the blue bag"),
    (load_edition, f"format = {HEX}", "'format' must be a whole number"),
    (load_edition, f"format = {DIGITS}", "too many digits"),
    (load_edition, "format = " + ("{" + "a." * 30 + "a = ") * 100 + "1" + "}" * 100, "'format' must be"),
    (load_edition, "a = " + "[" * 60_000, "nested too deeply"),
    (load_edition, 'mat = """' + "o\n" * 16_000 + "o" * 30_000 + '"""', "30000 columns by 16001 rows"),
    (load_edition, f'["at line 99{"x" * 9000}"]\n' * 2, "not valid TOML.*at line 2"),
    (load_edition, RETURNS, "too large"),
    (read_file, RETURNS, "the record is empty"),
    (read_file, f"game: steinreich\nseed: {HEX}", "the seed must be"),
    (read_file, "a." * 30_000 + "a: 1", "'game:' line is missing"),
    (steps, RETURNS, "no commands"),
    (steps, f"wait {HEX}", "takes a time"),
    (steps, f"rapid ok {DIGITS} 200", "rapid takes"),
    (steps, "shot " + "a." * 30_000, "a shot's name"),
    (steps, "ok " * 200_001, "more than 200000 presses"),
    (load_board, RETURNS, "too large"),
    (load_board, BOARD.replace("21", HEX), "a number that large"),
    (load_board, BOARD.replace("21", DIGITS), "too many digits"),
    (load_board, "a." * 16_000 + "a = 1", "nested too deeply|plain name"),
    (load_board, f"{'A' * 9000} = 1\n" * 2, "already set"),
]


@pytest.mark.parametrize(("read", "text", "cause"), OVERSIZED, ids=[case[2] for case in OVERSIZED])
def test_what_is_oversized_is_refused_briefly(saved, read, text, cause):
    path = saved(text)
    with pytest.raises(UserError, match=cause) as refusal:
        read(path)
    assert len(str(refusal.value)) < len(str(path)) + 250


@pytest.mark.parametrize("name", [".png", "..PNG", "./.png", "mat.toml"])
def test_a_picture_needs_a_name(tmp_path, monkeypatch, capsys, name):
    monkeypatch.chdir(tmp_path)
    assert main(["edition", "check", str(BUILTIN_FILE), "--png", name]) == 1
    assert "such as mat.png" in capsys.readouterr().err
    assert not list(Path().iterdir())
