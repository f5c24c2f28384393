"""The tournament's command line."""

import argparse
import math
import sys

from steinreich.core.games import GAME_IDS
from steinreich.tools.errors import UserError
from steinreich.tools.games import room
from steinreich.tools.tournament.duels import ladder

_FIRST_DEAL = 1_000_000


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m steinreich.tools.tournament", description="Play the computer players' long matches."
    )
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"{', '.join(GAME_IDS)} (default: all)")
    parser.add_argument("--seed", type=int, default=_FIRST_DEAL, help="the first deal's number (default: %(default)s)")
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the usual number of games")
    args = parser.parse_args(argv)
    for game in args.games:
        if game not in GAME_IDS:
            parser.error(f"there is no game {game!r}; choose from {', '.join(GAME_IDS)}")
    if not 0 <= args.seed < 2**64:
        parser.error("--seed must be from 0 to 2^64 - 1")
    if not 0 < args.scale < math.inf:
        parser.error("--scale must be a number above 0")
    missed = False
    try:
        for game in args.games or GAME_IDS:
            print(game, flush=True)
            own = room(game, "tournament")
            if own is None:
                ladder(game, args.seed, args.scale)
            elif own.run(args) is False:
                missed = True
    except UserError as error:
        print(f"tournament: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("tournament: interrupted", file=sys.stderr)
        return 130
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
