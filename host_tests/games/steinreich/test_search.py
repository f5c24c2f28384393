"""The machine-code part of the computer player, against the rules."""

from array import array

import pytest

from games.steinreich.bot_helpers import EDITIONS, choose, dawdling, dice, expected_lead, games, played
from steinreich.core.game import EASY, HARD, NORMAL, TABLE
from steinreich.core.steinreich import bot, bot_board, bot_native
from steinreich.core.steinreich import bot_layout as at
from steinreich.core.steinreich.bot_tables import TABLES
from steinreich.core.steinreich.layout import COLLECT, PLACED, RIM
from steinreich.core.steinreich.view import token_action
from steinreich.tools import vipercheck
from steinreich.tools.bench.machinecode import by_module
from steinreich.tools.games.steinreich import tables

editions = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)


def buffers(view):
    words = array("I", bytes(4 * at.END))
    board = bot_board.lay_out(view, words)
    bot_board.count(view, board, words)
    bot_board.appraise(board, words)
    words[at.BREADTH] = at.ALL_MOVES
    words[at.ROOT + at.TURN], words[at.ROOT + at.STEP] = view.turns, view.step()
    words[at.ROOT + at.TAKEN] = words[at.STACK]
    return board, words


def rated_moves(board, words):
    """Every move with its rating, in the order in which the search gets them."""
    moves = []
    words[at.ROOT + at.CEILING] = at.NO_CEILING
    while words[at.ROOT + at.CEILING]:
        bot_native.rate(board, TABLES, words, at.ROOT, at.NEVER_ENOUGH)
        keys = words[at.ROOT + at.KEYS : at.ROOT + at.KEYS + at.BATCH]
        moves += [(key & at.ANY_MOVE, key >> at.MOVE_BITS) for key in keys if key]
        words[at.ROOT + at.CEILING] = keys[-1]
    return moves


def action_of(view, move):
    face, cell = move >> 8, (move & 0xFF) - at.PAD
    return token_action(face, cell) if face < at.COMPANION else view.square_action(cell)


def views(edition):
    for deal in range(3):
        for game in dawdling(deal, edition)[deal:30:4]:
            view = game.view(game.seat)
            yield view
            if view.companion(view.seat) and view.landings():
                yield played(view, [view.square_action(view.landings()[0])])


@editions
def test_moves_and_their_hauls_are_those_of_the_rules(edition):
    hauls = 0
    for view in views(edition):
        board, words = buffers(view)
        moves = rated_moves(board, words)
        assert sorted(action_of(view, move) for move, _ in moves) == sorted(view.legal())
        assert [rating for _, rating in moves] == sorted((rating for _, rating in moves), reverse=True)
        for move, _ in moves[::3]:
            after = played(view, [action_of(view, move)])
            after = played(after, [COLLECT]) if after.step() == PLACED else after
            entered = board[:]
            words[at.ROOT + at.MOVE] = move
            words[at.ROOT + at.MARGIN] = at.EVEN
            bot.enter(entered, words, at.ROOT, 0)
            assert entered[: at.COUNTS] == buffers(after)[0][: at.COUNTS]
            hauls += words[at.ROOT + at.FRAME + at.TAKEN] > words[at.STACK]
    assert hauls > 50


@editions
def test_a_token_is_rated_as_the_position_it_leads_to(edition):
    compared = 0
    for view in views(edition):
        board, words = buffers(view)
        for move, rating in rated_moves(board, words)[::3]:
            if view.area((move & 0xFF) - at.PAD) == RIM:
                words[at.ROOT + at.MOVE] = move
                bot._shift(board, words, at.ROOT, 1)
                promise = bot_native.survey(board, TABLES, words, view.turns, 0)
                bot._shift(board, words, at.ROOT, -1)
                assert rating - at.NO_GAIN == promise * at.POINT // 512 >> at.RATING_SHIFT
                compared += 1
    assert compared > 200


@editions
def test_the_margin_is_the_expected_lead(edition):
    for deal in range(6):
        game = games(deal, edition)[30 + deal % 2]
        for viewer in (0, 1, TABLE):
            view = game.view(viewer)
            draws = len(view.amethysts(0)) + len(view.amethysts(1))
            lead = bot_native.margin(*buffers(view), 0) - at.EVEN
            assert abs(lead - expected_lead(view, 0) * at.POINT) <= draws  # a draw counts 1 for the tie-break


@editions
def test_the_search_stays_within_32_bit_viper(edition, monkeypatch):
    monkeypatch.setattr(bot, "_BUDGET", 6_000)
    history = dawdling(1, edition)
    cases = [(history[turn].view(turn % 2), level) for turn, level in ((0, EASY), (9, HARD), (22, HARD), (31, NORMAL))]
    plain = [choose(*case) for case in cases]
    with vipercheck.installed("steinreich.core.steinreich.bot_native"):
        assert [choose(*case) for case in cases] == plain


def test_a_finished_search_leaves_the_board_as_it_was(monkeypatch):
    boards = []
    monkeypatch.setattr(bot, "appraise", lambda board, words: (bot_board.appraise(board, words), boards.append(board)))
    view = dawdling(13, EDITIONS["odd"])[30].view(0)
    words = array("I", bytes(4 * at.END))
    list(bot.deepen(view, HARD, dice(), lambda: False, words))
    assert words[at.EXACT] and words[at.TOP] == at.ROOT
    fresh = buffers(view)[0]
    for board in (boards[0], fresh):
        board[at.STAGES : at.STAGES + 4] = bytes(4)
    assert boards[0][: words[at.STACK]] == fresh[: words[at.STACK]]


def test_the_tables_have_their_layout():
    weights = [byte - tables.NEUTRAL for byte in TABLES]
    assert len(TABLES) == tables.SIZE
    assert tables.source(tables.tables(weights)) == tables.module_path().read_text()


def test_the_machine_code_fits():
    assert by_module()[bot_native.__name__] <= 8000
