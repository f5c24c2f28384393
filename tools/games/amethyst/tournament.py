"""Amethyst Trail's matches between the levels and against release cc4ab9a's hard, and its trials of judgement."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.tools.device.matches import RANDOM
from steinreich.tools.games.amethyst import players, reference
from steinreich.tools.games.amethyst.players import REFERENCE, TRIAL_SEATS
from steinreich.tools.tournament.runtime import Call, on_micropython
from steinreich.tools.tournament.stats import Rate, report, scaled, wilson

_ROUNDS = 250  # for each pairing and number of seats
_TRIALS = 100
_SEATS = (3, 4, 5, 7, 10)
_NAMES = {EASY: "easy", NORMAL: "normal", HARD: "hard", RANDOM: "random", REFERENCE: "cc4ab9a"}

Pairing = tuple[int, int]  # the seekers' player and the saboteurs'

_WITH_TALK = ((EASY, HARD), (NORMAL, HARD), (HARD, HARD), (HARD, NORMAL), (HARD, EASY))
_WITHOUT_TALK = ((REFERENCE, HARD), (REFERENCE, REFERENCE), (HARD, REFERENCE))
_TARGETS = (  # the seekers must win clearly more rounds in the first pairing than in the second
    ("normal seekers beat easy ones", (NORMAL, HARD), (EASY, HARD)),
    ("hard seekers beat normal ones", (HARD, HARD), (NORMAL, HARD)),
    ("normal saboteurs beat easy ones", (HARD, EASY), (HARD, NORMAL)),
    ("hard saboteurs beat normal ones", (HARD, NORMAL), (HARD, HARD)),
    ("hard seekers beat cc4ab9a's", (HARD, REFERENCE), (REFERENCE, REFERENCE)),
    ("hard saboteurs beat cc4ab9a's", (REFERENCE, REFERENCE), (REFERENCE, HARD)),
)


@contextmanager
def runtime() -> Iterator[Call]:
    """Calls the functions of players.py on MicroPython."""
    source = Path(reference.__file__).read_text(encoding="utf-8")
    with on_micropython(players, {reference.__name__: source}) as call:
        yield call


def clearly_more(more: Rate, fewer: Rate) -> bool:
    return wilson(more.wins, more.games)[0] > wilson(fewer.wins, fewer.games)[1]


def _cell(rate: Rate) -> str:
    low, high = wilson(rate.wins, rate.games)
    return f"{rate.share:.0%} ({100 * low:.0f} to {100 * high:.0f})"


def _row(call: Call, pairing: Pairing, talk: bool, deals: range) -> list[Rate]:
    """Play and print a row of the table: the seekers' wins for each number of seats, and then for all together."""
    wins = [sum(call("seekers_win", deal, *pairing, seats, talk) for deal in deals) for seats in _SEATS]
    rates = [Rate(count, len(deals)) for count in wins] + [Rate(sum(wins), len(deals) * len(wins))]
    _print_row([_NAMES[player] for player in pairing], [_cell(rate) for rate in rates])
    return rates


def _print_row(names: list[str], cells: list[str]) -> None:
    print(f"  {names[0]:<9}{names[1]:<11}" + "".join(f"{cell:<18}" for cell in cells).rstrip(), flush=True)


def _strength(call: Call, deals: range) -> bool:
    rates: dict[Pairing, list[Rate]] = {}
    for talk, pairings in ((True, _WITH_TALK), (False, _WITHOUT_TALK)):
        manner = "with" if talk else "without"
        print(f"  rounds that the seekers win, of {len(deals)} a cell, {manner} table talk (95% intervals)")
        _print_row(["seekers", "saboteurs"], [f"{seats} seats" for seats in _SEATS] + ["all"])
        rates |= {pairing: _row(call, pairing, talk, deals) for pairing in pairings}
    met = True
    for label, more, fewer in _TARGETS:
        *each, overall = map(clearly_more, rates[more], rates[fewer])
        alone = ", ".join(str(seats) for seats, apart in zip(_SEATS, each, strict=True) if apart) or "none"
        print(f"  {label}, intervals apart: {'met' if overall else 'MISSED'}; tables where that holds alone: {alone}")
        met &= overall
    return met


def _trial(label: str, wins: int, games: int) -> None:
    if games:
        report(label, Rate(wins, games))


def _judgement(call: Call, player: int, deals: range) -> bool:
    """Print the trials' figures, and return whether every chance to turn up a goal was handled rightly."""
    print(f"  judgement of {_NAMES[player]}, in {len(deals)} rounds of {TRIAL_SEATS} seats for each trial")
    counts = [call("finishing", deal, player) for deal in deals]
    taken, chances = ([sum(count[side][column] for count in counts) for side in (0, 1)] for column in (0, 1))
    _trial("seekers turn up a hopeful goal", taken[0], chances[0])
    _trial("saboteurs do", taken[1], chances[1])
    outcomes = zip(*(call("discarder", deal, player) for deal in deals), strict=True)
    labels = ("a discarding saboteur is suspected", "it has a tool broken", "a seeker is suspected")
    for label, outcome in zip(labels, outcomes, strict=True):
        _trial(label, sum(outcome), len(outcome))
    hunches = [call("hunch", deal, player) for deal in deals]
    _trial("a right hunch is punished", hunches.count(True), len(hunches) - hunches.count(None))
    return taken == [chances[0], 0]


def run(args: Namespace) -> bool:
    deals = range(args.seed, args.seed + scaled(_ROUNDS, args.scale))
    trials = range(args.seed, args.seed + scaled(_TRIALS, args.scale))
    with runtime() as call:
        strong = _strength(call, deals)
        print(f"  rounds that the seekers win with {TRIAL_SEATS} seats, without table talk")
        for seekers, saboteurs in ((HARD, RANDOM), (RANDOM, HARD)):
            wins = sum(call("seekers_win", deal, seekers, saboteurs) for deal in trials)
            report(f"{_NAMES[seekers]} seekers, {_NAMES[saboteurs]} saboteurs", Rate(wins, len(trials)))
        _judgement(call, REFERENCE, trials)
        sound = _judgement(call, HARD, trials)
    print(f"  hard seekers always turn up a hopeful goal, and hard saboteurs never: {'met' if sound else 'MISSED'}")
    return strong and sound
