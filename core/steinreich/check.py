"""What must hold for a stored game to be shown and played to its end. Needed only while one loads.

The deal is playable, and no token, tile or amethyst has appeared or vanished since. The computer's search relies on
that, because it indexes its buffers unchecked.
"""

from steinreich.core.game import Newer, require
from steinreich.core.steinreich.deal_check import check_deal
from steinreich.core.steinreich.layout import (
    BAG_SIZES_AT,
    BLUE_CAVE,
    DESCENDED,
    DRAWN_AT,
    DRAWS_AT,
    EMPTY,
    FACES,
    FREE_SPACE,
    GEODE,
    NOT_BEGUN,
    NOWHERE,
    PLACED,
    RED_CAVE,
    SAVE_VERSION,
    TILE_KINDS,
    TOKENS,
    TOKENS_OF_A_KIND,
    TOOL_KINDS,
    TURNS_IN_ALL,
)
from steinreich.core.steinreich.view import View


def unpack(save: bytes) -> bytearray:
    """The position's bytes in a save, if that has a format and a size that can be read."""
    if save and save[0] > SAVE_VERSION:
        raise Newer
    data = bytearray(save[1:])
    amethysts = sum(data[BAG_SIZES_AT:DRAWS_AT])  # each has a byte among the draws and one in its bag
    require(len(data) == DRAWS_AT + 2 * amethysts and save[0] == SAVE_VERSION, "size")
    return data


def check(game: View) -> None:
    """Raise ValueError unless the game is sound. Its amethysts need not have been named."""
    rims = check_deal(game)
    _check_turn(game, rims)
    _check_companions(game)
    _check_tokens(game, rims)
    _check_draws(game, _check_tiles(game))


def _check_turn(game: View, rims: set[int]) -> None:
    """The turn is one of the game's, and the latest one names places that exist."""
    turns_begun = game.turns + (game.step() != NOT_BEGUN)
    require(game.step() <= PLACED and turns_begun <= TURNS_IN_ALL, "turn")
    latest = game.latest()
    squares = [NOWHERE] + list(game.squares)
    for square in (latest.origin, game.companion(0), game.companion(1)):
        require(square in squares, "square")
    holds_a_token = latest.target in rims and game.piece(latest.target) != EMPTY
    require((holds_a_token or latest.target in squares) and latest.face < FACES, "latest turn")


def _check_companions(game: View) -> None:
    """Each companion has an empty square to itself, and one that has just descended is below the blue cave."""
    first, second = game.companion(0), game.companion(1)
    require(first != second or first == NOWHERE, "companions' squares")
    require(game.piece(first) == game.piece(second) == EMPTY, "companions' squares")
    if game.step() == DESCENDED:
        require(game.area(game.companion(game.seat)) > BLUE_CAVE, "latest descent")


def _check_tokens(game: View, rims: set[int]) -> None:
    """Each seat has a piece for each turn that it has left, and each piece has a space."""
    tokens = 0
    for space in rims:
        if game.data[space] != FREE_SPACE:
            require(0 <= game.piece(space) < TOOL_KINDS and not game.marked(space), "tool")
            tokens += 1
    for seat in (0, 1):
        hand = game.hand(seat)
        pieces = sum(hand) + (game.companion(seat) == NOWHERE)
        has_just_placed = seat == game.seat and game.step() == PLACED
        require(max(hand) <= TOKENS_OF_A_KIND and pieces == game.turns_left(seat) - has_just_placed, "hand")
        tokens += sum(hand)
    require(tokens == TOKENS, "tokens on the rim")


def _check_tiles(game: View) -> list[int]:
    """The seats hold the tiles that have left the mat. Returns how many geodes have left each cave."""
    taken = [0] * TILE_KINDS
    geodes = [0] * (RED_CAVE + 1)
    for square in game.squares:
        if game.piece(square) == EMPTY:
            taken[game.dealt(square)] += 1
            geodes[game.area(square)] += game.dealt(square) == GEODE
        elif game.marked(square):
            require(game.step() == PLACED, "tile being left")
    require(taken == [first + second for first, second in zip(game.collection(0), game.collection(1))], "collections")
    return geodes


def _check_draws(game: View, geodes: list[int]) -> None:
    """Each geode and each celestite set has drawn one amethyst, from its own cave's bag."""
    sets = game.sets(0) + game.sets(1)
    require(game.latest().draws >= 0 and game.data[DRAWN_AT] == sum(geodes) + sets, "draws")
    for seat in (0, 1):
        require(len(game.amethysts(seat)) == game.collection(seat)[GEODE] + game.sets(seat), "draws")
    caves = [cave for _, cave in game.draws()]
    for cave in range(BLUE_CAVE, RED_CAVE + 1):
        require(caves.count(cave) == geodes[cave] + (sets if cave == BLUE_CAVE else 0), "draws")
