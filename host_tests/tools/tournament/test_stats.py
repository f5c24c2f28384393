import pytest

from steinreich.tools.tournament.__main__ import main
from steinreich.tools.tournament.stats import Rate, report, scaled, wilson


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0.0, 0.1611), (20, 20, 0.8389, 1.0), (81, 263, 0.2553, 0.3662)],
)
def test_wilson_interval(wins, games, low, high):
    assert wilson(wins, games) == pytest.approx((low, high), abs=1e-4)


@pytest.mark.parametrize(("wins", "games"), [(0, 0), (3, 2), (-1, 2)])
def test_impossible_rates_are_refused(wins, games):
    with pytest.raises(ValueError, match="not a win rate"):
        wilson(wins, games)


def test_scaled_matches_have_whole_pairs():
    assert [scaled(30, scale) for scale in (1, 0.1, 0.001, 2)] == [30, 4, 2, 60]


def test_report_tells_a_miss(capsys):
    assert report("a", Rate(7, 10), 0.7)
    assert not report("b", Rate(6, 10), 0.7)
    first, second = capsys.readouterr().out.splitlines()
    assert "70.0% (7 of 10; 95% interval 39.7% to 89.2%)" in first
    assert second.endswith("MISSED")


@pytest.mark.parametrize(
    ("argv", "cause"), [(["chess"], "no game"), (["--scale", "0"], "above 0"), (["--seed=-1"], "from 0")]
)
def test_bad_arguments_name_the_cause(argv, cause, capsys):
    with pytest.raises(SystemExit):
        main(argv)
    assert cause in capsys.readouterr().err
