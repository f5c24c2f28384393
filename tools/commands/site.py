"""`steinreich site`: a static web site that plays the games, and installs them on a board."""

import argparse

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import options
from steinreich.tools.flashing.console import progress, say
from steinreich.tools.flashing.stock import load_firmware
from steinreich.tools.typed import user_path
from steinreich.tools.web import folder
from steinreich.tools.web.site import site_files


class NoDownload(UserError):
    """MicroPython's official build could not be fetched."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, type=user_path, metavar="DIR", help="a new or empty folder, or an earlier site"
    )
    source = parser.add_mutually_exclusive_group()
    options.add_firmware(source)
    source.add_argument("--no-installer", action="store_true", help="only the page that plays")


def _firmware(args: argparse.Namespace) -> bytes | None:
    try:
        return None if args.no_installer else load_firmware(args.firmware)
    except UserError as error:
        if args.firmware:
            raise
        raise NoDownload(f"{error}\nWith --no-installer the site is built without it.") from error


def run(args: argparse.Namespace) -> int:
    folder.earlier_files(args.output)  # a folder that is not ours is refused before any work
    firmware = _firmware(args)
    with progress("Building the site"):
        files = site_files(firmware)
        folder.write_site(args.output, files)
    say(f"Wrote {args.output}: {len(files)} files, {sum(map(len, files.values())):,} bytes.")
    say("Any static host can serve it, under any path. Playing offline and installing need HTTPS, or the loopback.")
    return 0
