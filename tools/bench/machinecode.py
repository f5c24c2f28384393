"""How much Xtensa machine code the firmware has, read out of its .mpy files."""

import io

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

    def machine_code(self) -> int:
        header = self.number()
        kind, size = header & 3, header >> 3
        self.read(size)
        if kind > _VIPER:
            raise ValueError("inline assembler is not understood")
        if kind != _BYTECODE:
            self.number()
        children = self.number() if header & 4 else 0
        return (size if kind != _BYTECODE else 0) + sum(self.machine_code() for _ in range(children))


def machine_code(mpy: bytes) -> int:
    reader = _Reader(mpy[4:])
    names, constants = reader.number(), reader.number()
    for _ in range(names):
        reader.skip_name()
    for _ in range(constants):
        reader.skip_constant()
    size = reader.machine_code()
    if reader.read():
        raise ValueError("not a .mpy file of version 6")
    return size


def by_module() -> dict[str, int]:
    """The bytes of machine code in each module that has any."""
    modules = {name: code for name, code in device_files("devkit").items() if name.endswith(".mpy")}
    sizes = {name.removesuffix(".mpy").replace("/", "."): machine_code(code) for name, code in modules.items()}
    return {name: size for name, size in sizes.items() if size}
