"""Every text exists in every language, has its glyphs, and fits on every board."""

import importlib
import itertools
import re
from pathlib import Path

import pytest

from steinreich.tools.assets import fonts
from steinreich.tools.assets.texts import for_screen, languages, read_texts
from steinreich.tools.errors import UserError
from steinreich.tools.sim.handheld import Handheld
from support.boards import TOURED_BOARDS
from support.layout import Watch, misfits

TESTS = Path(__file__).parents[1]
TOURS = sorted(".".join(path.relative_to(TESTS).with_suffix("").parts) for path in TESTS.glob("**/tour*.py"))
NAMES = {("menus", "language_name")}  # compiled into the language menu under another key


def placeholders(language, small):
    return {
        (scope, key): sorted(set(re.findall(r"\{\d\}", text)))
        for scope, table in read_texts(language).items()
        for key, text in for_screen(table, small).items()
    }


def test_the_three_languages_are_there():
    assert languages() == ["en", "de", "es"]


@pytest.mark.parametrize("language", languages())
def test_every_text_is_translated_with_the_same_values(language):
    english = placeholders("en", False)
    assert placeholders(language, False) == english
    for place, used in placeholders(language, True).items():
        assert set(used) <= set(english[place]), place


@pytest.mark.parametrize("font", ["tiny", "text", "text-bold", "heading"])
def test_a_font_has_distinct_accented_letters_and_names_what_it_lacks(font):
    letters = "aáäAÁÄnñNÑsß?¿!¡"
    assert len({fonts.compile_font(font, letter) for letter in letters}) == len(letters)
    with pytest.raises(UserError, match="no glyph for 石"):
        fonts.compile_font(font, "a石")


@pytest.mark.parametrize("language", languages())
def test_every_text_is_shown_and_fits_on_every_board(language):
    problems, used = set(), set()
    for board, name in itertools.product(TOURED_BOARDS, TOURS):
        with Handheld(board, lang=language, draw=False) as h:
            watch = Watch(h)
            h.app.screens.refresh()
            importlib.import_module(name).tour(h)
            assert not h.errors, h.error_report()
        problems |= {f"{board}, {problem}" for problem in watch.problems}
        used |= watch.used
    assert sorted(problems) == []
    unseen = placeholders(language, False).keys() - used - NAMES
    assert sorted(unseen) == []


def test_the_fit_check_sees_each_kind_of_misfit():
    g = Handheld(draw=False).app.canvas
    g.begin(False)
    g.text(b"over the edge", 300, 0)
    g.rect(0, 40, 30, 20, 1)
    g.text(b"too long for its panel", 2, 42)
    g.text(b"one", 0, 100)
    g.text(b"other", 8, 102)
    g.text(b"fine", 0, 150)
    assert misfits(g) == [
        "b'over the edge' leaves the screen",
        "b'too long for its panel' crosses the edge of a panel",
        "b'other' runs into b'one'",
    ]
