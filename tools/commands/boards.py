"""`steinreich boards`: the table of boards, or the row of a board file once it has passed the checks."""

import argparse
import json
from typing import Any

from steinreich.tools.boardfile import BOARD_IDS, Board, load_board

_HEADINGS = ("board", "name", "screen", "panel", "buttons", "flash MB", "sound", "battery")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", metavar="BOARD", help="check and show only this board: an id or a board file")
    parser.add_argument("--json", action="store_true", help="print a JSON list instead of the table")


def run(args: argparse.Namespace) -> int:
    boards = [load_board(name) for name in (BOARD_IDS if args.board is None else [args.board])]
    if args.json:
        print(json.dumps([_facts(board) for board in boards], indent=2))
        return 0
    rows = [_HEADINGS, *(_row(board) for board in boards)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    print()
    if args.board is None:
        print("None of these has been tried on real hardware. For another board, pass its file as --board PATH.")
    else:
        for button in boards[0].spec.BUTTONS:
            hold = f", held: {button['hold']}" if button["hold"] else ""
            print(f"{button['label']:<5}  pin {button['pin']:<2}  {button['press']}{hold}")
    return 0


def _facts(board: Board) -> dict[str, Any]:
    spec = board.spec
    return {
        "id": board.id,
        "name": spec.NAME,
        "width": spec.WIDTH,
        "height": spec.HEIGHT,
        "panels": [panel["controller"] for panel in spec.PANELS],
        "buttons": [{key: button[key] for key in ("label", "pin", "press", "hold")} for button in spec.BUTTONS],
        "touch": spec.TOUCHSCREEN is not None,
        "flash_mb": list(spec.FLASH_MB),
        "sound": spec.SOUND is not None,
        "battery": spec.BATTERY is not None,
    }


def _row(board: Board) -> tuple[str, ...]:
    spec = board.spec
    dpad = any(button["press"] == "up" for button in spec.BUTTONS)
    return (
        board.id,
        spec.NAME,
        f"{spec.WIDTH}x{spec.HEIGHT}",
        ", ".join(panel["controller"] for panel in spec.PANELS),
        ("touch + " if spec.TOUCHSCREEN else "")
        + (f"D-pad + {len(spec.BUTTONS) - 4}" if dpad else str(len(spec.BUTTONS))),
        ", ".join(map(str, spec.FLASH_MB)),
        "yes" if spec.SOUND else "no",
        "yes" if spec.BATTERY else "no",
    )
