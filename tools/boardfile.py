"""Reads a board file. The file is Python that holds only literals; it is parsed, never run."""

import ast
import re
import warnings
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from steinreich import boards
from steinreich.tools.boardcheck import BoardError, checked
from steinreich.tools.errors import UserError
from steinreich.tools.terminal import printable
from steinreich.tools.typed import plain_marks, read_text, readings, shortened, user_path

__all__ = ["BOARD_IDS", "Board", "load_board", "with_touch"]

_FOLDER = Path(boards.__file__).parent
_MAX_BYTES = 32 * 1024
_CUSTOM_MODULE = "custom"
_NOT_PINS = ("id", "hz", "chip", "divider", "swap", "x", "y", "pressure")
_SPARE_OUTPUTS = (4, 5, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23, 25, 26, 27, 32, 33)
_SPARE_INPUTS = (34, 35, 36, 37, 38, 39)
_TRUTHS = {"true": True, "false": False, "none": None}

BOARD_IDS = tuple(sorted(path.stem.replace("_", "-") for path in _FOLDER.glob("[!_]*.py")))


@dataclass(frozen=True)
class Board:
    """A board that passed every check."""

    id: str
    module_name: str  # its name inside steinreich.boards on the device
    spec: SimpleNamespace  # the file's names, with every optional name and key filled in
    source: str  # the same as Python, which is what the device gets

    @property
    def pins(self) -> set[int]:
        """Every pin that the board uses."""
        spec = self.spec
        tables = (spec.SPI, spec.SOUND or {}, spec.BATTERY or {}, spec.TOUCHSCREEN or {})
        pins = {value for table in tables for key, value in table.items() if key not in _NOT_PINS}
        pins |= {spec.BACKLIGHT, *spec.KEEP_HIGH, *(button["pin"] for button in spec.BUTTONS)}
        return {pin for pin in pins if pin is not None}

    def panel(self, controller: str | None = None) -> dict[str, Any]:
        """The entry of PANELS for a controller, or the board's first."""
        for panel in self.spec.PANELS:
            if controller is None or panel["controller"] == controller.strip().lower():
                return panel
        offered = " or ".join(panel["controller"] for panel in self.spec.PANELS)
        raise UserError(f"the board {self.id} has no panel {controller!r}; choose {offered}")


def load_board(name_or_path: str | Path) -> Board:
    """A built-in board by its id, or the board in a file. Raises UserError with the reason."""
    given = str(name_or_path)
    board_id = re.sub(r"[\s_]+", "-", plain_marks(given).strip().lower())
    if board_id in BOARD_IDS:
        module_name = board_id.replace("-", "_")
        path = _FOLDER / f"{module_name}.py"
    else:
        path = user_path(given)
        if not path.is_file():
            raise UserError(f"no board or board file {given!r}; the built-in boards are {', '.join(BOARD_IDS)}")
        board_id, module_name = printable(path.stem.replace("_", "-")), _CUSTOM_MODULE
    lines: dict[str, int] = {}
    try:
        names = checked(_parse(_read(path), lines))
    except BoardError as error:
        line = error.line or lines.get(error.name)
        raise UserError(f"{path}:{line}: {error}" if line else f"{path}: {error}") from None
    return _board(board_id, module_name, names)


def with_touch(board: Board) -> Board:
    """The board with a touch panel on pins that it leaves free, unless it has one already or too few are free."""
    outputs = [pin for pin in _SPARE_OUTPUTS if pin not in board.pins]
    inputs = [pin for pin in _SPARE_INPUTS if pin not in board.pins] + outputs[3:]
    if board.spec.TOUCHSCREEN or len(outputs) < 3 or len(inputs) < 2:
        return board
    wires = dict(zip(("sck", "mosi", "cs", "miso", "irq"), outputs[:3] + inputs[:2], strict=True))
    names = vars(board.spec) | {"TOUCHSCREEN": {"id": 3 - board.spec.SPI["id"], **wires}}
    return _board(board.id, board.module_name, checked(names))


def _board(board_id: str, module_name: str, names: dict[str, Any]) -> Board:
    source = "".join(f"{name} = {value!a}\n" for name, value in names.items())
    return Board(board_id, module_name, SimpleNamespace(**names), "# Generated from a board file.\n" + source)


def _read(path: Path) -> str:
    text = read_text(path, "a board file", _MAX_BYTES)
    # Indentation means nothing in a file without blocks, so pasted text may keep it.
    return "\n".join(line.strip() for line in text.split("\n"))


def _syntax_tree(text: str) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        faults: list[SyntaxError] = []
        for reading in readings(text):
            try:
                return ast.parse(reading)
            except SyntaxError as error:
                faults.append(error)
        raise max(reversed(faults), key=lambda fault: fault.lineno or 0)  # from the reading that got furthest


def _parse(text: str, lines: dict[str, int]) -> dict[str, Any]:
    """The assigned values by name. Notes in `lines` where each name was set."""
    try:
        tree = _syntax_tree(text)
    except SyntaxError as error:
        if "integer string conversion" in error.msg:
            raise BoardError("a number has too many digits", line=error.lineno) from None
        raise BoardError(f"not valid Python: {error.msg}", line=error.lineno) from None
    except (RecursionError, MemoryError):
        raise BoardError("nested too deeply for a board file") from None
    names: dict[str, Any] = {}
    for statement in tree.body:
        match statement:
            case ast.Expr(value=ast.Constant(value=str())):
                continue
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                if len(targets) != len(values):
                    raise BoardError(f"{len(targets)} names but {len(values)} values", line=statement.lineno)
            case ast.Assign(targets=[target], value=value):
                targets, values = [target], [value]
            case _:
                raise BoardError("a board file holds only lines like NAME = value", line=statement.lineno)
        for target, value in zip(targets, values, strict=True):
            if not isinstance(target, ast.Name):
                raise BoardError("only a plain name can be set", line=target.lineno)
            name = target.id.upper()
            if name in names:
                raise BoardError(f"{shortened(name)} is already set on line {lines[name]}", line=target.lineno)
            names[name], lines[name] = _literal(value), target.lineno
    return names


def _literal(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=int() | float() | str() | None as value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() as value)):
            return -value
        case ast.Name(id=word) if word.lower() in _TRUTHS:
            return _TRUTHS[word.lower()]
        case ast.Tuple(elts=items) | ast.List(elts=items):
            return tuple(_literal(item) for item in items)
        case ast.Dict(keys=keys, values=values):
            table: dict[str, Any] = {}
            for key, item in zip(keys, values, strict=True):
                if not (isinstance(key, ast.Constant) and isinstance(key.value, str)):
                    raise BoardError('a key is a word in quotes, like "pin"', line=item.lineno)
                word = key.value.strip().lower()
                if word in table:
                    raise BoardError(f'"{shortened(word)}" is given twice', line=key.lineno)
                table[word] = _literal(item)
            return table
    raise BoardError("only numbers, text in quotes, True, False, None, (...) and {...} are allowed", line=node.lineno)
