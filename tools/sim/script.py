"""Scripts: text files of presses, taps, waits and screenshots. docs/simulator.md has the format."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from steinreich.tools.boardfile import Board
from steinreich.tools.errors import UserError
from steinreich.tools.sim import controls
from steinreich.tools.sim.handheld import Handheld, rapid_length
from steinreich.tools.typed import plain_marks, quote, read_text, shortened, unlisted

_MAX_BYTES = 1 << 20
_MAX_COUNT = 10_000
_MAX_PRESSES = 200_000
_MAX_WAIT_MS = 3_600_000
_UNITS = {"": 1, "ms": 1, "s": 1000, "sec": 1000, "seconds": 1000, "min": 60_000, "minutes": 60_000}
_VERBS = ("press", "rapid", "hold", "release", "wait", "shot", "restart", "expect")
_TOUCH_VERBS = ("tap", "drag")


@dataclass(frozen=True)
class Step:
    where: str  # file and line
    verb: str
    name: str = ""
    amount: int = 1
    gap_ms: int = 0
    pixel: tuple[int, int] = (0, 0)


def read_script(path: Path, board: Board) -> list[Step]:
    """A whole script, checked against a board's buttons and its screen."""
    text = plain_marks(read_text(path, "a script", _MAX_BYTES))
    known = controls.controls(board)

    def find(name: str) -> controls.Control:
        return controls.find(board, known, name)

    meanings: dict[str, list[Step]] = {}  # a long script repeats few commands, so each is read once
    commands: list[tuple[int, str]] = []
    presses = 0
    for number, command in _commands(text):
        if command not in meanings:
            try:
                words = _words(command, known)
                meanings[command] = _touch_steps(words, board, known) or _steps(words, find)
            except UserError as error:
                raise UserError(f"{path}:{number}: {error}") from None
        commands.append((number, command))
        presses += sum(step.amount for step in meanings[command] if step.verb in ("press", "rapid", "tap", "touch"))
        if presses > _MAX_PRESSES:
            raise UserError(f"{path}: more than {_MAX_PRESSES} presses")
    steps = [replace(step, where=f"{path}:{number}") for number, command in commands for step in meanings[command]]
    if not steps:
        raise UserError(f"{path}: the script has no commands")
    _check_finger(steps)
    return steps


def _touch_steps(words: list[str], board: Board, known: dict[str, controls.Control]) -> list[Step]:
    """What a command does with a finger, or nothing if it is not one of those."""
    verb = words[0].lower().rstrip(":") if words else ""
    rest = re.sub(r"(?i)[()→]|->|\bto\b|\bfrom\b|\bat\b|\b[xy] ?=", " ", " ".join(words[1:])).split()
    by_finger = {"tap": True, "drag": True, "hold": len(rest) > 1 and rest[0].isdigit(), "release": len(words) == 1}
    if not by_finger.get(verb) or (not board.spec.TOUCHSCREEN and (verb in known or verb == "release")):
        return []  # without touch, a button may have one of these words as its label
    if not board.spec.TOUCHSCREEN:
        raise UserError(f"{board.id} has no touch panel to {verb} on; --touch fits one")
    match verb, _pixels(rest, board):
        case "release", _:
            return [Step("", "lift")]
        case "tap" | "hold", [pixel]:
            return [Step("", "tap" if verb == "tap" else "touch", pixel=pixel)]
        case "drag", [end]:
            return [Step("", "slide", pixel=end)]
        case "drag", [start, end]:
            return [Step("", "touch", pixel=start), Step("", "slide", pixel=end), Step("", "lift")]
        case "drag", _:
            raise UserError("drag takes the x and y of its start and its end, such as: drag 160 180 160 60")
    raise UserError(f"{verb} takes the x and y of a pixel, such as: {verb} 160 120")


def _pixels(words: list[str], board: Board) -> list[tuple[int, int]]:
    """Pairs of numbers, or nothing if the words are anything else."""
    if len(words) % 2 or not all(re.fullmatch("-?[0-9]{1,9}", word) for word in words):
        return []
    pixels = [(int(x), int(y)) for x, y in zip(words[::2], words[1::2], strict=True)]
    width, height = board.spec.WIDTH, board.spec.HEIGHT
    for x, y in pixels:
        if not (0 <= x < width and 0 <= y < height):
            raise UserError(f"{x} {y} is off the screen, where x goes from 0 to {width - 1} and y to {height - 1}")
    return pixels


def _check_finger(steps: list[Step]) -> None:
    """The panel feels one finger, which must be down to be dragged."""
    down = False
    for step in steps:
        if down and step.verb in ("tap", "touch"):
            raise UserError(f"{step.where}: a finger is still on the screen; `release` lifts it")
        if not down and step.verb == "slide":
            raise UserError(f"{step.where}: no finger is on the screen; `hold X Y` first, or give drag a start too")
        down = step.verb == "touch" or (down and step.verb not in ("lift", "restart"))


def _commands(text: str) -> Iterator[tuple[int, str]]:
    """Each command with the number of its line."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            for command in filter(None, line.partition("#")[0].split(";")):
                yield number, command


def _words(command: str, known: dict[str, controls.Control]) -> list[str]:
    """A command's words without its number or bullet. A button that is labelled "-" or "1" is no list marker."""
    words = command.replace(",", " ").split()
    if words and re.split("[*×]", words[0])[0].lower() in known:
        return words
    return unlisted(command).replace(",", " ").split()


def _steps(words: list[str], find: Callable[[str], controls.Control]) -> list[Step]:
    match [words[0].lower().rstrip(":"), *words[1:]] if words else []:
        case []:
            return []
        case ["wait", *time]:
            return [Step("", "wait", amount=_wait("".join(time)))]
        case ["rapid", *rest]:
            return [_rapid(rest, find)]
        case ["shot", *name]:
            return [Step("", "shot", _picture_name("-".join(name)))]
        case ["restart"]:
            return [Step("", "restart")]
        case ["expect", screen]:
            return [Step("", "expect", screen.lower())]
        case ["hold" | "release" as verb, name]:
            find(name)
            return [Step("", verb, name)]
        case ["press", *names] if names:
            return _presses(names, find)
        case [verb, *_] if verb in _VERBS:
            takes = {"restart": "nothing after it", "expect": "one screen's name"}.get(verb, "one button")
            raise UserError(f"{verb} takes {takes}")
    try:
        find(re.split(r"[*×]", words[0])[0])
    except UserError as error:
        raise UserError(f"{error}. The commands are {', '.join(_VERBS + _TOUCH_VERBS)}") from None
    return _presses(words, find)


def _presses(words: list[str], find: Callable[[str], object]) -> list[Step]:
    steps: list[Step] = []
    counted = True
    words = _without_times_signs(words)
    if len(words) > _MAX_PRESSES and sum(not word.isdigit() for word in words) > _MAX_PRESSES:
        raise UserError(f"more than {_MAX_PRESSES} presses")
    for word in words:
        if counted or not (word.isascii() and word.isdigit()):
            find(word)
            steps.append(Step("", "press", word))
            counted = False
        elif len(word) <= len(str(_MAX_COUNT)) and 1 <= int(word) <= _MAX_COUNT:
            steps[-1] = Step("", "press", steps[-1].name, int(word))
            counted = True
        else:
            raise UserError(f"a count goes from 1 to {_MAX_COUNT}")
    return steps


def _without_times_signs(words: list[str]) -> list[str]:
    return re.sub(r"(?i)(?:[*×]|\bx)\s*(?=\d)", " ", " ".join(words)).split()


def _rapid(words: list[str], find: Callable[[str], controls.Control]) -> Step:
    match _without_times_signs(words):
        case [name, count, *time] if re.fullmatch("[0-9]{1,9}", count):
            gap_ms = _milliseconds("".join(time)) if not any(word.isdigit() for word in time[1:]) else None
            if gap_ms is not None:
                rapid_length(name, find(name).held, int(count), gap_ms)
                return Step("", "rapid", name, int(count), gap_ms)
    raise UserError("rapid takes a button, a number of taps and the milliseconds between them, such as: rapid ok 3 200")


def _wait(text: str) -> int:
    ms = _milliseconds(text)
    if ms is None:
        raise UserError("wait takes a time, such as 500 (milliseconds), 2s or 5min")
    if ms > _MAX_WAIT_MS:
        raise UserError("a wait is an hour at most")
    return ms


def _milliseconds(text: str) -> int | None:
    found = re.fullmatch(r"(\d{1,9}(?:\.\d+)?)([a-z]*)", text.lower(), re.ASCII)
    return round(float(found[1]) * _UNITS[found[2]]) if found and found[2] in _UNITS else None


def _picture_name(name: str) -> str:
    name = re.sub(r"(?i)\.png$", "", name.strip("\"'"))
    if not re.fullmatch(r"[\w-][\w.-]{0,99}|", name):
        raise UserError(f"a shot's name has only letters, digits, dots and dashes, unlike {quote(name)}")
    return name


def perform(handheld: Handheld, steps: list[Step], shoot: Callable[[str], None]) -> Iterator[None]:
    """Yields after each step. `shoot` saves a picture under a name, which may be empty."""
    for step in steps:
        match step.verb:
            case "press":
                handheld.press(*[step.name] * step.amount)
            case "rapid":
                handheld.rapid(step.name, step.amount, step.gap_ms)
            case "hold":
                handheld.down(step.name)
            case "release":
                handheld.up(step.name)
            case "tap":
                handheld.tap(*step.pixel)
            case "touch":
                handheld.touch(*step.pixel)
            case "slide":
                handheld.slide(*step.pixel)
            case "lift":
                handheld.lift()
            case "wait":
                handheld.wait(step.amount)
            case "shot":
                shoot(step.name)
            case "restart":
                handheld.power_cycle()
            case "expect" if handheld.screen != step.name:
                raise UserError(f"{step.where}: the screen is {handheld.screen}, not {shortened(step.name)}")
        yield
