"""What must hold for a stored game to be shown and played to its end. Needed only while one loads.

The deal is playable, and no token, tile or amethyst has appeared or vanished since. The computer's search relies on
that, because it indexes its buffers unchecked.
"""

from steinreich.core.compat import const
from steinreich.core.game import require
from steinreich.core.steinreich.deal_check import check_deal
from steinreich.core.steinreich.position import BLUE, GEODE, PLACED, RED, RIM, Position

_TURNS_IN_ALL = const(32)
_TOKENS = const(30)
_TOKENS_OF_A_KIND = const(5)
_FACES = const(6)
_TOOLS = const(3)
_KINDS = const(8)
_DESCENDED = const(1)

# The position's data.
_AREA_SHIFT = const(5)
_MARKED = const(0x10)
_HERE = const(0x08)
_KIND = const(0x07)
_ORIGIN = const(199)
_TARGET = const(200)
_FACE = const(201)
_DRAWN = const(202)
_DRAWN_BEFORE = const(203)
_DRAWS = const(231)


def check(game: Position) -> None:
    """Raise ValueError unless the game is sound. Its amethysts need not have been named."""
    rims = check_deal(game)
    _check_turn(game, rims)
    _check_companions(game)
    _check_tokens(game, rims)
    _check_draws(game, _check_tiles(game))


def _check_turn(game: Position, rims: set[int]) -> None:
    data = game.data
    require(game.step() <= PLACED and game.turns + bool(game.step()) <= _TURNS_IN_ALL, "turn")
    squares = [0] + list(game.squares)  # 0 stands for nowhere
    require(data[_ORIGIN] in squares and game.companion(0) in squares and game.companion(1) in squares, "square")
    target = data[_TARGET]
    require(game.piece(target) >= 0 if target in rims else target in squares, "latest turn")
    require(data[_FACE] < _FACES, "latest turn")


def _check_companions(game: Position) -> None:
    first, second = game.companion(0), game.companion(1)
    require((first != second or not first) and game.piece(first) < 0 and game.piece(second) < 0, "companions")
    require(game.step() != _DESCENDED or game.area(game.companion(game.seat)) > BLUE, "descent")


def _check_tokens(game: Position, rims: set[int]) -> None:
    """Each seat has a piece for each turn that it has left, and each piece has a space."""
    tokens = 0
    for cell in rims:
        token = game.data[cell] - (RIM << _AREA_SHIFT)
        if token:
            require(_HERE <= token < _HERE + _TOOLS, "tool")
            tokens += 1
    for seat in (0, 1):
        hand = game.hand(seat)
        placed = seat == game.seat and game.step() == PLACED
        require(max(hand) <= _TOKENS_OF_A_KIND, "hand")
        require(sum(hand) + (not game.companion(seat)) == game.turns_left(seat) - placed, "hand")
        tokens += sum(hand)
    require(tokens == _TOKENS, "tokens")


def _check_tiles(game: Position) -> list[int]:
    """The seats hold the tiles that have left the mat. Returns how many geodes have left each cave."""
    data = game.data
    taken = [0] * _KINDS
    geodes = [0] * (RED + 1)
    for cell in game.squares:
        value = data[cell]
        if not value & _HERE:
            taken[value & _KIND] += 1
            geodes[value >> _AREA_SHIFT] += value & _KIND == GEODE
        elif value & _MARKED:
            require(game.step() == PLACED, "tile being left")
    require(taken == [first + second for first, second in zip(game.collection(0), game.collection(1))], "collections")
    return geodes


def _check_draws(game: Position, geodes: list[int]) -> None:
    """Each geode and each celestite set has drawn one amethyst, from its own cave's bag."""
    data = game.data
    require(data[_DRAWN_BEFORE] <= data[_DRAWN] == sum(geodes) + game.sets(0) + game.sets(1), "draws")
    draws = data[_DRAWS : _DRAWS + data[_DRAWN]]
    seats = [draw // 4 for draw in draws]
    caves = [draw % 4 for draw in draws]
    for seat in (0, 1):
        require(seats.count(seat) == game.collection(seat)[GEODE] + game.sets(seat), "draws")
    for cave in range(BLUE, RED + 1):
        require(caves.count(cave) == geodes[cave] + (game.sets(0) + game.sets(1) if cave == BLUE else 0), "draws")
