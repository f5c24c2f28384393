"""Which files on a board are the program, and which are its owner's. Paths have no leading slash."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from steinreich.core.games import GAME_IDS
from steinreich.tools import build
from steinreich.tools.boardfile import BOARD_IDS, Board
from steinreich.tools.flashing.console import need_yes, progress

Files = dict[str, bytes]

MAIN = "main.py"
EDITION = "edition.bin"
PANEL = "panel.txt"
DATA = "data/"
CRASH_LOG = "data/crash.log"
STAGING = ".incoming"  # files on their way in, which nothing runs or reads
SCRATCH = ".doctor"  # stands in for /data while `doctor` plays

CHIP_ARCH = "xtensawin"
PROGRAM_FOLDERS = ("steinreich/", "assets/")
SAVE = re.compile(rf"{DATA}(settings|players|{'|'.join(GAME_IDS)})(-\w+)?\.[01]")


def is_program(path: str) -> bool:
    return path == MAIN or path.startswith(PROGRAM_FOLDERS)


def is_owned(path: str) -> bool:
    """Whether the owner made or chose the file, so that it must outlive a reflash."""
    return path.startswith(DATA) or path in (EDITION, PANEL)


def is_stranger(path: str) -> bool:
    return not (is_program(path) or is_owned(path) or path.split("/")[0] in (STAGING, SCRATCH))


def holds_steinreich(paths: Iterable[str]) -> bool:
    return any(path.startswith("steinreich/") for path in paths)


def holds_saves(paths: Iterable[str]) -> bool:
    return any(map(SAVE.fullmatch, paths))


def strangers(files: Files) -> Files:
    """The files that are no part of Steinreich. A main.py that starts something else is one."""
    return {
        path: data for path, data in files.items() if is_stranger(path) or (path == MAIN and not board_module(data))
    }


def saves(files: Files) -> Files:
    """The saves and settings among the files."""
    return {path: data for path, data in files.items() if path.startswith(DATA) and path != CRASH_LOG}


def save_name(path: str) -> str:
    """A save is two alternating files. They have one name, and must never be mixed with another save's."""
    return re.sub(r"\.[01]$", "", path)


def overlay(under: Files, over: Files) -> Files:
    """Both sets of files, with each save in `over` replacing the whole of its namesake."""
    replaced = {save_name(path) for path in over}
    return {path: data for path, data in under.items() if save_name(path) not in replaced} | over


def describe(files: Files) -> str:
    """Names the saves. A game's further files, such as `steinreich-done0.0`, go under its name."""
    names = sorted({re.split(r"[-.]", path.removeprefix(DATA))[0] for path in saves(files)})
    return ", ".join(names) or "nothing saved yet"


def board_module(main: bytes) -> str | None:
    """The module in `boards` that a main.py starts."""
    named = re.search(rb"from steinreich\.boards import (\w+)", main)
    return named[1].decode() if named else None


def board_id(main: bytes) -> str | None:
    """The same as an id, if it is a built-in board."""
    name = (board_module(main) or "").replace("_", "-")
    return name if name in BOARD_IDS else None


def confirm_board(board: Board, installed: Files) -> None:
    """Asks before a board is set up as another kind, whose pins could drive its wiring the wrong way."""
    main = installed.get(MAIN, b"")
    if board_module(main) not in (None, board.module_name):
        flashed = board_id(main)
        need_yes(
            f"this board was flashed {f'as {flashed}' if flashed else 'from a board file'}, not as {board.id}",
            "change it",
            f", or use --board {flashed or 'PATH'} (with make, BOARD={flashed or 'PATH'})",
        )


@dataclass(frozen=True)
class Choices:
    """What the command line asks for. A choice that is left out stays as the board has it."""

    board: Board
    panel: str | None = None
    edition: bytes | None = None  # empty for the built-in one

    def __post_init__(self) -> None:
        self.board.panel(self.panel)  # refuses a panel that the board cannot have

    def files(self, installed: Files, arch: str | None = None) -> Files:
        """The program with the panel and edition, given what the board holds now."""
        panel = None if self.panel is None else self.board.panel(self.panel)["controller"]
        earlier = installed.get(PANEL, b"").decode("latin-1").strip()
        if panel is None and any(offered["controller"] == earlier for offered in self.board.spec.PANELS):
            panel = earlier
        edition = installed.get(EDITION) if self.edition is None else self.edition
        with progress("Building the games"):
            return build.device_files(self.board, arch=arch or CHIP_ARCH, panel=panel, edition=edition or None)

    def kept(self, installed: Files) -> list[str]:
        """Lines that tell the user of the earlier choices that stay."""
        lines = []
        if self.edition is None and EDITION in installed:
            lines.append("Keeping the installed edition; --no-edition goes back to the built-in one.")
        if self.panel is None and PANEL in installed and len(self.board.spec.PANELS) > 1:
            lines.append("Keeping the panel that was chosen before; --panel changes it.")
        return lines
