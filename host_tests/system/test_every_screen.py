"""One power-on that visits every screen of every game in every language, on the heap that stands for the chip."""

import re

import pytest

from games.steinreich.tour_puzzles import first, play, wrong_turn
from steinreich.core.game import HARD
from steinreich.core.games import GAME_IDS, facts
from steinreich.tools import build
from steinreich.tools.assets.texts import languages
from steinreich.tools.sim.autoplay import twin_of
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.pilot import Pilot
from support.layout import perform, select
from support.players import enter

# No button leads here while the firmware is sound.
CRASHED = """
from steinreich.firmware.screens import crashed
app.screens.push(crashed.Screen(app, "ZeroDivisionError"))
"""
MOST_PRESSES = 30_000
CALIBRATION = "steinreich.firmware.screens.calibration"  # only a board with touch has it


def every_screen():
    return {
        "steinreich." + name.removesuffix(".py").replace("/", ".")
        for name, path in build.device_sources().items()
        if re.search(r"^class Screen\((?!Protocol)", path.read_text(encoding="utf-8"), re.MULTILINE)
    }


class Pair:
    """A handheld under test, and a CPython twin whose screens can be read. Both get every press."""

    def __init__(self, real, twin):
        self.real, self.twin, self.board = real, twin, twin.board
        self.seen = set()
        self._watch(twin)
        twin.after_reset.append(self._watch)

    def _watch(self, twin):
        """Notes the screens as they open, since some never wait for a press."""
        navigator, seen = twin.module("steinreich.firmware.navigator").Navigator, self.seen
        push = navigator.push
        navigator.push = lambda screens, screen: seen.add(type(screen).__module__) or push(screens, screen)

    def both(self, method, *arguments, **options):
        for handheld in self.twin, self.real:
            getattr(handheld, method)(*arguments, **options)
            assert handheld.errors == 0, handheld.error_report()
        assert self.real.screen == self.twin.screen
        assert self.real.presses < MOST_PRESSES, f"stuck on {self.screen}"

    def press(self, *names, **options):
        for name in names:
            self.both("press", name, **options)

    def down(self, name, **options):
        self.both("down", name, **options)

    def up(self, name, **options):
        self.both("up", name, **options)

    @property
    def app(self):
        return self.twin.app

    @property
    def screen(self):
        return self.twin.screen

    def rows(self):
        return [row.name for row in self.app.screens.top.rows]


def back_to(h, screen):
    while h.screen != screen:
        h.press("back")


def to_the_menu(h):
    while h.screen != "pause":
        h.press("menu" if h.screen in ("play", "lessons", "handover") else "back")


def leave_the_game(h):
    to_the_menu(h)
    select(h, "main_menu")


def read_the_rules(h):
    select(h, "rules")
    while h.screen == "rules":
        h.press("ok")


def see_the_settings(h):
    select(h, "about")
    h.press("back")
    select(h, "test_card")
    select(h, "button_test")  # which ends by itself
    back_to(h, "preferences")
    h.press("back")


def start(h, game, pilot, codes=False):
    """From the title into a new game, in place of the saved one."""
    select(h, GAME_IDS.index(game))
    select(h, "new_game")
    if codes:
        select(h, "codes")
    while h.screen == "setup":
        perform(h, pilot.step())
    if h.screen == "menu":
        select(h, "replace_old")


def see_the_lobby(h, game):
    select(h, GAME_IDS.index(game))
    read_the_rules(h)
    select(h, "tally")
    h.press("back")
    if facts(game).tutorial:
        select(h, "tutorial")
        h.press(*["ok"] * 6)
        to_the_menu(h)
        read_the_rules(h)
        leave_the_game(h)
    see_the_players(h, game)
    if facts(game).puzzles:
        try_a_puzzle(h)
    back_to(h, "title")


def see_the_players(h, game):
    """From the lobby, or from the title after the tutorial."""
    if h.screen == "title":
        select(h, GAME_IDS.index(game))
    select(h, "people")
    nobody = not any(row.startswith("player") for row in h.rows())
    select(h, "new_name")
    if nobody:
        enter(h, "Al")
    back_to(h, "people")
    select(h, next(row for row in h.rows() if row.startswith("player")))
    select(h, "head_to_head")
    back_to(h, "lobby")
    select(h, "new_game")
    for row in "choose_rival", "deal_number", "choose_names":
        if row in h.rows():
            select(h, row)
            if row == "choose_names":
                h.press("ok")
            back_to(h, "setup")
    back_to(h, "lobby")


def try_a_puzzle(h):
    select(h, "puzzles")
    h.press("ok")
    select(h, "grade1")
    place = first("endgame", 31)
    select(h, place)
    to_the_menu(h)
    select(h, "amethysts0")
    h.press("back")
    play(h, wrong_turn(place))
    to_the_menu(h)
    select(h, "all_puzzles")


def choose_codes(h, game):
    start(h, game, Pilot(h.twin, game), codes=True)
    while h.screen == "code":
        h.press("up")
    leave_the_game(h)


def meet_hard_computers(h, game):
    """A round against as many as there can be, and then each row of the game's menu."""
    seats = facts(game).most_seats
    pilot = Pilot(h.twin, game, seats)
    pilot.computers = dict.fromkeys(range(1, seats), HARD)
    start(h, game, pilot)
    while h.app.session.match.game.turns < seats:
        perform(h, pilot.step())
    to_the_menu(h)
    for row in h.rows():
        to_the_menu(h)
        if row == "rules":
            read_the_rules(h)
        elif row in h.rows() and row != "main_menu":
            select(h, row)
            if row == "settings":
                see_the_settings(h)
    leave_the_game(h)


def play_to_the_end(h, game):
    """The last value of each of a game's choices is its fullest variant, or its shortest."""
    pilot = Pilot(h.twin, game)
    pilot.choices = {number: len(choice[1]) - 1 for number, choice in enumerate(facts(game).choices)}
    start(h, game, pilot)
    while gestures := pilot.step():
        perform(h, gestures)
    select(h, "review")
    h.press("right", "left", "left", "back")
    if facts(game).coach:
        select(h, "coach")
        h.press("ok")
        back_to(h, "results")
        select(h, "coach")
        while h.screen.startswith("coach"):  # a costly turn, the better move, and on from there
            h.press("ok")
        to_the_menu(h)
    select(h, "main_menu")


def test_one_power_on_visits_every_screen_in_every_language():
    with Handheld("odroid-go", "micropython", "200K", draw=False) as real, twin_of(real) as twin:
        h = Pair(real, twin)
        for lang in languages():
            h.seen.clear()
            select(h, len(GAME_IDS))
            select(h, "language")
            select(h, f"in_{lang}")
            see_the_settings(h)
            for game in GAME_IDS:
                see_the_lobby(h, game)
                if facts(game).secrets:
                    choose_codes(h, game)
                meet_hard_computers(h, game)
                play_to_the_end(h, game)
            h.both("execute", CRASHED)
            h.both("settle")
            select(h, "main_menu")
            assert every_screen() - h.seen == {CALIBRATION}, lang
            assert real.execute("result = app.settings.text('lang')") == lang
        assert real.chip.soft_resets == twin.chip.soft_resets >= len(languages()) * len(GAME_IDS)


@pytest.mark.parametrize("lang", languages())
def test_a_board_with_touch_visits_its_calibration(lang):
    with Handheld("cyd", "micropython", "200K", lang=lang) as real:
        real.press("calibrate")
        assert real.screen == "calibration"
        real.press("calibrate")
        assert (real.screen, real.errors) == ("title", 0), real.error_report()
