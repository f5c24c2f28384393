"""Writes the values of imported integer constants into the modules that use them, before mpy-cross sees those.

mpy-cross compiles one file at a time, so without this viper could use no imported constant, and each would have to be
declared again. Folding never changes what a module computes or on which line a statement stands. A name is left alone
wherever there is any doubt: if some other scope of the module binds it too, or if anything assigns to it from outside.
A module from which only constants are imported is not imported at all, so it must not rely on being run.
"""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property

from steinreich.firmware.ui import theme

_CONST = "steinreich.core.compat", "const"
_PURE_FUNCTIONS: dict[tuple[str, str], Callable[[int], int]] = {_CONST: int, (theme.__name__, "rgb"): theme.rgb}
_BINARY: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
}
_FLAG = "TYPE_CHECKING"

Edit = tuple[ast.stmt | ast.expr, str]


def _bound_names(tree: ast.AST) -> Iterator[str]:
    """A name for each place that binds one, in whatever scope."""
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name, ctx=ast.Store() | ast.Del()) | ast.arg(arg=name):
                yield name
            case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.ExceptHandler(name=str(name)):
                yield name
            case ast.alias(name=name, asname=alias):
                yield alias or name.partition(".")[0]


def _assignments(statement: ast.stmt) -> Iterator[tuple[ast.expr, ast.expr]]:
    match statement:
        case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)) if len(targets) == len(values):
            yield from zip(targets, values, strict=True)
        case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value):
            yield target, value


class _Module:
    """`assigned` and `imported` hold only names that are bound at the top of the module, and nowhere else in it."""

    def __init__(self, name: str, source: str) -> None:
        self.name = name
        self.source = source
        self.tree = ast.parse(source)
        self.nodes = list(ast.walk(self.tree))
        bindings = Counter(_bound_names(self.tree))
        once = set() if "*" in bindings else {name for name, count in bindings.items() if count == 1}
        self.assigned: dict[str, ast.expr] = {}
        self.imported: dict[str, tuple[str, str]] = {}  # the module that a name comes from, and its name there
        for statement in self.tree.body:
            for target, value in _assignments(statement):
                if isinstance(target, ast.Name) and target.id in once:
                    self.assigned[target.id] = value
            if isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
                for alias in statement.names:
                    if (alias.asname or alias.name) in once:
                        self.imported[alias.asname or alias.name] = statement.module, alias.name

    @cached_property
    def in_f_strings(self) -> set[ast.AST]:
        """Python 3.11 does not say where these stand in the source."""
        return {part for node in self.nodes if isinstance(node, ast.JoinedStr) for part in ast.walk(node)}


class _Program:
    def __init__(self, sources: dict[str, str]) -> None:
        self.modules = {name: _Module(name, source) for name, source in sources.items()}
        nodes = [node for module in self.modules.values() for node in module.nodes]
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        self._set_from_outside = {node.attr for node in attributes if not isinstance(node.ctx, ast.Load)}
        self._read_from_outside = {node.attr for node in attributes}
        self._read_from_outside |= {node.value for node in nodes if isinstance(node, ast.Constant)}  # by `getattr`
        imports = [node for node in nodes if isinstance(node, ast.ImportFrom)]
        self._imported_from = {(node.module, alias.name) for node in imports for alias in node.names}

    def constant(self, module: _Module, name: str, seen: frozenset[tuple[str, str]] = frozenset()) -> int | None:
        """The value of an upper-case name, if that is sure to be one integer for ever."""
        if not name.isupper() or name in self._set_from_outside or (module.name, name) in seen:
            return None
        seen |= {(module.name, name)}
        if name in module.assigned:
            return self.value(module, module.assigned[name], seen)
        origin, original = module.imported.get(name, ("", ""))
        return self.constant(self.modules[origin], original, seen) if origin in self.modules else None

    def value(self, module: _Module, node: ast.expr, seen: frozenset[tuple[str, str]] = frozenset()) -> int | None:
        match node:
            case ast.Constant(value=int(number)) if not isinstance(number, bool):
                return number
            case ast.Name(id=name):
                return self.constant(module, name, seen)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                number = self.value(module, operand, seen)
                return None if number is None else -number
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _BINARY:
                first, second = self.value(module, left, seen), self.value(module, right, seen)
                return None if first is None or second is None else _BINARY[type(op)](first, second)
            case ast.Call(func=ast.Name(id=name), args=[argument], keywords=[]):
                function = _PURE_FUNCTIONS.get(module.imported.get(name, (module.name, name)))
                number = self.value(module, argument, seen)
                return None if function is None or number is None else function(number)
        return None

    def _is_reached_from_outside(self, module: _Module, name: str) -> bool:
        return name in self._read_from_outside or not self._imported_from.isdisjoint(
            {(module.name, name), (module.name, "*")}
        )

    def edits(self, module: _Module) -> list[Edit]:
        edits: list[Edit] = []
        still_used: set[str] = set()
        flag = module.assigned.get(_FLAG)
        flag_is_false = isinstance(flag, ast.Constant) and flag.value is False
        declarations = {node.value for node in module.nodes if isinstance(node, ast.Assign)}

        def visit(node: ast.AST) -> None:
            foldable = node not in module.in_f_strings
            match node:
                case ast.Call(func=ast.Name(id=name)) if module.imported.get(name) == _CONST and node in declarations:
                    for argument in node.args:  # the compiler knows `const` in a declaration by itself
                        visit(argument)
                case ast.Call() if foldable and (number := self.value(module, node)) is not None:
                    edits.append((node, f"({number})"))
                case ast.Name(id=name, ctx=ast.Load()):
                    number = self.constant(module, name) if name in module.imported else None
                    if foldable and name == _FLAG and flag_is_false:
                        edits.append((node, "False"))
                    elif foldable and number is not None:
                        edits.append((node, f"({number})"))
                    else:
                        still_used.add(name)
                case _:
                    for child in ast.iter_child_nodes(node):
                        visit(child)

        def is_spare(name: str) -> bool:
            return name not in still_used and not self._is_reached_from_outside(module, name)

        def is_folded(name: str) -> bool:
            known = module.imported.get(name) in _PURE_FUNCTIONS or self.constant(module, name) is not None
            return known and is_spare(name)

        visit(module.tree)
        for statement in module.tree.body:
            match statement:
                case ast.ImportFrom(module=str(origin), names=names, level=0):
                    rest = [ast.unparse(alias) for alias in names if not is_folded(alias.asname or alias.name)]
                    if len(rest) < len(names):
                        edits.append((statement, f"from {origin} import {', '.join(rest)}" if rest else "pass"))
                case ast.Assign(value=value) if value is flag and flag_is_false and is_spare(_FLAG):
                    edits.append((statement, "pass"))
        return edits


def _edited(source: str, edits: list[Edit]) -> str:
    lines = source.encode().split(b"\n")
    for node, text in sorted(edits, key=lambda edit: (edit[0].lineno, edit[0].col_offset), reverse=True):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines).decode()


def fold_constants(sources: dict[str, str]) -> dict[str, str]:
    """The same modules, by dotted name, with every statement still on its line."""
    program = _Program(sources)
    return {name: _edited(module.source, program.edits(module)) for name, module in program.modules.items()}


def folded_away(folded: dict[str, str]) -> set[str]:
    """The modules that define no function or class, and that none of the folded sources imports."""
    trees = {name: ast.parse(source) for name, source in folded.items()}
    imported: set[str] = set()
    for node in (node for tree in trees.values() for node in _reachable(tree)):
        if isinstance(node, ast.ImportFrom):
            imported |= {str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names)}
        elif isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
    return {name for name, tree in trees.items() if name not in imported and _calls_and_defines_nothing(tree)}


def _reachable(node: ast.AST) -> Iterator[ast.AST]:
    """Its nodes, less those that were only for the type checker and now stand under `if False`."""
    yield node
    match node:
        case ast.If(test=ast.Constant(value=False), orelse=otherwise):
            children = iter(otherwise)
        case _:
            children = ast.iter_child_nodes(node)
    for child in children:
        yield from _reachable(child)


def _calls_and_defines_nothing(tree: ast.Module) -> bool:
    """So it is none of a game's modules that are imported by name, such as its facts."""
    return not any(isinstance(node, ast.Call | ast.FunctionDef | ast.ClassDef) for node in ast.walk(tree))
