"""The npm packages that package.json pins. They are fetched into the user's cache when they are first needed."""

import hashlib
import json
from pathlib import Path

from steinreich.tools import runtimes

FOLDER = Path(__file__).parent


def _installed(*groups: str) -> Path:
    pins = json.loads((FOLDER / "package.json").read_text("utf-8"))
    wanted = [f"{name}@{version}" for group in groups for name, version in pins[group].items()]
    return runtimes.node_modules(f"web-{hashlib.sha256(repr(wanted).encode()).hexdigest()[:12]}", wanted)


def shipped() -> Path:
    """The node_modules folder with the libraries that go into the site."""
    return _installed("dependencies")


def for_checking() -> Path:
    """The node_modules folder with the linters, and with those libraries for their types."""
    return _installed("dependencies", "devDependencies")
