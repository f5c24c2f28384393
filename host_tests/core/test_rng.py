import ast
import inspect
import itertools
from collections import Counter

import pytest

from steinreich.core import rng as rng_module
from steinreich.core.rng import SEED_SIZE, Rng, seed_from_number

WHOLE = 1 << 24


def numbered(number):
    return Rng(seed_from_number(number))


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum((n - expected) ** 2 / expected for n in counts.values()) + (cells - len(counts)) * expected


def test_the_output_never_changes():
    rng = numbered(1)
    assert [rng.below(WHOLE) for _ in range(4)] == [5937217, 5555225, 3416377, 13276722]
    items = list(range(10))
    rng.shuffle(items)
    assert items == [3, 6, 0, 4, 7, 5, 1, 9, 8, 2]
    assert rng.to_bytes().hex() == "473381a11cfa288dbd2fe9a65b7dd2350000"


def test_it_carries_on_from_its_bytes():
    rng = numbered(2)
    rng.below(6)
    restored = Rng(rng.to_bytes())
    assert [restored.below(1000) for _ in range(50)] == [rng.below(1000) for _ in range(50)]


@pytest.mark.parametrize("size", [0, 15, 17, 19])
def test_a_seed_of_the_wrong_size_is_refused(size):
    with pytest.raises(ValueError):
        Rng(bytes(size))


def test_no_intermediate_value_reaches_two_to_the_thirty():
    class Watch(ast.NodeTransformer):
        def visit_BinOp(self, node):
            return ast.Call(ast.Name("watched", ast.Load()), [self.generic_visit(node)], [])

    values = []
    scope = {"watched": lambda value: values.append(value) or value}
    tree = ast.fix_missing_locations(Watch().visit(ast.parse(inspect.getsource(rng_module))))
    exec(compile(tree, "rng", "exec"), scope)
    for state in (b"\xff" * 18, b"\xff" * 16, bytes(16)):  # the first has every word at its largest
        rng = scope["Rng"](state)
        for limit in (1, 3, WHOLE - 1, WHOLE) * 100:
            rng.below(limit)
    integers = [value for value in values if isinstance(value, int)]
    assert min(integers) >= 0
    assert WHOLE < max(integers) < 1 << 30


def test_every_bit_of_the_seed_changes_half_of_the_output():
    def output(number):
        rng = numbered(number)
        return int.from_bytes(b"".join(rng.below(WHOLE).to_bytes(3) for _ in range(10)))

    for bit in range(8 * SEED_SIZE):
        assert 85 < (output(0) ^ output(1 << bit)).bit_count() < 155, bit


# The limits below are chi-square's 99.9th percentiles.


def test_pairs_of_numbers_are_fair():
    rng = numbered(3)
    assert chi_square(Counter((rng.below(7), rng.below(7)) for _ in range(20_000)), 49) < 84


def test_a_limit_near_the_word_size_is_not_biased():
    rng = numbered(4)
    assert chi_square(Counter(rng.below(3 << 22) >> 22 for _ in range(6000)), 3) < 13.8


def test_neighbouring_seeds_shuffle_into_every_order_alike():
    def shuffled(number):
        items = [0, 1, 2, 3]
        numbered(number).shuffle(items)
        return tuple(items)

    counts = Counter(map(shuffled, range(2400)))
    assert set(counts) == set(itertools.permutations(range(4)))
    assert chi_square(counts, 24) < 49.7
