"""What each folder may import."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PURE = {"array", "binascii", "errno", "heapq", "io", "json", "math", "struct"}
HARDWARE = {"esp32", "framebuf", "gc", "machine", "micropython", "os", "sys", "time", "vfs"}
FOR_TYPES = {"collections", "typing", "types", "_typeshed"}
ALLOWED = {
    "core": {"steinreich.core"} | PURE,
    "firmware": {"steinreich.core", "steinreich.firmware"} | PURE | HARDWARE,
    "boards": set(),
}
FORBIDDEN_CALLS = {"core": {"open", "print", "input"}}


def imports(node, for_types=False):
    match node:
        case ast.Import(names=names):
            yield from ((name.name, for_types) for name in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            yield from ((f"{'.' * level}{module}.{name.name}", for_types) for name in names)
        case ast.Call(func=ast.Name(id="__import__"), args=[ast.Constant(value=name), *_]):
            yield name, for_types
        case ast.Call(func=ast.Name(id="module"), args=[name]):
            text = next((part.value for part in ast.walk(name) if isinstance(part, ast.Constant)), "firmware")
            yield f"steinreich.{text}", for_types
    guarded = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in ast.iter_child_nodes(node):
        yield from imports(child, for_types or guarded)


def trespasses(layer, source):
    tree = ast.parse(source)
    found = []
    for name, for_types in imports(tree):
        root = ".".join(name.split(".")[: 2 if name.startswith("steinreich") else 1])
        if root not in ALLOWED[layer] and not (for_types and root in FOR_TYPES):
            found.append(name)
    calls = (node.func.id for node in ast.walk(tree) if isinstance(node, ast.Call) and isinstance(node.func, ast.Name))
    return found + [name for name in calls if name in FORBIDDEN_CALLS.get(layer, ())]


@pytest.mark.parametrize("layer", ALLOWED)
def test_a_folder_imports_only_what_it_may(layer):
    paths = list((ROOT / layer).rglob("*.py"))
    assert len(paths) > 3
    found = {str(path.relative_to(ROOT)): trespasses(layer, path.read_text(encoding="utf-8")) for path in paths}
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize(
    ("layer", "source"),
    [
        ("core", "from steinreich.firmware import keys"),
        ("core", "from steinreich import tools"),
        ("core", "def f():\n import time"),
        ("core", "open('x')"),
        ("core", "from typing import Any"),
        ("core", "from . import rng"),
        ("core", "if TYPE_CHECKING:\n from steinreich.firmware.app import App"),
        ("firmware", "from steinreich.boards import devkit"),
        ("firmware", "module('tools.%s' % name)"),
        ("firmware", "__import__('network')"),
        ("boards", "import machine"),
    ],
)
def test_a_trespass_is_found(layer, source):
    assert trespasses(layer, source)
