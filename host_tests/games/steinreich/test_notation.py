import json

import pytest

from games.steinreich.cases import ODD_EDITION
from games.steinreich.notation_helpers import HEADER_LINES, play, record
from steinreich.core.steinreich.builtin import EDITION
from steinreich.tools.records import RecordError, read_file, read_record, summarize
from support.pin import SAMPLES

CASES = SAMPLES / "steinreich" / "cases"
TILES = {"k5": "1", "k6": "s", "j2": "7", "d2": "1", "d3": "1", "d4": "3", "j3": "g"}
DOWN = ["companion k5", "A lamp o6"]
# Both companions go down to the red cave's only empty squares.
IN_RED = [
    *DOWN,
    "descend d2 A compass d7",
    "B lamp c8",
    "B pickaxe e8",
    "A lamp j1",
    "descend d8 A lamp j11",
    "A lamp n5",
]
RED_RIM = "d7 c8 e8 b9 f9 a10 g10 b11 f11 c12 e12 d13"
OTHER_RIM = "j1 i2 k2 h3 l3 g4 m4 f5 n5 e6 o6 f7 n7 g8 m8 h9 l9 i10"
FACES = ["A lamp"] * 10 + ["B lamp"] * 10 + ["C compass"] * 10
ALL_TOKENS = [f"{face} {space}" for face, space in zip(FACES, f"{RED_RIM} {OTHER_RIM}".split(), strict=True)]


@pytest.mark.parametrize("path", sorted(CASES.glob("*.txt")), ids=lambda path: path.stem)
def test_the_worked_cases(path):
    expected = json.loads(path.with_suffix(".json").read_text())
    assert summarize(read_file(path)) == {"game": "steinreich", **expected}


def test_the_cases_include_a_shared_win_and_a_tie_that_amethysts_break():
    shared, tie = (read_file(CASES / f"{name}.txt").result() for name in ("shared-win", "tie-on-points"))
    assert (shared.scores, shared.winners, tie.scores, tie.winners) == ([38, 38], [0, 1], [37, 37], [1])


@pytest.mark.parametrize(
    ("turns", "reason"),
    [
        (["A lamp j1", "B pickaxe j1"], "j1 already holds a lamp"),
        (["A lamp j2"], "j2 is a square of a cave, not a rim space"),
        (["A lamp a1"], "a1 is bare rock, not a rim space"),
        (["A lamp p1"], "p1 is off the mat"),
        (["A lamp j14"], "j14 is off the mat"),
        (["A lamp j0"], "j0 is off the mat"),
        (["A pickaxe j1"], "token A has no pickaxe: it shows a compass or a lamp"),
        (["B compass j1"], "token B has no compass"),
        (["C lamp j1"], "token C has no lamp"),
        ([*ALL_TOKENS[:10], "A compass j1"], "seat 0 has no A token left"),
        ([*ALL_TOKENS, "A compass d1"], "seat 0 has no tokens left and must place the companion"),
        ([*ALL_TOKENS, "companion k5", "companion k6", "A lamp d1"], "the game is over"),
        (["A lamp j1 B lamp d1"], "a turn places exactly one piece"),
        (["A lamp j1 companion k5"], "a turn places exactly one piece"),
        (["companion k5 A lamp j1"], "a turn places exactly one piece"),
        (["companion j2"], "j2 holds a red beryl; a companion needs an empty square or a 1-point gem"),
        (["companion j3"], "j3 holds a geode"),
        (["companion d2"], "the companion must start in the blue cave, and d2 is green"),
        (["companion j1"], "j1 is a rim space, not a square of a cave"),
        (["companion k5", "companion k5"], "the other companion stands on k5"),
        ([*DOWN, "companion k6"], "seat 0's companion is already placed, on k5"),
        (["descend d2 A lamp j1"], "seat 0's companion cannot descend: it has not been placed yet"),
        (["companion k5 descend d2"], "a descent comes before the placement"),
        ([*DOWN, "A lamp j1 descend d2"], "a descent comes before the placement"),
        ([*DOWN, "descend d2"], "a turn must place a token or the companion"),
        ([*DOWN, "descend d2 companion k6"], "already placed"),
        ([*DOWN, "descend k6 A lamp j1"], "must descend one level, to the green cave, and k6 is blue"),
        ([*DOWN, "descend d8 A lamp j1"], "must descend one level, to the green cave, and d8 is red"),
        ([*DOWN, "descend d4 A lamp j1"], "d4 holds an opal; a companion needs an empty square or a rock crystal"),
        ([*IN_RED[:6], "descend k5 A lamp n7"], "to the red cave, and k5 is blue"),
        ([*IN_RED[:6], "descend d3 A lamp n7"], "to the red cave, and d3 is green"),
        ([*IN_RED, "descend d2 A lamp n7"], "the companion is in the red cave and can go no deeper"),
        ([*DOWN, "descend d2 descend d8 A lamp j1"], "a companion descends only once a turn"),
        (["companion k5", "companion k6", "descend d2 A lamp j1", "descend d2 A lamp o6"], "other companion stands"),
        (["A lamp j1 leave j2"], "j2 could not be collected"),
        (["companion k5 leave k5"], "there is nothing to leave on k5"),
        (["A lamp j1", "A compass i2", "B pickaxe k2 leave j2 j2"], "j2 is left twice"),
        (["leave j2"], "a turn must place a token or the companion before 'leave'"),
        (["A lamp j1 leave"], "the line ends where a square should follow"),
        (["A lamp"], "the line ends where a rim space should follow"),
        (["A lamp 1j"], "expected a rim space, as a column letter and a row number, not '1j'"),
        (["A lmap j1"], "unknown tool 'lmap'; did you mean 'lamp'?"),
        (["lamp j1"], "say which token shows the lamp: A or B"),
        (["compnion k5"], "did you mean 'companion'?"),
        (["A lamp j1 j2"], "unexpected 'j2'"),
        (["first: A lamp j1"], "unknown header 'first'"),
        (["seed: 4", "blue bag: 4"], "'blue bag:' was already given on line 3"),
    ],
)
def test_what_the_rules_forbid_is_refused_on_its_line(turns, reason):
    with pytest.raises(RecordError) as refusal:
        play(*turns, **TILES)
    assert str(refusal.value).startswith(f"record:{HEADER_LINES + len(turns)}: ")
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("blue cave: 777", "blue cave: 77", ":2: the blue cave has 41 squares, but the line gives 40 tiles"),
        ("blue cave: 777", "blue cave: 775", "8 emerald ('5') instead of 7 and 2 beryl ('7') instead of 3"),
        ("red cave: 77", "red cave: 7x", ":6: 'x' is no tile"),
        ("deep 10 12", "deep 10 10", ":7: the red bag must hold 10 12 deep, in any order"),
        ("deep 10 12", "deep 10", ":7: the red bag must hold"),
        ("deep 10 12", "depe 10 12", ":7: 'depe' is no amethyst"),
        ("red bag: deep 10 12", "", "the 'red bag:' line is missing"),
        ("red bag:", "red bag", ":7: a colon is missing after 'red bag'"),
        ("red bag:", "red bga:", ":7: unknown header 'red bga'; did you mean 'red bag'?"),
        ("game: steinreich", "game: steinreich\nseed: 1", "either 'seed:' or the six lines"),
        ("game: steinreich", "game: steinreich\nedition: mine.toml", "for a file, use --edition"),
        ("game: steinreich", f"game: steinreich\nedition: {EDITION[:-1].hex()}", ":2: the edition is cut short"),
    ],
)
def test_a_faulty_deal_is_refused(old, new, reason):
    with pytest.raises(RecordError) as refusal:
        read_record(record().replace(old, new))
    assert reason in str(refusal.value)


def test_commas_and_spaced_out_tiles_read_alike():
    turns = ["A compass j1", "A lamp j11", "B pickaxe i2 leave j2", "B pickaxe h3 leave j2 j3"]
    typed = record(*turns).replace("j2 j3", "j3, j2").replace("deep 10 12", "deep, 10,12").replace("777", "7 7 7 ")
    assert read_record(typed).to_bytes() == play(*turns).to_bytes()


def test_a_records_own_edition_goes_before_the_one_given():
    text = "game: steinreich\nseed: 1\n"
    assert read_record(text, edition=ODD_EDITION).options == ODD_EDITION
    assert read_record(f"{text}edition: {EDITION.hex()}", edition=ODD_EDITION).options == EDITION


def test_the_example_in_the_docs_is_legal():
    page = (SAMPLES.parents[1] / "docs" / "records.md").read_text(encoding="utf-8")
    assert read_record(page.split("## Steinreich's notation")[1].split("```")[1]).turns == 6
