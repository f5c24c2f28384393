"""`make pictures`."""

import importlib
import pkgutil
from pathlib import Path

from steinreich.tools import pictures

for found in pkgutil.iter_modules(pictures.__path__):
    module = None if found.name.startswith("_") else importlib.import_module(f"{pictures.__name__}.{found.name}")
    if module:
        print(found.name)
        module.draw(Path("docs"))
