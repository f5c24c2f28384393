import pytest

from steinreich.core.rng import seed_from_number
from steinreich.tools.cli import main
from steinreich.tools.games.steinreich.notation import write
from steinreich.tools.games.steinreich.players import play
from steinreich.tools.records import read_record

START = "game: steinreich\nseed: 4\n"


@pytest.fixture
def hint(tmp_path, capsys):
    def hint(*records, options=("--level", "easy")):
        paths = [tmp_path / f"{n}.txt" for n in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            path.write_text(record)
        status = main(["hint", *options, *map(str, paths)])
        printed = capsys.readouterr()
        return status, printed.out, printed.err

    return hint


def test_hints_make_a_whole_game(hint):
    record = START
    for turn in range(32):
        level = "hard" if turn > 29 else ("easy", "Normal")[turn % 2]
        status, line, _ = hint(record, options=("--level", level, "--seed", str(turn - 1)))
        assert status == 0 and line.count("\n") == 1
        record += line
    assert read_record(record).result()
    assert "descend" in record and "companion" in record


def test_the_same_seed_gives_the_same_line_for_each_record(hint):
    first, other, again = hint(START, START + "A compass j1\n", START)[1].splitlines()
    assert first == again == hint(START)[1].strip()
    assert read_record(f"{START}A compass j1\n{other}").turns == 2


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (write(2, b"", seed_from_number(1), play(["random", "random"], 1)[2]), "the game is over"),
        (START + "A compass a1\n", "a1"),
    ],
    ids=["over", "illegal"],
)
def test_a_bad_record_is_named_and_the_rest_get_hints(hint, record, cause):
    status, out, err = hint(record, START)
    assert (status, out) == (1, hint(START)[1])
    assert "0.txt" in err and cause in err


def test_it_follows_an_edition(hint, tmp_path, capsys):
    main(["edition", "show"])
    built_in = capsys.readouterr().out
    rows = [line for line in built_in.splitlines() if line and set(line) <= set(".oBGR")]
    edition = tmp_path / "mirrored.toml"
    edition.write_text(built_in.replace("\n".join(rows), "\n".join(row[::-1] for row in rows)))
    record = START
    for _ in range(6):
        record += hint(record, options=("--level", "easy", "--edition", str(edition)))[1]
    assert hint(record, options=("--level", "easy", "--edition", str(edition)))[0] == 0
    assert hint(record)[0] == 1


def test_a_level_may_be_a_rung(hint):
    record = START + "A compass j1\nB lamp f5\n"
    lines = {
        level: [hint(record, options=("--level", level, "--seed", seed))[1] for seed in "012"]
        for level in ("1", "2", " 02", "easy", "5", "normal", "7")
    }
    assert lines["2"] == lines[" 02"] == lines["easy"] and lines["5"] == lines["normal"]
    assert len({tuple(lines[level]) for level in "1257"}) > 2
    assert hint(START, options=("--level", "10")) == hint(START, options=())


@pytest.mark.parametrize("level", ["0", "11", "-1", "2.5", "", "expert"])
def test_another_level_is_refused_with_the_choices(hint, level, capsys):
    with pytest.raises(SystemExit, match="2"):
        hint(START, options=("--level", level))
    assert f"{level!r}; choose easy, normal, hard, or a rung of the ladder from 1 to 10" in capsys.readouterr().err
