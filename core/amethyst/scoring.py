"""The end of a round: the winning side gets its amethysts, and the next round or the result follows."""

from steinreich.core.amethyst.cards import saboteur_count
from steinreich.core.amethyst.layout import GO_ON, OVER, PICKING, UNMASKING
from steinreich.core.amethyst.table import treasure_reached
from steinreich.core.game import TABLE, Illegal, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from steinreich.core.amethyst.rules import Game


def apply(game: "Game", action: int) -> None:
    """Play an action after the digging has ended, or raise `Illegal`."""
    if game.phase == UNMASKING and action == GO_ON:
        if treasure_reached(game.table):
            _draw_gems(game)
        else:
            _pay_saboteurs(game)
    elif game.phase == PICKING and action in set(game.offer):
        _keep_gem(game, action)
    else:
        raise Illegal("over" if game.phase == OVER else "not_offered")
    if game.offer:
        _find_picker(game)
    else:
        _end_round(game)


def _draw_gems(game: "Game") -> None:
    """The finder draws an amethyst card for each player, or all that are left."""
    game.phase = PICKING
    game.offer = bytes(sorted(game.gems[: game.seats]))
    game.gems = game.gems[game.seats :]


def _keep_gem(game: "Game", worth: int) -> None:
    """A seeker keeps one card, and hands the others on counter-clockwise."""
    game.offer = game.offer.replace(bytes((worth,)), b"", 1)
    game.totals[game.seat] += worth
    game.seat = (game.seat - 1) % game.seats


def _find_picker(game: "Game") -> None:
    """The cards go past any saboteur, even one who laid the last path, to the next seeker counter-clockwise."""
    view = game.view(TABLE)
    while view.is_saboteur(game.seat):
        game.seat = (game.seat - 1) % game.seats


def saboteur_pay(seats: int) -> int:
    """What each saboteur gets for a round that they win. The table starts at a lone saboteur."""
    return (4, 3, 3, 2)[saboteur_count(seats) - 1]


def _pay_saboteurs(game: "Game") -> None:
    """They are paid without using the amethyst cards."""
    view = game.view(TABLE)
    for seat in range(game.seats):
        if view.is_saboteur(seat):
            game.totals[seat] += saboteur_pay(game.seats)


def _end_round(game: "Game") -> None:
    """If another round is due, the seat after the one that played last opens it."""
    if game.round + 1 < game.rounds:
        from steinreich.core.amethyst import deal

        game.round += 1
        deal.new_round(game, (game.opener + len(game.history)) % game.seats)
    else:
        game.phase = OVER
        game.seat = TABLE


def result(game: "Game") -> Result:
    """The most amethysts win, and a tie is shared."""
    best = max(game.totals)
    return Result(list(game.totals), [seat for seat in range(game.seats) if game.totals[seat] == best])
