from array import array

import pytest

from steinreich.tools import vipercheck
from steinreich.tools.vipercheck import ViperError

SOURCE = """
from steinreich.core.compat import micropython, ptr8, ptr16, ptr32

@micropython.viper
def run(data, n: int) -> int:
    {}
    return n

@micropython.viper
def first(data: ptr16) -> int:
    return data[0]
"""


def checked(line="pass"):
    return vipercheck.load_source(SOURCE.format(line))


@pytest.mark.parametrize(
    ("line", "data", "cause"),
    [
        ("ptr8(data)[2]", bytes(2), "read at 2"),
        ("ptr8(data)[-1] = 0", bytearray(2), "write at -1"),
        ("ptr8(data)[0] = 256", bytearray(2), "store of 256"),
        ("ptr16(data)[0] -= 1", array("H", [0]), "store of -1"),
        ("ptr32(data)[0] = n << 30", array("I", [0]), "store of"),
        ("ptr32(data)[0]", array("I", [1 << 30]), "not below"),
        ("ptr8(data)[0] = 0", bytes(1), "read-only"),
        ("ptr16(data)", bytearray(2), "2 bytes"),
        ("ptr16(data)", array("h", [0]), "unsigned"),
        ("ptr16(data)", memoryview(bytearray(5))[1:].cast("H"), "aligned"),
        ("n <<= 31", b"", "32 bits"),
        ("n = n >> 32", b"", "shift by 32"),
        ("n &= 0x7FFFFFFF", b"", "constant"),
    ],
)
def test_what_differs_on_the_chip_is_refused(line, data, cause):
    with pytest.raises(ViperError, match=cause):
        checked(line).run(data, 1)


def test_sound_code_gives_its_result_and_annotations_are_casts():
    data = array("H", [7])
    assert checked("ptr16(data)[0] += 2; n -= 3").run(data, 1) == -2
    assert checked().first(data) == 9
    with pytest.raises(ViperError):
        checked().first(bytes(2))


def test_checks_can_be_put_into_the_real_module_for_a_while(tmp_path, monkeypatch):
    (tmp_path / "viper_sample.py").write_text(SOURCE.format("pass"))
    monkeypatch.syspath_prepend(tmp_path)
    from viper_sample import first

    with vipercheck.installed("viper_sample"), pytest.raises(ViperError):
        first(bytes(2))
    assert first(b"\5\0") == 5
