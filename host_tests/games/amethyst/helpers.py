"""Amethyst Trail positions for tests, written in record notation."""

from steinreich.core.amethyst.cards import action_for, card_of, turned
from steinreich.core.amethyst.layout import DISCARD, FACE_DOWN
from steinreich.core.amethyst.rules import Game
from steinreich.core.amethyst.table import GOALS
from steinreich.core.rng import seed_from_number
from steinreich.tools.games.amethyst import notation
from steinreich.tools.records.reader import Line

TREASURE, STONE_NE, STONE_NW = 15, 3, 9
TALK, GIVING_UP, FIRST_LOOK = b"\0\0\1", b"\0\0\2", b"\0\0\4"  # options with one custom each
CARDS = {notation.card_name(way): way for way in notation._DEALT}


def new_game(seats=5, goals=(TREASURE, STONE_NE, STONE_NW), saboteurs=None, options=b"", seed=1):
    game = Game(seats, options, seed_from_number(seed))
    game.goals = bytes(goals)
    if saboteurs is not None:
        game.saboteurs = sum(1 << seat for seat in saboteurs)
    return game


def hold(game, name):
    """Swap the deciding seat's first card for the named one. Returns the card as it is held."""
    card = notation._DEALT[CARDS[name]]
    game.hands[game.seat] = bytes((card,)) + game.hands[game.seat][1:]
    return card


def action(game, text):
    return notation.action_of(game, Line("test", 1, text))


def play(game, *turns):
    """Play turns, giving each seat the card that its turn needs."""
    for text in turns:
        words = text.split()
        if words[0] not in ("keep", "claim", "give"):
            hold(game, words[words[0] == "discard"])
        game.apply(action(game, text))
    return game


def dig_east(game, last, first=1, y=0):
    return play(game, *(f"ew {x},{y}" for x in range(first, last + 1)))


def offered(game, name):
    """The turns that the rules offer for a card, both ways up."""
    card = hold(game, name)
    texts = [notation.turn_text(game, each) for each in game.legal() if card_of(each) in (card, turned(card))]
    return {text for text in texts if not text.startswith("discard")}


def face_up(game):
    return [game.table[cell] != FACE_DOWN for cell in GOALS]


def discard_round(game, plays=67):
    """Everybody discards, to the round's end or until it has had so many plays."""
    while not game.phase and len(game.history) < plays:
        game.apply(action_for(game.hands[game.seat][0], DISCARD))
    return game
