"""Whatever a file holds, its reader returns something usable or refuses it with one short, printable line."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from steinreich.core.games import GAME_IDS
from steinreich.core.steinreich.builtin import EDITION
from steinreich.core.steinreich.rules import Game
from steinreich.tools.boardfile import load_board
from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.games.steinreich.editions.edition import Edition, EditionError
from steinreich.tools.games.steinreich.editions.tomlfile import BUILTIN_FILE
from steinreich.tools.records import id_of, notation, read_file, summarize
from steinreich.tools.sim.script import read_script
from steinreich.tools.terminal import printable
from steinreich.tools.typed import read_text
from support.typed_files import BOARD, SCRIPT, record_of

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=[*HealthCheck]
)
DEVKIT = load_board("devkit")
ODDITIES = [*"\n\r\t #:;,.=-+*()[]{}\"'\\…–•“²٣İß\x9b\u202e", "", "0", "-1", "256", "1e999", "nan", "true", "None"]
ODDITIES += ["[]", "{}", '""', '"""', r'"\u001b"', "1979-05-27", "0x" + "f" * 4000, "9" * 5000, "a." * 99]


def referee(path):
    game = read_file(path)
    assert summarize(game)["turns"] >= 0
    assert notation(id_of(game)).describe(game)


def deal(path):
    assert Game(2, load_edition(path), bytes(16)).legal()


def read_board(path):
    source = load_board(path).source
    path.write_text(source)
    assert load_board(path).source == source


def read_steps(path):
    assert all(step.amount >= 0 for step in read_script(path, DEVKIT))


READERS = {game: (referee, record_of(game)) for game in GAME_IDS} | {
    "edition": (deal, re.sub("#.*\n", "", BUILTIN_FILE.read_text(encoding="utf-8"))),
    "board": (read_board, BOARD),
    "script": (read_steps, SCRIPT),
}


@st.composite
def mistyped(draw, text):
    """The text with a few of its words or marks replaced or added to."""
    parts = re.findall(r'"\w*"|\w+|\W', text)
    other = st.sampled_from(ODDITIES) | st.sampled_from(sorted(set(parts))) | st.text(max_size=4)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.sampled_from(range(len(parts))))
        parts[at] = draw(other) + parts[at] * draw(st.booleans())
    return "".join(parts).encode()


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz") / "file"


@pytest.mark.parametrize("kind", READERS)
@seeded
@given(data=st.data())
def test_a_mistyped_file_is_read_or_refused(path, kind, data):
    read, clean = READERS[kind]
    path.write_bytes(data.draw(mistyped(clean)))
    try:
        read(path)
    except UserError as error:
        message = str(error)
        assert message.startswith(str(path))
        assert message == printable(message)
        assert len(message) < len(str(path)) + 600


@seeded
@given(start=st.sampled_from([b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0"]), rest=st.binary())
def test_any_bytes_become_plain_text_or_are_refused(path, start, rest):
    path.write_bytes(start + rest)
    try:
        text = read_text(path, "a file", 1024)
    except UserError as error:
        assert re.search("not plain text|damaged|too large", str(error))
    else:
        assert not re.search("[\0\r\x1b\xa0\ufeff\u202e]", text)


@seeded
@given(changes=st.dictionaries(st.integers(0, len(EDITION) - 1), st.integers(0, 255), min_size=1, max_size=3))
def test_a_damaged_edition_code_is_playable_or_refused(changes):
    try:
        edition = Edition.from_bytes(bytes(changes.get(at, byte) for at, byte in enumerate(EDITION)))
    except EditionError:
        return
    assert Game(2, edition.to_bytes(), bytes(16)).legal()
