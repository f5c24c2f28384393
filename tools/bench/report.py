"""The figures as tables: one for each game, a column for each board."""

import math
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from rich.console import Console
from rich.markup import escape
from rich.table import Table

from steinreich.tools.bench.budgets import Figure
from steinreich.tools.limits import KB

Grid = tuple[str, list[str], list[list[str]]]  # title, headings, rows
_MISSED = " (over)"


def _amount(value: float, unit: str) -> str:
    if unit == "B":
        return f"{math.ceil(value / KB * 10) / 10:g} KB" if value >= 2 * KB else f"{value:.0f} B"
    if unit == "ms":
        return f"{value:.1f} ms" if value < 10 else f"{value:,.0f} ms"
    return f"{value:g}" + "%" * (unit == "%")


def _grids(figures: list[Figure]) -> Iterator[Grid]:
    boards: list[Any] = list(dict.fromkeys(figure.board for figure in figures if figure.board)) or [None]
    for game in dict.fromkeys(figure.game for figure in figures):
        rows = []
        for name in dict.fromkeys(figure.name for figure in figures if figure.game == game):
            same = {figure.board: figure for figure in figures if (figure.game, figure.name) == (game, name)}
            unit = next(iter(same.values())).unit
            limits = dict.fromkeys(_amount(f.budget, unit) for f in same.values() if f.budget is not None)
            cells = [same.get(board) or same.get(None) for board in boards]
            values = [_amount(f.value, unit) + ("" if f.met else _MISSED) if f else "" for f in cells]
            rows.append([name + (", estimated" if unit == "ms" else ""), " / ".join(limits), *values])
        yield game or "all games", ["what", "budget", *(board or "any board" for board in boards)], rows


def show(figures: list[Figure]) -> None:
    console = Console()
    console.width = max(console.width, 140)
    for title, headings, rows in _grids(figures):
        table = Table(headings[0], title=title, title_justify="left", box=None)
        for heading in headings[1:]:
            table.add_column(heading, justify="right")
        for row in rows:
            table.add_row(*(f"[red]{escape(cell)}[/]" if cell.endswith(_MISSED) else escape(cell) for cell in row))
        console.print(table, "")


def markdown(figures: list[Figure]) -> str:
    parts = []
    for title, headings, rows in _grids(figures):
        lines = [headings, ["---"] + ["--:"] * (len(headings) - 1), *rows]
        parts.append(f"### {title.capitalize()}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines))
    return "\n".join(parts)


def as_json(figures: list[Figure]) -> list[dict[str, Any]]:
    return [asdict(f) | {"value": round(f.value, 1), "estimated": f.unit == "ms", "met": f.met} for f in figures]
