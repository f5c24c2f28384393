"""Calls `steinreich_players` on real MicroPython, where viper makes the search far quicker than it is on CPython."""

import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from steinreich.tools import build, runtimes
from steinreich.tools.errors import UserError
from steinreich.tools.link.constants import fold_constants
from steinreich.tools.tournament import steinreich_players

Call = Callable[..., Any]

_NEEDED = ("core/steinreich/", "core/native/search", "core/native/sight", "core/compat", "core/game", "core/rng")
_SERVER = """
import json, sys, players
while line := sys.stdin.readline():
    name, *arguments = json.loads(line)
    print(json.dumps(getattr(players, name)(*arguments)))
"""


@contextmanager
def on_micropython(replaced: Mapping[str, str] | None = None, viper: bool = True) -> Iterator[Call]:
    """Gives `call(function_name, *arguments)`. `replaced` has other sources for modules, by dotted name."""
    paths = {
        "steinreich." + name.removesuffix(".py").replace("/", "."): path
        for name, path in build.device_sources().items()
        if name.startswith(_NEEDED)
    }
    paths["players"] = Path(steinreich_players.__file__)
    sources = {name: path.read_text(encoding="utf-8") for name, path in paths.items()} | dict(replaced or {})
    with tempfile.TemporaryDirectory() as folder:
        for name, source in fold_constants(sources).items():
            target = Path(folder, name.replace(".", "/") + ".mpy")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(build.compile_module(source, name, "host" if viper else None))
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
