"""The README's and the manual's pictures: the handheld, the shelf of games, and a turn with its reveal."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from steinreich.core.games import GAME_IDS
from steinreich.tools.boardfile import load_board
from steinreich.tools.pictures.strip import enlarged, save_strip
from steinreich.tools.sim import autoplay, shell
from steinreich.tools.sim.autoplay import Gesture
from steinreich.tools.sim.film import Film
from steinreich.tools.sim.handheld import Handheld

_SEED = 3
_EARLIEST_TURN = 12
_LOOKING_MS = {"play": 600, "peek": 1200}  # how long the film rests on each screen


@dataclass
class _Shot:
    image: Image.Image
    gesture: Gesture


def _shots(board: str) -> list[_Shot]:
    """The screen after each gesture of a whole game."""
    with Handheld(board, "micropython", seed=_SEED) as handheld, autoplay.twin_of(handheld) as twin:
        gestures = autoplay.follow(handheld, autoplay.plan(twin, "steinreich"))
        return [_Shot(handheld.image(), gesture) for gesture in gestures]


def _turn_with_reveal(shots: list[_Shot]) -> range:
    """From the start of a mid-game turn that draws an amethyst to the start of the next."""
    moments = [(shot.gesture.screen, shot.gesture.turns) for shot in shots]
    reveal = next(i for i, (screen, turns) in enumerate(moments) if screen == "peek" and turns > _EARLIEST_TURN)
    turns = moments[reveal][1]
    return range(moments.index(("play", turns - 1)), moments.index(("play", turns), reveal) + 1)


def _before_the_reveal(shots: list[_Shot], presses: int) -> Image.Image:
    reveal = next(i for i in _turn_with_reveal(shots) if shots[i].gesture.screen == "peek")
    return shots[reveal - presses].image


def _film_a_turn(shots: list[_Shot], path: Path) -> None:
    turn = _turn_with_reveal(shots)
    with Handheld("devkit", "micropython", seed=_SEED) as handheld:
        for shot in shots[: turn.start + 1]:
            shot.gesture.make(handheld)
        with Film(handheld, path):
            handheld.wait(_LOOKING_MS["play"])
            for shot in shots[turn.start + 1 : turn.stop]:
                shot.gesture.make(handheld)
                handheld.wait(_LOOKING_MS[shot.gesture.screen])


def draw(docs: Path) -> None:
    folder = docs / "pictures"
    shots = _shots("devkit")
    _film_a_turn(shots, folder / "turn.gif")

    case = shell.shell_for(load_board("devkit"))
    handheld = shell.picture(case, 2, False)
    handheld.paste(enlarged(_before_the_reveal(shots, 2)), (2 * case.screen[0], 2 * case.screen[1]))
    handheld.save(folder / "handheld.png", optimize=True)

    save_strip([_before_the_reveal(shots, 1), _before_the_reveal(_shots("t-display"), 1)], folder / "steinreich.png")
    last = {shot.gesture.screen: shot.image for shot in shots}
    save_strip([last["finale"], last["victory"]], folder / "scoring.png")

    with Handheld(runtime="micropython") as shelf:
        covers = []
        for _ in GAME_IDS:
            covers.append(shelf.image())
            shelf.press("right")
    save_strip(covers, folder / "games.png")
