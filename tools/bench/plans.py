"""The games that are measured, each planned once and then replayed on any runtime."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from statistics import median

from steinreich.core.game import EASY, HARD
from steinreich.core.games import GAME_IDS, facts
from steinreich.tools.boardfile import load_board
from steinreich.tools.sim import autoplay, fingers
from steinreich.tools.sim.autoplay import Gesture
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.sim.protocol import FirmwareError

MOST_SEATS = {game: facts(game).most_seats for game in GAME_IDS}
MOVES = ("up", "down", "left", "right", "next", "prev")
_ENDINGS = ("up", "slide", "lift")  # of a press or a touch that has been counted
_MOST_STEPS_BACK = 20
_TOUCH_BAR_TOP = 212  # on the large screen


def has_dpad(board: str) -> bool:
    return any(button["press"] == "up" for button in load_board(board).spec.BUTTONS)


def has_only_touch(board: str) -> bool:
    return not any(button["press"] == "ok" for button in load_board(board).spec.BUTTONS)


@cache
def among_people(board: str, game: str) -> list[Gesture]:
    """A whole game with the most seats."""
    with Handheld(board, draw=False) as twin:
        return list(autoplay.plan(twin, game, MOST_SEATS[game]))


@cache
def with_cursor_steps(board: str, game: str) -> list[Gesture]:
    """The same game. A tap goes straight to its choice, so by touch the finger slides there from the one beside it."""
    if not has_only_touch(board):
        return among_people(board, game)
    with Handheld(board, draw=False) as twin:
        return list(autoplay.plan(twin, game, MOST_SEATS[game], sliding=True))


@cache
def against_computers(board: str, game: str) -> list[Gesture]:
    """One person's first round, with the strongest computer in every other seat."""
    seats = MOST_SEATS[game]
    with Handheld(board, draw=False) as twin:
        computers = dict.fromkeys(range(1, seats), HARD)
        return list(until_turn(autoplay.plan(twin, game, seats, computers=computers), seats + 1))


@cache
def against_easy(board: str, game: str) -> list[Gesture]:
    """A whole game with the fewest seats and one person. Only the weakest computer is quick enough on wasm."""
    seats = facts(game).fewest_seats
    with Handheld(board, draw=False) as twin:
        return list(autoplay.plan(twin, game, seats, computers=dict.fromkeys(range(1, seats), EASY)))


def menu_visit(board: str, gestures: list[Gesture]) -> list[Gesture]:
    """The presses that, after these, back out to the menu and close it again."""
    visit: list[Gesture] = []
    with Handheld(board, draw=False) as twin:
        for gesture in gestures:
            gesture.make(twin)
        while len(visit) < 2 or visit[-2].screen != "pause":
            if len(visit) == _MOST_STEPS_BACK:
                raise FirmwareError(f"going back from {gestures[-1].screen} does not open the menu")
            back = fingers.instead_of(twin.app, "press", "back") if has_only_touch(board) else ("press", "back")
            fingers.make(twin, *back)
            visit.append(Gesture(*back, twin.screen, gestures[-1].turns, True))
    return visit


def until_turn(gestures: Iterator[Gesture], turns: int) -> Iterator[Gesture]:
    for gesture in gestures:
        yield gesture
        if gesture.turns >= turns:
            return


def is_cursor_step(before: Gesture, gesture: Gesture) -> bool:
    moves = gesture.action in MOVES or gesture.kind == "slide" or gesture.jumps
    return moves and before.turns >= 0 and before.screen == gesture.screen == "play"


def lands_on_a_choice(before: Gesture, gesture: Gesture) -> bool:
    in_play = gesture.kind == "touch" and before.screen == gesture.screen == "play"
    return in_play and int(gesture.action.split(",")[1]) < _TOUCH_BAR_TOP


def presses_a_turn(gestures: list[Gesture]) -> float:
    """The median of presses or taps, with each hand-over and reveal counted towards the turn that follows it."""
    pairs = zip(gestures, gestures[1:], strict=False)
    counts = Counter(before.turns for before, gesture in pairs if before.turns >= 0 and gesture.kind not in _ENDINGS)
    return median(counts.values())
