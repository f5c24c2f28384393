"""Firmware on CPython, with a module table and builtins of its own, so that handhelds can share a process."""

import builtins
import functools
import importlib
import io
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from steinreich import core, firmware
from steinreich.core import compat
from steinreich.tools import device
from steinreich.tools.boardfile import Board
from steinreich.tools.sim import framebuf

_FOLDERS = {"core": Path(core.__path__[0]), "firmware": Path(firmware.__path__[0])}
_DEVICE_HALF = Path(device.__path__[0])
# The modules of stock MicroPython that CPython's own can stand in for.
_SHARED = {"array", "binascii", "collections", "errno", "hashlib", "heapq", "io", "json", "math", "re", "struct"}
_FREE_HEAP = 160_000


@functools.cache
def _compiled(path: Path) -> CodeType:
    return compile(path.read_bytes(), str(path), "exec", dont_inherit=True)


@functools.cache
def _source_of(name: str) -> tuple[Path | None, bool] | None:
    """A module's file and whether it is a package, or None if the device would not have it."""
    top, *rest = name.split(".")
    if top.startswith("sim_"):
        return _DEVICE_HALF / f"{name}.py", False
    if top != "steinreich":
        return None
    if rest in ([], ["boards"]):
        return None, True
    if rest[0] not in _FOLDERS:
        return None
    path = _FOLDERS[rest[0]].joinpath(*rest[1:])
    if path.is_dir():
        return (path / "__init__.py" if (path / "__init__.py").is_file() else None), True
    return (path.with_suffix(".py"), False) if path.with_suffix(".py").is_file() else None


def stand_in(name: str, **members: Any) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(members)
    return module


def _print_exception(error: BaseException, file: Any) -> None:
    """A traceback in MicroPython's form: the places, without their source lines."""
    lines = ["Traceback (most recent call last):"]
    for frame in traceback.extract_tb(error.__traceback__):
        path = Path(frame.filename)
        inside = [path.relative_to(top.parent) for top in _FOLDERS.values() if path.is_relative_to(top)]
        lines.append(f'  File "{inside[0].as_posix() if inside else path.name}", line {frame.lineno}, in {frame.name}')
    file.write("\n".join([*lines, f"{type(error).__name__}: {error}\n"]))


class Interpreter:
    def __init__(self, board: Board, loaded: Callable[[ModuleType], None]) -> None:
        self.modules: dict[str, ModuleType] = {}
        self.console = io.StringIO()
        self.builtins = vars(builtins) | {
            "__import__": self._import,
            "print": functools.partial(print, file=self.console),
            "exec": self._exec,
        }
        self._board, self._loaded = board, loaded
        self.built_in: dict[str, ModuleType] = {
            "framebuf": framebuf,
            "micropython": stand_in("micropython", const=lambda value: value),
            "builtins": builtins,
            "gc": stand_in(
                "gc",
                collect=lambda: None,
                threshold=lambda amount=None: None,
                mem_free=lambda: _FREE_HEAP,
                mem_alloc=lambda: _FREE_HEAP,
            ),
            "sys": stand_in(
                "sys",
                modules=self.modules,
                platform="esp32",
                implementation=SimpleNamespace(name="cpython"),
                stdout=self.console,
                print_exception=lambda error, file=self.console: _print_exception(error, file),
            ),
        }

    def _exec(self, code: Any, names: dict[str, Any]) -> None:
        names["__builtins__"] = self.builtins
        exec(code, names)

    def _import(
        self, name: str, _globals: Any = None, _locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        if level:
            raise ImportError("the firmware imports by full names")
        module = self.load(name)
        if not fromlist:
            return self.load(name.partition(".")[0])
        if hasattr(module, "__path__") and isinstance(fromlist, tuple | list):
            for member in fromlist:
                if member and member != "*" and not hasattr(module, member):
                    setattr(module, member, self.load(f"{name}.{member}"))
        return module

    def load(self, name: str) -> ModuleType:
        if module := self.modules.get(name) or self.built_in.get(name):
            return module
        if name in _SHARED:
            return importlib.import_module(name)
        package, _, leaf = name.rpartition(".")
        parent = self.load(package) if package else None
        module = stand_in(name, __builtins__=self.builtins)
        if name == f"steinreich.boards.{self._board.module_name}":
            code = compile(self._board.source, f"{leaf}.py", "exec")
        elif found := _source_of(name):
            path, is_package = found
            code = _compiled(path) if path else None
            vars(module).update({"__path__": name} if is_package else {}, __file__=str(path))
        else:
            raise ImportError(f"no module named '{name}'")
        self.modules[name] = module
        try:
            if code:
                exec(code, vars(module))
        except BaseException:
            del self.modules[name]
            raise
        if name == compat.__name__:  # the host may have a quicker way to run viper functions
            vars(module)["micropython"] = compat.micropython
        if parent:
            setattr(parent, leaf, module)
        self._loaded(module)
        return module
