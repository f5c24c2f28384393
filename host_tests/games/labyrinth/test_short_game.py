"""The short game, in which each seat gets fewer cards."""

import json
from pathlib import Path

import pytest

from games.labyrinth.helpers import new_game
from games.labyrinth.tour import state
from steinreich.core.labyrinth.layout import BASIC, CHILDREN, GLOW
from steinreich.core.labyrinth.rules import Game
from steinreich.tools.records import RecordError, read_record, summarize
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld

SAMPLES = Path(__file__).parents[2] / "samples" / "labyrinth"
START = "game: labyrinth\nplayers: 2\nseed: 1\n"


@pytest.mark.parametrize(("variant", "piles"), [(BASIC, [4, 0]), (CHILDREN, [4, 0]), (GLOW, [2, 2])])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_seat_gets_its_own_few_cards_in_the_same_maze(seats, variant, piles):
    game = new_game(seats, variant, cards=4)
    hands = [game.cards(seat, night) for seat in range(seats) for night in (0, 1)]
    assert list(map(len, hands)) == piles * seats
    assert len(set(b"".join(hands))) == 4 * seats
    assert game.paths == new_game(seats, variant).paths


@pytest.mark.parametrize(("seats", "variant", "cards"), [(2, BASIC, 13), (4, CHILDREN, 7), (4, GLOW, 8), (2, GLOW, 3)])
def test_a_number_of_cards_that_cannot_be_dealt_is_refused(seats, variant, cards):
    with pytest.raises(ValueError, match="number of cards"):
        new_game(seats, variant, cards=cards)


@pytest.mark.parametrize("name", ["v1-first", "v1-last", "v2-first", "v2-last"])
def test_a_save_keeps_its_version_and_is_refused_under_the_other(name):
    save = bytes.fromhex(json.loads((SAMPLES / f"{name}.json").read_text())["save"])
    assert Game.from_bytes(save).to_bytes() == save
    with pytest.raises(ValueError, match=r"size|number of cards"):
        Game.from_bytes(bytes([3 - save[0]]) + save[1:])


def test_a_record_names_the_number_of_cards():
    summary = summarize(read_record(START + "Cards each: 1\ncards 0: owl\ncards 1: key"))
    assert (summary["cards_each"], summary["cards"]) == (1, [["owl"], ["key"]])
    assert read_record(START + "cards each: 12").to_bytes() == read_record(START).to_bytes()


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("cards each: 0", "4: 'cards each' must be a whole number from 1 to 12"),
        ("cards each: few", "from 1 to 12, not 'few'"),
        ("cards each: 3\nvariant: glow", "4: half of a glow game's cards are night cards"),
        ("cards each: 1\ncards 0: owl bat\ncards 1: key", "5: each player gets 1 card, not 2"),
    ],
)
def test_a_wrong_number_in_a_record_is_named(lines, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(START + lines)


def test_the_set_up_offers_it_and_it_is_played_to_its_end():
    h = Handheld(draw=False)
    for _ in autoplay.plan(h, "labyrinth", 2, choices={0: CHILDREN, 1: 2}):
        pass
    assert (h.finished, h.errors, max(state(h).result().scores)) == (True, 0, 2)
