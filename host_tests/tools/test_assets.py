import pytest

from steinreich.tools.assets.art import compile_art
from steinreich.tools.errors import UserError


def art(tmp_path, text, small=False):
    (tmp_path / "a.txt").write_text(text)
    return compile_art(tmp_path / "a.txt", small)


def test_frames_stand_side_by_side_or_in_further_blocks(tmp_path):
    sprites = art(tmp_path, "color r ff0000\ncolor b 0000ff\nsprite dot\nr.b .r.\n\nbbb\n")
    assert sprites == {"dot": bytes.fromhex("030102af 001f f800 2010 0200 1110")}


def test_each_screen_gets_its_own_size(tmp_path):
    text = "color w ffffff\nsprite a large\nww\nsprite a small\nw\n"
    assert (art(tmp_path, text)["a"][0], art(tmp_path, text, small=True)["a"][0]) == (2, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ww\n", "a.txt:1: pixels before"),
        ("sprite a\nww\n", "a.txt:1: no color line for w"),
        ("sprite a\n..\n...\n", "a.txt:3: '...' is not as wide"),
        ("sprite a\n. .\n.\n", "a.txt:3: 1 frames on this line, but 2"),
        ("sprite a\n.\n\n.\n.\n", "same height"),
        ("".join(f"color {c} 000000\n" for c in "abcdefghijklmnop") + "sprite a\nabcdefghijklmnop\n", "16 colours"),
    ],
)
def test_mistakes_are_named(tmp_path, text, message):
    with pytest.raises(UserError, match=message):
        art(tmp_path, text)
