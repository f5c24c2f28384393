"""`steinreich edition check FILE` and `steinreich edition show`."""

import argparse
import os

from steinreich.tools.editions.picture import as_image, as_text
from steinreich.tools.editions.tomlfile import BUILTIN_FILE, read_edition
from steinreich.tools.errors import UserError
from steinreich.tools.typed import quote, user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)
    check = actions.add_parser("check", help="check an edition file and draw it")
    check.add_argument("file", metavar="FILE")
    check.add_argument("--png", metavar="PICTURE", help="also draw it to this PNG file")
    actions.add_parser("show", help="print the built-in edition, as a file to start from")


def run(args: argparse.Namespace) -> int:
    if args.action == "show":
        print(BUILTIN_FILE.read_text(encoding="utf-8"), end="")
        return 0
    if args.png and os.path.splitext(args.png)[1].lower() != ".png":  # so that a slip cannot overwrite the edition
        raise UserError(f"--png takes a name that ends in .png, such as mat.png, not {quote(args.png)}")
    edition = read_edition(args.file)
    if args.png:
        as_image(edition).save(user_path(args.png))
    print(f"{as_text(edition)}\n\nThis edition can be played.")
    return 0
