"""Calls a module's functions on real MicroPython, where viper makes a search far quicker than it is on CPython."""

import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from steinreich.tools import build, runtimes
from steinreich.tools.device import matches
from steinreich.tools.errors import UserError

Call = Callable[..., Any]

_SERVER = """
import json, sys, players
while line := sys.stdin.readline():
    name, *arguments = json.loads(line)
    print(json.dumps(getattr(players, name)(*arguments)))
"""


@contextmanager
def on_micropython(
    players: ModuleType = matches, replaced: Mapping[str, str] | None = None, viper: bool = True
) -> Iterator[Call]:
    """Gives `call(function_name, *arguments)` into `players`. `replaced` has other sources, by dotted name."""
    sources = {
        name: Path(str(module.__file__)).read_text(encoding="utf-8")
        for name, module in (("players", players), (matches.__name__, matches))
    }
    with tempfile.TemporaryDirectory() as folder:
        build.write_core(Path(folder), "host" if viper else None, sources | dict(replaced or {}))
        command = [runtimes.micropython(), "-c", _SERVER]
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, cwd=folder, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True
        ) as process:

            def call(*request: Any) -> Any:
                assert process.stdin and process.stdout
                print(json.dumps(request), file=process.stdin, flush=True)
                answer = process.stdout.readline()
                try:
                    return json.loads(answer)
                except ValueError:
                    raise UserError(f"MicroPython stopped: {(answer + process.stdout.read()).strip()[-400:]}") from None

            try:
                yield call
            finally:
                process.kill()
