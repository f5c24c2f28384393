"""Gives the firmware's identifiers names that cost little or no heap, and are shared wherever they cannot meet.

MicroPython keeps every name that it has ever loaded, at about 17 bytes each, even after the module is released.
As written, the four games' names would take a quarter of the heap. So they are replaced by names that MicroPython has
in ROM and the firmware does not use, and when those run out, by two letters.

A compiled module lists its names in one table, so renaming is a matter of rewriting that table. A name stays as it is
if it also occurs as a string, or may belong to MicroPython or to a program outside the firmware.
"""

import array
import ast
import builtins
import io
import keyword
import string
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from steinreich.core.games import GAMES
from steinreich.tools.link.mpy import Module

_BUILT_IN_TYPES = (str, bytes, bytearray, list, dict, set, int, range, memoryview, property, OSError, StopIteration)
_RUNTIME_NAMES = {
    *dir(builtins),
    *(name for kind in (*_BUILT_IN_TYPES, array.array, io.StringIO, io.BufferedRandom) for name in dir(kind)),
    *("init", "deinit", "value", "freq", "duty_u16", "read_uv", "on", "off", "irq"),  # of `machine`
    *("send", "throw", "fill", "fill_rect", "hline", "vline", "line", "pixel", "ptr8", "ptr16", "ptr32", "uint"),
}


def identifiers(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.arg(arg=name) | ast.keyword(arg=str(name)):
                yield name
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.alias(name=name, asname=alias):
                yield from (*name.split("."), alias or name)


def _fixed(tree: ast.Module) -> Iterator[str]:
    """Strings, keyword arguments, and whatever is taken from a module that is not ours."""
    foreign = set()
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=str(text)) | ast.keyword(arg=str(text)):
                yield text
            case ast.Import() | ast.ImportFrom() if not getattr(node, "module", "").startswith("steinreich"):
                foreign |= set(identifiers(node)) | set(getattr(node, "module", "").split("."))
    yield from foreign
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id=owner), attr=name) if owner in foreign:
                yield name


def _defined(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()) | ast.arg(arg=name):
                yield name
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name


def _attributes(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            for statement in node.body:
                yield from [statement.name] if isinstance(statement, ast.FunctionDef) else identifiers(statement)


def _game_of(module: str) -> str:
    """The game that a module belongs to, or "" for shared code."""
    parts = module.split(".")[2:]
    return next((game[0] for game in GAMES if game[0] in parts), "")


def short_names(sources: dict[str, str], outside: Iterable[str]) -> dict[str, str]:
    """Each identifier's new name. `outside` are the sources of programs that work with the firmware's objects.

    Two identifiers get different names if one module has both, or if both are attributes that the shared code or
    one game uses, since then one object could have both.
    """
    trees = {name: ast.parse(source) for name, source in sources.items()}
    kept = {part for name in sources for part in name.split(".")}
    kept |= {name for source in outside for name in identifiers(ast.parse(source))}
    groups: dict[str, set[str]] = defaultdict(set)  # for each identifier, the sets in which its name must be unique
    defined: set[str] = set()
    for module, tree in trees.items():
        kept |= set(_fixed(tree))
        defined |= set(_defined(tree))
        for name in identifiers(tree):
            groups[name].add(module)
        for name in _attributes(tree):
            groups[name] |= {_game_of(module)} if _game_of(module) else {game[0] for game in GAMES}
    names = {name for name in defined - kept - _RUNTIME_NAMES if not name.startswith("__")}
    unavailable = (kept | groups.keys()) - names
    pairs = map("".join, product(string.ascii_lowercase, string.ascii_letters + string.digits))
    spare = Path(__file__).with_name("spare_names.txt").read_text(encoding="utf-8").partition("\n")[2].split()
    palette = spare + [pair for pair in pairs if not keyword.iskeyword(pair) and pair not in spare]
    taken: dict[str, set[str]] = defaultdict(set)
    renamed = {}
    for name in sorted(names, key=lambda name: (-len(groups[name]), name)):
        # Starting from a hash keeps most choices the same after an edit, so that `deploy` has few files to copy.
        start = zlib.crc32(name.encode()) % len(spare)
        choices = spare[start:] + spare[:start] + palette[len(spare) :]
        free = (choice for choice in choices if choice not in unavailable and taken[choice].isdisjoint(groups[name]))
        renamed[name] = short = next(free)
        taken[short] |= groups[name]
    return renamed


def rename_compiled(code: bytes, renamed: dict[str, str]) -> bytes:
    module = Module.read(code)
    module.names = [renamed.get(name, name) if isinstance(name, str) else name for name in module.names]
    return module.to_bytes()


def rename_source(source: str, renamed: dict[str, str]) -> str:
    """A program that reaches into the compiled firmware, with the attributes and imports that it has there."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            node.attr = renamed.get(node.attr, node.attr)
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("steinreich"):
            for name in node.names:
                name.name, name.asname = renamed.get(name.name, name.name), name.asname or name.name
    return ast.unparse(tree)
