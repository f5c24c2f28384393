"""Runs on MicroPython's unix port, to make it a board: see repl_board.py."""

import os
import sys
import time

import vfs

BLOCK = 4096


def halt(marker):
    sys.stdout.write(marker)
    while True:
        time.sleep(1)


class Flash:
    def __init__(self, path, writes_left):
        self.file = open(path, "r+b")  # noqa: SIM115
        self.blocks = self.file.seek(0, 2) // BLOCK
        self.writes_left = writes_left
        self.locked = False

    def readblocks(self, block, buffer, offset=0):
        self.file.seek(block * BLOCK + offset)
        self.file.readinto(buffer)

    def writeblocks(self, block, buffer, offset=0):
        if self.locked:
            return -5
        self.file.seek(block * BLOCK + offset)
        if self.writes_left == 0:
            self.file.write(buffer[: len(buffer) // 2])
            halt("<power cut>")
        self.writes_left -= 1
        self.file.write(buffer)

    def ioctl(self, op, block):
        if op == 6:
            self.file.seek(block * BLOCK)
            for _ in range(BLOCK // 256):
                self.file.write(b"\xff" * 256)
        return {4: self.blocks, 5: BLOCK}.get(op, 0)


class Part:
    """A pin, a bus or a timer that does nothing. An input reads high, as an idle button does."""

    IN = OUT = PULL_UP = PULL_DOWN = ATTN_11DB = 0

    def __init__(self, *args, **options):
        pass

    def __call__(self, level=None):
        return 1

    def ignore(self, a=None, b=None, c=None, value=None, hold=None):
        return 0

    value = __call__
    init = deinit = write = write_readinto = freq = duty_u16 = read = read_uv = readfrom_mem_into = memory = ignore


class Machine:
    TYPE_DATA = 1
    Pin = SPI = PWM = ADC = I2C = RTC = Part

    def freq(self, hz=None):
        return 240_000_000

    def unique_id(self):
        return b"\x24\x0a\xc4\x12\x34\x56"

    def find(self, kind, label):
        return [self.flash]

    def reset(self):
        halt("<reset>")


def boot(image, writes_left, run_main):
    flash = Flash(image, int(writes_left))
    sys.modules["machine"] = sys.modules["esp32"] = Machine.Partition = Machine()
    Machine.flash = flash
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash), "/")
    os.chdir("/")
    sys.path[:] = [""]
    if run_main:
        if "playing" in os.listdir():  # as if the firmware had run, and Ctrl-C had locked its flash
            sys.modules["steinreich.firmware.loop"] = sys
            flash.locked = True
        try:  # noqa: SIM105
            halt("<running>")
        except KeyboardInterrupt:
            pass


boot(*sys.argv[1:])
