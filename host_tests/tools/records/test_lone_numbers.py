"""A line that holds only a number is a turn, except where it has always been an empty item of a list."""

import pytest

from steinreich.tools.records import RecordError, read_record
from steinreich.tools.records.reader import Record


@pytest.mark.parametrize("line", ["3", "3.", " 3. ", "3\t", "3\t# a remark", "3.\r", "1. 3", "1) 3.", "- 3", "1\t3"])
def test_a_further_game_gets_the_number_as_a_turn(line):
    record = Record(f"{line}\ngame: sticks\n{line}\n•\n4)")
    assert [(turn.number, turn.text) for turn in record.turns] == [(1, "3"), (3, "3")]


@pytest.mark.parametrize("game_id", ["steinreich", "amethyst", "labyrinth", "cleocatra"])
def test_a_game_of_words_passes_over_an_empty_item_and_refuses_a_number(game_id):
    start = f"game: {game_id}\nplayers: {3 if game_id == 'amethyst' else 2}\nseed: 1\n"
    assert read_record(start + "99.\n3\t").to_bytes() == read_record(start).to_bytes()
    with pytest.raises(RecordError, match="record:4: "):
        read_record(start + "3")
