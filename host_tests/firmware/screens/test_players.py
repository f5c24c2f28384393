"""Names, each player's record, the choice of an opponent, and known deals."""

import importlib
import json
import struct
import zlib
from pathlib import Path

import pytest

from games.steinreich import helpers as games
from steinreich.core.game import EASY, HARD, NORMAL
from steinreich.core.games import GAME_IDS, facts, rules
from steinreich.core.match_layout import HELPED, KNOWN_DEAL, PERSON
from steinreich.core.names import name_as_text, name_from_text
from steinreich.firmware.storage import header_of
from steinreich.tools.flashing import contents
from steinreich.tools.records import finished_records, read_record
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from support.layout import Watch, select, start_game, top, words
from support.players import (
    DIGITS,
    WIDEST,
    achieved,
    add,
    back_to,
    count,
    enter,
    finished,
    on_to_results,
    players,
    show_results,
    tally,
    to_lobby,
    whole_game,
    won_by,
)

SAMPLES = Path(__file__).parents[2] / "samples"
LADDER = facts("steinreich").ladder
OVERALL, COMPUTER = 1, 2


@pytest.fixture
def h():
    with Handheld(draw=False) as handheld:
        yield handheld
        assert not handheld.errors, handheld.error_report()


def choose(h, *rows):
    for row in rows:
        select(h, row)


def seated(h):
    return [(name_as_text(seat.name), seat.level) for seat in h.app.session.seats]


def stored(payload):
    data = header_of(1) + payload
    return data + struct.pack("<I", zlib.crc32(data))


def sample(folder):
    return {f"data/{path.name}": path.read_bytes() for path in (SAMPLES / folder).glob("*.[01]")}


def play_to_the_end(h, seed):
    """The open game is given the moves of `whole_game`, which must be of its deal."""
    h.app.session.play(whole_game("steinreich", 2, seed)[0])
    h.module("steinreich.firmware.flow").show(h.app, h.app.session)
    h.settle()
    on_to_results(h)


# Names


@pytest.mark.parametrize(
    ("board", "game_id"), list(zip(["t-display", "m5stack-basic", "devkit", "odroid-go"], GAME_IDS, strict=True))
)
def test_a_name_is_entered_once_and_then_picked_in_another_game(board, game_id):
    with Handheld(board, draw=False) as h:
        to_lobby(h, game_id)
        choose(h, "new_game", "choose_names", "seat1", "new_name")
        enter(h, "íñigo ßx", done=False)
        back_to_a_row = ["back"] * (not h.app.buttons.dpad and not h.app.screens.top.picker.wide)
        h.press(*back_to_a_row, "back")
        enter(h, "ä")
        choose(h, "done", "start")
        h.power_cycle()
        assert seated(h)[:2] == [("", PERSON), ("Íñigo ßä", PERSON)]
        assert h.app.session.name(1) == name_from_text("Íñigo ßä")
        to_lobby(h, GAME_IDS[GAME_IDS.index(game_id) - 1])
        choose(h, "new_game", "choose_names", "seat0", 1, "done", "start")
        assert seated(h)[0] == ("Íñigo ßä", PERSON) and not h.errors


def test_a_plain_game_is_one_press_and_loads_nothing_about_names(h):
    to_lobby(h)
    select(h, "new_game")
    h.press("ok")
    assert top(h) == "play" and h.app.session.match.flags == 0
    assert int.from_bytes(h.app.session.match.seed, "little") > 2**100
    assert not [name for name in h.imported() if name.endswith(("names", "players", "achievements", "setup_acts"))]


def test_empty_taken_and_overlong_names_are_refused_with_the_reason(h):
    add(h, "Al")
    to_lobby(h)
    choose(h, "people", "new_name")
    enter(h, " ")
    assert "Pick a letter" in words(h)
    enter(h, "al-")
    assert "already" in words(h)
    enter(h, "mmmmm", done=False)
    assert "no room" in words(h) and h.app.screens.top.typed == " Al-Mmmm"
    back_to(h, "people")
    assert list(players(h).names.values()) == [b"Al"]


def test_a_double_tap_on_done_chooses_nothing_else(h):
    to_lobby(h)
    choose(h, "people", "new_name")
    enter(h, "al", done=False)
    h.app.screens.top.picker.index = 39
    h.rapid("ok", 2, 150)
    assert top(h) == "people" and list(players(h).names.values()) == [b"Al"]


def test_nobody_sits_twice_and_the_last_games_players_are_offered_again(h):
    ann, ben = add(h, "Ann", "Ben")
    show_results(h, finished(h, [ann, ben]))
    to_lobby(h)
    choose(h, "new_game", "choose_names", "seat0", f"player{ben}", "done", "start")
    assert seated(h) == [("Ben", PERSON), ("Ann", PERSON)]


def test_a_corrected_name_keeps_its_record_and_reaches_the_game_under_way(h):
    ann, ben = add(h, "Ann", "Ben")
    show_results(h, finished(h, [ann, ben], won_by(0)))
    select(h, "rematch")
    to_lobby(h)
    choose(h, "people", f"player{ann}", "correct_name")
    enter(h, "a")
    assert words(h).startswith("Anna Games: 1 Won 1")
    back_to(h, "lobby")
    select(h, "new_game")
    assert "Anna" in words(h)
    h.power_cycle()
    assert seated(h) == [("Ben", PERSON), ("Anna", PERSON)]
    assert "names: Anna, Ben\n" in next(iter(finished_records(h.files()).values()))


def test_a_removed_name_leaves_every_game_and_record_and_is_not_inherited(h):
    ann, ben = add(h, "Ann", "Ben")
    count(h, [ann, ben, PERSON], game_id="amethyst")
    show_results(h, finished(h, [ann, ben], won_by(0)))
    select(h, "rematch")
    to_lobby(h)
    choose(h, "people", f"player{ann}", "remove_name", "keep_name", "remove_name", "really_remove")
    assert top(h) == "people" and "Ann" not in words(h)
    for game_id in "steinreich", "amethyst":
        assert achieved(h, game_id).counts(ann, OVERALL) == achieved(h, game_id).counts(ben, ann) == [0] * 4
        assert sum(achieved(h, game_id).counts(ben, OVERALL)) == 1
    assert not any("Ann" in text for text in finished_records(h.files()).values())
    assert add(h, "Ann") != [ann]
    h.power_cycle()
    assert seated(h) == [("Ben", PERSON), ("", PERSON)]


def test_a_removed_players_puzzle_marks_leave_the_flash(h):
    ann, ben = add(h, "Ann", "Ben")
    for player in 0, ann, ann, ben, 999:  # the last was removed by a release that left the marks
        h.module("steinreich.firmware.storage").Slots(f"steinreich-puzzles{player}").save(b"\1")
    to_lobby(h)
    choose(h, "people", f"player{ann}", "remove_name", "really_remove")
    left = {name for name in h.files() if "puzzles" in name}
    assert left == {"data/steinreich-puzzles0.0", f"data/steinreich-puzzles{ben}.0"}


def test_whoever_leaves_is_asked_for_by_name_and_takes_it_along(h):
    (ann,) = add(h, "Ann")
    start_game(h, "steinreich")
    h.app.session.seats[1].player, h.app.session.seats[1].name = ann, b"Ann"
    back_to(h, "pause")
    select(h, "take_over")
    assert "Ann" in words(h)
    select(h, "seat1")
    assert seated(h) == [("", PERSON), ("", NORMAL)]


@pytest.mark.parametrize(
    ("payload", "message"),
    [
        (b'{"version": 2}', "too new"),
        (b'{"version": 1, "players": [[300, "A\\nnote: x"]]}', "damaged"),
        (b'{"version": 1, "players": [[300, "A"], [300, "B"]]}', "damaged"),
        (b'{"version": 1, "players": [[3, "A"]]}', "damaged"),
        (b'{"version": 1, "players": [["A", 300]]}', "damaged"),
        (b"[]", "damaged"),
    ],
)
def test_a_list_that_cannot_be_read_is_reported_and_a_newer_one_is_left_alone(payload, message):
    with Handheld(files={"data/players.0": stored(payload)}, draw=False) as h:
        to_lobby(h)
        select(h, "people")
        assert message in words(h)
        assert bool(*add(h, "Al")) == (message == "damaged") == (h.files()["data/players.0"] != stored(payload))


def test_a_name_that_cannot_be_saved_says_so_and_stays_typed(h):
    to_lobby(h)
    choose(h, "people", "new_name")
    h.fail_flash()
    enter(h, "al")
    assert "Could not save" in words(h)
    h.fail_flash(False)
    h.press("ok", "ok")
    assert list(players(h).names.values()) == [b"Al"]


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize(("board", "lang", "name"), [("t-display", "de", WIDEST[1]), ("devkit", "es", WIDEST[3])])
def test_the_widest_name_fits_all_through_a_games_tour(game_id, board, lang, name):
    with Handheld(board, lang=lang, draw=False) as h:
        watch = Watch(h)
        h.module("steinreich.core.match").Seat.name = name_from_text(name)
        importlib.import_module(f"games.{game_id}.tour").tour(h)
        assert not h.errors and sorted(watch.problems) == []


def test_a_steinreich_save_with_the_longest_names_stays_within_512_bytes(h):
    match = finished(h, add(h, "Illillilli", "Lillillill"))
    match.log += bytes(32 * 5 - len(match.log))  # as if each turn had all its parts
    assert len(stored(match.to_bytes())) <= 512


# Records


def test_each_player_has_a_record_overall_head_to_head_and_by_rung(h):
    ann, ben = add(h, "Ann", "Ben")
    count(h, [ann, ben], won_by(0))
    count(h, [ben, ann], won_by(0, 1), HELPED)
    count(h, [PERSON, ann], won_by(1))
    count(h, [ann, 7], won_by(1, 1))
    kept = achieved(h)
    assert kept.counts(ann, OVERALL) == [2, 0, 2, 1] and kept.counts(ben, OVERALL) == [1, 0, 1, 1]
    assert kept.counts(ann, ben) == kept.counts(ben, ann) == [1, 0, 1, 1]
    assert [level for level in LADDER if any(kept.counts(ann, COMPUTER + level))] == [7]
    assert kept.best(ben) == (whole_game("steinreich", 2, won_by(0, 1))[1].scores[0], HELPED)
    to_lobby(h)
    choose(h, "people", f"player{ann}", "head_to_head")
    assert "Ben 1 0 1 1" in words(h)


def test_at_a_large_table_a_level_counts_once_and_equal_scores_draw(h):
    ann, ben = add(h, "Ann", "Ben")
    match = finished(h, [ann, ben, EASY, EASY, HARD], game_id="amethyst")
    match.game.totals[:] = type(match.game.totals)([3, 3, 1, 5, 2])
    achieved(h, "amethyst").count(match)
    outcomes = [
        achieved(h, "amethyst").counts(ann, subject)[:3] for subject in (OVERALL, ben, COMPUTER + EASY, COMPUTER + HARD)
    ]
    assert outcomes == [[0, 0, 1], [0, 1, 0], [0, 0, 1], [1, 0, 0]]


def test_the_suggestion_climbs_with_unmarked_wins_and_steps_down_after_two_losses(h):
    (ann,) = add(h, "Ann")
    steps = [(1, 0, 0, 2), (2, 0, HELPED, 2), (2, 0, KNOWN_DEAL, 2), (4, 0, 0, 5), (1, 0, 0, 5), (9, 1, 0, 5)]
    steps += [(9, 1, 0, 5), (5, 1, 0, 5), (5, 1, 0, 4), (10, 0, 0, 10)]
    for number, (rung, winner, flags, suggested) in enumerate(steps):
        count(h, [ann, LADDER[rung - 1]], won_by(winner, number % 2), flags)
        assert achieved(h).suggested(ann) == LADDER[suggested - 1], number


def test_the_results_and_the_ladder_offer_the_suggested_opponent(h):
    (ann,) = add(h, "Ann")
    show_results(h, finished(h, [ann, LADDER[2]], won_by(0)))
    select(h, "next_opponent")
    assert seated(h) == [("", LADDER[3]), ("Ann", PERSON)]
    to_lobby(h)
    choose(h, "new_game", "choose_rival")
    assert "Rung 4 of 10" in words(h) and "Suggested" in words(h)
    select(h, 8)
    h.press("ok")
    select(h, "replace_old")
    h.power_cycle()
    assert seated(h) == [("Ann", PERSON), ("", LADDER[8])]


@pytest.mark.parametrize("flags", [0, HELPED])
def test_a_marked_win_carries_its_sign_and_says_why_the_suggestion_stays(h, flags):
    (ann,) = add(h, "Ann")
    show_results(h, finished(h, [ann, LADDER[2]], won_by(0), flags))
    said = "Ann wins! * * Hints or take-backs A marked win does not move you up."
    offers_milo = b"Next: Milo" in [row.label for row in h.app.screens.top.rows]
    assert said in words(h) and offers_milo if flags else "*" not in words(h) and not offers_milo
    to_lobby(h)
    select(h, "tally")
    assert ("Games: 1*" in words(h)) == bool(flags)
    h.press("back")
    choose(h, "people", f"player{ann}")
    assert ("Milo, rung 1 A marked win does not move you up." in words(h)) == bool(flags)


def test_the_pilot_can_choose_any_rung(h):
    for gesture in autoplay.plan(h, "steinreich", 2, computers={0: 4}):
        if gesture.screen == "play":
            break
    assert seated(h) == [("", 4), ("", PERSON)]


def test_computers_stay_out_of_the_best_scores_and_a_marked_best_says_so(h):
    count(h, [PERSON, HARD], won_by(1), HELPED)
    own = whole_game("steinreich", 2, won_by(1))[1].scores[0]
    assert tally(h)["best"] == {"0": own} and tally(h)["wins"] == {"0": 0, "1": 1}
    to_lobby(h)
    select(h, "tally")
    assert f"Penguin 1 - Sir Ocelot 0 {own}* * Hints or take-backs: 1" in words(h)


def test_a_tally_of_the_first_version_carries_over_and_counts_on():
    before = json.loads((SAMPLES / "device-1/expected.json").read_text())["tally"]
    with Handheld(files=sample("device-1"), draw=False) as h:
        count(h, [PERSON, HARD], won_by(1, 1))
        after = tally(h)
        assert (after["version"], after["played"], after["best"]["1"]) == (2, before["played"] + 1, before["best"]["1"])
        assert after["wins"] == {"0": before["wins"]["0"], "1": before["wins"]["1"] + 1}


# Known deals


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_number_gives_the_deal_of_that_seed_in_a_record(h, game_id):
    to_lobby(h, game_id)
    choose(h, "new_game", "deal_number")
    enter(h, "4711", DIGITS)
    select(h, "start")
    match = h.app.session.match
    seats = "" if game_id == "steinreich" else f"players: {len(match.seats)}\n"
    seats += "homes: a1 g1\n" * (game_id == "labyrinth")  # those of the first two pawns
    seats += "customs: giving-up\n" * (game_id == "amethyst")
    assert match.game.to_bytes() == read_record(f"game: {game_id}\n{seats}seed: 4711\n").to_bytes()
    assert match.flags == KNOWN_DEAL


def test_the_same_deal_counts_each_time_and_once_whenever_the_power_goes(h):
    ann, ben = add(h, "Ann", "Ben")
    show_results(h, finished(h, [ann, ben], 0, HELPED))
    for played in 2, 3, 4:
        select(h, "same_deal_again")
        h.power_cycle()
        assert h.app.session.match.flags == KNOWN_DEAL and seated(h) == [("Ann", PERSON), ("Ben", PERSON)]
        assert h.app.session.match.game.to_bytes() == games.new(0).to_bytes()
        play_to_the_end(h, 0)
        h.power_cycle()
        on_to_results(h)
        assert tally(h)["played"] == sum(achieved(h).counts(ann, ben)[:3]) == played
    assert "# Deal 0" in words(h) and tally(h)["marks"]["known_deal"] == 3
    assert len(finished_records(h.files())) == 4


def test_an_earlier_games_deal_replaces_the_one_under_way_only_when_asked(h):
    show_results(h, finished(h, [PERSON, PERSON], 1))
    select(h, "rematch")
    under_way = h.files()
    to_lobby(h)
    select(h, "last_game")
    on_to_results(h)
    choose(h, "same_deal_again", "keep_old")
    assert h.files() == under_way
    choose(h, "same_deal_again", "replace_old")
    assert h.app.session.match.game.to_bytes() == games.new(1).to_bytes()


def test_a_cut_between_any_two_writes_of_the_count_loses_and_doubles_nothing(h):
    ann, ben = add(h, "Ann", "Ben")
    show_results(h, finished(h, [ann, ben]))
    select(h, "same_deal_again")
    slots, moments = h.module("steinreich.firmware.storage").Slots, []
    save = slots.save
    slots.save = lambda self, data: (save(self, data), moments.append(h.files()))[0]
    play_to_the_end(h, 0)
    assert len(moments) >= 4  # the game, its copy, the players' records and the tally
    for files in moments:
        with Handheld(files=files, draw=False) as again:
            on_to_results(again)
            assert tally(again)["played"] == sum(achieved(again).counts(ben, ann)[:3]) == 2


# Stored formats


def test_the_samples_of_the_formats_with_names_open_whole():
    files = sample("device-2")
    assert contents.holds_saves(["data/players.0"]) and contents.saves(files) == files
    with Handheld(files=files, draw=False) as h:
        assert not h.chip.soft_resets and not [name for name in h.imported() if name.endswith(("names", "players"))]
        by_name = {name_as_text(name): player for player, name in players(h).names.items()}
        assert sorted(by_name) == ["Begoña", "Jürgen"]
        assert seated(h) == [("Jürgen", PERSON), ("", 5)] and h.app.session.match.flags == KNOWN_DEAL
        assert achieved(h).counts(by_name["Jürgen"], by_name["Begoña"]) == [1, 0, 0, 0]
        assert achieved(h).counts(by_name["Jürgen"], COMPUTER + 5) == [0, 0, 1, 1]
        assert (tally(h)["played"], tally(h)["marks"]["helped"]) == (2, 1)
    heads = sorted(text.split("\nedition")[0] for text in finished_records(files).values())
    assert heads == [
        "game: steinreich\nnames: Jürgen, (computer on rung 4)\nnote: played with hints or take-backs",
        "game: steinreich\nnames: Jürgen, Begoña",
    ]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_record_with_names_and_marks_reads_back_as_the_same_game(h, game_id):
    who = add(h, "Game", "Ñu-Weiß", "Seed")[: facts(game_id).fewest_seats]
    count(h, who, 0, HELPED | KNOWN_DEAL, game_id)
    (text,) = finished_records(h.files()).values()
    assert text.split("\n")[1].startswith("names: Game, Ñu-Weiß")
    assert vars(read_record(text).result()) == vars(whole_game(game_id, len(who), 0)[1])
    assert isinstance(read_record(text), rules(game_id))


def test_names_records_and_a_numbered_deal_work_on_micropython():
    """The presses are found on CPython, and made again on the real interpreter."""
    presses = []
    with Handheld(files=sample("device-2"), draw=False) as twin:
        press = twin.press
        twin.press = lambda *names, **options: presses.extend(names) or press(*names, **options)
        back_to(twin, "pause")
        choose(twin, "main_menu", 0, "people", 1, "against_computers")
        back_to(twin, "person")
        choose(twin, "remove_name", "really_remove", "new_name")
        enter(twin, "ñu")
        back_to(twin, "lobby")
        choose(twin, "new_game", "choose_names", 2, "choose_rival", 1, "deal_number")
        enter(twin, "7", DIGITS)
        choose(twin, "start", "replace_old")
        assert seated(twin) == [("Ñu", PERSON), ("", LADDER[1])]
        expected = twin.app.session.match.to_bytes().hex()
    with Handheld("devkit", "micropython", files=sample("device-2"), draw=False) as h:
        h.press(*presses)
        assert not h.errors, h.error_report()
        assert h.execute("result = app.session.match.to_bytes().hex()") == expected
