"""Reads and writes .mpy files of format 6, as far as the build and the benchmark look into them."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

_HEADER_SIZE = 4
_HAS_ARCH_FLAGS = 0x40
_BYTECODE, _VIPER = 0, 2
_LAST_WITHOUT_DATA, _STR, _BYTES, _TUPLE = 4, 5, 6, 10  # the kinds of constant


def number_bytes(value: int, more: int = 0) -> bytes:
    return (number_bytes(value >> 7, 0x80) if value >> 7 else b"") + bytes([value & 0x7F | more])


class Reader(io.BytesIO):
    def number(self) -> int:
        value = 0
        while True:
            byte = self.read(1)[0]
            value = value << 7 | byte & 0x7F
            if byte < 0x80:
                return value

    def entry(self) -> str | int:
        """A name, or the number of one that every MicroPython has."""
        header = self.number()
        return header >> 1 if header & 1 else self.read((header >> 1) + 1)[:-1].decode()

    def skip_constant(self) -> None:
        kind = self.read(1)[0]
        if kind == _TUPLE:
            for _ in range(self.number()):
                self.skip_constant()
        elif kind > _LAST_WITHOUT_DATA:
            self.read(self.number() + (kind in (_STR, _BYTES)))


@dataclass
class Function:
    kind: int
    code: bytes
    trailer: bytes  # machine code's flags
    children: list["Function"]

    @classmethod
    def read(cls, reader: Reader) -> Self:
        header = reader.number()
        kind, code = header & 3, reader.read(header >> 3)
        if kind > _VIPER:
            raise ValueError("inline assembler is not understood")
        trailer = b"" if kind == _BYTECODE else number_bytes(reader.number())
        return cls(kind, code, trailer, [cls.read(reader) for _ in range(reader.number() if header & 4 else 0)])

    def to_bytes(self) -> bytes:
        header = number_bytes(len(self.code) << 3 | bool(self.children) << 2 | self.kind)
        count = number_bytes(len(self.children)) if self.children else b""
        return header + self.code + self.trailer + count + b"".join(child.to_bytes() for child in self.children)

    @property
    def is_bytecode(self) -> bool:
        return self.kind == _BYTECODE

    def walk(self) -> Iterator["Function"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Module:
    header: bytes
    names: list[str | int]
    constants: bytes
    body: Function

    @classmethod
    def read(cls, code: bytes) -> Self:
        reader = Reader(code)
        if reader.read(_HEADER_SIZE)[2] & _HAS_ARCH_FLAGS:
            reader.number()
        name_count, constant_count = reader.number(), reader.number()
        header = code[: reader.tell()]
        names = [reader.entry() for _ in range(name_count)]
        start = reader.tell()
        for _ in range(constant_count):
            reader.skip_constant()
        module = cls(header, names, code[start : reader.tell()], Function.read(reader))
        if reader.read():
            raise ValueError("not a .mpy file of version 6")
        return module

    def to_bytes(self) -> bytes:
        names = (
            number_bytes(name << 1 | 1)
            if isinstance(name, int)
            else number_bytes(len(name.encode()) << 1) + name.encode() + b"\0"
            for name in self.names
        )
        return self.header + b"".join(names) + self.constants + self.body.to_bytes()
