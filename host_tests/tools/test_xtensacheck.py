import pytest

from steinreich.tools import build
from steinreich.tools.bench.machinecode import machine_code
from steinreich.tools.errors import UserError
from steinreich.tools.folding import fold_constants

MODULE = """\
_BASE = const(200)
_FAR = const(_BASE + 100)
@micropython.viper
def f(p: ptr8, things: object, i: int):
    %s
"""
FOLDED_TO_300 = [
    "0x12C",
    "(300)",
    "_FAR",
    "_BASE + 100",
    "(_BASE >> 1) * 3",
    "(1 << 8 | 45) ^ 1",
    "601 // 2 % 512 & 0xFFF",
    "10 ** 2 * 3",
    "~-301",
    "+_FAR",
    "0 or _FAR",
    "_FAR or i",
    "not 0 and 300",
    "int(_FAR)",
    "int(uint(300))",
]


def compiled(statement, arch="xtensawin"):
    return build.compile_module(MODULE % statement, "far.py", arch)


@pytest.mark.parametrize("index", FOLDED_TO_300)
def test_every_index_that_the_compiler_folds_is_refused(index):
    sizes = [machine_code(compiled(f"i = p[{each}]", "x64")) for each in (index, "300", "i + 300")]
    assert sizes[0] == sizes[1] < sizes[2]
    with pytest.raises(UserError, match=r"(?s)miscompile far.py.*line 5: p\[.*\] has the index 300"):
        compiled(f"i = p[{index}]")


@pytest.mark.parametrize(
    "statement",
    [
        "p[256] = 1",
        "p[256] += 1",
        "i = p[-1]",
        "i = ptr32(things)[256]",
        "q = ptr16(things); q[256] = 1",
        "q = r = p; s = r; s[256] = 1",
        "i, q = 0, ptr8(things); q[256] = 1",
        "q = p if i else ptr8(things); q[256] = 1",
        "_HERE = const(256); p[_HERE] = 1",
        "i = p[p[256]]",
    ],
)
def test_stores_casts_and_copies_of_a_pointer_are_refused_too(statement):
    with pytest.raises(UserError, match="line 5"):
        compiled(statement)


@pytest.mark.parametrize(
    "statement", ["p[255] = p[0]", "p[_FAR + i] = 1", "i = _FAR; p[i] = 1", "p[_FAR - _BASE] = 1", "x = things[_FAR]"]
)
def test_what_compiles_correctly_is_accepted(statement):
    assert compiled(statement).startswith(b"M")


def test_an_imported_constant_is_refused():
    user = "from steinreich.layout import FAR as AT\n" + MODULE % "p[AT + 1] = 1"
    folded = fold_constants({"steinreich.layout": "FAR = 255\n", "steinreich.user": user})
    with pytest.raises(UserError, match="line 6.*index 256"):
        build.compile_module(folded["steinreich.user"], "user.py", "xtensawin")
