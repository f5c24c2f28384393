"""What a name may be, and how a match stores it."""

from functools import cache

import pytest

from games.steinreich import helpers as games
from steinreich.core.games import GAME_IDS, facts, rules
from steinreich.core.match import Match, Seat
from steinreich.core.names import ACCENTED, fits, in_order, is_name, name_as_text, name_from_text
from steinreich.core.steinreich.rules import Game
from steinreich.tools.assets import fonts
from support.players import KEYS, WIDEST

NOT_NAMES = [
    b"A\nB",
    b"A\rgame: x",
    b"\x1b[2J",
    b"a: b",
    b"A#",
    b"A,B",
    b"\x01",
    b"\x87",
    b"\x9e",
    b"i" * 11,
]


def named(name):
    seats = [Seat(0), Seat(1, 9)]
    seats[0].player, seats[0].name = 70_000, name
    return Match(games.after(0, 3), bytes(16), seats)


def test_the_stored_codes_never_change_and_are_those_of_every_font():
    assert name_from_text("Aä-ÄÑ ß") == b"A\x94-\x8b\x93 \x9d"
    assert fonts.encode(ACCENTED, fonts.alphabet("¡·¿×")) == name_from_text(ACCENTED)
    assert name_as_text(name_from_text(KEYS + ACCENTED)) == KEYS + ACCENTED


@pytest.mark.parametrize("text", ["Maximilian", "Alejandro", "Sebastian", "Magdalena", "Ann-Sofie", "José Luis"])
def test_long_everyday_names_are_allowed(text):
    assert is_name(name_from_text(text))


def test_accents_do_not_send_a_name_to_the_end_of_the_list():
    names = ["Ana", "Ángel", "Bo", "Íñigo", "Zoe"]
    assert sorted(names[::-1], key=lambda text: in_order(name_from_text(text))) == names


@pytest.mark.parametrize("font", ["tiny", "text", "text-bold", "heading"])
def test_no_name_that_can_be_entered_is_wider_than_those_that_the_screens_are_tested_with(font):
    glyphs = fonts._load(font)[1]

    def width(text):
        return sum(len(glyphs[letter]) + 1 for letter in text)

    @cache
    def most_after(stand_in, starts_word):
        """`stand_in` takes up as much of a name's room as the letters so far."""
        found = 0
        for key in KEYS:
            letter = key.upper() if starts_word and key != "ß" else key
            like = "i" if fits(letter * 10) else "o" if fits(letter * 8) else "m"
            if fits(stand_in + like):
                found = max(found, width(letter) + most_after("".join(sorted(stand_in + like)), key in "- "))
        return found

    assert all(fits(text) for text in WIDEST)
    assert most_after("", True) == max(map(width, WIDEST))


def test_a_save_may_hold_exactly_the_letters_of_names():
    for code in range(256):
        name = bytes((65, code, 65))
        assert bool(Match.from_bytes(named(name).to_bytes(), Game).seats[0].name) == is_name(name)


def test_a_match_keeps_its_names_and_its_serial_through_a_save_and_a_restart():
    match = named(name_from_text("Jürgen"))
    match.serial = 0xABCDEF
    again = Match.from_bytes(match.to_bytes(), Game).restarted()
    assert [(seat.player, name_as_text(seat.name), seat.level) for seat in again.seats] == [
        (70_000, "Jürgen", -1),
        (0, "", 9),
    ]
    assert again.serial == 0xABCDEF


@pytest.mark.parametrize("name", NOT_NAMES)
def test_a_stored_name_that_is_no_name_is_dropped_and_the_game_is_kept(name):
    match = Match.from_bytes(named(name).to_bytes(), Game)
    assert (match.seats[0].player, match.seats[0].name, match.game.turns) == (0, b"", 3)


@pytest.mark.parametrize("game_id", GAME_IDS[1:])
def test_only_a_game_with_a_ladder_has_its_levels(game_id):
    count = facts(game_id).fewest_seats
    match = Match(rules(game_id)(count, b"", bytes(16)), bytes(16), [Seat(seat) for seat in range(count)])
    match.seats[1].level = 3
    with pytest.raises(ValueError, match="players"):
        Match.from_bytes(match.to_bytes(), rules(game_id))
