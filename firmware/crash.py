"""The crash log. It names the exception's type and the places in the code; a message could hold a secret."""

import io
import os
import sys

from steinreich.core.compat import const

_PLACES = const(8)


def log(error: Exception) -> str:
    """Writes /data/crash.log if it can, and returns a line like "KeyError play:12". Never raises."""
    summary = type(error).__name__
    try:
        places = _places(error)[-_PLACES:]
        text = summary + "\n" + "".join(["%s:%s in %s\n" % place for place in places])
        if places:
            file_name, line, _ = places[-1]
            summary += " %s:%s" % (file_name.replace(".py", "").replace("/", ".").split(".")[-1], line)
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


def _places(error: Exception) -> list[tuple[str, str, str]]:
    """The file, line and function of each call that led to the error, the innermost last."""
    text = io.StringIO()
    sys.print_exception(error, text)  # pyright: ignore[reportArgumentType] (the stubs' StringIO is incomplete)
    printed: str = text.getvalue()  # pyright: ignore[reportAttributeAccessIssue]
    places = []
    for row in printed.split("\n"):
        if row.startswith('  File "'):  # and then: name", line 12, in function
            file_name, _, rest = row[len('  File "') :].partition('"')
            line, _, function = rest.replace(", line ", "").partition(", in ")
            places.append((file_name, line, function))
        elif not row.startswith("Traceback"):
            break  # the message starts here
    return places
