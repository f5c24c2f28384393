"""How much Xtensa machine code the firmware has, read out of its .mpy files."""

import io
from collections.abc import Iterator
from functools import cache

from steinreich.tools.build import device_files

_BYTECODE, _VIPER = 0, 2
_LAST_WITHOUT_DATA, _STR, _BYTES, _TUPLE = 4, 5, 6, 10  # the kinds of constant


class _Reader(io.BytesIO):
    def number(self) -> int:
        value = 0
        while True:
            byte = self.read(1)[0]
            value = value << 7 | byte & 0x7F
            if byte < 0x80:
                return value

    def skip_name(self) -> None:
        header = self.number()
        if not header & 1:  # else it is built in
            self.read((header >> 1) + 1)

    def skip_constant(self) -> None:
        kind = self.read(1)[0]
        if kind == _TUPLE:
            for _ in range(self.number()):
                self.skip_constant()
        elif kind > _LAST_WITHOUT_DATA:
            self.read(self.number() + (kind in (_STR, _BYTES)))

    def functions(self) -> Iterator[tuple[bool, int]]:
        """For a function and those inside it: whether it is machine code, and its size."""
        header = self.number()
        kind, size = header & 3, header >> 3
        self.read(size)
        if kind > _VIPER:
            raise ValueError("inline assembler is not understood")
        if kind != _BYTECODE:
            self.number()
        yield kind != _BYTECODE, size
        for _ in range(self.number() if header & 4 else 0):
            yield from self.functions()


def _functions(mpy: bytes) -> list[tuple[bool, int]]:
    reader = _Reader(mpy[4:])
    names, constants = reader.number(), reader.number()
    for _ in range(names):
        reader.skip_name()
    for _ in range(constants):
        reader.skip_constant()
    found = list(reader.functions())
    if reader.read():
        raise ValueError("not a .mpy file of version 6")
    return found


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


@cache
def stand_ins() -> dict[str, int]:
    """For the same modules, the bytes that wasm keeps on its heap and the chip does not."""
    native, stripped = _modules("xtensawin"), _modules(None)
    return {name: stand_in_code(native[name], stripped[name]) for name in by_module()}
