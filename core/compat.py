"""The names that MicroPython's compiler knows by itself, for runtimes without viper.

A cast returns its buffer, so `ptr8` is for bytes and bytearray, `ptr16` for array("H") and `ptr32` for array("I").
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeVar

    _T = TypeVar("_T")


def const(value: "_T") -> "_T":
    return value


ptr8: "Any" = const
ptr16: "Any" = const
ptr32: "Any" = const


class micropython:
    viper: "Any" = staticmethod(const)
