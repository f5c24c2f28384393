"""The crash log. It names the exception's type and the places in the code; a message could hold a secret."""

import io
import os
import sys

from steinreich.core.compat import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PLACES = const(8)


def log(error: "Any") -> str:
    """Writes /data/crash.log if it can, and returns a line like "KeyError play:12". Never raises."""
    summary = type(error).__name__
    try:
        places = _places(error)[-_PLACES:]
        text = summary + "\n" + "".join([place + "\n" for place in places])
        if places:
            summary += " " + places[-1].replace(".py:", ":").replace("/", ".").split(".")[-1]
        try:
            with open("/data/crash.log", "rb") as file:
                if file.read(len(text) + 1) == text.encode():
                    return summary  # a fault that repeats must not wear out the flash
        except OSError:
            try:
                os.mkdir("/data")
            except OSError:
                pass
        with open("/data/crash.log", "wb") as file:
            file.write(text.encode())
    except (OSError, MemoryError):
        pass
    return summary


def _places(error: "Any") -> "list[str]":
    """Each call that led to the error as "file:line", the innermost last."""
    places = []
    if hasattr(error, "__traceback__"):  # CPython
        trace = error.__traceback__
        while trace:
            folders = trace.tb_frame.f_code.co_filename.replace("\\", "/").split("/")
            places.append("%s:%d" % ("/".join(folders[-2:]), trace.tb_lineno))
            trace = trace.tb_next
    else:
        text: "Any" = io.StringIO()
        sys.print_exception(error, text)
        for line in text.getvalue().split("\n"):
            if line.startswith('  File "'):  # and then: name", line 12, in function
                places.append(line.split('"')[1] + ":" + line.split(", line ")[-1].split(",")[0])
            elif not line.startswith("Traceback"):
                break  # the message starts here
    return places
