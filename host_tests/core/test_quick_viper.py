"""The C that stands in for viper functions in these tests does what their source does."""

import copy
import itertools
from array import array

import pytest

from steinreich.core.compat import micropython, ptr8, ptr16
from steinreich.core.game import HARD
from steinreich.core.games import GAME_IDS, facts
from steinreich.tools.sim.handheld import Handheld
from support import quick_viper
from support.layout import start_game
from support.system import viper_modules

pytestmark = pytest.mark.skipif(not quick_viper.COMPILER, reason="viper functions run as Python here")
CALLS_COMPARED = 25  # of each function


@micropython.viper
def arithmetic(a: int, b: int) -> int:
    total = again = (a // b) * 1000 + a % b + (a >> 1) + (a << 3) + (~a ^ -b)
    total += (a or b) + (a and b) * 7 + int(-2 < a <= b) * 13 + int(not a)
    for i in range(a, b, 2 if b > 0 else -1):
        if i == 1:
            continue
        again += i
        i = 99
    return total * 1000 + again


@micropython.viper
def bump(cells: ptr8) -> int:
    cells[0] += 1
    return cells[0]


@micropython.viper
def in_order(buffer: object) -> int:
    cells = ptr8(buffer)
    cells[0] += int(bump(buffer))
    return cells[0] - int(bump(buffer)) * 100


@micropython.viper
def poke(cells: ptr16, index: int, value: int):
    cells[index] = value


@micropython.viper
def with_an_object(thing: object) -> int:
    return int(thing.real)


def plain(function):
    return function.__kwdefaults__["plain"]


def is_compiled(function):
    return hasattr(function.__kwdefaults__["compiled"], "argtypes")


def test_arithmetic_and_loops_are_pythons():
    for a, b in itertools.product(range(-7, 8), (-5, -2, -1, 1, 3, 8)):
        assert arithmetic(a, b) == plain(arithmetic)(a, b)
    assert is_compiled(arithmetic)
    with pytest.raises(ZeroDivisionError):
        arithmetic(1, 0)


def test_operands_are_worked_out_from_left_to_right():
    assert in_order(bytearray([3])) == plain(in_order)(bytearray([3])) == 7 - 800
    assert is_compiled(in_order)


@pytest.mark.parametrize(
    ("index", "value", "error"),
    [(2, 0, IndexError), (-1, 0, IndexError), (0, 1 << 16, ValueError), (0, -1, ValueError)],
)
def test_a_bad_store_is_refused(index, value, error):
    cells = array("H", [5, 6])
    with pytest.raises(error, match="in line"):
        poke(cells, index, value)
    cells.append(7)  # which an unreleased buffer would refuse
    assert list(cells) == [5, 6, 7]


def test_bytes_are_not_written_to():
    with pytest.raises(TypeError):
        bump(b"a")


def test_what_c_cannot_take_runs_as_python():
    cells, signed = [0], array("h", [0])
    poke(cells, 0, -1)
    poke(signed, 0, -1)
    assert cells == list(signed) == [-1]
    assert with_an_object(4) == 4 and not is_compiled(with_an_object)


def compare_calls(function, compared):
    """Have the function's first calls run as Python too, on copies of their buffers."""
    ways = function.__kwdefaults__

    def both(arguments):
        copies = [array(it.format, it.tobytes()) if isinstance(it, memoryview) else copy.copy(it) for it in arguments]
        ways["compiled"] = first
        result = first(arguments)
        if result is not NotImplemented:
            assert result == ways["plain"](*copies), function.__name__
            assert all(a == b for a, b in zip(arguments, copies, strict=True)), function.__name__
            compared.append(function)
            if compared.count(function) < CALLS_COMPARED:
                ways["compiled"] = both
        return result

    first, ways["compiled"] = ways["compiled"], both


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_firmwares_calls_give_the_same_in_both(game):
    compared = []
    with Handheld() as h:
        for name in viper_modules():
            if f".{game}." in name or ".ui." in name:
                for function in vars(h.module(name)).values():
                    if getattr(function, "__kwdefaults__", None):
                        compare_calls(function, compared)
        seats = facts(game).fewest_seats
        start_game(h, game, seats, computers=dict.fromkeys(range(seats - 1), HARD))
        assert not h.errors, h.error_report()
    assert {game, "ui"} <= {function.__module__.split(".")[2] for function in compared}
