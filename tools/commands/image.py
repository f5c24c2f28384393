"""`steinreich image`: what `flash` would write to a blank board, as one file."""

import argparse
import hashlib
from pathlib import Path

from steinreich.tools.boardfile import BOARD_IDS
from steinreich.tools.build import littlefs_image
from steinreich.tools.errors import UserError
from steinreich.tools.flashing import folders, layout, options
from steinreich.tools.flashing.console import progress, say
from steinreich.tools.flashing.stock import check_pins, load_firmware
from steinreich.tools.typed import user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_choices(parser, keeps=False)
    parser.add_argument("--flash-size", required=True, metavar="SIZE", help="the chip's flash: 4MB, 8MB or 16MB")
    source = parser.add_mutually_exclusive_group()
    options.add_firmware(source)
    source.add_argument("--files-only", action="store_true", help="the file system alone, without MicroPython")
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="the image")


def run(args: argparse.Namespace) -> int:
    choices = options.read_choices(args)
    flash_size = layout.parse_flash_size(args.flash_size)
    layout.check_flash_size(choices.board, flash_size, "--flash-size asks for")
    output = _checked_output(args)
    head = b""
    if not args.files_only:
        firmware = load_firmware(args.firmware)
        check_pins(choices.board, firmware)
        head = (layout.ERASED * layout.BOOTLOADER + firmware).ljust(layout.FILES, layout.ERASED)
    files = choices.files({})
    with progress("Packing the image"):
        image = head + littlefs_image(files, layout.block_count(flash_size))
    folders.write_whole(output, image)
    address = f"{layout.FILES:#x}" if args.files_only else "0"
    say(f"Wrote {output}: {len(image):,} bytes, SHA-256 {hashlib.sha256(image).hexdigest()}")
    say(f'For a chip of exactly {flash_size // layout.MB} MB: esptool write-flash {address} "{output}"')
    say("That erases the board's saves; `steinreich flash` keeps them.")
    return 0


def _checked_output(args: argparse.Namespace) -> Path:
    if options.names_a_folder(args.output):
        raise UserError(f"{args.output or '.'} is a folder; name the image's file")
    output = user_path(args.output)
    board_file = None if args.board in BOARD_IDS else user_path(args.board)
    for what, source in ("firmware", args.firmware), ("edition", args.edition), ("board file", board_file):
        if source and source.exists() and output.exists() and output.samefile(source):
            raise UserError(f"the image would replace the {what} {source}; choose another name")
    return output
