"""Seeded test games. Runs on CPython and MicroPython: `micropython playouts.py ID` prints `trace(ID)`."""

import sys
from binascii import crc32

from steinreich.core.game import TABLE
from steinreich.core.games import facts
from steinreich.core.rng import Rng, seed_from_number


def load(name):
    __import__(name)
    return sys.modules[name]


def every_setup(game_id):
    """Each player count with each combination of set-up's choices, as the default set-up deals them."""
    declared, variants = facts(game_id), [b""]
    for _, values in declared.choices:
        variants = [options + bytes([value]) for options in variants for value in range(len(values))]
    return [(seats, options) for seats in range(declared.fewest_seats, declared.most_seats + 1) for options in variants]


class Cases:
    """What a game's cases.py says, with a default for all that it leaves out."""

    def __init__(self, game_id, own):
        self.SETUPS = getattr(own, "SETUPS", None) or every_setup(game_id)
        self.ACTION_LIMIT = getattr(own, "ACTION_LIMIT", 32768)
        self.MAX_STEPS = getattr(own, "MAX_STEPS", 1000)
        self.choose = getattr(own, "choose", any_legal)
        self.check = getattr(own, "check", lambda game: None)


def cases_of(game_id):
    package = "games." + game_id
    try:
        return Cases(game_id, load(package + ".cases"))
    except ImportError as error:
        if str(error).lower() not in [f"no module named '{name}'" for name in (package, package + ".cases")]:
            raise
    return Cases(game_id, None)


def game_class(game_id):
    return load("steinreich.core." + game_id + ".rules").Game


def any_legal(game, rng):
    legal = game.legal()
    return legal[rng.below(len(legal))]


class Playout:
    """Iterating yields each action just before it is applied to `game`."""

    def __init__(self, game_id, seats, options, number):
        self.cases = cases_of(game_id)
        self.seed = seed_from_number(number)
        self.game = game_class(game_id)(seats, options, self.seed)
        self.actions = []
        self.rng = Rng(seed_from_number(number + 1000))

    def __iter__(self):
        while self.game.seat != TABLE and len(self.actions) < self.cases.MAX_STEPS:
            action = self.cases.choose(self.game, self.rng)
            yield action
            self.game.apply(action)
            self.actions.append(action)


def trace(game_id):
    """A line for each set-up, with a checksum of the save and the legal actions at every step."""
    lines = []
    for number, (seats, options) in enumerate(cases_of(game_id).SETUPS):
        playout = Playout(game_id, seats, options, number)
        game = playout.game
        checksum = 0
        for _ in playout:
            restored = type(game).from_bytes(game.to_bytes())
            checksum = crc32(restored.to_bytes(), checksum)
            checksum = crc32(str(list(restored.view(game.seat).legal())).encode(), checksum)
        result = game.result()
        outcome = result and (list(result.scores), list(result.winners))
        lines.append(" ".join(str(x) for x in (len(playout.actions), checksum, game.to_bytes().hex(), outcome)))
    return lines


if __name__ == "__main__":
    print("\n".join(trace(sys.argv[1])))
