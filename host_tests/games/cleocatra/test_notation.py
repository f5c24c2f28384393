import re
from pathlib import Path

import pytest

from games.cleocatra.cases import SETUPS, choose
from games.cleocatra.helpers import table
from steinreich.core.cleocatra.rules import Game
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools.games.cleocatra import notation as cleocatra
from steinreich.tools.records import RecordError, read_file, read_record, summarize
from steinreich.tools.records.reader import Line

DOC = Path(__file__).parents[3] / "docs" / "games" / "cleocatra.md"
PILE = "pile: blue pink orange gold green pink blue orange green pink"
HEAD = f"game: cleocatra\nplayers: 2\n{PILE}\n"
OPENING = HEAD + "lay\nlay right of blue1\nexplore left of blue1, dispatch\nteam up blue1, rescue blue1\n"


def play_line(game, text):
    cleocatra._Turn(game, Line("game.txt", 9, text)).play()
    return game


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_a_written_game_reads_back_the_same(seats, options):
    for number in range(4):
        seed = seed_from_number(number)
        game, rng, actions = Game(seats, options, seed), Rng(seed), []
        while game.legal():
            actions.append(choose(game, rng))
            game.apply(actions[-1])
        assert read_record(cleocatra.write(seats, options, seed, actions)).to_bytes() == game.to_bytes()
        assert read_record(cleocatra.write(seats, options, seed, actions[:-1])).turns == game.turns - 1


def test_the_manuals_example_scores_as_it_says():
    example = re.search(r"```\n(game: cleocatra.*?)```", DOC.read_text(encoding="utf-8"), re.DOTALL)[1]
    stated = re.findall(r"# (\d+) to (\d+)", example)[-1]
    assert read_record(example).scores == [int(points) for points in stated]


def test_summary_and_picture():
    game = read_record(OPENING)
    assert summarize(game) == {
        "game": "cleocatra",
        "over": False,
        "turns": 4,
        "rules": "basic",
        "points": [0, 4],
        "rescuers": [["blue1", "orange1"], []],
        "inspectors": ["blue1"],
        "neighbours": {"blue1": ["pink1", "orange1"], "pink1": ["blue1"], "orange1": ["blue1"]},
    }
    assert cleocatra.describe(game)[:2] == ["\\orange1/  /blue1\\   \\pink1/", "    0        0 !"]


def test_a_record_as_people_type_it(tmp_path):
    typed = (
        "\ufeffGame : Cleocatra\r\nPLAYERS:2\r\n" + PILE.title().replace(" ", ",  ").replace(":,", ":") + "\r\n\r\n"
        "  Lay  # first\r\nlay\tright Blue\r\nExplore to left of blue 1; then Dispatch to orange\r\n"
        "Team-up on blue1 and rescue from BLUE1"
    )
    (tmp_path / "game.txt").write_bytes(typed.encode())
    assert read_file(tmp_path / "game.txt").to_bytes() == read_record(OPENING).to_bytes()


def test_a_seed_stands_for_the_pile():
    game = read_record("game: cleocatra\nplayers: 3\nfirst: 2\nrules: advanced\nseed: 7")
    assert game.to_bytes() == Game(3, b"\2\1", seed_from_number(7)).to_bytes()


def test_a_rescue_counts_the_better_twin_unless_told_otherwise():
    assert play_line(table(". O B0 O0"), "rescue blue1").scores[0] == 3
    assert play_line(table(". O B0 O0"), "rescue blue1 counting orange1").scores[0] == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("game: cleocatra\nseed: 1", "2: the 'players:' line is missing"),
        ("game: cleocatra\nplayers: 5\nseed: 1", "2: 'players' must be a whole number from 2 to 4"),
        ("game: cleocatra\nplayers: 2", "2: the deal is missing"),
        ("game: cleocatra\nplayers: 2\nseed 4", "3: a colon is missing after 'seed'"),
        ("game: cleocatra\nplayers: 2\npile: blue", "3: the pile for 2 players must hold 2 blue, 2 orange"),
        ("game: cleocatra\nplayers: 2\npile: bleu", "3: unknown colour 'bleu'; did you mean 'blue'?"),
        (HEAD + "seed: 1", "3: give either 'seed:' or 'pile:'"),
        (HEAD + "first: 2", "4: 'first' must be a whole number from 0 to 1"),
        (HEAD + "explore", "4: seat 0 must first lay a tile"),
        (HEAD + "lay, dispatch", "4: unexpected 'dispatch': a set-up turn is one 'lay'"),
        (HEAD + "lay\nlay", "5: the line ends where a place"),
        (HEAD + "lay\nlay above blue1", "5: blue1 points up, so its sides are left, right and below"),
    ],
)
def test_bad_headers_and_set_ups(text, message):
    with pytest.raises(RecordError, match=re.escape("record:" + message)):
        read_record(text)


BASIC = [
    ("B0 G1", "explor left of blue1", "did you mean 'explore'?"),
    ("B0 G1", "explore lft of blue1", "did you mean 'left'?"),
    ("B0 G1", "team up grene1", "did you mean 'green1'?"),
    ("B0 G1", "team up pink1", "'pink1' is not on the table, which holds blue1 and green1"),
    ("B0 G1 G", "team up green", "say which green tile: green1 or green2"),
    ("B0 G1", "and", "the line holds no action"),
    ("B0 G1", "lay left of blue1", "'lay' is for the set-up"),
    ("B0 G1", "explore right of blue1", "green1 already lies there"),
    ("B0 G1", "explore left of blue1", "the turn needs a second action"),
    ("B0 G1", "team up green1, explore left of blue1", "a tile action can only be a turn's first action"),
    ("B0 G1 P", "team up green1, team up pink1, rescue pink1", "a turn has only two actions"),
    ("B0 G1", "rescue blue1, team up green1", "a Rescue ends the turn"),
    ("B0 G1", "search green1 left of blue1", "green1 cannot move with a piece on it"),
    ("B0 G P1", "search green1 left of blue1", "moving green1 would split the layout"),
    (". G0 B P1/. . O", "search blue1 left of green1", "it has three neighbours"),
    ("B0 G1 P", "search pink1 right of green1", "pink1 must move to another place"),
    ("B0 G1 P", "search pink1 right of pink1", "does not touch the rest of the layout"),
    ("B0 G1", "dispatch", "only to the tile that was laid or moved in this turn"),
    ("B0 G1 P", "team up pink1", "pink1 is not next to a tile of seat 0"),
    ("B0 G12", "team up green1", "green1 already holds two rescuers"),
    ("B0 G0", "team up green1", "seat 0 already has a rescuer on green1"),
    ("B0 G0 P0 O", "team up orange1", "seat 0 has no rescuer left"),
    ("O1 B0! G0! P! Y1", "team up pink1", "no second action could follow"),
    ("B0 G1", "rescue green1", "seat 0 has no rescuer on green1"),
    ("B0! G1", "rescue blue1", "an inspector stands there"),
    ("B0 G1", "rescue blue1 counting green1", "'counting' chooses between neighbours of one colour"),
    ("B0 G1", "rescue blue1, fetch green1", "'fetch' follows only a Rescue for which there is no spare"),
    ("B0 G! P! O!", "rescue blue1", "'fetch' one from green1, pink1 or orange1"),
    ("B0 G! P! O!", "rescue blue1, fetch blue1", "blue1 has no inspector that could be fetched"),
    ("P0 G1", "rescue pink1, inspect green1", "'inspect' follows only a Rescue from the Princess"),
    ("B0 G1", "drop green1", "'drop' is only for a player who has no legal turn"),
    ("B0 G1", "pass", "seat 0 may not pass"),
    ("B0 G1", "herd blue1 to green1", "'herd' belongs to the advanced rules"),
    ("B0 G1", "extra team up green1", "nobody has an extra action now"),
]
ADVANCED = [
    ("B0 G1 P", "herd blue1 to pink1", "pink1 is not next to blue1"),
    ("B0 G1", "swap blue1 with seat 1 on green1", "a swap starts from an orange Bastet tile"),
    ("O0 G1", "swap orange1 with green1", "expected a seat from 'seat 0' to 'seat 2'"),
    ("O0 G1", "swap orange1 with seat 2 on green1", "seat 2 has no rescuer on green1"),
    ("O01 G1", "swap orange1 with seat 1 on orange1", "on a different tile"),
    ("O01 G1", "swap orange1 with seat 1 on green1", "seat 1 already has a rescuer on orange1"),
    ("O0 G1", "swap orange1 with seat 1 on green1, dispatch", "laid or moved in this turn"),
    ("P0 G1 B", "rescue pink1, inspect green1", "the Princess places two inspectors"),
    ("P0 G1 B", "rescue pink1, inspect green1 and green1", "green1 already has an inspector"),
]


@pytest.mark.parametrize(
    ("rows", "text", "message", "advanced"), [(*case, False) for case in BASIC] + [(*case, True) for case in ADVANCED]
)
def test_each_refusal_says_why(rows, text, message, advanced):
    with pytest.raises(RecordError, match="game.txt:9: .*" + re.escape(message)):
        play_line(table(*rows.split("/"), seats=3, advanced=advanced, pile="Y"), text)


def test_refusals_that_depend_on_earlier_turns():
    with pytest.raises(RecordError, match="the pile is empty"):
        play_line(table("B0 G1"), "explore left of blue1")
    game = play_line(table("Y0 G1", advanced=True, scores=[5, 0]), "rescue gold")
    with pytest.raises(RecordError, match="gives seat 1 an extra action now"):
        play_line(game, "team up gold")
    with pytest.raises(RecordError, match="an extra action is a single action"):
        play_line(game, "extra team up gold, rescue green1")
    game = play_line(table("B0 G1", scores=[0, 22], seat=1), "rescue green1")
    with pytest.raises(RecordError, match="the game is over"):
        play_line(game, "pass")


def test_a_stuck_players_lines():
    assert play_line(table("B1 G1"), "drop blue1, rescue blue1").scores[0] == 2
    assert play_line(table("B0! G0! P0! O1"), "pass").seat == 1
