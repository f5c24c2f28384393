"""Translates a viper function into C. The helpers that the C calls are in viper_c.h.

Only whole numbers, buffers, and calls to other viper functions of the same module are translated.
"""

import ast
from itertools import count

_CASTS = ("ptr8", "ptr16", "ptr32")
_INFIX = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"}
_INFIX |= {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_HELPERS = {ast.FloorDiv: "quotient", ast.Mod: "modulo", ast.LShift: "shift_left", ast.RShift: "shift_right"}
_PREFIX = {ast.USub: "-", ast.Invert: "~", ast.Not: "!"}


class Untranslatable(Exception):
    """The function uses Python's objects."""


def translate(module, name, constants):
    """The C source whose `entry` runs the function `name` of a parsed module."""
    definitions = {node.name: node for node in module.body if isinstance(node, ast.FunctionDef) and node.decorator_list}
    if name not in definitions:
        raise Untranslatable(name)
    functions, waiting = {}, [name]
    while waiting:
        wanted = waiting.pop()
        if wanted not in functions:
            functions[wanted] = _Function(definitions[wanted], definitions, constants)
            waiting += functions[wanted].callees
    main = functions[name]
    kinds = "".join("b" if parameter in main.buffers else "n" for parameter in main.parameters)
    given = ", ".join(f"&buffers[{at}]" if kind == "b" else f"numbers[{at}]" for at, kind in enumerate(kinds))
    return "\n".join(
        [
            f'#define KINDS "{kinds}"',
            f"#define GIVES_A_NUMBER {int(_is_int(definitions[name].returns))}",
            '#include "viper_c.h"',
            *(f"{function.heading};" for function in functions.values()),
            *(f"{function.heading} {function.body}" for function in functions.values()),
            f"static word run(Buffer *buffers, word *numbers) {{ return f_{name}({given}); }}",
        ]
    )


def _is_int(annotation):
    return isinstance(annotation, ast.Name) and annotation.id == "int"


def _is_cast(node):
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _CASTS


class _Function:
    """A variable gets the prefix `v_` and a function `f_`, so that neither meets a word of C."""

    def __init__(self, definition, definitions, constants):
        self._definitions, self._constants = definitions, constants
        self._gives_a_number = _is_int(definition.returns)
        self._spare_names = (f"t{number}" for number in count())
        self.callees = []
        self.parameters = [parameter.arg for parameter in definition.args.args]
        self.buffers = {parameter.arg for parameter in definition.args.args if not _is_int(parameter.annotation)}
        self._variables = set(self.parameters)
        for node in ast.walk(definition):
            match node:
                case ast.Assign(targets=[ast.Name(id=name)], value=value) if _is_cast(value):
                    self.buffers.add(name)
                case ast.Name(id=name, ctx=ast.Store()):
                    self._variables.add(name)
        self.heading = f"static word f_{definition.name}({', '.join(map(self._declared, self.parameters))})"
        own = "".join(f"{self._declared(name)} = 0; " for name in sorted(self._variables - set(self.parameters)))
        self.body = f"{{ {own}{self._block(definition.body)} return 0; }}"

    def _declared(self, name):
        return f"Buffer *v_{name}" if name in self.buffers else f"word v_{name}"

    def _block(self, statements):
        return "{\n" + "\n".join(map(self._statement, statements)) + "\n}"

    def _statement(self, node):
        match node:
            case ast.Pass() | ast.Expr(value=ast.Constant()):
                return ""
            case ast.Break() | ast.Continue():
                return f"{ast.unparse(node)};"
            case ast.Return(value=None) if not self._gives_a_number:
                return "return 0;"
            case ast.Return(value=ast.expr() as value) if self._gives_a_number:
                return f"return {self._number(value)};"
            case ast.Raise(exc=ast.Name(id="OverflowError"), cause=None):
                return f"fail(PyExc_OverflowError, {node.lineno});"
            case ast.Expr(value=value):
                return f"{self._number(value)};"
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if name in self.buffers:
                return f"v_{name} = {self._buffer(value)};"
            case ast.Assign(targets=targets, value=value):
                result = next(self._spare_names)
                stores = "".join(self._store(target, result) for target in targets)
                return f"{{ word {result} = {self._number(value)}; {stores} }}"
            case ast.AugAssign(target=target, op=operator, value=value) if not self._has_call(target):
                return self._store(target, self._operation(target, operator, value))
            case ast.If(test=test, body=body, orelse=otherwise):
                return f"if ({self._number(test)}) {self._block(body)} else {self._block(otherwise)}"
            case ast.While(test=test, body=body, orelse=[]):
                return f"while ({self._number(test)}) {self._block(body)}"
            case ast.For(iter=ast.Call(func=ast.Name(id="range"), args=limits), orelse=[]):
                return self._loop(node, [self._number(limit) for limit in limits])
        raise Untranslatable(ast.unparse(node))

    def _loop(self, node, limits):
        first, last, stride = ["0", *limits, "1"] if len(limits) == 1 else [*limits, "1"][:3]
        at, end, step = (next(self._spare_names) for _ in range(3))
        return (
            f"for (word {at} = {first}, {end} = {last}, {step} = {stride}; {step} > 0 ? {at} < {end} : {at} > {end}; "
            f"{at} += {step}) {{ {self._store(node.target, at)} {self._block(node.body)} }}"
        )

    def _store(self, target, value):
        match target:
            case ast.Name(id=name) if name not in self.buffers:
                return f"v_{name} = {value};"
            case ast.Subscript(value=buffer, slice=index):
                return f"store({self._buffer(buffer)}, {self._number(index)}, {value}, {target.lineno});"
        raise Untranslatable(ast.unparse(target))

    def _buffer(self, node):
        match node:
            case ast.Name(id=name) if name in self.buffers:
                return f"v_{name}"
            case ast.Call(args=[buffer]) if _is_cast(node):
                return self._buffer(buffer)
        raise Untranslatable(ast.unparse(node))

    def _number(self, node):
        match node:
            case ast.Constant(value=int(number)):
                return f"({number:d}LL)"
            case ast.Name(id=name) if name in self._variables:
                if name not in self.buffers:
                    return f"v_{name}"
            case ast.Name(id=name) if name in self._constants:
                return f"({self._constants[name]}LL)"
            case ast.Subscript(value=buffer, slice=index):
                return f"load({self._buffer(buffer)}, {self._number(index)}, {node.lineno})"
            case ast.BinOp(left=left, op=operator, right=right):
                return self._operation(left, operator, right)
            case ast.Compare(left=left, ops=operators, comparators=rest) if not any(map(self._has_call, rest[:-1])):
                return "(" + " && ".join(map(self._operation, [left, *rest], operators, rest)) + ")"
            case ast.UnaryOp(op=operator, operand=operand) if type(operator) in _PREFIX:
                return f"(word)({_PREFIX[type(operator)]}{self._number(operand)})"
            case ast.BoolOp(op=ast.Or(), values=values):
                return "(" + " ?: ".join(map(self._number, values)) + ")"
            case ast.BoolOp(op=ast.And(), values=[*conditions, last]):
                return f"({' && '.join(map(self._number, conditions))} ? {self._number(last)} : 0)"
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return f"({self._number(test)} ? {self._number(body)} : {self._number(otherwise)})"
            case ast.Call(func=ast.Name(id="int"), args=[value]):
                return self._number(value)
            case ast.Call(func=ast.Name(id=name), args=given, keywords=[]) if name in self._definitions:
                if not any(map(self._has_call, given)):  # C would make those calls in any order
                    return self._call(name, given)
        raise Untranslatable(ast.unparse(node))

    def _call(self, name, given):
        self.callees.append(name)
        pairs = zip(self._definitions[name].args.args, given, strict=True)
        passed = [self._number(value) if _is_int(it.annotation) else self._buffer(value) for it, value in pairs]
        return f"f_{name}({', '.join(passed)})"

    def _has_call(self, node):
        return any(isinstance(part, ast.Name) and part.id in self._definitions for part in ast.walk(node))

    def _operation(self, left, operator, right):
        """The left operand is worked out first, as in Python."""
        first, second = next(self._spare_names), self._number(right)
        if type(operator) in _INFIX:
            result = f"(word)({first} {_INFIX[type(operator)]} {second})"
        elif type(operator) in _HELPERS:
            result = f"{_HELPERS[type(operator)]}({first}, {second}, {left.lineno})"
        else:
            raise Untranslatable(type(operator).__name__)
        return f"({{ word {first} = {self._number(left)}; {result}; }})"
