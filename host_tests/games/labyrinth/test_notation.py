import re
from pathlib import Path

import pytest

from steinreich.core.game import EASY
from steinreich.core.labyrinth.layout import BASIC, CHILDREN, GLOW
from steinreich.core.labyrinth.rules import Game
from steinreich.core.rng import seed_from_number
from steinreich.tools.device.matches import play
from steinreich.tools.games.labyrinth import notation
from steinreich.tools.records import RecordError, read_file, read_record, summarize

MANUAL = Path(__file__).parents[3] / "docs/games/labyrinth.md"
DEAL = """game: labyrinth
players: 4
row 1: * EW * NS * ES *
row 2: NES+owl EW EW NS NE+ghost NS ES
row 3: * ESW+bat * NSW+spider * NE *
row 4: NS NEW+fish NES+snake NES+cat ES+mushroom SW+butterfly NS
row 5: * NW+snail * NE+tree * SW+cherries *
row 6: NS NS NS EW EW NE NE
row 7: * NE * SW * SW *
spare: NW
cards 0: crown key ring sword book chest
cards 1: goblet candle shield potion bell anchor
cards 2: owl bat spider fish snake cat
cards 3: ghost mushroom butterfly snail tree cherries
"""


def whole_game(variant):
    _, actions = play("labyrinth", [EASY] * 3, [0, variant], 5)
    return notation.write(3, bytes([0, variant]), seed_from_number(5), actions), actions


def test_a_spelled_out_deal():
    facts = summarize(read_record(DEAL + "a2 ES c1\ng6 NE\n"))
    assert facts["found"] == [["crown"], [], [], []]
    assert facts["cards"][0][0] == "key"
    assert (facts["pawns"], facts["forbidden"], facts["spare"]) == (["c1", "g1", "g7", "a7"], "a6", "NS")


@pytest.mark.parametrize("variant", [BASIC, CHILDREN, GLOW])
def test_a_written_game_replays_from_its_seed_or_its_spelled_out_deal(variant):
    text, actions = whole_game(variant)
    game = Game(3, bytes([0, variant]), seed_from_number(5))
    for action in actions:
        game.apply(action)
    assert summarize(game)["over"]
    for left_out in (r"seed: .*\n", r"(row \d|spare|(night )?cards \d|coins): .*\n"):
        replayed = read_record(re.sub(left_out, "", text))
        assert summarize(replayed) == summarize(game)
        assert notation.describe(replayed) == notation.describe(game)
    with pytest.raises(RecordError, match="already over"):
        read_record(text + "b1 NS")
    cut = notation.write(3, bytes([0, variant]), seed_from_number(5), actions[:5])
    assert read_record(cut).turns == 2


def test_the_coin_needs_its_own_line():
    text = whole_game(GLOW)[0].rpartition("coin ")[0]
    assert not summarize(read_record(text))["over"]
    with pytest.raises(RecordError, match="turns over a coin"):
        read_record(text + "b1 NS")
    with pytest.raises(RecordError, match="from 1 to 3"):
        read_record(text + "coin 5")
    with pytest.raises(RecordError, match="1, 3 and 5"):
        read_record(re.sub("coins: .*", "coins: 1 3 3", text))


def test_records_as_people_type_them(tmp_path):
    text = DEAL + "a2 ES c1\n"
    messy = text.upper().replace("NE ", "EN, ").replace("+", " + ").replace("\n", " \r\n\r\n\t")
    (tmp_path / "game.txt").write_text(messy, encoding="utf-8-sig", newline="")
    assert summarize(read_file(tmp_path / "game.txt")) == summarize(read_record(text))


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        ("c1 NE", ":15: there is no arrow at 'c1'"),
        ("b1 NS", ":15: the spare is a bend: it can lie as NW, NE, ES or SW, not as NS"),
        ("b1 NN", "'nn' is not a tile"),
        ("b1 NE g7", ":15: no path leads from a1 to g7"),
        ("b1 NE h1", "'h1' is not on the board"),
        ("b1 NE\nb7 NE", ":16: the spare came out at b7 on the last turn"),
        ("b1 NE d1 NE a1", "shifts the maze exactly once"),
        ("b1", "a turn is the arrow"),
        (",", "a turn is the arrow"),
        ("coin 1", "only the player who ends a glow game"),
    ],
)
def test_bad_turns(turns, message):
    with pytest.raises(RecordError, match=re.escape(message)):
        read_record(DEAL + turns)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("players: 4", "players: 5", "from 2 to 4"),
        ("players: 4", "players: 4\nvariant: glo", "did you mean 'glow'"),
        ("players: 4", "players: 4\nvariant: glow", "the maze lacks the moon"),
        ("players: 4", "players: 4\nhomes: a1 a1 g1 g7", "4 different corners"),
        ("players: 4", "players: 4\nhomes: a2", "'a2' is not a corner"),
        ("row 1: * EW", "row 1: NS EW", ":3: a1 is fixed: write ES or *"),
        ("row 1: * EW", "row 1: * *", "b1 is loose"),
        ("row 1: * EW", "row 1: *", "takes 7 tiles, not 6"),
        ("spare: NW", "", "'spare:' line is missing"),
        ("spare: NW", "spare: NW+ghost", "the ghost is already on another tile"),
        ("spare: NW", "spare: NW+crown", "the crown is already on another tile"),
        ("spare: NW", "spare: NEW", "every T-piece holds a treasure"),
        ("NES+owl", "NE+owl", "the owl lies on a T-piece"),
        ("NE+ghost", "NE+gost", "did you mean 'ghost'"),
        ("NE+ghost", "NE", "the maze lacks the ghost"),
        ("crown key", "key", "each player gets 6 cards, not 5"),
        ("crown key", "key key", "the key is dealt twice"),
        ("crown key", "moon key", "the moon is a night treasure"),
        (DEAL[27:], "", "the deal is missing"),
    ],
)
def test_bad_deals(old, new, message):
    with pytest.raises(RecordError, match=re.escape(message)):
        read_record(DEAL.replace(old, new))


def test_the_manual_s_example_is_legal():
    example = re.search(r"```text\n(game: labyrinth.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert summarize(read_record(example[1]))["found"][0] == ["crown"]
