"""Reduces each compiled function's table of line numbers to its first line, which saves a twelfth of the bytecode.

A traceback then names the function by the line of its first statement. The layout is that of .mpy format 6.
"""

from steinreich.tools.link.mpy import Module, Reader, number_bytes

_LONGEST_SKIP = 2047


def _continued(reader: Reader) -> bytes:
    """A field whose bytes have the top bit set while more follow."""
    field = reader.read(1)
    while field[-1] & 0x80:
        field += reader.read(1)
    return field


def _argument_count(signature: bytes) -> int:
    positional, keyword_only = signature[0] & 3, 0
    for place, byte in enumerate(signature[1:]):
        positional |= (byte >> 2 & 1) << place + 2
        keyword_only |= (byte >> 3 & 1) << place
    return positional + keyword_only


def _sizes(field: bytes) -> tuple[int, int]:
    """The bytes of names and lines, and the number of cells."""
    info = sum((byte >> 1 & 0x3F) << 6 * place for place, byte in enumerate(field))
    return info, sum((byte & 1) << place for place, byte in enumerate(field))


def _sizes_field(info: int, cells: int) -> bytes:
    byte = (info & 0x3F) << 1 | cells & 1
    return bytes([byte | 0x80]) + _sizes_field(info >> 6, cells >> 1) if info >> 6 or cells >> 1 else bytes([byte])


def _first_line(table: bytes) -> bytes:
    """Entries are 0LLBBBBB or 1LLLBBBB LLLLLLLL: after B bytes of code, skip L lines."""
    entries = iter(table)
    skipped = 0
    for byte in entries:
        skip = (byte & 0x70) << 4 | next(entries) if byte & 0x80 else byte >> 5
        if skipped and byte & (0x0F if byte & 0x80 else 0x1F):
            break
        skipped += skip
    skipped = min(skipped, _LONGEST_SKIP)
    return bytes([0x80 | skipped >> 8 << 4, skipped & 0xFF])


def _trimmed(code: bytes) -> bytes:
    reader = Reader(code)
    signature = _continued(reader)
    info_size, cells = _sizes(_continued(reader))
    info = Reader(reader.read(info_size))
    names = b"".join(number_bytes(info.number()) for _ in range(1 + _argument_count(signature)))
    lines = info.read()
    names += min(lines, _first_line(lines), key=len)
    return signature + _sizes_field(len(names), cells) + names + reader.read()


def trim_lines(code: bytes) -> bytes:
    module = Module.read(code)
    for function in module.body.walk():
        if function.is_bytecode:
            function.code = _trimmed(function.code)
    return module.to_bytes()
