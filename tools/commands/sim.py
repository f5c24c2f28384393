"""`steinreich sim`: the firmware without a window, driven through its button pins and its touch panel."""

import argparse
import hashlib
import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from steinreich.tools.boardfile import load_board, with_touch
from steinreich.tools.errors import UserError
from steinreich.tools.outputs import GIF, picture_path
from steinreich.tools.sim import autoplay, script
from steinreich.tools.sim.album import Album
from steinreich.tools.sim.film import Film
from steinreich.tools.sim.handheld import RUNTIMES, Handheld
from steinreich.tools.sim.monkey import monkey
from steinreich.tools.sim.opening import SEATS, Opening, choose_opening
from steinreich.tools.sim.options import add_handheld_options, edition_of, word
from steinreich.tools.sim.protocol import FirmwareError, HardwareFault
from steinreich.tools.sim.saves import Saves
from steinreich.tools.sim.sheet import FAULTS, fitted_unit
from steinreich.tools.typed import user_path

_MOST_PRESSES = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--autoplay", action="store_true", help="play a whole game from power-on")
    mode.add_argument("--monkey", type=int, metavar="PRESSES", help="press buttons at random")
    mode.add_argument(
        "--script", type=Path, metavar="FILE", help="follow a file of presses, taps, waits and screenshots"
    )
    add_handheld_options(parser, "the language (default: as stored in --saves, or en)")
    parser.add_argument(
        "--touch",
        nargs="*",
        action="extend",
        type=word,
        choices=FAULTS,
        metavar="FAULT",
        help=f"fit a touch panel if the board has none, with any of these faults: {', '.join(FAULTS)}",
    )
    parser.add_argument("--runtime", type=word, choices=RUNTIMES, default="cpython", help="(default: cpython)")
    parser.add_argument(
        "--heap", default="200K", metavar="SIZE", help="the cap on --runtime micropython (default: 200K)"
    )
    parser.add_argument("--game", type=word, choices=SEATS, help="the game to play, or to start a monkey or script in")
    parser.add_argument("--players", type=int, metavar="N", help="(default: the fewest that the game takes)")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="decides the deal and the presses (default: 0)"
    )
    parser.add_argument("--saves", type=user_path, metavar="DIR", help="start from this folder, and save to it")
    parser.add_argument("--shots", type=user_path, metavar="DIR", help="save screenshots in this folder")
    parser.add_argument("--film", metavar="FILE.gif", help="record every repaint of the screen, with its timing")
    parser.add_argument("--json", action="store_true", help="print the outcome as JSON")


def run(args: argparse.Namespace) -> int:
    if args.monkey is not None and not 0 <= args.monkey <= _MOST_PRESSES:
        raise UserError(f"--monkey takes from 0 to {_MOST_PRESSES} presses, not {args.monkey}")
    if not 0 <= args.seed < 1 << 128:
        raise UserError("--seed takes a number from 0 to below 2^128")
    film = None if args.film is None else picture_path(args.film, "--film", "game.gif", GIF)
    board = load_board(args.board) if args.touch is None else with_touch(load_board(args.board))
    unit = args.touch is not None and fitted_unit(board, *dict.fromkeys(args.touch))
    steps = script.read_script(args.script, board) if args.script else []
    edition = edition_of(args)
    album = Album(args.shots, ["final", *(step.name for step in steps if step.verb == "shot")])
    with ExitStack() as stack:
        saves = stack.enter_context(Saves(args.saves)) if args.saves else None
        stored = saves.files if saves else {}
        opening = choose_opening(
            board, stored, lang=args.lang, game=args.game, players=args.players, autoplay=args.autoplay
        )
        device = Handheld(
            board,
            args.runtime,
            args.heap,
            args.seed,
            None,
            opening.files,
            panel=args.panel,
            touch=unit,
            edition=edition,
            on=False,
        )
        stack.enter_context(device)
        if film:
            stack.enter_context(Film(device, film))
        failure = _run_to_end(_drive(device, opening, steps, album, args), device, saves)
        album.shoot(device, "final")
        outcome = {
            "runtime": args.runtime,
            "board": board.id,
            "game": opening.game,
            "players": opening.players,
            "lang": opening.lang,
            "seed": args.seed,
            "finished": device.finished,
            "presses": device.presses,
            "taps": device.taps,
            "errors": max(device.errors, int(bool(failure))),
            "screen": device.screen,
            "display_bytes": device.bus_bytes,
            "pixels": hashlib.sha256(device.image().tobytes()).hexdigest(),
            "turns": _turns(device),
        }
        print(json.dumps(outcome) if args.json else _summary(outcome))
        if outcome["errors"]:
            print(f"steinreich: {_cause(failure or device.error_report(), args)}", file=sys.stderr)
    return 1 if outcome["errors"] else 0


def _run_to_end(moves: Iterator[None], device: Handheld, saves: Saves | None) -> str:
    """Save after each move and at any kind of end. Returns what stopped the firmware, if anything did."""
    try:
        for _ in moves:
            if saves:
                saves.keep_up(device)
    except (FirmwareError, HardwareFault) as error:
        return str(error).strip()
    finally:
        if saves:
            with suppress(FirmwareError):  # a wasm runtime takes its files with it, so the last move's stand
                saves.keep(device.files())
    return ""


def _drive(
    device: Handheld, opening: Opening, steps: list[script.Step], album: Album, args: argparse.Namespace
) -> Iterator[None]:
    """Switch on and do what the options ask, yielding after each move."""
    if opening.game and (args.autoplay or not opening.resumed):
        yield from _play(device, opening.game, opening.players, album, whole=args.autoplay)
    else:
        device.start()
        yield
    if args.monkey:
        yield from _on_new_screens(monkey(device, args.monkey, args.seed), device, album)
    if args.script:
        yield from _follow(steps, device, album)


def _play(device: Handheld, game: str, players: int | None, album: Album, whole: bool) -> Iterator[None]:
    with autoplay.twin_of(device) as twin:  # before power-on, which may change the files
        device.start()
        yield
        gestures = autoplay.plan(twin, game, players)
        if whole:
            album.shoot(device)
        for gesture in autoplay.follow(device, gestures if whole else autoplay.until_playing(gestures)):
            if whole and (gesture.last or gesture.kind == "down"):
                album.shoot(device)
            yield


def _on_new_screens(gestures: Iterator[None], device: Handheld, album: Album) -> Iterator[None]:
    shown = None
    for _ in gestures:
        if device.screen != shown and not device.busy:
            shown = device.screen
            album.shoot(device)
        yield


def _follow(steps: list[script.Step], device: Handheld, album: Album) -> Iterator[None]:
    names_its_shots = any(step.verb == "shot" for step in steps)
    for _ in script.perform(device, steps, lambda name: album.shoot(device, name)):
        if not names_its_shots:
            album.shoot(device)
        yield


def _turns(device: Handheld) -> int | None:
    """The open game's completed turns. A handheld that has stopped has no open game."""
    try:
        return device.turns()
    except FirmwareError:
        return None


def _summary(outcome: dict[str, object]) -> str:
    end = "the game is finished" if outcome["finished"] else f"ended on the screen {outcome['screen'] or '(none)'}"
    made = f"{outcome['presses']} presses" + (f", {outcome['taps']} taps" if outcome["taps"] else "")
    return f"{outcome['board']} on {outcome['runtime']}: {made}, {outcome['errors']} errors, {end}"


def _cause(report: str, args: argparse.Namespace) -> str:
    if "MemoryError" in report:
        return f"the firmware ran out of memory in a heap of {args.heap}"
    return f"the firmware failed:\n{report}"
