"""`steinreich restore`: the saves and settings in a backup, onto a board."""

import argparse

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import backups, contents, options, repl
from steinreich.tools.flashing.console import say
from steinreich.tools.flashing.ports import choose_port
from steinreich.tools.typed import user_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=user_path, metavar="FILE", help="a backup, or a copy that `flash` made")
    options.add_port(parser)


def run(args: argparse.Namespace) -> int:
    # The crash log and the panel belong to the hardware that the backup came from.
    backup = backups.read_backup(args.file)
    files = {path: data for path, data in backup.items() if path not in (contents.CRASH_LOG, contents.PANEL)}
    if not files:
        raise UserError(f"{args.file} holds no saves or settings")
    with repl.connect(choose_port(args.port), "Run the same command again to finish.") as board:
        hashes = board.hashes()
        if not contents.holds_steinreich(hashes):
            raise UserError("the board does not hold Steinreich; run `steinreich flash` first")
        before = board.read(filter(contents.is_owned, hashes), hashes, "Reading the board's saves")
        after = contents.overlay(before, files)
        if any(after.get(path) != data for path, data in before.items()):
            say(f"The saves that this replaces are kept in {backups.keep_copy(before, board.facts.mac)}")
        changed = {path: data for path, data in files.items() if before.get(path) != data}
        board.stage(changed, hashes, "Sending the backup")
        for path in sorted(changed):
            board.commit(path)
        for path in before.keys() - after.keys():  # the other half of a replaced save, which might count as newer
            board.remove(path)
    say(f"Restored {contents.describe(files)}.")
    return 0
