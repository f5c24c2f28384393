"""`steinreich backup`: a board's saves and settings as one file, and its finished games as records."""

import argparse
from pathlib import Path

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import backups, contents, folders, options, repl
from steinreich.tools.flashing.console import say
from steinreich.tools.flashing.contents import Files
from steinreich.tools.flashing.ports import choose_port
from steinreich.tools.records import finished_records
from steinreich.tools.typed import counted, user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default=".",
        metavar="FILE",
        help="the backup to write, or a folder for it (default: steinreich-DATE-TIME.zip here)",
    )
    parser.add_argument(
        "--records", type=user_path, metavar="DIR", help="also write the finished games as records, into DIR"
    )
    options.add_port(parser)


def run(args: argparse.Namespace) -> int:
    path = user_path(args.file)
    if options.names_a_folder(args.file):
        path = folders.dated(path, "steinreich", ".zip")
    options.check_new_file(path)
    if args.records and args.records.exists() and not args.records.is_dir():
        raise UserError(f"{args.records} is a file; --records takes a folder")
    with repl.connect(choose_port(args.port), "Nothing has changed. Run the same command again.") as board:
        hashes = board.hashes()
        owned = [name for name in hashes if contents.is_owned(name)]
        if not owned and not contents.holds_steinreich(hashes):
            raise UserError("the board holds neither Steinreich nor its saves, so there is nothing to back up")
        files = board.read(owned, hashes, "Reading the saves")
    backups.write_backup(path, files, board.facts.mac)
    say(f"Wrote {path} ({contents.describe(files)}).")
    if args.records:
        _write_records(files, args.records)
    if unreadable := sorted(set(owned) - set(files)):
        raise UserError(f"the backup lacks {', '.join(unreadable)}, which the board cannot read")
    return 0


def _write_records(files: Files, folder: Path) -> None:
    records = finished_records({path.removeprefix(contents.DATA): data for path, data in contents.saves(files).items()})
    if not records:
        say("The board holds no finished game, so there is no record to write.")
        return
    # A game has the same name in every backup, and its owner may have added notes to the record since.
    new = [name for name in records if not (folder / name).exists()]
    for name in new:
        folders.write_whole(folder / name, records[name].encode())
    say(f"Wrote {counted(len(new), 'new record')} to {folder}.")
