"""The handheld's way through a whole game, with the searches at their real size."""

from games.steinreich import helpers
from games.steinreich.bot_helpers import choose, played
from games.steinreich.coach_helpers import fair_game
from steinreich.core.game import HARD, TABLE
from steinreich.core.match import Match, Seat
from steinreich.core.match_layout import PERSON
from steinreich.core.steinreich import analysis_game
from steinreich.core.steinreich.analysis import judge
from steinreich.core.steinreich.bot_layout import POINT
from steinreich.core.steinreich.layout import COLLECT
from steinreich.core.steinreich.verdict import MOST_CHECKS, Findings
from steinreich.tools.games.steinreich import coach

DEAL = 6


def hint_for(view):
    return choose(view, HARD, view.turns)


def as_a_hint_sees(game):
    view = game.view(TABLE)
    view.viewer = view.seat
    return view


def judged(turns, deal=DEAL, levels=(PERSON, PERSON)):
    def hint(view):
        yield None
        return hint_for(view)

    match, findings = Match(helpers.new(deal), b"", [Seat(0, levels[0]), Seat(1, levels[1])]), Findings()
    for turn in turns:
        for action in turn:
            match.apply(action)
    list(analysis_game.judge_match(match, helpers.new(deal), hint, findings))
    assert len(findings.leads) == len(turns) and len(findings.checked) <= MOST_CHECKS
    return findings


def test_among_turns_that_follow_the_hint_only_a_planted_blunder_is_charged():
    game, turns, planted = helpers.new(DEAL), [], None
    while game.seat != TABLE:
        turn = hint_for(as_a_hint_sees(game))
        if planted is None and played(game, turn).open_score(game.seat) - game.open_score(game.seat) >= 10:
            planted = game.turns  # the haul is left lying for the other seat
            turn = [*turn[:-1], *map(game.square_action, played(game, turn[:-1]).ready()), COLLECT]
            better = hint_for(as_a_hint_sees(game))
        turns.append(turn)
        game = played(game, turn)
    findings = judged(turns)
    assert len(findings.checked) > 2  # so a glance alone would have charged others
    assert [(verdict.turn, verdict.best) for verdict in findings.costly] == [(planted, better)]
    assert findings.costly[0].loss > 8 * POINT


def test_no_check_is_spent_on_the_top_opponent():
    assert {turn % 2 for turn in judged(fair_game(0)[:10], 0).checked} == {0, 1}
    assert {turn % 2 for turn in judged(fair_game(0)[:10], 0, (PERSON, HARD)).checked} == {0}


def test_the_command_does_not_charge_what_its_hint_gives(monkeypatch):
    monkeypatch.setattr(coach, "BUDGET", 2_000)
    game, doubted = helpers.new(DEAL), 0
    while doubted < 2:
        turn = coach.hinted(game)
        doubted += coach.finished(judge(game, turn, 2_000)).loss > 0
        verdict = coach._verdict(game, turn)
        assert (verdict.loss, verdict.best) == (0, turn)
        game = played(game, turn)
