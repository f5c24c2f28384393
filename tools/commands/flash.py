"""`steinreich flash`: MicroPython and the games onto a board, keeping its saves."""

import argparse

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import options
from steinreich.tools.flashing.console import say
from steinreich.tools.flashing.install import DEFAULT_BAUD, Installation
from steinreich.tools.flashing.ports import choose_port
from steinreich.tools.flashing.stock import check_pins, load_firmware
from steinreich.tools.typed import user_path

_SLOWEST_BAUD, _FASTEST_BAUD = 9600, 3_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_choices(parser)
    options.add_port(parser)
    options.add_firmware(parser)
    parser.add_argument("--baud", type=int, default=DEFAULT_BAUD, help="the speed to try first (default: %(default)s)")
    parser.add_argument(
        "-y", "--yes", action="store_true", help="overwrite another program or kind of board without asking"
    )
    parser.add_argument(
        "--save-flash", type=user_path, metavar="FILE", help="first copy the board's whole flash to this file"
    )


def run(args: argparse.Namespace) -> int:
    choices = options.read_choices(args)
    if not _SLOWEST_BAUD <= args.baud <= _FASTEST_BAUD:
        raise UserError(f"--baud must be from {_SLOWEST_BAUD} to {_FASTEST_BAUD}")
    if args.save_flash:
        options.check_new_file(args.save_flash)
    given = load_firmware(args.firmware) if args.firmware else None
    check_pins(choices.board, given or b"")
    port = choose_port(args.port)  # before the download, which a missing board would waste
    Installation(choices, given or load_firmware(None), args.yes, args.save_flash).run(port, args.baud)
    say(f"Done. The {choices.board.spec.NAME} is starting; if its screen stays dark, press its reset button.")
    for button in choices.board.spec.BUTTONS:
        if "calibrate" in (button["press"], button["hold"]):
            how = "press" if button["press"] == "calibrate" else "hold"
            say(f"If taps land in the wrong place, {how} {button['label']} to calibrate the touch panel.")
    return 0
