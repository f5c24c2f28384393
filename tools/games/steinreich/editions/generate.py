"""Writes core/steinreich/builtin.py from builtin.toml."""

from pathlib import Path

from steinreich import core
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.games.steinreich.editions.tomlfile import BUILTIN_FILE

MODULE_FILE = Path(core.__path__[0], "steinreich", "builtin.py")
_BYTES_A_LINE = 24
_HEADING = '"""Generated from builtin.toml by `python -m steinreich.tools.editions`. Do not edit."""'


def module_source() -> str:
    escapes = [f"\\x{byte:02x}" for byte in load_edition(BUILTIN_FILE)]
    lines = [f'    b"{"".join(escapes[at : at + _BYTES_A_LINE])}"\n' for at in range(0, len(escapes), _BYTES_A_LINE)]
    return f"{_HEADING}\n\nEDITION = (\n{''.join(lines)})\n"


def main() -> None:
    MODULE_FILE.write_text(module_source(), encoding="utf-8", newline="\n")
