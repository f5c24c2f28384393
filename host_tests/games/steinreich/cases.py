"""Steinreich's part in the conformance tests."""

from steinreich.core.steinreich.layout import COLLECT, GEODE, PLACED, RIM

# samples/editions/v1-odd.toml: a narrow mat, a cave with a hole in it, and other counts and bags.
ODD_EDITION = bytes.fromhex(
    "010b090202010305030103000000020200000300000001000504000503000303146467076566"
    "00000055154045055055010000002aff83caff800000000000"
)
SETUPS = [(2, b""), (2, b""), (2, b""), (2, ODD_EDITION)]
ACTION_LIMIT = 7 * 256
MAX_STEPS = 1000


def choose(game, rng):
    """At random, but with more companion moves and fewer gems left than chance would give."""
    if game.step() == PLACED and rng.below(4):
        return COLLECT
    landings = game.landings()
    if landings and not rng.below(5):
        return game.square_action(landings[rng.below(len(landings))])
    legal = game.legal()
    return legal[rng.below(len(legal))]


def check(game):
    """No tile, token or amethyst appears or vanishes, and a game has 32 turns."""
    edition = game.options
    on_mat = [game.piece(cell) for cell in game.squares]
    for kind in range(8):
        dealt = sum(edition[3 + 8 * cave + kind] for cave in range(3))
        assert on_mat.count(kind) + game.collection(0)[kind] + game.collection(1)[kind] == dealt
    tools = [cell for cell in range(game.width * game.height()) if game.area(cell) == RIM and game.piece(cell) >= 0]
    assert len(tools) + sum(game.hand(0)) + sum(game.hand(1)) == 30
    for seat in (0, 1):
        assert len(game.amethysts(seat)) == game.collection(seat)[GEODE] + game.sets(seat)
        placed = seat == game.seat and game.step() == PLACED
        assert sum(game.hand(seat)) + (not game.companion(seat)) == game.turns_left(seat) - placed
    assert (game.result() is not None) == (game.turns == 32)
    assert len(game.to_bytes()) <= 280
