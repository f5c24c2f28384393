import pytest

from games.steinreich import helpers as games
from steinreich.core.game import Newer
from steinreich.core.match import Match, Seat
from steinreich.core.match_layout import LOG_CUT
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich.rules import Game


def played(turns):
    match = Match(games.new(3), seed_from_number(3), [Seat(1), Seat(0, 2)], 1)
    for action in games.actions(3, turns):
        match.apply(action)
    return match


def test_a_match_comes_back_whole_and_its_log_leads_to_its_state():
    match = Match.from_bytes(played(20).to_bytes(), Game)
    assert match.flags == 1 and [vars(seat) for seat in match.seats] == [vars(seat) for seat in played(0).seats]
    assert list(match.actions()) == games.actions(3, 20)
    assert match.game.to_bytes() == games.after(3, 20).to_bytes()
    assert match.restarted().to_bytes() == played(0).to_bytes()


def test_a_refused_action_is_not_logged():
    match = played(2)
    with pytest.raises(ValueError):
        match.apply(0)
    assert match.to_bytes() == played(2).to_bytes()


def test_a_later_format_and_a_short_one_are_told_apart():
    data = played(0).to_bytes()
    with pytest.raises(Newer):
        Match.from_bytes(b"\x03" + data[1:], Game)
    for size in range(len(data)):
        with pytest.raises(ValueError, match="size"):
            Match.from_bytes(data[:size], Game)


def test_an_endless_game_stops_its_log_and_says_so():
    class Endless:
        def apply(self, action):
            pass

    match = Match(Endless(), bytes(16), [])
    for _ in range(3000):
        match.apply(32767)
    assert match.flags == LOG_CUT and list(match.actions()) == [32767] * 600
