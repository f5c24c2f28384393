"""Turns the sources into the device's files, and those into a littlefs image."""

import ast
import hashlib
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

import mpy_cross
from littlefs import LFSConfig, LittleFS, LittleFSError, UserContext

from steinreich import core, firmware
from steinreich.tools import folding
from steinreich.tools.boardfile import Board, load_board
from steinreich.tools.errors import UserError
from steinreich.tools.runtimes import cache_dir
from steinreich.tools.xtensacheck import refuse_miscompiled

BLOCK_SIZE = 4096
# How stock MicroPython mounts its file system.
LITTLEFS: dict[str, Any] = {
    "block_size": BLOCK_SIZE,
    "read_size": 32,
    "prog_size": 32,
    "lookahead_size": 32,
    "cache_size": 128,
    "block_cycles": 100,
    "disk_version": 0x0002_0001,
}
SMALL_HEIGHT = 200  # screens lower than this get the small art
_VIPER = re.compile(r"^[ \t]*@micropython\.(?:viper|native)\b.*$", re.MULTILINE)
_FOR_THE_DOCTOR = {"steinreich.firmware.keys"}  # its script is sent as it is, unfolded
_UNUSED_ATTRIBUTE = 0
_HOST_ARCHES = {"x86_64": "x64", "amd64": "x64"}


def device_sources() -> dict[str, Path]:
    """The source of every module in `core` and `firmware`, by its path below the `steinreich` package."""
    folders = [Path(package.__path__[0]) for package in (core, firmware)]
    return {
        path.relative_to(folder.parent).as_posix(): path for folder in folders for path in sorted(folder.rglob("*.py"))
    }


def has_viper(source: str) -> bool:
    return _VIPER.search(source) is not None


def host_arch() -> str | None:
    """mpy-cross's name for this computer, or None where MicroPython has no machine-code emitter (64-bit Arm)."""
    return _HOST_ARCHES.get(platform.machine().lower())


@cache
def compile_module(source: str, name: str, arch: str | None) -> bytes:
    """`source` as .mpy. Tracebacks call it `name`. Without an `arch`, viper functions become bytecode."""
    if arch == "host":
        arch = host_arch()
    if not has_viper(source):
        arch = None
    elif arch is None:
        source = _VIPER.sub("", source)
    elif arch.startswith("xtensa"):
        refuse_miscompiled(source, name)
    return _cached((source, name, arch, _compiler_version()), lambda: _run_compiler(source, name, arch))


def _cached(inputs: object, make: Callable[[], bytes]) -> bytes:
    path = cache_dir() / "build" / hashlib.sha256(repr(inputs).encode()).hexdigest()[:32]
    with suppress(OSError):
        if data := path.read_bytes():
            return data
    data = make()
    with suppress(OSError):  # a cache that cannot be written only costs time
        path.parent.mkdir(parents=True, exist_ok=True)
        staged = path.with_suffix(f".{os.getpid()}")
        staged.write_bytes(data)
        staged.replace(path)
    return data


@cache
def _compiler_version() -> str:
    return version("mpy-cross")


def _run_compiler(source: str, name: str, arch: str | None) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        given, made = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        given.write_bytes(source.encode())
        flags = [f"-march={arch}"] if arch else []
        process = mpy_cross.run(
            *flags, "-s", name, "-o", str(made), str(given), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        output = os.fsdecode(process.communicate()[0])
        if process.returncode:
            raise UserError(f"mpy-cross refuses {name}: {' '.join(output.replace(str(given), name).split())}")
        return made.read_bytes()


@cache
def _assets(small: bool, tap: bool) -> dict[str, bytes]:
    from steinreich.tools.assets import build_assets

    return build_assets(small, tap)


@cache
def _puzzles() -> bytes:
    """Packing them replays every record, which takes seconds, so the result is kept while its sources stay."""
    from steinreich.tools.games.steinreich.puzzles import collection, pack

    sources = [collection.PATH, Path(pack.__file__), *sorted(Path(core.__path__[0], "steinreich").glob("*.py"))]
    return _cached([path.read_bytes() for path in sources], lambda: pack.pack(collection.load()))


def plain_files(board: Board, *, panel: str | None = None, edition: bytes | None = None) -> dict[str, bytes]:
    """The device's files that are not compiled code."""
    main = f"from steinreich.boards import {board.module_name} as board; from steinreich.firmware import main\n"
    touch_alone = not any(button["press"] == "ok" for button in board.spec.BUTTONS)
    files = {"main.py": (main + "main.run(board)\n").encode(), **_assets(board.spec.HEIGHT < SMALL_HEIGHT, touch_alone)}
    files["assets/steinreich-puzzles"] = _puzzles()
    if edition is not None:
        files["edition.bin"] = edition
    if panel is not None:
        files["panel.txt"] = board.panel(panel)["controller"].encode()
    return files


def device_files(
    board: Board | str, *, arch: str | None = "xtensawin", panel: str | None = None, edition: bytes | None = None
) -> dict[str, bytes]:
    """Every file that the firmware needs, by its path from the root. `arch` may also be "host" or None."""
    if isinstance(board, str):
        board = load_board(board)
    files = plain_files(board, panel=panel, edition=edition)
    name = f"boards/{board.module_name}"
    files[f"steinreich/{name}.mpy"] = compile_module(board.source, f"{name}.py", arch)
    return dict(sorted((files | _compiled_modules(arch)).items()))


@cache
def _modules() -> dict[str, str]:
    """The sources by dotted name, less those that do nothing on the device. There a folder is a package by itself."""
    sources = {name: path.read_text(encoding="utf-8") for name, path in device_sources().items()}
    return {
        "steinreich." + name.removesuffix(".py").replace("/", "."): source
        for name, source in sources.items()
        if not _is_only_for_readers(source)
    }


def _is_only_for_readers(source: str) -> bool:
    """Whether a module has nothing but its docstring and declarations for the type checker."""
    for node in ast.parse(source).body:
        match node:
            case ast.Expr(value=ast.Constant()) | ast.Assign(targets=[ast.Name(id="TYPE_CHECKING")]):
                pass
            case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
                pass
            case _:
                return False
    return True


def _folded(sources: dict[str, str]) -> dict[str, str]:
    key = sources, Path(folding.__file__).read_bytes(), sys.version  # folding reads everything, so it takes a second
    return json.loads(_cached(key, lambda: json.dumps(folding.fold_constants(sources)).encode()))


def _compile_program(folded: dict[str, str], arch: str | None) -> dict[str, bytes]:
    # Tracebacks name a module by its dotted name, which the device keeps in memory anyway.
    return {name.replace(".", "/") + ".mpy": compile_module(source, name, arch) for name, source in folded.items()}


@cache
def _program() -> dict[str, str]:
    """The folded sources, less the modules of constants that nothing imports any more. Each would take a block."""
    folded = _folded(_modules())
    spare = folding.folded_away(folded) - _FOR_THE_DOCTOR
    return {name: source for name, source in folded.items() if name not in spare}


@cache
def _compiled_modules(arch: str | None) -> dict[str, bytes]:
    return _compile_program(_program(), arch)


def write_core(folder: Path, arch: str | None, added: dict[str, str] | None = None) -> None:
    """Put the compiled `core` where MicroPython can import it. `added` has further or other sources, by dotted name."""
    sources = {name: source for name, source in _modules().items() if name.startswith("steinreich.core.")}
    for name, code in _compile_program(_folded(sources | (added or {})), arch).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(code)


def write_files(volume: LittleFS, files: dict[str, bytes]) -> None:
    for name, data in sorted(files.items()):
        path = PurePosixPath("/", name)
        if path.parent.name:
            volume.makedirs(str(path.parent), exist_ok=True)
        with volume.open(str(path), "wb") as file:
            file.write(data)


class Blocks(UserContext):
    """littlefs-python's own block device, without the logging that slows each read."""

    def __init__(self, image: bytearray) -> None:
        super().__init__(buffer=image)
        self.erases = 0

    def read(self, cfg: LFSConfig, block: int, off: int, size: int) -> bytearray:
        start = block * BLOCK_SIZE + off
        return self.buffer[start : start + size]

    def erase(self, cfg: LFSConfig, block: int) -> int:
        self.erases += 1
        return super().erase(cfg, block)


def _compact_folders(volume: LittleFS, blocks: Blocks) -> None:
    """littlefs reads a folder's whole log at each look-up, and rewrites it in short form only once it is full."""
    for folder, folders, files in volume.walk("/"):
        for name in sorted(folders + files)[:1]:
            before = blocks.erases
            while blocks.erases == before:
                volume.removeattr(str(PurePosixPath(folder, name)), _UNUSED_ATTRIBUTE)


def littlefs_image(files: dict[str, bytes], block_count: int) -> bytes:
    """A file system that holds `files`. The same files give the same bytes."""
    blocks = Blocks(bytearray(b"\xff") * (block_count * BLOCK_SIZE))
    volume = LittleFS(blocks, block_count=block_count, **LITTLEFS)
    try:
        write_files(volume, files)
        _compact_folders(volume, blocks)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        raise UserError(f"the files do not fit in a file system of {len(blocks.buffer) // 1024} KB") from error
    volume.unmount()
    return bytes(blocks.buffer)
