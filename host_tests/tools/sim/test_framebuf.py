import json
import random
import subprocess

import pytest

from steinreich.tools import runtimes
from steinreich.tools.sim import framebuf

DRAW = """
from array import array
from binascii import crc32
result = []
for width, height, stride, calls in cases:
    pixels = array("H", bytes(2 * stride * height))
    frame = framebuf.FrameBuffer(pixels, width, height, framebuf.RGB565, stride)
    for name, args in calls:
        getattr(frame, name)(*args)
        result.append(crc32(pixels))
"""
NUMBERS = {"fill": 0, "fill_rect": 4, "hline": 3, "vline": 3, "line": 4}


def test_it_draws_the_same_pixels_as_the_real_one():
    chance = random.Random(1)
    cases = []
    for width, height, stride in (31, 17, 31), (20, 24, 27), (40, 1, 40), (1, 9, 1):
        names = chance.choices(list(NUMBERS), (1, 10, 10, 10, 40), k=800)
        calls = [
            (n, [chance.randrange(-12, 45) for _ in range(NUMBERS[n])] + [chance.randrange(1 << 17)]) for n in names
        ]
        cases.append((width, height, stride, calls))
    program = f"import framebuf, json\ncases = json.loads({json.dumps(cases)!r})\n{DRAW}\nprint(result)"
    real = subprocess.run([runtimes.micropython()], input=program, capture_output=True, text=True, check=True)
    names = {"framebuf": framebuf, "cases": cases}
    exec(DRAW, names)
    assert names["result"] == json.loads(real.stdout)
    assert len(set(names["result"])) > 500


@pytest.mark.parametrize("args", [(bytearray(7), 2, 2, 1), (bytearray(8), 0, 2, 1), (bytearray(8), 2, 2, 0)])
def test_a_buffer_that_does_not_fit_is_refused(args):
    with pytest.raises(ValueError):
        framebuf.FrameBuffer(*args)
