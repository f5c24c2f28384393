"""Starting, resuming and finishing games, and what happens when things go wrong."""

import json
import struct
import zlib
from pathlib import Path

import pytest

from games.steinreich import helpers as games
from games.steinreich.tour import at, menu
from steinreich.core.game import NORMAL
from steinreich.core.games import GAME_IDS, facts
from steinreich.core.match import Match
from steinreich.core.match_layout import PERSON
from steinreich.core.steinreich.rules import Game
from steinreich.tools.sim.handheld import Handheld
from support.layout import select, start_game, top, words

SAMPLES = Path(__file__).parents[2] / "samples" / "device-1"


@pytest.fixture
def h():
    with Handheld(draw=False) as handheld:
        yield handheld


def turns(h):
    return h.app.session.match.game.turns


def play(h, count):
    at(h, 1, 0)
    for turn in games.turns(1)[:count]:
        games.enter(h, turn)


def finish(h, seed=0):
    at(h, seed, 32)
    while not h.finished:
        h.press("ok")


def newest(files):
    return max((name for name in files if name.startswith("data/steinreich.")), key=lambda name: files[name][4])


def test_first_boot_asks_for_the_language_once():
    h = Handheld(lang=None, draw=False)
    select(h, "in_de")
    assert "Von Chris Dahlman" in words(h)
    h.power_cycle()
    assert top(h) == "title" and "Von Chris Dahlman" in words(h)


def test_the_language_changes_in_the_middle_of_a_game(h):
    play(h, 2)
    menu(h, "settings")
    select(h, "language")
    select(h, "in_es")
    h.press("back")
    assert "Ocelote" in words(h) and turns(h) == 2


def test_set_up_chooses_who_starts_and_who_is_the_computer(h):
    h.press("ok")
    for row in ("new_game", "seat0", "seat0", "starter", "start"):
        select(h, row)
    assert [(seat.emblem, seat.level) for seat in h.app.session.seats] == [(1, PERSON), (0, NORMAL)]
    assert "Penguin: pick a space" in words(h)


def test_a_table_without_a_person_is_refused(h):
    h.press("ok")
    for row in ("new_game", "seat0", "seat1", "start"):
        select(h, row)
    assert "must be a person" in words(h) and h.app.session is None


def test_starting_over_asks_first(h):
    play(h, 2)
    menu(h, "main_menu")
    h.press("ok")
    for row in ("new_game", "start", "keep_old"):
        select(h, row)
    h.power_cycle()
    assert turns(h) == 2
    menu(h, "main_menu")
    h.press("ok")
    for row in ("new_game", "start", "replace_old"):
        select(h, row)
    h.power_cycle()
    assert turns(h) == 0


def test_a_damaged_save_falls_back_and_says_so(h):
    play(h, 3)
    files = h.files()
    files[newest(files)] = files[newest(files)][:-9]
    again = Handheld(files=files, draw=False)
    assert "from the one before" in words(again)
    again.press("ok")
    assert (top(again), turns(again)) == ("play", 2)


def test_two_damaged_saves_are_reported(h):
    play(h, 3)
    again = Handheld(files={k: v[:-9] if "steinreich" in k else v for k, v in h.files().items()}, draw=False)
    assert "cannot be read" in words(again)
    again.press("ok")
    assert top(again) == "title"


@pytest.mark.parametrize("offset", [3, 8, 8 + 22 + 20 + 2], ids=["file", "match", "game"])
def test_a_save_from_a_newer_version_is_left_untouched(h, offset):
    play(h, 3)
    files = h.files()
    body = bytearray(files[newest(files)][:-4])
    body[offset] += 1
    files[newest(files)] = bytes(body) + struct.pack("<I", zlib.crc32(body))
    again = Handheld(files=files, draw=False)
    assert "newer version" in words(again)
    again.press("ok", "ok", "ok")
    for row in ("new_game", "start", "understood"):
        select(again, row)
    again.press("ok", "ok", "ok")
    assert turns(again) == 1 and not again.errors
    menu(again, "main_menu")
    assert "they are lost" in words(again)
    assert {k: v for k, v in again.files().items() if "steinreich" in k} == {
        k: v for k, v in files.items() if "steinreich" in k
    }


@pytest.mark.parametrize("fault", ["fail_flash", "fill_flash"])
def test_a_bad_flash_gives_one_message_and_play_goes_on(h, fault):
    play(h, 0)
    getattr(h, fault)()
    games.enter(h, games.turns(1)[0])
    assert "Could not save" in words(h)
    h.press("ok")
    games.enter(h, games.turns(1)[1])
    assert (top(h), turns(h), h.errors) == ("play", 2, 0)
    assert "!" in words(h).split()
    menu(h, "main_menu")
    assert "they are lost" in words(h)


def test_leaving_an_unsaved_ending_asks_first(h):
    at(h, 0, 31)
    h.fail_flash()
    games.enter(h, games.turns(0)[31])
    while not h.finished:
        h.press("ok")
    h.press("back", "ok")
    assert "they are lost" in words(h)


def test_saving_resumes_when_the_flash_does(h):
    play(h, 0)
    h.fail_flash()
    games.enter(h, games.turns(1)[0])
    h.press("ok")
    h.fail_flash(False)
    games.enter(h, games.turns(1)[1])
    h.power_cycle()
    assert turns(h) == 2


def test_an_exception_gives_a_screen_and_a_log_without_its_message_and_the_game_survives(h):
    play(h, 2)

    def fail(key):
        raise KeyError("the amethyst is 12")

    h.app.screens.top.key = fail
    h.press("ok")
    assert h.errors == 1 and "Something went wrong" in words(h) and "KeyError" in words(h)
    assert b"KeyError" in h.files()["data/crash.log"] and b"amethyst is" not in h.files()["data/crash.log"]
    select(h, "resume")
    games.enter(h, games.turns(1)[2])
    assert (turns(h), h.errors) == (3, 1)


def test_half_a_turn_is_never_applied(h):
    play(h, 2)
    session = h.app.session
    before = session.match.to_bytes()
    with pytest.raises(ValueError):
        session.play([games.turns(1)[2][0], 9999])
    assert session.match.to_bytes() == before


def test_the_computer_takes_over_from_someone_who_leaves(h):
    play(h, 1)
    menu(h, "take_over")
    select(h, "seat1")
    assert turns(h) == 2 and h.app.session.humans() == [0]


def test_a_rematch_swaps_the_starter(h):
    finish(h)
    select(h, "rematch")
    assert turns(h) == 0 and [seat.emblem for seat in h.app.session.seats] == [1, 0]


def test_a_two_game_match_swaps_seats_and_adds_both_games_up(h):
    finish(h)
    select(h, "second_game")
    match = h.app.session.match
    assert [seat.emblem for seat in match.seats] == [1, 0]
    at(h, 1, 32, flags=match.flags, emblems=[1, 0])
    first, second = (games.after(seed, 32).result().scores for seed in (0, 1))
    ocelot, penguin = first[0] + second[1], first[1] + second[0]
    winner = "Sir Ocelot" if ocelot > penguin else "Prof. Penguin"
    for _ in range(2):
        while not h.finished:
            h.press("ok")
        assert f"{winner} wins, {max(ocelot, penguin)} to {min(ocelot, penguin)}." in words(h)
        h.power_cycle()


def test_the_review_steps_both_ways_and_changes_nothing(h):
    finish(h)
    saved = h.files()
    select(h, "review")
    for key, turn in [("right", 1), ("right", 2), ("left", 1), ("left", 0), ("left", 32), ("left", 31)]:
        h.press(key)
        assert h.app.screens.top.play.view.data == games.after(0, turn).view(-1).data
    h.press("back")
    assert h.finished and h.files() == saved


def test_each_finished_game_is_tallied_once_and_kept(h):
    results = [games.after(seed, 32).result() for seed in (0, 1)]
    for seed in (0, 1):
        finish(h, seed)
        h.power_cycle()
        while not h.finished:
            h.press("ok")
    tally = h.module("steinreich.firmware.history").Tally("steinreich").values
    assert tally["played"] == 2
    assert tally["wins"] == {str(seat): sum(seat in r.winners for r in results) for seat in (0, 1)}
    assert tally["best"] == {str(seat): max(r.scores[seat] for r in results) for seat in (0, 1)}
    kept = Match.from_bytes(h.files()["data/steinreich-done1.0"][8:-4], Game)
    assert list(kept.actions()) == games.actions(1)


def test_a_save_stays_within_512_bytes(h):
    at(h, 0, 32)
    assert max(len(data) for data in h.files().values()) <= 512


def test_what_the_first_release_stored_opens_whole():
    """Settings, a game in progress with codes and a computer seat's level, a finished game and the tally."""
    expected = json.loads((SAMPLES / "expected.json").read_text())
    h = Handheld(files={f"data/{path.name}": path.read_bytes() for path in SAMPLES.glob("*.[01]")}, draw=False)
    match = h.app.session.match
    assert top(h) == "play" and "Pinguin" in words(h)
    assert [list(seat.to_bytes()[:6]) for seat in match.seats] == expected["seats"]
    assert list(match.actions()) == expected["actions"]
    assert [match.game.open_score(seat) for seat in (0, 1)] == expected["open_scores"]
    assert h.module("steinreich.firmware.history").Tally("steinreich").values == expected["tally"]


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_menu_leaves_the_picture_as_it_was_and_never_lies_over_a_secret(game):
    with Handheld() as h:
        start_game(h, game, facts(game).fewest_seats)
        while top(h) != "play":
            h.press("ok" if top(h) == "handover" else "back")
        secret, table, sent = h.private >= 0, h.image(), h.bus_bytes
        h.press("back")
        assert top(h) == "pause" and h.private < 0
        if secret:
            assert len(h.image().crop((0, 0, 50, 220)).getcolors()) == 1
        else:
            h.press("back")
            assert h.image() == table and h.bus_bytes - sent < 1.5 * 2 * 320 * 240
