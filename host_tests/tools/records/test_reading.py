"""The reader that all games share, `steinreich replay`, and records from a handheld's files."""

import codecs
import json
import struct
import zlib

import pytest

from steinreich.core.games import GAME_IDS
from steinreich.core.match import Match, Seat
from steinreich.core.match_layout import LOG_CUT
from steinreich.tools.cli import main
from steinreich.tools.errors import UserError
from steinreich.tools.records import finished_records, read_file, read_record, summarize
from support.pin import SAMPLES
from support.playouts import Playout, cases_of

HALF = SAMPLES / "steinreich" / "cases" / "half-game.txt"
TEXT = "# Jürgen’s game…\n" + HALF.read_text()
SAVED_AS = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "big-endian utf-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "capitals": lambda text: text.upper().encode(),
    "tabs": lambda text: text.replace(" ", " \t ").replace(":", " :").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "tight colons": lambda text: text.replace(": ", ":").encode(),
    "comments": lambda text: text.replace("\n", " # note: fine\n").encode(),
}


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_files_as_people_save_them_read_alike_and_keep_their_line_numbers(save, tmp_path):
    path = tmp_path / "game.txt"
    path.write_bytes(save(TEXT.rstrip()))
    assert read_file(path).to_bytes() == read_file(HALF).to_bytes()
    path.write_bytes(save(TEXT + "A lamp d7"))
    with pytest.raises(UserError, match=f"game.txt:{TEXT.count(chr(10)) + 1}: d7 already holds a compass"):
        read_file(path)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", ":1: the record is empty"),
        (b"seed: 1", ":1: the 'game:' line is missing"),
        (b"\ngame: steinriech", ":2: unknown game 'steinriech'; did you mean 'steinreich'?"),
        (b"game: steinreich", "the deal is missing"),
        (b"game: steinreich\nseed 1", ":2: a colon is missing after 'seed'"),
        (b"game: steinreich\nseed: -1", ":2: the seed must be a whole number"),
        (b"game: steinreich\nseed: " + b"9" * 5000, ":2: the seed must be a whole number"),
        (b"game: steinreich\nseed: 1\nseed: 2", ":3: 'seed:' was already given on line 2"),
        (b"game: steinreich\nformat: 2", ":2: this record is in a later format"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not plain text"),
        ("game: steinreich".encode("utf-16")[:-1], "cut short"),
        (b"#" * 1_100_000, "too large for a record"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused_briefly(data, reason, tmp_path):
    (tmp_path / "r").write_bytes(data)
    with pytest.raises(UserError) as refusal:
        read_file(tmp_path / "r")
    assert reason in str(refusal.value)
    assert len(str(refusal.value)) < len(str(tmp_path)) + 150


def test_remarks_are_passed_over():
    assert read_record("date: 1 May\nnote: a\nnote: b\ngame: steinreich\nseed: 7").turns == 0


def test_replay_reports_a_bad_file_and_goes_on(tmp_path, capsys):
    assert main(["replay", "--json", str(tmp_path / "absent"), str(tmp_path), str(HALF), str(HALF)]) == 1
    out, err = capsys.readouterr()
    assert [json.loads(line)["open_scores"] for line in out.splitlines()] == [[36, 16]] * 2
    assert len(err.splitlines()) == 2
    assert "absent: No such file" in err


def test_replay_draws_the_mat_and_adds_up(capsys):
    assert main(["replay", str(HALF), str(HALF.with_stem("shared-win")), str(HALF.with_stem("careful-game"))]) == 0
    out = capsys.readouterr().out
    assert "13 turns played, all legal; seat 1 is next" in out
    assert "seats 0 and 1 share the win (38 to 38)" in out
    assert " 9    L . @ . C   o g m 1 o" in out
    assert "amethysts   56  blue (34), 10, 12" in out


def test_replay_follows_an_edition(tmp_path, capsys):
    (tmp_path / "r").write_text("game: steinreich\nseed: 1\nA lamp b1")
    assert main(["replay", str(tmp_path / "r")]) == 1
    assert main(["replay", "--json", "--edition", str(SAMPLES / "editions" / "v1-odd.toml"), str(tmp_path / "r")]) == 0
    assert len(json.loads(capsys.readouterr().out)["gems_left"]) == 37


def stored(payload, version=1):
    data = struct.pack("<3sBI", b"StR", version, 1) + payload
    return data + struct.pack("<I", zlib.crc32(data))


def match_of(game_id, number=0, steps=None):
    seats, options = cases_of(game_id).SETUPS[number]
    playout = Playout(game_id, seats, options, number)
    match = Match(type(playout.game)(seats, options, playout.seed), playout.seed, [Seat(seat) for seat in range(seats)])
    for action in list(playout)[:steps]:
        match.apply(action)
    return match


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_finished_game_becomes_one_record(game_id):
    matches = (match_of(game_id, number) for number in range(len(cases_of(game_id).SETUPS)))
    match = next(match for match in matches if match.game.result() and not match.flags & LOG_CUT)
    data = stored(match.to_bytes())
    ((name, text),) = finished_records({f"{game_id}.1": data, f"{game_id}-done3.0": data}).items()
    assert name.startswith(f"{game_id}-")
    assert summarize(read_record(text)) == summarize(match.game)


def test_unfinished_damaged_newer_and_foreign_files_give_no_record():
    whole = match_of("steinreich").to_bytes()
    files = {
        "steinreich.0": stored(match_of("steinreich", steps=9).to_bytes()),
        "steinreich.1": stored(whole)[:-1],
        "steinreich-done0.0": stored(whole, version=2),
        "steinreich-done1.0": stored(b"\x03" + whole[1:]),
        "steinreich-done2.0": stored(whole[:1] + bytes([LOG_CUT]) + whole[2:]),
        "steinreich-tally.0": stored(b"{}"),
        "crash.log": b"",
    }
    assert finished_records(files) == {}
