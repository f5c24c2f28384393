"""How much Xtensa machine code the firmware has, read out of its .mpy files."""

from functools import cache

from steinreich.core.games import GAME_IDS
from steinreich.tools.bench.mpy import Module
from steinreich.tools.build import device_files


def _functions(mpy: bytes) -> list[tuple[bool, int]]:
    """Whether each function is machine code, and its size."""
    return [(not function.is_bytecode, len(function.code)) for function in Module.read(mpy).body.walk()]


def machine_code(mpy: bytes) -> int:
    return sum(size for native, size in _functions(mpy) if native)


def stand_in_code(native: bytes, stripped: bytes) -> int:
    """The bytecode that takes the machine code's place in the same module built without viper."""
    pairs = zip(_functions(native), _functions(stripped), strict=True)
    return sum(size for (is_native, _), (_, size) in pairs if is_native)


def _modules(arch: str | None) -> dict[str, bytes]:
    files = device_files("devkit", arch=arch)
    return {name.removesuffix(".mpy").replace("/", "."): files[name] for name in files if name.endswith(".mpy")}


@cache
def by_module() -> dict[str, int]:
    """The bytes of machine code in each module that has any."""
    return {name: size for name, code in _modules("xtensawin").items() if (size := machine_code(code))}


def at_one_time() -> int:
    """The most that is loaded together. A change of game is a soft reset, which frees the other games' machine code."""
    sizes = by_module()
    own = [sum(size for name, size in sizes.items() if f".core.{game}." in name) for game in GAME_IDS]
    return sum(sizes.values()) - sum(own) + max(own)


@cache
def stand_ins() -> dict[str, int]:
    """For the same modules, the bytes that wasm keeps on its heap and the chip does not."""
    native, stripped = _modules("xtensawin"), _modules(None)
    return {name: stand_in_code(native[name], stripped[name]) for name in by_module()}
