"""Bringing the program on a running board up to date, file by file.

New files are first sent to a staging folder and checked, while the old program stays whole. Only then are they moved
into place, with main.py put out of action until the last is in, so that a mix of two versions never runs on a save.
"""

import re
from functools import cache

from steinreich.tools import build
from steinreich.tools.boardfile import Board, load_board
from steinreich.tools.errors import UserError
from steinreich.tools.flashing import backups, contents
from steinreich.tools.flashing.console import need_yes, progress, say
from steinreich.tools.flashing.contents import MAIN, Files
from steinreich.tools.flashing.layout import BLOCK
from steinreich.tools.flashing.repl import Facts, Repl, digest
from steinreich.tools.flashing.stock import OLDEST_VERSION
from steinreich.tools.typed import counted

_SPARE_BLOCKS = 32
_PLACEHOLDER = "placeholder"  # its name among the staged files
_CUT_OFF = b'print("Steinreich: a deploy was cut off. Run it again; the saves are safe.")\n# '


def mpy_format(number: int) -> str:
    """sys.implementation._mpy holds the format in its low byte, then two bits of subversion."""
    return f"{number & 0xFF}.{number >> 8 & 3}"


def arch(facts: Facts) -> str | None:
    """What to compile machine code for, or None for a board that is not ours."""
    if facts.platform == "esp32":
        return None if re.search(r"ESP32-?[SCHP]\d", facts.machine) else contents.CHIP_ARCH  # ESP32S3 and so on
    return "host" if facts.platform in ("linux", "darwin") else None  # the unix port, standing in for a board


@cache
def _compiled_format() -> str:
    """The format that the installed mpy-cross writes. Only a module with machine code states the subversion."""
    header = build.compile_module("@micropython.viper\ndef f():\n    pass\n", "probe.py", contents.CHIP_ARCH)
    return mpy_format(header[1] | header[2] << 8)


def runtime_fault(facts: Facts) -> str | None:
    """Why the board's MicroPython cannot run our files, if it cannot."""
    if arch(facts) is None:
        return f"the board is a {facts.machine or facts.platform}; Steinreich needs MicroPython on a classic ESP32"
    advice = "`steinreich flash` installs the right one and keeps the saves"
    version = ".".join(map(str, facts.version))
    if facts.version < OLDEST_VERSION:
        return f"the board runs MicroPython {version}, older than {'.'.join(map(str, OLDEST_VERSION))}; {advice}"
    if mpy_format(facts.mpy) != _compiled_format():
        return (
            f"the board's MicroPython {version} loads .mpy format {mpy_format(facts.mpy)}, "
            f"but the games are compiled to {_compiled_format()}; {advice}"
        )
    return None


def was_cut_off(installed: Files) -> bool:
    return installed.get(MAIN, b"").startswith(_CUT_OFF)


def main_while_cut_off(files: Files) -> bytes:
    """What stands in for main.py while the program is a mix. It names the board in a comment, for a retry."""
    return _CUT_OFF + files[MAIN].splitlines()[0]


def board_to_deploy(named: Board | None, installed: Files, *, yes: bool) -> Board:
    """The board that was named, else the one that was flashed."""
    if named is None:
        flashed = contents.board_id(installed.get(MAIN, b""))
        if flashed is None:
            raise UserError("the board is not set up as a built-in one; name it, or its board file, with --board")
        return load_board(flashed)
    if not yes:
        contents.confirm_board(named, installed)
    return named


def clear_the_way(repl: Repl, hashes: dict[str, str | None], installed: Files, *, yes: bool) -> None:
    """Asks before another program's files are replaced, and keeps a copy of them."""
    if contents.holds_steinreich(hashes) or was_cut_off(installed):
        in_the_way = list(contents.strangers(installed))
    else:
        in_the_way = [path for path in hashes if contents.is_program(path)]
    if not in_the_way:
        return
    if not yes:
        need_yes("the board holds another program", "replace it")
    copy = backups.keep_copy(repl.read(in_the_way, hashes), repl.facts.mac)
    say(f"There is a copy of the replaced files in {copy}")


def deploy(repl: Repl, hashes: dict[str, str | None], files: Files) -> str:
    """Makes the board's program equal to `files`, and says what that took."""
    changed = {path: data for path, data in files.items() if hashes.get(path) != digest(data)}
    replaceable = (contents.EDITION, contents.PANEL)
    stale = [path for path in hashes if path not in files and (contents.is_program(path) or path in replaceable)]
    if not changed and not stale:
        repl.stage({}, hashes, None)  # clears away what a deploy that was cut off may have left
        return "The board is up to date."
    placeholder = {_PLACEHOLDER: main_while_cut_off(files)}
    moves = sorted(changed.keys() - {MAIN})
    if _room_for(changed) > repl.facts.files_free:  # then the old files must go first
        repl.stage(placeholder, hashes, None)
        repl.commit(_PLACEHOLDER, MAIN)
        for path in moves:
            if path in hashes and contents.is_program(path):
                repl.remove(path)
        hashes = {}
    repl.stage(changed | {MAIN: files[MAIN]} | placeholder, hashes, "Sending the changes")
    with progress("Installing", len(moves) + 1) as advance:
        repl.commit(_PLACEHOLDER, MAIN)
        for path in stale:
            repl.remove(path)
        for done, path in enumerate(moves, 1):
            repl.commit(path)
            advance(done)
        repl.commit(MAIN)
        advance(len(moves) + 1)
    removed = f" and removed {len(stale)}" if stale else ""
    return f"Updated {counted(len(changed), 'file')} ({sum(map(len, changed.values())):,} bytes){removed}."


def _room_for(files: Files) -> int:
    """littlefs gives each file whole blocks. The spare ones are for folders, and for saves if the cable is pulled."""
    return (sum(len(data) // BLOCK + 1 for data in files.values()) + _SPARE_BLOCKS) * BLOCK
