"""Talking to the person at the keyboard: progress bars and questions."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from steinreich.tools.errors import UserError

_LABEL_WIDTH = 24


def say(message: str) -> None:
    """Prints a line at once, so that it keeps its place among the bars."""
    print(message, flush=True)


@contextmanager
def progress(label: str | None, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Shows a bar on stderr, and yields the function that says how much is done.

    No label, no bar. Without a total, the bar pulses until the work ends.
    """
    if label is None:
        yield lambda done: None
        return
    columns = (TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(file=sys.stderr), redirect_stdout=False, redirect_stderr=False) as bar:
        task = bar.add_task(label.ljust(_LABEL_WIDTH), total=total)
        yield lambda done: bar.update(task, completed=done)
        if total is None:
            bar.update(task, total=1, completed=1)


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str) -> str | None:
    """The answer, or None if nobody is there to give one."""
    if not can_ask():
        return None
    print(question, end=" ", file=sys.stderr, flush=True)  # stdout may be going to a file
    line = sys.stdin.readline()
    return line.strip() if line else None


def confirm(question: str, *, default: bool) -> bool:
    """Asks until the answer is a yes or a no. Enter alone, or nobody there, gives the default."""
    while answer := ask(f"{question} {'[Y/n]' if default else '[y/N]'}"):
        if answer.lower() in ("y", "yes"):
            return True
        if answer.lower() in ("n", "no"):
            return False
    return default


def need_yes(finding: str, action: str, advice: str = "") -> None:
    """Returns only if the user agrees to the action. A script is told to add --yes."""
    if not can_ask():
        raise UserError(f"{finding}, so nothing was written. Add --yes to {action}{advice}.")
    if not confirm(f"{finding[0].upper()}{finding[1:]}. {action.capitalize()}?", default=False):
        raise UserError("nothing was written to the board")
