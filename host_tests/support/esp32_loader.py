"""A stand-in for an ESP32 in download mode: the serial protocol of its ROM and of esptool's stub, on a pty.

It is strict. It checks checksums, sequence numbers and the line's speed, runs the stub only if the real stub's bytes
were uploaded, and answers only in download mode, which DTR and RTS select as they do on a board.
"""

import base64
import hashlib
import json
import os
import struct
import termios
import zlib
from functools import cache, reduce
from operator import xor
from pathlib import Path

import esptool

from support.esp32_line import StandIn

MB = 1024 * 1024
SECTOR = 4096
ROM_BAUD = 115200

FLASH_BEGIN, FLASH_DATA, FLASH_END, MEM_BEGIN, MEM_END, MEM_DATA, SYNC, WRITE_REG, READ_REG = range(2, 11)
SET_PARAMS, ATTACH, CHANGE_BAUD, DEFL_BEGIN, DEFL_DATA, DEFL_END, MD5 = 0x0B, 0x0D, 0x0F, 0x10, 0x11, 0x12, 0x13
SECURITY_INFO, ERASE_REGION, READ_FLASH = 0x14, 0xD1, 0xD2
INVALID, BAD_CHECKSUM = 0x05, 0x07

MAGIC_REGISTER, ESP32_MAGIC = 0x40001000, 0x00F01D83
EFUSES = 0x3FF5A000
SPI_COMMAND, SPI_USER2, SPI_WORD = 0x3FF42000, 0x3FF42024, 0x3FF42080
READ_JEDEC_ID = 0x9F


@cache
def stubs():
    """esptool's stubs for the ESP32, as (entry, address of the code, code)."""
    return read_stubs(Path(esptool.__file__).parent.glob("targets/stub*/*/esp32.json"))


def read_stubs(paths):
    found = [json.loads(path.read_text()) for path in paths]
    return [(stub["entry"], stub["text_start"], base64.b64decode(stub["text"])) for stub in found]


class Refused(Exception):
    pass


class Esp32(StandIn):
    def __init__(self, flash=None, *, megabytes=4, mac="24:0a:c4:12:34:56", chip_id=None, auto_reset=True):
        super().__init__()
        self.flash = bytearray(b"\xff" * megabytes * MB if flash is None else flash)
        self.mac = mac
        self.chip_id = chip_id  # of a later chip; the classic ESP32 has none
        self.auto_reset = auto_reset
        self.jedec_id = (len(self.flash).bit_length() - 1) << 16 | 0x40EF
        address = int(mac.replace(":", ""), 16)
        self.registers = {MAGIC_REGISTER: ESP32_MAGIC, EFUSES + 4: address & 0xFFFFFFFF, EFUSES + 8: address >> 32}
        self.mode = "app"  # or "rom" or "stub"
        self.stubs = stubs()  # those that it will run
        self.bauds = []  # each speed that was asked for
        self.changes = []  # ("erase" or "write", address), a sector each
        self.bytes_read = 0
        self.fastest_write = None  # faster writes arrive corrupted
        self.garbles_stub = False  # as a CH9102 does with the driver of macOS
        self.stuck_address = None  # a byte that always reads 0
        self.before_change = self.before_read = lambda address: None  # may raise Unplugged
        self._baud = ROM_BAUD
        self._memory = {}
        self._buffer = b""

    def reset(self, into_loader):
        self.mode, self._baud, self._memory = "rom" if into_loader else "app", ROM_BAUD, {}

    def serve(self):
        while True:
            packet = self._receive()
            if self.mode != "app" and self._in_step():
                self._command(packet)

    def _in_step(self):
        wanted = getattr(termios, f"B{self._baud}", None)
        return wanted is None or termios.tcgetattr(self.slave)[5] == wanted

    def _receive(self):
        while self._buffer.count(b"\xc0") < 2:
            if self.readable():
                self._buffer += os.read(self.master, 65536)
        _, packet, self._buffer = self._buffer.split(b"\xc0", 2)
        return packet.replace(b"\xdb\xdc", b"\xc0").replace(b"\xdb\xdd", b"\xdb")

    def _send(self, packet):
        self.to_host(b"\xc0" + packet.replace(b"\xdb", b"\xdb\xdd").replace(b"\xc0", b"\xdb\xdc") + b"\xc0")

    def _reply(self, op, value=0, data=b"", error=0):
        data += bytes([error != 0, error]) + (b"\0\0" if self.mode == "rom" else b"")
        self._send(struct.pack("<BBHI", 1, op, len(data), value) + data)

    def _command(self, packet):
        direction, op, size, checksum = struct.unpack_from("<BBHI", packet)
        body = packet[8:]
        assert (direction, size) == (0, len(body))
        words = struct.unpack_from(f"<{min(len(body) // 4, 4)}I", body)
        try:
            if op in (MEM_DATA, FLASH_DATA, DEFL_DATA):
                self._take_block(op, words, body[16:], checksum)
            elif not self._common_command(op, words) and not (self.mode == "stub" and self._stub_command(op, words)):
                raise Refused(INVALID)
        except Refused as refusal:
            self._reply(op, error=refusal.args[0])

    def _common_command(self, op, words):
        if op == SYNC:
            for _ in range(8):
                self._reply(op, 0x20120707 if self.mode == "rom" else 0)
        elif op == READ_REG:
            self._reply(op, self.registers.get(words[0], 0))
        elif op == WRITE_REG:
            if words[0] != SPI_COMMAND:
                self.registers[words[0]] = words[1]
            elif self.registers[SPI_USER2] & 0xFF == READ_JEDEC_ID:
                self.registers[SPI_WORD] = self.jedec_id
            self._reply(op)
        elif op == SECURITY_INFO and self.chip_id is not None:
            self._reply(op, data=struct.pack("<I8xII", 0, self.chip_id, 0))
        elif op == MEM_BEGIN:
            self._address, self._sequence = words[3], 0
            self._memory[self._address] = b""
            self._reply(op)
        elif op == MEM_END:
            self._reply(op)
            if any(entry == words[1] and self._memory.get(start) == code for entry, start, code in self.stubs):
                self.mode, self._size = "stub", 0
                self._send(b"OHAI")
        elif op == ATTACH:
            self._reply(op)
        else:
            return False
        return True

    def _stub_command(self, op, words):
        if op == SET_PARAMS:
            self._size = words[1]
            self._reply(op)
        elif op == CHANGE_BAUD:
            self._baud = words[0]
            self.bauds.append(self._baud)
            self._reply(op)
        elif op in (FLASH_BEGIN, DEFL_BEGIN):
            self._span(words[3], words[0], aligned=True)
            self._address, self._left, self._sequence = words[3], words[0], 0
            self._inflate = zlib.decompressobj()
            self._reply(op)
        elif op in (FLASH_END, DEFL_END):
            self._reply(op, error=INVALID if self._left else 0)
        elif op == MD5:
            self._reply(op, data=hashlib.md5(self.flash[self._span(*words[:2])]).digest())
        elif op == ERASE_REGION:
            self._span(*words[:2], aligned=True)
            for address in range(words[0], words[0] + words[1], SECTOR):
                self._erase(address)
            self._reply(op)
        elif op == READ_FLASH:
            self.before_read(words[0])
            data = bytes(self.flash[self._span(*words[:2])])
            self._reply(op)
            for start in range(0, len(data), words[2]):
                self._send(data[start : start + words[2]])
                assert self._receive() == struct.pack("<I", min(start + words[2], len(data)))
            self.bytes_read += len(data)
            self._send(hashlib.md5(data).digest())
        else:
            return False
        return True

    def _span(self, address, size, aligned=False):
        if address + size > min(self._size, len(self.flash)) or (aligned and address % SECTOR):
            raise Refused(INVALID)
        return slice(address, address + size)

    def _take_block(self, op, words, data, checksum):
        noisy = op != MEM_DATA and self.fastest_write is not None and self._baud > self.fastest_write
        if noisy or (op == MEM_DATA and self.garbles_stub) or checksum != reduce(xor, data, 0xEF):
            raise Refused(BAD_CHECKSUM)
        if words[:2] != (len(data), self._sequence):
            raise Refused(INVALID)
        self._sequence += 1
        if op == MEM_DATA:
            self._memory[self._address] += data
        else:
            self._program((self._inflate.decompress(data) if op == DEFL_DATA else data)[: self._left])
        self._reply(op)

    def _program(self, data):
        while data:
            if self._address % SECTOR == 0:
                self._erase(self._address)
                self._change("write", self._address)
            size = min(len(data), SECTOR - self._address % SECTOR)
            self.flash[self._address : self._address + size] = data[:size]
            data, self._address, self._left = data[size:], self._address + size, self._left - size
        if self.stuck_address is not None:
            self.flash[self.stuck_address] = 0

    def _erase(self, address):
        self._change("erase", address)
        self.flash[address : address + SECTOR] = b"\xff" * SECTOR

    def _change(self, kind, address):
        self.before_change(address)
        self.changes.append((kind, address))
