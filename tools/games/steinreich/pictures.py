"""The README's and the manual's pictures: the handheld, the shelf of games, and a turn with its reveal."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from steinreich.core.games import GAME_IDS
from steinreich.tools.boardfile import load_board
from steinreich.tools.pictures.strip import enlarged, save_strip
from steinreich.tools.sim import autoplay, shell
from steinreich.tools.sim.handheld import Handheld

_SEED = 3
_EARLIEST_TURN = 12
_FRAME_MS = {"play": 700, "peek": 1500}


@dataclass
class _Frame:
    image: Image.Image
    screen: str
    turns: int


def _film(board: str) -> list[_Frame]:
    """The screen after each gesture of a whole game."""
    with Handheld(board, "micropython", seed=_SEED) as handheld, autoplay.twin_of(handheld) as twin:
        gestures = autoplay.follow(handheld, autoplay.plan(twin, "steinreich"))
        return [_Frame(handheld.image(), gesture.screen, gesture.turns) for gesture in gestures]


def _turn_with_reveal(film: list[_Frame]) -> list[_Frame]:
    """From the start of a mid-game turn that draws an amethyst to the start of the next."""
    reveal = next(i for i, frame in enumerate(film) if frame.screen == "peek" and frame.turns > _EARLIEST_TURN)
    start = next(i for i, frame in enumerate(film) if (frame.screen, frame.turns) == ("play", film[reveal].turns - 1))
    end = next(i for i in range(reveal, len(film)) if film[i].screen == "play")
    return film[start : end + 1]


def _before_the_reveal(turn: list[_Frame], presses: int) -> Image.Image:
    return turn[[frame.screen for frame in turn].index("peek") - presses].image


def draw(docs: Path) -> None:
    folder = docs / "pictures"
    film = _film("devkit")
    turn = _turn_with_reveal(film)
    frames = [enlarged(frame.image) for frame in turn]
    durations = [_FRAME_MS[frame.screen] for frame in turn]
    frames[0].save(folder / "turn.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0)

    case = shell.shell_for(load_board("devkit"))
    handheld = shell.picture(case, 2, False)
    handheld.paste(enlarged(_before_the_reveal(turn, 2)), (2 * case.screen[0], 2 * case.screen[1]))
    handheld.save(folder / "handheld.png", optimize=True)

    small = _before_the_reveal(_turn_with_reveal(_film("t-display")), 1)
    save_strip([_before_the_reveal(turn, 1), small], folder / "steinreich.png")
    save_strip([film[-2].image, film[-1].image], folder / "scoring.png")

    with Handheld(runtime="micropython") as shelf:
        covers = []
        for _ in GAME_IDS:
            covers.append(shelf.image())
            shelf.press("right")
    save_strip(covers, folder / "games.png")
