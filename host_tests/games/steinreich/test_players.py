import pytest

from games.steinreich.bot_helpers import dawdling, dice, games, played
from steinreich.core.steinreich.layout import COLLECT, PLACED
from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich import players, tournament
from steinreich.tools.games.steinreich.players import roll_out, yardstick
from steinreich.tools.games.steinreich.speed import measure
from steinreich.tools.tournament.__main__ import main
from steinreich.tools.tournament.runtime import on_micropython


def turns(view):
    for action in view.possible():
        after = played(view, [action])
        yield from [played(after, [COLLECT])] if after.step() == PLACED else turns(after)


def gain(before, after):
    def points(view):
        return view.open_score(before.seat) + sum((5, 10, 13)[cave - 1] for cave, _ in view.amethysts(before.seat))

    return points(after) - points(before) - 2 * bool(after.latest().origin)


def less_the_reply(before, after):
    return gain(before, after) - max((gain(after, end) for end in turns(after)), default=0)


def test_greedy_takes_the_most_points_now():
    for game in dawdling(13)[1:32:3]:
        view = game.view(game.seat)
        assert gain(view, played(view, yardstick(view, 1, dice()))) == max(gain(view, end) for end in turns(view))


def test_two_ply_takes_the_most_less_the_best_reply():
    view = games(1, players=("easy", "easy"))[27].view(1)
    best = max(less_the_reply(view, end) for end in turns(view))
    assert less_the_reply(view, played(view, yardstick(view, 2, dice()))) == best
    assert less_the_reply(view, played(view, yardstick(view, 1, dice()))) < best


def test_roll_outs_are_seeded_and_go_either_way():
    state = games(0)[0].to_bytes().hex()
    winners = [roll_out(state, seed) for seed in range(10)]
    assert [0] in winners and [1] in winners
    assert winners[:3] == [roll_out(state, seed) for seed in range(3)]


def test_a_match_swaps_seats_and_counts_no_shared_win():
    seen = []

    def call(_, players, deal):
        seen.append((*players, deal))
        return [[0] if deal == 7 else [0, 1]]

    assert tournament.match(call, "a", "b", 4, 7).wins == 1
    assert seen == [("a", "b", 7), ("b", "a", 7), ("a", "b", 8), ("b", "a", 8)]


def test_bytecode_does_the_same_work_as_viper():
    viper, bytecode = (measure(viper=viper, every=30, repeats=1) for viper in (True, False))
    assert [(effort.turn, effort.nodes) for effort in viper] == [(effort.turn, effort.nodes) for effort in bytecode]
    assert [effort.exact for effort in viper] == [False, True]


def test_a_failure_on_micropython_is_reported():
    with on_micropython(players) as call, pytest.raises(UserError, match="KeyError: nobody"):
        call("play", ["nobody", "easy"], 0)


def test_a_missing_open_spiel_is_named(monkeypatch, capsys):
    monkeypatch.setattr(tournament, "find_spec", lambda name: None)
    assert main(["steinreich"]) == 1
    assert "pip install open-spiel" in capsys.readouterr().err
