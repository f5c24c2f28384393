"""`steinreich sim`: the firmware without a window, driven through its button pins."""

import argparse
import hashlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from steinreich.core.games import GAMES
from steinreich.tools.boardfile import load_board
from steinreich.tools.errors import UserError
from steinreich.tools.sim import autoplay, script
from steinreich.tools.sim.handheld import RUNTIMES, Handheld
from steinreich.tools.sim.monkey import monkey
from steinreich.tools.sim.options import add_handheld_options, edition_of, word
from steinreich.tools.sim.protocol import FirmwareError, HardwareFault

_SEATS = {game: range(fewest, most + 1) for game, fewest, most in GAMES}
_MOST_PRESSES = 10_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--autoplay", action="store_true", help="play a whole game from power-on")
    mode.add_argument("--monkey", type=int, metavar="PRESSES", help="press buttons at random")
    mode.add_argument("--script", type=Path, metavar="FILE", help="follow a file of presses, waits and screenshots")
    add_handheld_options(parser, "the language (default: en)")
    parser.add_argument("--runtime", type=word, choices=RUNTIMES, default="cpython", help="(default: cpython)")
    parser.add_argument(
        "--heap", default="160K", metavar="SIZE", help="the cap on --runtime micropython (default: 160K)"
    )
    parser.add_argument("--game", type=word, choices=_SEATS, help="the game to play, or to start a monkey or script in")
    parser.add_argument("--players", type=int, metavar="N", help="(default: the fewest that the game takes)")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="decides the deal and the presses (default: 0)"
    )
    parser.add_argument("--shots", type=Path, metavar="DIR", help="save screenshots in this folder")
    parser.add_argument("--json", action="store_true", help="print the outcome as JSON")


class _Album:
    def __init__(self, folder: Path | None, handheld: Handheld) -> None:
        self._folder, self._handheld = folder, handheld
        self._count = 0
        if folder:
            folder.mkdir(parents=True, exist_ok=True)

    def shoot(self, name: str = "") -> None:
        if self._folder:
            self._count += not name
            self._handheld.shot(self._folder / f"{name or f'{self._count:04}-{self._handheld.screen}'}.png")


def run(args: argparse.Namespace) -> int:
    game = args.game or (GAMES[0][0] if args.autoplay or args.players is not None else None)
    players = _players(game, args.players) if game else None
    if args.monkey is not None and not 0 <= args.monkey <= _MOST_PRESSES:
        raise UserError(f"--monkey takes from 0 to {_MOST_PRESSES} presses, not {args.monkey}")
    if not 0 <= args.seed < 1 << 128:
        raise UserError("--seed takes a number from 0 to below 2^128")
    board = load_board(args.board)
    steps = script.read_script(args.script, board) if args.script else []
    lang, edition = args.lang or "en", edition_of(args)
    with Handheld(
        board, args.runtime, args.heap, args.seed, lang, panel=args.panel, edition=edition, on=False
    ) as device:
        album = _Album(args.shots, device)
        failure = ""
        try:
            device.start()
            if game:
                _play(device, game, players, album, whole=args.autoplay)
            if args.monkey:
                _on_new_screens(monkey(device, args.monkey, args.seed), device, album)
            if args.script:
                _follow(steps, device, album)
        except (FirmwareError, HardwareFault) as error:
            failure = str(error).strip()
        album.shoot("final")
        outcome = {
            "runtime": args.runtime,
            "board": board.id,
            "game": game,
            "players": players,
            "lang": lang,
            "seed": args.seed,
            "finished": device.finished,
            "presses": device.presses,
            "errors": max(device.errors, int(bool(failure))),
            "screen": device.screen,
            "display_bytes": device.bus_bytes,
            "pixels": hashlib.sha256(device.image().tobytes()).hexdigest(),
        }
        print(json.dumps(outcome) if args.json else _summary(outcome))
        if outcome["errors"]:
            print(f"steinreich: {_cause(failure or device.error_report(), args)}", file=sys.stderr)
    return 1 if outcome["errors"] else 0


def _players(game: str, asked: int | None) -> int:
    seats = _SEATS[game]
    if asked is not None and asked not in seats:
        allowed = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
        raise UserError(f"{game} takes {allowed} players, not {asked}")
    return asked or seats[0]


def _play(device: Handheld, game: str, players: int | None, album: _Album, whole: bool) -> None:
    with autoplay.twin_of(device) as twin:
        gestures = autoplay.plan(twin, game, players)
        if whole:
            album.shoot()
        for gesture in autoplay.follow(device, gestures if whole else autoplay.until_playing(gestures)):
            if whole and (gesture.last or gesture.kind == "down"):
                album.shoot()


def _on_new_screens(gestures: Iterator[None], device: Handheld, album: _Album) -> None:
    shown = None
    for _ in gestures:
        if device.screen != shown and not device.busy:
            shown = device.screen
            album.shoot()


def _follow(steps: list[script.Step], device: Handheld, album: _Album) -> None:
    names_its_shots = any(step.verb == "shot" for step in steps)
    for _ in script.perform(device, steps, album.shoot):
        if not names_its_shots:
            album.shoot()


def _summary(outcome: dict[str, object]) -> str:
    end = "the game is finished" if outcome["finished"] else f"ended on the screen {outcome['screen'] or '(none)'}"
    return (
        f"{outcome['board']} on {outcome['runtime']}: {outcome['presses']} presses, {outcome['errors']} errors, {end}"
    )


def _cause(report: str, args: argparse.Namespace) -> str:
    if "MemoryError" in report:
        return f"the firmware ran out of memory in a heap of {args.heap}"
    return f"the firmware failed:\n{report}"
