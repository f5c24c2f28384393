"""`steinreich image`: what `flash` would write to a blank board, as one file."""

import argparse
import hashlib

from steinreich.tools.build import littlefs_image
from steinreich.tools.errors import UserError
from steinreich.tools.flashing import folders, layout, options
from steinreich.tools.flashing.console import say
from steinreich.tools.flashing.stock import load_firmware


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_choices(parser, keeps=False)
    parser.add_argument("--flash-size", required=True, metavar="SIZE", help="the chip's flash: 4MB, 8MB or 16MB")
    source = parser.add_mutually_exclusive_group()
    options.add_firmware(source)
    source.add_argument("--files-only", action="store_true", help="the file system alone, without MicroPython")
    parser.add_argument("-o", "--output", required=True, type=options.user_path, metavar="FILE", help="the image")


def run(args: argparse.Namespace) -> int:
    choices = options.read_choices(args)
    flash_size = layout.parse_flash_size(args.flash_size)
    layout.check_flash_size(choices.board, flash_size, "--flash-size asks for")
    if args.output.is_dir():
        raise UserError(f"{args.output} is a folder; name the image's file")
    if args.firmware and args.output.resolve() == args.firmware.resolve():
        raise UserError(f"the image would replace the firmware {args.firmware}; choose another name")
    head = b""
    if not args.files_only:
        head = (layout.ERASED * layout.BOOTLOADER + load_firmware(args.firmware)).ljust(layout.FILES, layout.ERASED)
    image = head + littlefs_image(choices.files({}), layout.block_count(flash_size))
    folders.write_whole(args.output, image)
    address = f"{layout.FILES:#x}" if args.files_only else "0"
    say(f"Wrote {args.output}: {len(image):,} bytes, SHA-256 {hashlib.sha256(image).hexdigest()}")
    say(f'For a chip of exactly {flash_size // layout.MB} MB: esptool write-flash {address} "{args.output}"')
    say("That erases the board's saves; `steinreich flash` keeps them.")
    return 0
