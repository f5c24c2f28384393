"""`steinreich analyse`: the coach's verdict on every turn of Steinreich records."""

import argparse
import json
import sys
from pathlib import Path

from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.coach import Analysis, analyse_file
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.outputs import picture_path
from steinreich.tools.typed import user_path

_MOST_GRAPHS = 24  # in one picture


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a Steinreich record, finished or not")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    parser.add_argument("--png", metavar="FILE", help="draw the expected lead: a graph for each record, in one picture")
    parser.add_argument("--edition", metavar="FILE", help="the edition for records that name none")


def run(args: argparse.Namespace) -> int:
    """A bad record is reported, and the others are still analysed."""
    picture = None if args.png is None else _picture(args)
    edition = None if args.edition is None else load_edition(args.edition)
    analyses: list[Analysis] = []
    for path in args.files:
        try:
            analysis = analyse_file(path, edition)
        except UserError as error:
            print(f"steinreich: {error}", file=sys.stderr)
            continue
        if args.json:
            print(json.dumps(analysis.summary()), flush=True)
        else:
            print(*[""] * bool(analyses), *analysis.describe(), sep="\n", flush=True)
        analyses.append(analysis)
    if picture and analyses:
        from steinreich.tools.games.steinreich.coach_picture import as_image

        as_image(analyses).save(picture, "PNG")
    return int(len(analyses) < len(args.files))


def _picture(args: argparse.Namespace) -> Path:
    picture = picture_path(args.png, "--png", "lead.png")
    for name in [*args.files, *filter(None, [args.edition])]:
        source = user_path(name)
        if picture.exists() and source.exists() and picture.samefile(source):
            raise UserError(f"--png would replace {name}, which is to be read; choose another name")
    if len(args.files) > _MOST_GRAPHS:
        raise UserError(f"--png draws at most {_MOST_GRAPHS} records in a picture, and {len(args.files)} were given")
    return picture
