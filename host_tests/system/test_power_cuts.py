"""The power fails at every write of a game, on real MicroPython's littlefs."""

import json
import subprocess

import pytest

from steinreich.core.games import GAME_IDS
from steinreich.core.match_layout import WARNINGS
from steinreich.tools import runtimes
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.handheld import Handheld
from support.system import whole_game

SHARES = (0.1, 0.5, 1.0)  # of a write that is done when the power fails
STRETCH = 150  # gestures, for the games other than Steinreich
STATE = "result = app.session and app.session.match.game.to_bytes().hex()"
HELP = "result = app.session and [seat.help for seat in app.session.seats]"

# Mounts the flash as each cut leaves it, prints a hash of /data, and makes sure that a file can still be written.
MOUNT_EACH = """
import hashlib, json, sys, vfs

class Flash:
    def __init__(self, image):
        self.image, self.changed = memoryview(image), {}
    def block(self, number):
        return self.changed.get(number) or self.image[number * 4096 : (number + 1) * 4096]
    def readblocks(self, number, data, offset):
        data[:] = self.block(number)[offset : offset + len(data)]
    def writeblocks(self, number, data, offset):
        self.changed[number] = block = bytearray(self.block(number))
        for at in range(len(data)):
            block[offset + at] &= data[at]
    def ioctl(self, request, number):
        if request == 6:
            self.changed[number] = b"\\xff" * 4096
        return {4: len(self.image) // 4096, 5: 4096}.get(request, 0)

image = bytearray(open(sys.argv[1], "rb").read())
for line in open(sys.argv[2]):
    address, data = json.loads(line)
    image[address : address + len(data) // 2] = bytes.fromhex(data)
    volume, digest = vfs.VfsLfs2(Flash(image)), hashlib.sha256()
    for name in sorted(entry[0] for entry in volume.ilistdir("/data")):
        with volume.open("/data/" + name, "rb") as file:
            digest.update(repr((name, file.read())))
    with volume.open("/data/probe", "wb") as file:
        file.write(b"probe" * 40)
    assert volume.open("/data/probe", "rb").read() == b"probe" * 40
    print(digest.digest().hex())
"""


def gestures_of(game):
    """Steinreich is played to its end, with warnings for both seats. Animations are on, as they are by default."""
    if game != GAME_IDS[0]:
        return whole_game("devkit", game)[:STRETCH]
    with Handheld("devkit", draw=False) as twin:
        return list(autoplay.plan(twin, game, choices={0: WARNINGS, 1: WARNINGS}))


def cuts_of(game):
    """The flash at power-on, and for each cut: the write, its share, and the states that the game may resume at."""
    cuts = []
    with Handheld("devkit", "micropython") as handheld:
        image, before = handheld.flash_image(), None
        handheld.flash.journal.clear()
        for _ in autoplay.follow(handheld, gestures_of(game)):
            after, writes = handheld.execute(STATE), handheld.flash.journal
            assert writes or after == before, "a turn was confirmed without a save"
            for write in writes:
                for share in SHARES:
                    cuts.append((write, share, [after] if write is writes[-1] and share == 1 else [before, after]))
            before = after
            writes.clear()
        assert handheld.errors == 0, handheld.error_report()
        assert handheld.finished or game != GAME_IDS[0]
    return image, cuts


def contents_after(image, cuts, folder):
    (folder / "image").write_bytes(image)
    lines = (json.dumps([write.address, write.data[: int(len(write.data) * share)].hex()]) for write, share, _ in cuts)
    (folder / "cuts").write_text("\n".join(lines))
    command = [runtimes.micropython(), "-X", "heapsize=16M", "-c", MOUNT_EACH, folder / "image", folder / "cuts"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-1000:] + done.stderr
    return done.stdout.split()


def resumed_state(image, game):
    with Handheld("devkit", "micropython", image=bytes(image)) as handheld:
        assert handheld.errors == 0, handheld.error_report()
        assert handheld.screen != "notice", "a power cut must not look like damage"
        assert handheld.public_digest() == handheld.public_digest(seat=99), "power-on showed a secret"
        assert game != GAME_IDS[0] or handheld.execute(HELP) in (None, [WARNINGS, WARNINGS])
        return handheld.execute(STATE)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_cut_resumes_at_the_last_or_the_next_confirmed_turn(game, tmp_path):
    image, cuts = cuts_of(game)
    flash = bytearray(image)
    resumed = {}  # the firmware sees only the files, so it is booted once for each set of them
    for (write, share, allowed), contents in zip(cuts, contents_after(image, cuts, tmp_path), strict=True):
        write.apply(flash, share)
        if contents not in resumed:
            resumed[contents] = resumed_state(flash, game)
        assert resumed[contents] in allowed
    assert any(write.is_erase for write, _, _ in cuts)
    assert len({state for state in resumed.values() if state}) > (32 if game == GAME_IDS[0] else 5)
