"""Runs a viper module on CPython, refusing whatever would behave differently in 32-bit viper.

    search = load("steinreich.core.steinreich.bot_native")   # a checked copy of the module
    with installed("steinreich.core.steinreich.bot_native"):  # or: swap the real module's for a while
        ...

A cast checks the buffer's element size and alignment, and each access its index and value. Every arithmetic result
in a viper function must fit 32 signed bits, shifts go from 0 to 31, and constants stay below 2^30.
"""

import ast
import ctypes
import importlib
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

_SMALL = 1 << 30
_WORD = 1 << 31
_CASTS = {"ptr8": 1, "ptr16": 2, "ptr32": 4}
_UNSIGNED = "BHIL"


class ViperError(AssertionError):
    """Code that could crash the chip, or give another result there."""


class Pointer:
    """What a checking cast returns."""

    __slots__ = ("_items", "_length", "_limit", "_name")

    def __init__(self, name: str, buffer: Any) -> None:
        size = _CASTS[name]
        items = buffer._items if isinstance(buffer, Pointer) else memoryview(buffer)
        if items.itemsize != size or items.format not in _UNSIGNED:
            raise ViperError(f"{name} of a buffer of {items.format!r} items; it takes unsigned ones of {size} bytes")
        if size > 1 and len(items) and not items.readonly and _address(items) % size:
            raise ViperError(f"{name} of a buffer that is not aligned to {size} bytes")
        self._name, self._items, self._length = name, items, len(items)
        self._limit = min(1 << 8 * size, _SMALL)

    def __getitem__(self, index: int) -> int:
        if not 0 <= index < self._length:
            raise ViperError(f"{self._name} read at {index} in a buffer of {self._length}")
        value = self._items[index]
        if value >= _SMALL:
            raise ViperError(f"{self._name} read {value}, which is not below 2^30")
        return value

    def __setitem__(self, index: int, value: int) -> None:
        if not 0 <= index < self._length:
            raise ViperError(f"{self._name} write at {index} in a buffer of {self._length}")
        if not 0 <= value < self._limit:
            raise ViperError(f"{self._name} store of {value}, outside 0 to {self._limit - 1}")
        if self._items.readonly:
            raise ViperError(f"{self._name} write to a read-only buffer")
        self._items[index] = value


def _address(items: memoryview) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(items))


def _word(value: Any) -> Any:
    if type(value) is int and not -_WORD <= value < _WORD:
        raise ViperError(f"{value} does not fit in 32 bits")
    return value


def _shift(count: Any) -> Any:
    if not 0 <= operator.index(count) < 32:
        raise ViperError(f"a shift by {count}")
    return count


def _call(name: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [argument], [])


def _is_viper(node: ast.FunctionDef) -> bool:
    return any(ast.unparse(decorator) == "micropython.viper" for decorator in node.decorator_list)


class _Arithmetic(ast.NodeTransformer):
    """Adds the checks to one viper function."""

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if type(node.value) is int and node.value >= _SMALL:
            raise ViperError(f"line {node.lineno}: the constant {node.value:#x} is not below 2^30")
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.LShift | ast.RShift):
            node.right = _call("_viper_shift", node.right)
        return _call("_viper_word", node) if isinstance(node.op, ast.Add | ast.Sub | ast.Mult | ast.LShift) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if not isinstance(node.target, ast.Name):
            return self.generic_visit(node)  # the store is checked by its pointer
        value = ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value)
        return ast.copy_location(ast.Assign([node.target], self.visit(value)), node)


def _add_checks(function: ast.FunctionDef) -> None:
    _Arithmetic().generic_visit(function)
    for argument in function.args.args:  # a pointer annotation is a cast
        cast = ast.unparse(argument.annotation).strip("'") if argument.annotation else ""
        if cast in _CASTS:
            value = _call(cast, ast.Name(argument.arg, ast.Load()))
            function.body.insert(0, ast.Assign([ast.Name(argument.arg, ast.Store())], value))


def _viper_functions(tree: ast.AST) -> list[ast.FunctionDef]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and _is_viper(node)]


def load_source(source: str, name: str = "checked", filename: str = "<viper>") -> ModuleType:
    tree = ast.parse(source, filename)
    for function in _viper_functions(tree):
        _add_checks(function)
    module = ModuleType(name)
    vars(module).update(_viper_word=_word, _viper_shift=_shift)
    exec(compile(ast.fix_missing_locations(tree), filename, "exec"), vars(module))
    vars(module).update({cast: partial(Pointer, cast) for cast in _CASTS})
    return module


def load(name: str) -> ModuleType:
    """A private, checked copy of the module `name`."""
    path = Path(importlib.import_module(name).__file__ or "")
    return load_source(path.read_text(encoding="utf-8"), name, str(path))


@contextmanager
def installed(name: str, module: ModuleType | None = None) -> Iterator[ModuleType]:
    """Check the imported module's viper functions in place, so also for callers that hold them already.

    `module` is another copy of `name` to check instead, such as `Handheld.module(name)`.
    """
    module = module or importlib.import_module(name)
    checked, names = load(name), vars(module)
    tree = ast.parse(Path(module.__file__ or "").read_text(encoding="utf-8"))
    functions: list[Callable[..., Any]] = [names[node.name] for node in _viper_functions(tree) if node in tree.body]
    codes = [function.__code__ for function in functions]
    casts = {cast: names[cast] for cast in _CASTS if cast in names}
    names.update({key: vars(checked)[key] for key in (*casts, "_viper_word", "_viper_shift")})
    for function in functions:
        function.__code__ = vars(checked)[function.__name__].__code__
    try:
        yield module
    finally:
        names.update(casts)
        for function, code in zip(functions, codes, strict=True):
            function.__code__ = code
