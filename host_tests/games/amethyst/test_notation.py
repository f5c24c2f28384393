import re
from pathlib import Path

import pytest

from steinreich.tools import records
from steinreich.tools.games.amethyst import notation

DEAL = """game: amethyst
players: 3
saboteurs 1: 2
goals 1: stone-ne treasure stone-nw
deck 1: ew ew nesw map break-pick rockfall ew nesw nesw repair-pick-lamp break-lamp ne nesw dead-ew break-pick ns map ns
"""
FOUND = "ew 1,0\new 2,0\nnesw 3,0\new 4,0\nnesw 5,0\ndiscard ns\nnesw 6,0\nnesw 7,0\n"


def test_the_example_in_the_manual_plays_as_described():
    manual = (Path(__file__).parents[3] / "docs/games/amethyst.md").read_text(encoding="utf-8")
    game = records.read_record(re.search(r"```\n(game: amethyst.*?)```", manual, re.DOTALL)[1])
    assert (game.result().scores, game.result().winners) == ([1, 3, 0], [1])


def test_sides_tools_and_places_read_as_people_write_them():
    plain = records.read_record(DEAL + "ew 1,0\nbreak-lamp 1\nbreak-pick 1\nmap upper\nrepair-pick-lamp 1 lamp")
    loose = records.read_record(
        DEAL + "WE ( +1, 0 )\nlamp-break 1\nbreak-pick 1 pick\nMap Upper\nrepair-lamp-pick 1 lamp"
    )
    assert loose.to_bytes() == plain.to_bytes()
    assert records.summarize(plain)["broken"] == [[], ["pick"], []]


def test_the_picture_tells_the_joined_tunnel_from_the_rest():
    game = records.read_record(DEAL + "ew 1,0\new 2,0\ndead-ew 3,0\nrockfall 1,0\n")
    assert "  0 ━S━ . ────x─ .  .  .  .  ?" in notation.describe(game)


@pytest.mark.parametrize(
    ("turns", "reason"),
    [
        ("ew 2,0", "no unbroken tunnel from the start leads to 2,0"),
        ("ew 900,0", "no tunnel reaches 900,0"),
        ("ew 0,0", "0,0 already holds a card"),
        ("ew 0,1", "ew does not fit on 0,1: it walls off the tunnel to the south"),
        ("ew 1,0\nnesw 0,1\nnesw 1,1", "it runs into a wall to the south"),
        ("ew east", "expected a place such as 2,-1"),
        ("ns 0,1", "seat 0 holds no ns (a card turns by 180 degrees only)"),
        ("rokfall 1,0", "did you mean 'rockfall'?"),
        ("rockfall 0,0", "cannot remove the start"),
        ("rockfall 8,2", "cannot remove a goal"),
        ("rockfall 1,0", "there is no card on 1,0"),
        ("map left", "expected upper, middle or lower"),
        ("break-pick 3", "the seat must be a whole number from 0 to 2"),
        ("break-pick", "takes a seat's number"),
        ("break-pick 1\new 1,0", "seat 1 cannot dig with a broken pick"),
        ("break-pick 1\ndiscard ew\nbreak-pick 1", "seat 1's pick is already broken"),
        ("discard ew\nrepair-pick-lamp 0", "seat 0 has no broken pick or lamp"),
        ("discard ew\nrepair-pick-lamp 0 cart", "is for the pick or lamp, not 'cart'"),
        ("break-pick 0\nbreak-lamp 0\ndiscard ns\ndiscard ew\nrepair-pick-lamp 0", "mends one tool"),
        ("pass", "write 'discard CARD'"),
        ("discard", "takes one card"),
        ("keep 1", "no amethyst cards are on offer"),
        ("unmasking", "only when a round has just ended"),
        ("gems: 1 1 1\n" + FOUND + "keep 2", "no 2 is on offer"),
        ("gems: 1 1 1\n" + FOUND + "map upper", "seat 1 picks a card"),
        ("rounds: 1\ngems: 1\n" + FOUND + "keep 1\n" * 3 + "keep 1", "the game is over"),
        ("gems: 1 3", "an amethyst card must be a whole number from 1 to 2"),
        ("deck 2: ew ew ew ew", "the box has 3 of 'ew', but the line gives 4"),
        ("goals 2: treasure treasure stone-ne", "each once"),
        ("saboteurs 2: 0 1", "3 players have 1 saboteur"),
        ("rounds: 2", "expected 3 or 1"),
    ],
)
def test_a_bad_line_is_refused_with_its_number_and_the_reason(turns, reason):
    text = DEAL + turns
    with pytest.raises(records.RecordError) as refusal:
        records.read_record(text, "game.txt")
    assert str(refusal.value).startswith(f"game.txt:{len(text.splitlines())}: ")
    assert reason in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("game: amethyst\nplayers: 3", "the deal is missing"),
        ("game: amethyst\nseed: 1", "'players:'"),
        (DEAL + FOUND + "keep 1", "'gems:'"),
        (DEAL + "gems: 1\n" + FOUND + "keep 1\n" * 3 + "discard map", "'saboteurs 2:'"),
    ],
)
def test_no_part_of_a_deal_is_made_up(text, missing):
    with pytest.raises(records.RecordError, match=missing):
        records.read_record(text)
