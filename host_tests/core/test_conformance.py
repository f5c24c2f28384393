"""What every game owes to the screens, the saves and the computer players, for each variant and player count.

A game may adjust its part in games/<id>/cases.py, which docs/extending.md describes.
"""

import importlib
import importlib.util
import json
import os
import random
import subprocess
from functools import cache
from pathlib import Path

import pytest

from steinreich.core.game import TABLE, BaseGame, Illegal, Newer
from steinreich.core.games import GAME_IDS, facts
from steinreich.core.rng import Rng, seed_from_number
from steinreich.tools import build, records, runtimes
from steinreich.tools.games import require_files
from support import playouts
from support.pin import SAMPLES
from support.playouts import Playout, cases_of, game_class

DEEP_STEPS = 12  # a playout's positions that get the costly checks
every_game = pytest.mark.parametrize("game_id", GAME_IDS)
every_setup = pytest.mark.parametrize(
    ("game_id", "number"),
    [(game_id, number) for game_id in GAME_IDS for number in range(len(cases_of(game_id).SETUPS))],
)


@cache
def played(game_id, number):
    """A finished playout, and its save before each action and at the end."""
    playout = Playout(game_id, *cases_of(game_id).SETUPS[number], number)
    saves = [playout.game.to_bytes() for _ in playout]
    return playout, [*saves, playout.game.to_bytes()]


def some_positions(game_id, number):
    _, saves = played(game_id, number)
    steps = {0, len(saves) - 1, *random.Random(number).sample(range(len(saves)), min(DEEP_STEPS, len(saves)))}
    return [game_class(game_id).from_bytes(saves[step]) for step in sorted(steps)]


def plain(value):
    """A deep copy that compares by content."""
    if isinstance(value, bytes | bytearray):
        return bytes(value)
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return plain(vars(value)) if hasattr(value, "__dict__") else value


def parts(value):
    """Everything mutable that can be reached from a value."""
    if isinstance(value, bytearray | list | dict) or hasattr(value, "__dict__"):
        yield value
    inside = vars(value) if hasattr(value, "__dict__") else value
    if isinstance(inside, list | tuple | dict):
        for item in inside.values() if isinstance(inside, dict) else inside:
            yield from parts(item)


def sampler(game_id):
    """The game's `sample`, or None for a game that hides nothing."""
    name = f"steinreich.core.{game_id}.sample"
    if importlib.util.find_spec(name):
        return importlib.import_module(name).sample
    assert not facts(game_id).secrets, f"a game with secrets needs core/{game_id}/sample.py"
    return None


def assert_all_see_the_same(game_id, game):
    table = plain(game.view(TABLE))
    for viewer in range(game.seats):
        seen = plain(game.view(viewer)) | {"viewer": TABLE}
        assert seen == table, f"the seats' views differ, so the game needs core/{game_id}/sample.py"


@every_game
def test_the_game_has_each_file_that_has_no_default(game_id):
    require_files(game_id)


@every_game
def test_the_cases_cover_every_player_count(game_id):
    fewest, most = facts(game_id).fewest_seats, facts(game_id).most_seats
    assert {seats for seats, _ in cases_of(game_id).SETUPS} == set(range(fewest, most + 1))


@every_game
def test_some_playout_reaches_the_end(game_id):
    assert any(played(game_id, number)[0].game.result() for number in range(len(cases_of(game_id).SETUPS)))


@every_setup
def test_the_game_repeats_and_survives_a_save_at_every_step(game_id, number):
    playout, saves = played(game_id, number)
    cases = cases_of(game_id)
    seats, options = cases.SETUPS[number]
    game = game_class(game_id)(seats, options, playout.seed)
    assert isinstance(game, BaseGame)
    for action, before, after in zip(playout.actions, saves, saves[1:], strict=False):
        assert game.to_bytes() == before
        restored = type(game).from_bytes(before)
        assert (restored.seats, restored.seat, restored.turns) == (seats, game.seat, game.turns)
        assert plain(restored.view(game.seat)) == plain(game.view(game.seat))
        assert 0 <= game.seat < seats
        assert game.result() is None
        turns = game.turns
        game.apply(action)
        restored.apply(action)
        assert restored.to_bytes() == after
        assert game.turns >= turns
        cases.check(game)
    if result := game.result():
        assert game.seat == TABLE
        assert len(result.scores) == seats
        assert result.winners
        assert set(result.winners) <= set(range(seats))
        assert plain(type(game).from_bytes(saves[-1]).result()) == plain(result)


@every_setup
def test_a_saved_game_knows_how_it_was_set_up(game_id, number):
    playout, saves = played(game_id, number)
    game = game_class(game_id).from_bytes(saves[-1])
    assert type(game)(game.seats, game.options, playout.seed).to_bytes() == saves[0]


@every_setup
def test_legal_actions_apply_and_no_others(game_id, number):
    limit = cases_of(game_id).ACTION_LIMIT
    chance = random.Random(number)
    met = set(played(game_id, number)[0].actions)
    for game in some_positions(game_id, number):
        save, legal = game.to_bytes(), list(game.legal())
        assert len(set(legal)) == len(legal)
        assert all(0 <= action < min(limit, 32768) for action in legal)
        assert bool(legal) == (game.seat != TABLE)
        for action in chance.sample(legal, min(25, len(legal))):
            type(game).from_bytes(save).apply(action)
        # Near misses, what is legal at other moments, and a spread of everything else.
        others = {action + offset for action in legal for offset in (-1, 1)} | met | {-1, 0, limit, 32767}
        others.update(chance.sample(range(limit), min(limit, 200)))
        for action in others - set(legal):
            try:
                game.apply(action)
            except Illegal:
                continue
            pytest.fail(f"action {action} applied at turn {game.turns}, but is not listed as legal")
        assert game.to_bytes() == save
        assert list(game.legal()) == legal


@every_setup
def test_a_view_is_a_copy_with_legal_actions_for_the_decider_only(game_id, number):
    for game in some_positions(game_id, number):
        own = {id(part): part for part in parts(game)}
        for viewer in range(TABLE, game.seats):
            view = game.view(viewer)
            assert (view.viewer, view.seats, view.seat, view.turns) == (viewer, game.seats, game.seat, game.turns)
            assert list(view.legal()) == (list(game.legal()) if viewer == game.seat else [])
            assert not [part for part in parts(view) if id(part) in own or isinstance(part, Rng)]


@every_setup
def test_a_view_holds_no_secret_of_others(game_id, number):
    """Samples differ from the game in what the viewer may not know, yet look the same to the viewer and the table."""
    sample, rng = sampler(game_id), Rng(seed_from_number(number))
    if sample is None:
        for game in some_positions(game_id, number):
            assert_all_see_the_same(game_id, game)
        return
    varied = False
    for step, game in enumerate(some_positions(game_id, number)):
        for viewer in {TABLE, game.seat, step % game.seats}:
            view = game.view(viewer)
            before = plain(view)
            first, second = sample(view, rng), sample(view, rng)
            assert plain(view) == before
            assert plain(first.view(viewer)) == before
            assert plain(first.view(TABLE)) == plain(game.view(TABLE))
            varied |= first.to_bytes() != second.to_bytes()
            if viewer == game.seat != TABLE:
                assert list(first.legal()) == list(game.legal())
                first.apply(first.legal()[0])
    assert varied, f"all samples are alike; a game that hides nothing needs no core/{game_id}/sample.py"


@every_game
def test_a_later_format_and_a_wrong_size_are_refused(game_id):
    _, saves = played(game_id, 0)
    save = saves[len(saves) // 2]
    with pytest.raises(Newer):
        game_class(game_id).from_bytes(bytes([save[0] + 1]) + save[1:])
    for damaged in (b"", save[:1], save[:-1], save + b"\0"):
        with pytest.raises(ValueError) as refusal:
            game_class(game_id).from_bytes(damaged)
        assert not isinstance(refusal.value, Newer)


@every_game
def test_micropython_plays_the_same_games(game_id, tmp_path):
    build.write_core(tmp_path, "host")
    script = Path(playouts.__file__)
    done = subprocess.run(
        [runtimes.micropython(), "-X", "heapsize=160K", script, game_id],
        env=os.environ | {"MICROPYPATH": f"{tmp_path}:{script.parents[1]}"},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines() == playouts.trace(game_id)


@every_setup
def test_a_record_replays_to_the_same_game(game_id, number):
    playout, saves = played(game_id, number)
    seats, options = cases_of(game_id).SETUPS[number]
    notation = records.notation(game_id)
    positions = [game_class(game_id).from_bytes(save) for save in saves]
    for length in (0, len(saves) // 2, len(saves) // 2 + 1, len(saves) - 1):
        text = notation.write(seats, options, playout.seed, playout.actions[:length])
        game = records.read_record(text)
        summary = json.loads(json.dumps(records.summarize(game)))
        # A log that stops within a turn loses that turn, and no other.
        same_turn = [other for other in positions[: length + 1] if other.turns == positions[length].turns]
        assert summary in [json.loads(json.dumps(records.summarize(other))) for other in same_turn]
        assert summary["over"] == (positions[length].result() is not None)
        assert all(isinstance(line, str) for line in notation.describe(game))
    sloppy = "\n\n".join(f"  {line.upper().replace(' ', ' ' * 2)}\t# a remark" for line in text.split("\n"))
    assert records.read_record(sloppy).to_bytes() == game.to_bytes()


@every_game
def test_the_samples_of_every_format_still_open(game_id):
    version = played(game_id, 0)[1][0][0]
    paths = sorted((SAMPLES / game_id).glob("v*.json"))
    assert {path.name.split("-")[0] for path in paths} == {f"v{n}" for n in range(1, version + 1)}, "see support/pin.py"
    for path in paths:
        sample = json.loads(path.read_text(encoding="utf-8"))
        saved = game_class(game_id).from_bytes(bytes.fromhex(sample["save"]))
        dealt = game_class(game_id)(sample["seats"], bytes.fromhex(sample["options"]), bytes.fromhex(sample["seed"]))
        for action in sample["actions_before"]:
            dealt.apply(action)
        assert dealt.to_bytes() == saved.to_bytes()
        for action in sample["actions_after"]:
            saved.apply(action)
        for game, expected in ((saved, "summary"), (records.read_record(sample["record"]), "record_summary")):
            summary = json.loads(json.dumps(records.summarize(game)))
            assert {key: summary[key] for key in sample[expected]} == sample[expected]
