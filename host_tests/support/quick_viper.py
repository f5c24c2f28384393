"""Runs viper functions as C while the tests run on CPython, where they would otherwise take half of all the time.

Without a C compiler, or with STEINREICH_PLAIN_VIPER set for a debugger's sake, they run as Python.
"""

import ast
import ctypes
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from types import FunctionType

from support.viper_c import Untranslatable, translate

COMPILER = None if os.name == "nt" or os.environ.get("STEINREICH_PLAIN_VIPER") else shutil.which("cc")
_FLAGS = ["-O1", "-w", "-fwrapv", "-shared", "-fPIC", f"-I{Path(__file__).parent}"]
_FLAGS += ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []


def _decline(arguments):
    return NotImplemented


def _forward(*arguments, compiled, plain):
    result = compiled(arguments)
    return plain(*arguments) if result is NotImplemented else result


@cache
def _parsed(path):
    return ast.parse(Path(path).read_bytes())


@cache
def _compiled(path, name, constants):
    try:
        source = translate(_parsed(path), name, dict(constants))
    except Untranslatable:
        return _decline
    with tempfile.TemporaryDirectory() as scratch:
        library = Path(scratch, "viper.so")
        subprocess.run([COMPILER, *_FLAGS, "-o", library, "-x", "c", "-"], input=source.encode(), check=True)
        entry = ctypes.PyDLL(str(library)).entry
    entry.argtypes, entry.restype = [ctypes.py_object], ctypes.py_object
    return entry


def viper(function):
    """Stands in for `micropython.viper`. The function keeps its globals, from which the firmware tells its module."""
    code, names = function.__code__, function.__globals__
    checked = "_viper_word" in names  # a copy made by tools/vipercheck.py, which differs from its file
    if checked or not COMPILER or not Path(code.co_filename).is_file():
        return function

    def first_call(arguments):
        constants = tuple((name, value) for name, value in names.items() if type(value) is int)
        ways["compiled"] = _compiled(code.co_filename, code.co_name, constants)
        return ways["compiled"](arguments)

    ways = {"compiled": first_call, "plain": FunctionType(code, names)}
    function.__code__, function.__kwdefaults__ = _forward.__code__, ways
    return function
