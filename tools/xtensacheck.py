"""Refuses viper that mpy-cross compiles wrongly for Xtensa, and rightly for the computers that run the tests.

A constant pointer index goes into the instruction if it lies from 0 to 255. For any other, mpy-cross 1.29 works out the
address in a register that is still in use: `p[300]` reads the wrong address unless `p` sits in a register of its own,
and `p[300] = 1` overwrites the function's table of names. An index in a variable is compiled correctly.

The check takes the source exactly as mpy-cross gets it, so imported constants are already in place.
"""

import ast
import operator
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from steinreich.tools.errors import UserError

_SAFE_INDICES = range(256)
_POINTER_TYPES = ("ptr", "ptr8", "ptr16", "ptr32")
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
    ast.RShift: operator.rshift,
    ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_,
    ast.BitXor: operator.xor,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
    ast.Not: operator.not_,
}


class _NotConstant(Exception):
    """The expression's value is not known before the code runs."""


def _fold(node: ast.expr, constants: dict[str, int]) -> int:
    """The value that the compiler gives an expression."""
    match node:
        case ast.Constant(value=int(value)):
            return value
        case ast.Name(id=name) if name in constants:
            return constants[name]
        case ast.Call(func=ast.Name(id="const" | "int" | "uint"), args=[argument]):
            return _fold(argument, constants)
        case ast.UnaryOp(op=op, operand=operand):
            return _OPERATORS[type(op)](_fold(operand, constants))
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            with suppress(ArithmeticError, ValueError):
                return _OPERATORS[type(op)](_fold(left, constants), _fold(right, constants))
        case ast.BoolOp(op=op, values=[*firsts, last]):
            for first in firsts:
                value = _fold(first, constants)
                if bool(value) == isinstance(op, ast.Or):
                    return value
            return _fold(last, constants)
        case ast.IfExp(test=test, body=body, orelse=otherwise):
            return _fold(body if _fold(test, constants) else otherwise, constants)
    raise _NotConstant


def _assignments(tree: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Each name that is assigned, with its value, in the order of the source."""
    match tree:
        case ast.Assign(targets=targets, value=value):
            for target in targets:
                yield from _bindings(target, value)
        case ast.AnnAssign(target=target, value=ast.expr() as value) | ast.NamedExpr(target=target, value=value):
            yield from _bindings(target, value)
    for child in ast.iter_child_nodes(tree):
        yield from _assignments(child)


def _bindings(target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    match target, value:
        case ast.Name(id=name), _:
            yield name, value
        case ast.Tuple(elts=targets), ast.Tuple(elts=values):
            for pair in zip(targets, values, strict=False):
                yield from _bindings(*pair)


def _constants(tree: ast.Module) -> dict[str, int]:
    constants: dict[str, int] = {}
    for name, value in _assignments(tree):
        if isinstance(value, ast.Call) and ast.unparse(value.func) == "const":
            with suppress(_NotConstant):
                constants[name] = _fold(value, constants)
    return constants


def _is_pointer(node: ast.expr | None, pointers: set[str]) -> bool:
    match node:
        case ast.Name(id=name):
            return name in pointers
        case ast.Call(func=ast.Name(id=name)):
            return name in _POINTER_TYPES
        case ast.NamedExpr(value=value):
            return _is_pointer(value, pointers)
        case ast.IfExp(body=body, orelse=otherwise):
            return _is_pointer(body, pointers) or _is_pointer(otherwise, pointers)
        case ast.BoolOp(values=values):
            return any(_is_pointer(value, pointers) for value in values)
    return False


def _pointers(function: ast.FunctionDef) -> set[str]:
    """The names that hold pointers. Viper fixes a name's type where it is first assigned, so one pass finds all."""
    arguments = [node for node in ast.walk(function) if isinstance(node, ast.arg)]
    pointers = {node.arg for node in arguments if node.annotation and ast.unparse(node.annotation) in _POINTER_TYPES}
    for name, value in _assignments(function):
        if _is_pointer(value, pointers):
            pointers.add(name)
    return pointers


def _miscompiled(tree: ast.Module) -> Iterator[tuple[ast.Subscript, int]]:
    constants = _constants(tree)
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and "micropython.viper" in map(ast.unparse, function.decorator_list):
            pointers = _pointers(function)
            for node in ast.walk(function):
                if isinstance(node, ast.Subscript) and _is_pointer(node.value, pointers):
                    with suppress(_NotConstant):
                        if (index := _fold(node.slice, constants)) not in _SAFE_INDICES:
                            yield node, index


def refuse_miscompiled(source: str, name: str) -> None:
    """Raises a UserError that names each line of the module `name` that would be wrong on the chip."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise UserError(f"{name}, line {error.lineno}, is not valid Python: {error.msg}") from None
    found = sorted((node.lineno, ast.unparse(node), index) for node, index in _miscompiled(tree))
    if found:
        raise UserError(
            f"mpy-cross would miscompile {name} for Xtensa, where a constant pointer index must be from 0 to 255. "
            "Put the index in a variable first:"
            + "".join(f"\n  line {line}: {text} has the index {index}" for line, text, index in found)
        )
