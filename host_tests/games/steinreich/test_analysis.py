"""The coach's verdicts, and `steinreich analyse`."""

import json
import random
from pathlib import Path

import pytest
from PIL import Image

from games.steinreich import helpers
from games.steinreich.bot_helpers import EDITIONS, all_turns, dawdling, dice, games, minimax, played
from games.steinreich.coach_helpers import fair_game, random_turn
from steinreich.core.rng import seed_from_number
from steinreich.core.steinreich import analysis
from steinreich.core.steinreich.analysis_game import COMPARISON
from steinreich.core.steinreich.bot_layout import POINT
from steinreich.core.steinreich.layout import COLLECT, FACES, TOKEN_ACTION
from steinreich.core.steinreich.sample import sample
from steinreich.core.steinreich.verdict import costliest
from steinreich.core.steinreich.view import action_face, face_tool, token_action
from steinreich.tools.cli import main
from steinreich.tools.games.steinreich.coach import finished
from steinreich.tools.games.steinreich.notation import write
from steinreich.tools.records import read_record

START = "game: steinreich\nseed: 4\n"


def judge(game, actions, budget=8_000):
    return finished(analysis.judge(game, actions, budget))


def twin(game, actions):
    """The same turn with the other token for its tool, if the seat holds one."""
    for at, action in enumerate(actions):
        for face in range(FACES) if action >= TOKEN_ACTION else ():
            same_tool = face != action_face(action) and face_tool(face) == face_tool(action_face(action))
            if same_tool and face in game.faces(game.seat):
                return [*actions[:at], token_action(face, action % TOKEN_ACTION), *actions[at + 1 :]]
    return actions


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_turn_gets_a_legal_better_one_and_no_negative_loss(edition):
    chance = random.Random(2)
    for game in dawdling(3, EDITIONS[edition])[:-1]:
        before, actions = game.to_bytes(), random_turn(game, chance)
        verdict = judge(game, actions, 5_000)
        assert verdict.loss >= 0 and (verdict.loss == 0) == (verdict.best == actions)
        assert game.to_bytes() == before and played(game, verdict.best).turns == game.turns + 1


def test_what_the_player_could_not_know_changes_nothing():
    chance, differing = random.Random(3), 0
    for game in games(5)[2:32:3]:
        actions = random_turn(game, chance)
        other = sample(game.view(game.seat), dice(game.turns))
        differing += other.known != game.known
        assert vars(judge(game, actions)) == vars(judge(other, actions))
    assert differing > 3


@pytest.mark.parametrize(("deal", "turn"), [(0, 31), (1, 31), (2, 31), (3, 31), (4, 31), (2, 30)])
def test_the_last_turns_are_judged_exactly(deal, turn):
    game = dawdling(deal, EDITIONS["odd"])[turn]
    turns = [(actions, minimax(after, game.seat)) for actions, after in all_turns(game.view(game.seat))]
    most = max(lead for _, lead in turns)
    ties = [turn for turn in turns if turn[1] == most]
    chance = random.Random(deal)
    for actions, lead in chance.choices(turns, k=6) + chance.choices(ties, k=4):
        verdict = judge(game, actions, COMPARISON)
        assert verdict.loss / POINT == pytest.approx(float(most - lead), abs=0.01)
        assert (verdict.best, most) in turns


def test_the_coachs_own_choice_is_never_costly_with_either_token():
    twins = 0
    for game in games(0)[1:30:4]:
        best = judge(game, random_turn(game, random.Random(game.turns)), 30_000).best
        twins += twin(game, best) != best
        assert judge(game, best, 30_000).loss < POINT and judge(game, twin(game, best), 30_000).loss < POINT
    assert twins > 3


def test_a_planted_blunder_is_the_costliest_turn():
    game, verdicts, planted = helpers.new(0), [], None
    while planted is None or game.turns < planted + 3:
        actions = judge(game, random_turn(game, random.Random(0))).best
        if planted is None and played(game, actions).open_score(game.seat) - game.open_score(game.seat) >= 10:
            planted = game.turns  # the haul is left lying for the other seat
            actions = [*actions[:-1], *map(game.square_action, played(game, actions[:-1]).ready()), COLLECT]
        verdicts.append(judge(game, actions))
        game = played(game, actions)
    worst = costliest(verdicts, planted % 2)[0]
    assert worst.turn == planted and worst.loss > 8 * POINT
    assert (worst.lead - verdicts[planted - 1].lead) * (1 if planted % 2 else -1) > 5 * POINT


@pytest.fixture
def analyse(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("steinreich.tools.games.steinreich.coach.BUDGET", 2_000)
    monkeypatch.chdir(tmp_path)

    def analyse(*records, options=("--json",)):
        for n, record in enumerate(records):
            (tmp_path / f"{n}.txt").write_text(record)
        status = main(["analyse", *options, *(f"{n}.txt" for n in range(len(records)))])
        return status, *capsys.readouterr()

    return analyse


def test_json_has_every_turn_in_record_notation(analyse):
    chance, game, actions = random.Random(4), dawdling(1, EDITIONS["odd"])[0], []
    while game.turns < 32:
        turn = random_turn(game, chance)
        game, actions = played(game, turn), actions + turn
    record = write(2, EDITIONS["odd"], seed_from_number(1), actions)
    head, lines = record.split("\n\n")
    lines = lines.splitlines()
    assert "leave" in record and "descend" in record
    status, out, _ = analyse(record, "\n".join([head, *lines[:9]]), START)
    whole, part, empty = map(json.loads, out.splitlines())
    assert status == 0 and whole["over"] and whole["scores"] == game.result().scores
    assert [(turn["seat"], turn["played"]) for turn in whole["turns"]] == [(n % 2, at) for n, at in enumerate(lines)]
    assert part["turns"] == whole["turns"][:9] and empty["turns"] == [] and not part["over"]
    for n, turn in enumerate(whole["turns"]):
        assert read_record("\n".join([head, *lines[:n], turn["best"]])).turns == n + 1


def test_bad_files_are_named_and_the_picture_has_the_others(analyse):
    shared = (Path(__file__).parents[2] / "samples/steinreich/cases/shared-win.txt").read_text()
    records = START + "A compass a1\n", shared, "game: labyrinth\nplayers: 2\nseed: 1\n", START
    status, out, err = analyse(*records, options=("--png", "lead.png"))
    assert status == 1 and "0.txt:3" in err and "2.txt: the analysis is for Steinreich" in err
    assert "1.txt: a shared win" in out and "3.txt: unfinished after 0 turns" in out and "Costliest for seat 1" in out
    assert Image.open("lead.png").size == (1000, 2 * 640)


def test_the_picture_never_replaces_an_input(analyse, tmp_path):
    record = write(2, b"", seed_from_number(0), fair_game(0)[0])
    for name, text in ("game.png", record), ("empty.png", ""):
        (tmp_path / name).write_text(text)
        status, out, err = analyse(record, options=("--png", f"./{name}", name))
        assert (status, out, (tmp_path / name).read_text()) == (1, "", text) and "would replace" in err
    assert analyse("nonsense", options=("--png", "new.png"))[0] == 1 and not (tmp_path / "new.png").exists()
