"""The collection: each puzzle is proved, listed, packed and judged as it says."""

import json
from collections import Counter

import pytest

from games.steinreich import puzzle_prover
from steinreich.core.steinreich import puzzle as device
from steinreich.core.steinreich.puzzle_layout import MOST_SOLUTIONS
from steinreich.core.steinreich.puzzle_search import after, turns
from steinreich.core.steinreich.puzzle_verdict import judge
from steinreich.tools.cli import main
from steinreich.tools.games.steinreich.notation import turn_text
from steinreich.tools.games.steinreich.puzzles import collection, miner, pack
from steinreich.tools.games.steinreich.puzzles.collection import KINDS
from steinreich.tools.records import read_record
from steinreich.tools.tournament.runtime import on_micropython

PUZZLES = collection.load()


def of_kind(kind):
    return [puzzle for puzzle in PUZZLES if puzzle.kind == kind]


def written(game, turns):
    return sorted(turn_text(game, actions) for actions in turns)


def answer(search):
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value


@pytest.mark.parametrize("kind", KINDS)
def test_the_solutions_are_exactly_the_best_of_all_legal_turns(kind):
    with on_micropython(puzzle_prover) as call:
        for puzzle in of_kind(kind):
            game = read_record(puzzle.record)
            save = list(game.to_bytes())
            if kind == "endgame":
                best, lenient = call("winning_turns", save)
                assert best == lenient, puzzle.id
            else:
                value, best = call("best_hauls", save, kind == "safe")
                assert value == puzzle.value > 0, puzzle.id
            assert written(game, best) == puzzle.solutions, puzzle.id
            assert 1 <= len(best) <= MOST_SOLUTIONS


def test_the_prover_tries_descents_both_tokens_and_left_gems():
    game = read_record(next(p for p in of_kind("haul") if p.solutions[0].startswith("descend")).record)
    with on_micropython(puzzle_prover) as call:
        found = written(game, call("all_turns", list(game.to_bytes())))
    plain = written(game, (actions for actions, _ in turns(game)))
    assert len(set(found)) == len(found)
    assert [turn for turn in found if "leave" not in turn] == plain
    landings = {game.square_action(square): square for square in game.landings()}
    loose = [set(taken) - {landings.get(actions[0])} for actions, taken in turns(game)]
    assert len(found) == sum(2 ** len(squares) for squares in loose) > len(plain)


def test_there_are_enough_of_each_kind_and_grade_in_order():
    assert len({puzzle.id for puzzle in PUZZLES}) == len({puzzle.record for puzzle in PUZZLES}) == len(PUZZLES) >= 120
    assert [puzzle.grade for puzzle in PUZZLES] == sorted(puzzle.grade for puzzle in PUZZLES)
    counts = Counter((puzzle.grade, puzzle.kind) for puzzle in PUZZLES)
    assert {grade: tuple(counts[grade, kind] for kind in KINDS) for grade in miner.QUOTAS} == miner.QUOTAS


def test_the_miner_finds_committed_puzzles_again_from_their_seed():
    with miner.prospecting() as call:
        finds = [miner.as_puzzle(find) for deal in range(1, 4) for find in call("prospect", deal, [0, 1, 2])]
        few = miner.mine(call, 0, {1: (2, 0, 0)})
    assert {puzzle.kind for puzzle in finds if puzzle in PUZZLES} == set(KINDS)
    assert [(puzzle.grade, puzzle.kind) for puzzle in few] == [(1, "haul")] * 2


def test_the_command_lists_them_and_a_solution_continues_its_record(capsys, tmp_path):
    assert main(["puzzles"]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["1-1", PUZZLES[0].id, "haul", "1"]
    assert main(["puzzles", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [entry["id"] for entry in listed] == [puzzle.id for puzzle in PUZZLES]
    last = listed[-1]
    assert "blue cave:" in last["record"] and "seed" not in last["record"]
    (tmp_path / "solved.txt").write_text(last["record"] + last["solutions"][0])
    assert main(["replay", "--json", str(tmp_path / "solved.txt")]) == 0
    assert json.loads(capsys.readouterr().out)["turns"] == read_record(last["record"]).turns + 1


@pytest.mark.parametrize("puzzle", PUZZLES[4::13], ids=lambda puzzle: f"{puzzle.kind}-{puzzle.id}")
def test_the_handheld_accepts_each_solution_and_refutes_the_richest_wrong_turn(puzzle):
    packed = device.Puzzle(KINDS.index(puzzle.kind), pack.entry(puzzle))
    game = packed.game()
    assert written(game, packed.solutions) == puzzle.solutions
    for solution in packed.solutions:
        verdict = answer(judge(packed, solution))
        assert verdict.right and (puzzle.kind == "endgame" or verdict.mine - verdict.theirs == puzzle.value)
    _, wrong = max((len(taken), actions) for actions, taken in turns(game) if actions not in packed.solutions)
    verdict = answer(judge(packed, wrong))
    end = after(game, wrong + verdict.reply)
    assert not verdict.right
    if puzzle.kind == "endgame":
        assert verdict.mine < verdict.theirs
        assert not end.result() or [verdict.mine, verdict.theirs] == end.result().scores[:: 1 - 2 * game.seat]
    else:
        gains = [end.open_score(seat) - game.open_score(seat) for seat in (game.seat, 1 - game.seat)]
        assert gains == [verdict.mine, verdict.theirs] and gains[0] - gains[1] < puzzle.value
