import re

import pytest
from PIL import Image

from games.steinreich.cases import ODD_EDITION, check
from steinreich.core.steinreich.builtin import EDITION
from steinreich.core.steinreich.rules import Game
from steinreich.tools.cli import main
from steinreich.tools.errors import UserError
from steinreich.tools.games.steinreich.editions import load_edition
from steinreich.tools.games.steinreich.editions.edition import Edition
from steinreich.tools.games.steinreich.editions.generate import MODULE_FILE, module_source
from steinreich.tools.games.steinreich.editions.names import framed
from steinreich.tools.games.steinreich.editions.tomlfile import BUILTIN_FILE, read_edition
from steinreich.tools.sim.autoplay import autoplay
from steinreich.tools.sim.handheld import Handheld
from support.pin import SAMPLES
from support.playouts import Playout

TEXT = BUILTIN_FILE.read_text()
MAT = TEXT.split('"""')[1].strip()
ODD_FILE = SAMPLES / "editions" / "v1-odd.toml"


def crowded(rows):
    rim = "." + "o" * 13 + "."
    return (rim, *[f"o{'B' * 13}o"] * rows, rim, "oGoRRRRRRRRRRRo", ".o.ooooooooooo.")


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return load_edition(tmp_path / "mine.toml")

    return load


def test_the_generated_module_is_up_to_date():
    assert MODULE_FILE.read_text() == module_source(), "run `python -m steinreich.tools.editions`"


def test_the_sample_of_format_one_gives_the_same_bytes():
    assert load_edition(ODD_FILE) == ODD_EDITION


@pytest.mark.parametrize("path", [BUILTIN_FILE, ODD_FILE], ids=lambda path: path.stem)
def test_the_game_and_the_bytes_follow_the_file(path):
    edition = read_edition(path)
    assert Edition.from_bytes(edition.to_bytes()) == edition
    game = Game(2, edition.to_bytes(), bytes(16))
    assert "".join(".BGRo"[game.area(cell)] for cell in range(game.width * game.height())) == "".join(edition.mat)
    assert game.options == edition.to_bytes()


TYPED = {
    "capitals": TEXT.upper(),
    "small letters": TEXT.lower(),
    "crlf": TEXT.replace("\n", "\r\n"),
    "indented": TEXT.replace("\n", "  \n\t"),
    "blank lines": TEXT.replace("\n", "\n\n"),
    "ragged rows": re.sub(r"(?m)\.+$", "", TEXT),
    "spare rock": TEXT.replace(MAT, MAT.replace("\n", "...\n") + "\n....."),
    "spaces for rock": TEXT.replace(MAT, MAT.replace(".", " ")),
    "as check draws it": TEXT.replace(MAT, "\n".join(framed(MAT.split()))),
    "a list of rows": TEXT.replace(f'"""\n{MAT}\n"""', str(MAT.split())),
    "curled quotes": TEXT.replace('"ones"', "“ones”"),
    "other spellings": TEXT.replace("geode =", "Geodes =").replace("crystal =", "rock_crystal ="),
    "numbers as text": TEXT.replace("opal = 11", 'opal = "11"').replace("[10, 12,", '["10", 12.0,'),
    "a bag as text": TEXT.replace('[10, 12, "deep"]', '"deep 12, 10"'),
    "no format": TEXT.replace("format = 1", ""),
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_files_as_people_type_them_read_alike(load, text):
    assert load(text) == EDITION


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_editors_encoding_reads_alike(load, encoding):
    assert load("# Jürgen’s box\n" + TEXT, encoding) == EDITION


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("opal = 11", "opal = 10", "the blue tile counts add up to 40, but must fill the cave's 41 squares"),
        ("opal = 11", "opal = 1100", "add up to 1130"),
        (
            "4, 4, 5,",
            "4, 5,",
            "blue bag can run dry: it holds 7 amethysts, but 5 geodes and 3 celestite sets can draw 8",
        ),
        ("[10, 12, ", "[", "the red bag can run dry"),
        (MAT, ".o.o.o.\noBoGoRo\n.o.o.o.", "too few rim spaces: the mat has 10"),
        (MAT, "." + MAT.replace("\n", "\n."), "too large for the screen: 16 columns by 13 rows"),
        (MAT, f"{MAT}\n..oRo\n...o", "too large for the screen: 15 columns by 15 rows"),
        (MAT, "", "the mat is empty"),
        (MAT, MAT.replace("R", "G"), "the green tile counts add up to 13"),
        (MAT, MAT.replace("B", "G"), "the mat has no blue cave"),
        ("oGGGGGoBBBBBo", "oGGGGGGBBBBBo", "the green square g4 needs a rim space ('o') above it"),
        ("oGGGGGoBBBBBo", ".GGGGGoBBBBBo", "the green square b4 needs a rim space ('o') to the left of it"),
        ("oRRRRRo.oBo", "oRRBRRo.oBo", "between the two caves"),
        ("oRRRRRo.oBo", "RRRRRRo.oBo", "a10 needs a rim space"),
        ("...o.....o.....", "o..o.....o.....", "the rim space a1 touches no cave"),
        ("...o.....o.....", "...0.....o.....", "row 1 of the mat has '0'"),
        ("crystal = 2", "sun = 2", "celestites (sun, moon or star), which belong in the blue cave"),
        ("sun = 3\nmoon = 3\nstar = 3\ncrystal = 6\nopal = 11", "sun = 1\nopal = 25", "both companions"),
        ("[10, 12, ", "[10, 12, 1, ", "the bags hold 17 amethysts, but the screen has room for 16"),
        ("4, 4, 5,", "4, 4, 4, 5,", "the blue bag holds 9 amethysts, but the screen has room for 8"),
        ("[10, 12, ", '[10, "ones", ', "the variable amethyst 'ones' may be in the bags only once"),
        (MAT, "\n".join(crowded(9)), "too large for the screen: 188 squares and rim spaces"),
        ("[10, 12, ", "[10, 100, ", "'100' in the red bag is no amethyst"),
        ("[10, 12, ", "[10, 0, ", "'0' in the red bag is no amethyst"),
        ('"deep"]', "deep]", "words in a bag need quotes"),
        ('[10, 12, "deep"]', "3", "the red bag must be a list"),
        ('bag = [10, 12, "deep"]', "", "[red] has no 'bag'"),
        ("opal = 11", "opal = -1", "'opal' in [blue] must be a whole number"),
        ("opal = 11", "opal = true", "must be a whole number"),
        ("opal = 11", "opal = 10.5", "must be a whole number"),
        ("opal = 11", "opal = 11\nOpals = 1", "'opal' is given twice in [blue]"),
        ("opal = 11", "opla = 11", "unknown key 'opla' in [blue]; did you mean 'opal'?"),
        ("opal = 11", "opal: 11", "'opal: 11'"),
        ("[red]", "[rde]", "unknown key 'rde'"),
        (TEXT[TEXT.index("[red]") :], "", "the [red] section is missing"),
        ("format = 1", "format = 2\nhexes = 3", "a later format"),
        (TEXT, "", "'mat' is missing"),
        (TEXT, "a = " + "[" * 5000, "not valid TOML"),
        (TEXT, "#" * 70_000, "too large for an edition"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_edition_is_refused_with_the_reason(load, old, new, reason):
    assert old in TEXT
    with pytest.raises(UserError, match="mine.toml: ") as refusal:
        load(TEXT.replace(old, new))
    assert reason in str(refusal.value)


def test_a_crowded_edition_plays_to_the_end_on_the_handheld():
    tiles = ((3, 3, 3, 20, 20, 20, 17, 5), (0, 0, 0, 0, 0, 0, 0, 1), (0, 0, 0, 2, 0, 0, 2, 7))
    bags = ((99,) * 6 + (100, 101), (102,), (99,) * 6 + (103,))
    edition = Edition(crowded(7), tiles, bags).to_bytes()
    playout = Playout("steinreich", 2, edition, 0)
    for _ in playout:
        check(playout.game)
    assert playout.game.turns == 32
    with Handheld(draw=False, files={"edition.bin": edition}) as h:
        autoplay(h, "steinreich", 2)
        assert (h.errors, h.finished) == (0, True), h.error_report()
        assert h.app.session.match.game.options == edition


def test_show_prints_a_file_that_check_accepts_and_draws(tmp_path, capsys):
    assert main(["edition", "show"]) == 0
    path = tmp_path / "mine.toml"
    path.write_text(capsys.readouterr().out)
    assert main(["edition", "check", str(path), "--png", str(tmp_path / "mat.png")]) == 0
    out = capsys.readouterr().out
    assert " 4  o G G G G G o B B B B B o . ." in out
    assert "red bag: 10 12 deep" in out
    with Image.open(tmp_path / "mat.png") as image:
        red, _, blue = image.getpixel((4 * 40 + 6, 10 * 40 + 6))  # d10
    assert red > 2 * blue
    assert main(["edition", "check", str(path), "--png", str(path)]) == 1
    assert load_edition(path) == EDITION


def test_the_example_in_the_docs_can_be_played(load):
    page = (SAMPLES.parents[1] / "docs" / "editions.md").read_text(encoding="utf-8")
    assert Game(2, load(page.split("```toml")[1].split("```")[0]), bytes(16)).width == 11
