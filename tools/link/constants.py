"""Folds upper-case integer constants into the modules that import them.

On the device each imported name costs a dictionary entry, the code that imports it, and a look-up at each use.
"""

import ast
from contextlib import suppress

from steinreich.firmware.ui.theme import rgb

_PACKAGE = "steinreich."
_COMPAT = "steinreich.core.compat"
_FOLDED_CALLS = {"const": int, "rgb": rgb}


def _value(node: ast.expr) -> int | None:
    match node:
        case ast.Call(func=ast.Name(id=name), args=[argument]) if name in _FOLDED_CALLS:
            value = _value(argument)
            return None if value is None else _FOLDED_CALLS[name](value)
    with suppress(ValueError, TypeError):
        value = ast.literal_eval(node)
        return value if type(value) is int else None
    return None


def _constants(tree: ast.Module) -> dict[str, int]:
    stores = [node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    found = {}
    for statement in tree.body:
        match statement:
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                pairs = zip(targets, values, strict=False)
            case ast.Assign(targets=[target], value=value):
                pairs = [(target, value)]
            case _:
                pairs = []
        for target, value in pairs:
            once = isinstance(target, ast.Name) and target.id.isupper() and stores.count(target.id) == 1
            if once and (number := _value(value)) is not None:
                found[ast.unparse(target)] = number
    return found


def _calls_rgb_at_run_time(tree: ast.Module) -> bool:
    nodes = list(ast.walk(tree))
    folded = {node.func for node in nodes if isinstance(node, ast.Call) and _value(node) is not None}
    return any(isinstance(node, ast.Name) and node.id == "rgb" and node not in folded for node in nodes)


def _edits(tree: ast.Module, exported: dict[str, dict[str, int]], viper: bool) -> list[tuple[ast.stmt | ast.expr, str]]:
    edits: list[tuple[ast.stmt | ast.expr, str]] = []
    known: dict[str, int] = {}
    for statement in tree.body:
        match statement:
            case ast.ImportFrom(module=str(module), names=names) if module.startswith(_PACKAGE):
                constants = exported.get(module, {})
                known |= {name.asname or name.name: constants[name.name] for name in names if name.name in constants}
                # The compiler knows `const` by itself.
                gone = {*constants, "const"} | (set() if _calls_rgb_at_run_time(tree) else {"rgb"})
                rest = [ast.unparse(name) for name in names if name.name not in gone]
                if viper and module == _COMPAT:
                    rest = []
                edits.append((statement, f"from {module} import {', '.join(rest)}" if rest else ""))
            case ast.Assign(targets=[ast.Name(id="TYPE_CHECKING")]):
                known["TYPE_CHECKING"] = False
                edits.append((statement, ""))
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Load()) if name in known:
                edits.append((node, f"({known[name]})"))
            case ast.Call(func=ast.Name(id="rgb")) if (colour := _value(node)) is not None:
                edits.append((node, str(colour)))
    return edits


def fold_constants(sources: dict[str, str], viper: bool = False) -> dict[str, str]:
    """The same modules, by dotted name, with every statement still on its line.

    With `viper` the compiler will know all of `compat`'s names by itself.
    """
    trees = {name: ast.parse(source) for name, source in sources.items()}
    exported = {name: _constants(tree) for name, tree in trees.items()}
    folded = {}
    for name, source in sources.items():
        lines = source.encode().split(b"\n")
        edits = sorted(_edits(trees[name], exported, viper), key=lambda edit: (edit[0].lineno, edit[0].col_offset))
        for node, text in reversed(edits):
            first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
            line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
            lines[first : last + 1] = [line] + [b""] * (last - first)
        folded[name] = b"\n".join(lines).decode()
    return folded
