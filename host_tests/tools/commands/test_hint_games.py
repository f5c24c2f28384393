"""`steinreich hint` for the games other than Steinreich, which has tests of its own."""

from pathlib import Path

import pytest

from steinreich.core import games
from steinreich.tools import records
from steinreich.tools.cli import main
from steinreich.tools.records.default_notation import DefaultNotation

STARTS = {
    "amethyst": "game: amethyst\nplayers: 3\nrounds: 1\nseed: 2\n",
    "labyrinth": "game: labyrinth\nplayers: 2\nvariant: glow\ncards each: 2\nseed: 1\n",
    "cleocatra": "game: cleocatra\nplayers: 2\nrules: advanced\nseed: 1\n",
}


@pytest.fixture
def hint(tmp_path, capsys):
    def hint(record, level="normal"):
        path = Path(tmp_path, "game.txt")
        path.write_text(record)
        status = main(["hint", "--level", level, str(path)])
        printed = capsys.readouterr()
        assert (status, bool(printed.out)) == ((1, False) if printed.err else (0, True))
        return printed.out or printed.err

    return hint


@pytest.mark.parametrize("game_id", STARTS)
def test_hints_make_a_whole_game_from_the_deciding_seat_s_views_and_then_stop(hint, game_id, monkeypatch):
    think, views = games.bot(game_id).think, []
    monkeypatch.setattr(games.bot(game_id), "think", lambda view, *rest: (views.append(view), think(view, *rest))[1])
    record = STARTS[game_id]
    while not (line := hint(record)).startswith("steinreich:"):
        assert line.count("\n") == 1 and "#" not in line
        record += line
    assert "game.txt: the game is over" in line
    assert records.read_record(record).result()
    assert {(type(view).__name__, view.viewer == view.seat) for view in views} == {("View", True)}


@pytest.mark.parametrize("game_id", STARTS)
def test_a_rung_is_refused_where_there_is_no_ladder(hint, game_id):
    assert f"game.txt: {game_id} has no level 2; choose easy, normal or hard" in hint(STARTS[game_id], "2")


def test_a_labyrinth_hint_follows_the_top_card_and_no_other(hint):
    start = "game: labyrinth\nplayers: 2\nseed: 1\ncards each: 2\ncards 0: {} {}\ncards 1: {} {}"
    line = hint(start.format("owl", "key", "bat", "ring"), "hard")
    assert line == hint(start.format("owl", "cat", "tree", "bell"), "hard")
    assert line != hint(start.format("anchor", "key", "bat", "ring"), "hard")


def test_a_cleocatra_hint_sees_no_tile_before_it_is_drawn(hint):
    start = "game: cleocatra\nplayers: 2\npile: blue blue {}\nlay\nlay right of blue1\n"
    line = hint(start.format("orange gold green pink pink orange green pink"))
    assert line.startswith("explore")
    assert line == hint(start.format("orange pink green orange pink pink green gold"))
    assert hint(start.format("pink green orange pink pink green gold orange")).startswith("explore")


def test_an_amethyst_hint_goes_past_the_unmasking_only_into_a_round_that_is_dealt(hint):
    record = "game: amethyst\nplayers: 3\nseed: 2\n"
    game = records.read_record(record)
    while not game.round:
        record += f"discard {records.summarize(game)['hands'][game.seat][0]}\n"
        game = records.read_record(record)
    assert hint(record + "unmasking") == hint(record)
    assert records.read_record(f"{record}unmasking\n{hint(record)}").turns == game.turns + 1
    deal = records.notation("amethyst").write(3, b"", (2).to_bytes(16, "little"), [])
    assert "'saboteurs 2:' line is missing" in hint(deal + record.partition("seed: 2\n")[2] + "unmasking")


def test_the_default_notation_asks_until_the_turn_is_over():
    game = records.read_record(STARTS["labyrinth"])
    assert DefaultNotation("labyrinth").next_line(game, lambda: game.legal()[:1]) == "play 0 48"
