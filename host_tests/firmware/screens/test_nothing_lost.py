"""Whatever is wrong with a stored file gets a true message, and play goes on."""

import json
import struct
import zlib
from pathlib import Path

import pytest

from games.steinreich import helpers as games
from games.steinreich.tour import at, menu
from steinreich.core.game import HARD
from steinreich.core.steinreich.builtin import EDITION as BUILT_IN
from steinreich.firmware.storage_reader import unpack
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot
from support.layout import keep_modules, perform, select, start_game, top, words

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def h():
    with Handheld(draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def whole(payload, sequence=1):
    body = b"StR" + struct.pack("<BI", 1, sequence) + payload
    return body + struct.pack("<I", zlib.crc32(body))


def by_age(files, name):
    return sorted((path for path in files if path.startswith(f"data/{name}.")), key=lambda path: files[path][4])


def restart_with(h, files):
    h.close()
    h.flash.add(files)
    h.power_cycle()


def tally(h, game="steinreich"):
    files = h.files()
    return json.loads(unpack(files[by_age(files, f"{game}-tally")[-1]])[2])


def to_the_result(h):
    """Returns the words of every notice on the way."""
    told = ""
    while not h.finished:
        told += words(h) if top(h) == "notice" else ""
        h.press("ok")
    return told


def finish(h, seed):
    at(h, seed, 32)
    return to_the_result(h)


def finish_the_second_game(h, seed):
    session = h.app.session
    session.match.game, session.match.seed = (
        type(session.match.game).from_bytes(games.after(seed, 32).to_bytes()),
        bytes(16),
    )
    session.save()
    h.app.screens.top.advance()
    h.settle()
    return to_the_result(h)


def fail_tally_writes(h, failing=True):
    slots = h.module("steinreich.firmware.storage").Slots
    save = slots.real_save = getattr(slots, "real_save", slots.save)
    slots.save = lambda self, data: not (failing and "-tally" in self._path) and save(self, data)


def totals(first, second):
    first, second = (games.after(seed, 32).result().scores for seed in (first, second))
    both = first[0] + second[1], first[1] + second[0]
    return f"{max(both)} to {min(both)}."


def test_a_damaged_older_copy_is_not_called_a_lost_turn(h):
    at(h, 1, 0)
    for turn in games.turns(1)[:3]:
        games.enter(h, turn)
    older = by_age(h.files(), "steinreich")[0]
    restart_with(h, {older: h.files()[older][:-9]})
    assert "Your game is whole" in words(h)
    h.power_cycle()
    assert (top(h), h.app.session.match.game.turns) == ("play", 3)


def test_a_whole_file_with_bad_contents_falls_back_to_the_turn_before(h):
    at(h, 1, 0)
    for turn in games.turns(1)[:3]:
        games.enter(h, turn)
    latest = by_age(h.files(), "steinreich")[-1]
    _, sequence, payload = unpack(h.files()[latest])
    restart_with(h, {latest: whole(payload[:40], sequence)})
    assert "from the one before" in words(h)
    h.press("ok")
    games.enter(h, games.turns(1)[2])
    h.power_cycle()
    assert (top(h), h.app.session.match.game.turns) == ("play", 3)


def test_a_lobby_with_a_senseless_save_says_so_and_starts_a_new_game(h):
    restart_with(h, {"data/amethyst.0": (SAMPLES / "failing" / "amethyst.0").read_bytes()})
    select(h, 1)
    assert "cannot be read" in words(h)
    for row in ("understood", "new_game", "start"):
        select(h, row)
    h.power_cycle()
    assert top(h) == "handover"


@pytest.mark.parametrize("row", ["review", "take_back"])
def test_a_damaged_list_of_moves_is_reported_and_the_game_stays(h, row):
    at(h, 0, 32 if row == "review" else 4)
    match = h.app.session.match
    match.log = match.log[:3] * 2 + match.log[6:]
    state = match.game.to_bytes()
    if row == "review":
        to_the_result(h)
        select(h, row)
        h.press("left")
    else:
        menu(h, row)
    assert "list of this game's moves is damaged" in words(h)
    assert h.app.session.match.game.to_bytes() == state


def test_a_failed_tally_write_is_told_and_the_two_games_still_add_up(h):
    finish(h, 2)
    at(h, 0, 32)
    fail_tally_writes(h)
    assert "could not be added to the scores" in to_the_result(h)
    select(h, "second_game")
    fail_tally_writes(h, False)
    finish_the_second_game(h, 1)
    assert totals(0, 1) in words(h)
    h.power_cycle()
    to_the_result(h)
    assert "Over both games" not in words(h)


def test_a_failed_tally_write_is_tried_again_on_leaving(h):
    at(h, 0, 32)
    fail_tally_writes(h)
    to_the_result(h)
    fail_tally_writes(h, False)
    select(h, "main_menu")
    assert tally(h)["played"] == 1


def test_two_games_are_not_added_up_from_a_damaged_tally(h):
    for seed in (2, 0):
        finish(h, seed)
    select(h, "second_game")
    latest = by_age(h.files(), "steinreich-tally")[-1]
    restart_with(h, {latest: h.files()[latest][:-1]})
    assert "a game may be missing" in finish_the_second_game(h, 1)
    assert "Over both games" not in words(h)


SOUND = {"version": 1, "played": 1, "seed": "", "wins": {"0": 1}, "best": {"0": 9}}
UNSOUND = [[1], {}, SOUND | {"played": "many"}, SOUND | {"best": {}}, SOUND | {"last": 3}]
UNSOUND += [SOUND | {"wins": {"7": 1}, "best": {"7": 1}}]


@pytest.mark.parametrize("data", [b"junk", whole(b"{"), *(whole(json.dumps(value).encode()) for value in UNSOUND)])
def test_a_damaged_tally_is_told_and_starts_again(h, data):
    restart_with(h, {"data/steinreich-tally.0": data})
    select(h, 0)
    select(h, "tally")
    assert "scores cannot be read" in words(h)
    assert "scores cannot be read" in finish(h, 0)
    assert (finish(h, 1), tally(h)["played"]) == ("", 2)


def test_a_newer_tally_is_told_and_left_alone(h):
    newer = whole(b'{"version": 3, "played": []}')
    restart_with(h, {"data/steinreich-tally.0": newer})
    assert "A newer version saved the scores" in finish(h, 0)
    assert {name: data for name, data in h.files().items() if "-" in name} == {"data/steinreich-tally.0": newer}


@pytest.mark.parametrize("way_out", ["menu", "power cut"])
def test_a_game_that_is_left_during_the_winning_walk_counts_once(h, way_out):
    start_game(h, "labyrinth", 2, options=b"\0\1")
    pilot = Pilot(h, "labyrinth", 2)
    while h.app.session.match.game.result() is None:
        h.settle()
        *way, (kind, name) = pilot.step()
        perform(h, way)
        getattr(h, kind)(name, settle=False)
    if way_out == "menu":
        h.press("menu")
        select(h, "main_menu")
    else:
        h.app.settings.set("last", None)
        h.power_cycle()
        select(h, 2)
    assert tally(h, "labyrinth")["played"] == 1
    h.power_cycle()
    select(h, 2)
    select(h, "last_game")
    assert h.finished and tally(h, "labyrinth")["played"] == 1


EDITION = load_edition(SAMPLES / "editions" / "v1-odd.toml")


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (bytes([EDITION[0] + 1]) + EDITION[1:], "needs a newer version"),
        (EDITION[:-1], "cannot be read"),
        (EDITION[:5], "cannot be read"),
        (b"", "cannot be read"),
        (EDITION * 2000, "cannot be read"),
    ],
    ids=["newer", "a byte short", "a stump", "empty", "huge"],
)
def test_an_unusable_edition_is_told_and_the_built_in_one_is_played(h, data, told):
    restart_with(h, {"edition.bin": data})
    for row in (0, "new_game", "start"):
        select(h, row)
    assert told in words(h)
    h.press("ok", "ok", "ok", "ok")
    game = h.app.session.match.game
    assert (game.turns, game.options) == (1, BUILT_IN)


def test_a_slow_computer_stops_thinking_after_four_seconds(h):
    def thinking_ms(slice_ms):
        start_game(h, "steinreich", computers={1: HARD})
        keep_modules(h)
        bot, chip = h.module("steinreich.core.steinreich.bot"), h.module("sim_machine")
        think, spent = vars(bot).setdefault("unslowed", bot.think), []

        def slowed(*arguments):
            for thought in think(*arguments):
                spent.append(slice_ms)
                chip.spend(1000 * slice_ms)
                yield thought

        bot.think = slowed
        games.enter(h, games.turns(0)[0])
        assert h.app.session.match.game.turns == 2
        return spent

    assert len(thinking_ms(0)) * 250 > 8000  # what it would take without the guard
    assert 4000 < sum(thinking_ms(250)) <= 5000
