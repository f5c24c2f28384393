"""`steinreich site` and `make web`, without a browser."""

import dataclasses
import json
import re
from http.server import ThreadingHTTPServer
from xml.etree import ElementTree

import pytest

from steinreich.tools import cli, runtimes
from steinreich.tools.boardfile import BOARD_IDS, load_board
from steinreich.tools.flashing import folders, stock
from steinreich.tools.web import __main__ as make_web
from steinreich.tools.web import folder, packages, pictures, site
from support import esp32_images


@pytest.fixture(autouse=True)
def no_download(monkeypatch, tmp_path):
    monkeypatch.setattr(stock, "PINNED", dataclasses.replace(stock.PINNED, url=(tmp_path / "absent.bin").as_uri()))
    monkeypatch.setattr(folders, "cache_dir", lambda: tmp_path / "cache")


def contents(root):
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*") if path.is_file()}


def refusal(capsys, *args):
    assert cli.main(["site", *map(str, args)]) == 1
    return capsys.readouterr().err


def test_every_board_is_offered_and_a_later_site_replaces_only_its_own_files(tmp_path):
    binary, out = tmp_path / "micropython.bin", tmp_path / "new" / "site"
    binary.write_bytes(esp32_images.firmware())
    assert cli.main(["site", "-o", str(out), "--firmware", str(binary)]) == 0
    (catalogue,) = out.glob("*/boards/catalogue.json")
    boards = json.loads(catalogue.read_bytes())["boards"]
    assert [board["id"] for board in boards] == list(BOARD_IDS)
    for board in boards:
        images = [f"-{panel}-{size}MB.bin" for panel in board["panels"] for size in board["megabytes"]]
        assert all(catalogue.with_name(board["id"] + ending).is_file() for ending in (".svg", ".bin", *images))

    (out / "CNAME").write_bytes(b"mine")
    assert cli.main(["site", "-o", str(out), "--no-installer"]) == 0
    left = contents(out)
    assert left.pop("CNAME") == b"mine" and left.pop(folder.LIST)
    assert left == site.site_files(None)
    assert not catalogue.parents[1].exists()
    assert b"install.html" not in left["index.html"] and not [name for name in left if re.search("install|esp", name)]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"index.html": "my home page"}, "holds other files"),
        ({folder.LIST: "{", "index.html": "?"}, "is damaged"),
        ({folder.LIST: '{"format": 2, "files": []}'}, "newer release"),
        ({folder.LIST: '{"format": 1, "files": ["../precious"]}'}, "is damaged"),
        ({folder.LIST: '{"format": 1, "files": []}', "sw.js": "mine"}, "sw.js, which is not its own"),
    ],
)
def test_a_folder_that_is_not_ours_is_left_as_it_is(tmp_path, capsys, files, words):
    (tmp_path / "out").mkdir()
    (tmp_path / "precious").write_text("keep")
    for name, text in files.items():
        (tmp_path / "out" / name).write_text(text)
    before = contents(tmp_path)
    assert words in refusal(capsys, "-o", tmp_path / "out", "--no-installer")
    assert contents(tmp_path) == before


def test_without_micropython_or_npm_it_says_what_to_do_and_writes_nothing(tmp_path, capsys, monkeypatch):
    out = tmp_path / "out"
    assert re.search("cannot fetch MicroPython.*--firmware.*--no-installer", refusal(capsys, "-o", out), re.DOTALL)
    (tmp_path / "notes.txt").write_text("hello")
    assert "is not ESP32 firmware" in refusal(capsys, "-o", out, "--firmware", tmp_path / "notes.txt")
    assert "is a file" in refusal(capsys, "-o", tmp_path / "notes.txt", "--no-installer")
    runtimes.wasm()
    monkeypatch.setattr(runtimes, "cache_dir", lambda: tmp_path / "cache")
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    assert re.search(
        "npm could not fetch .*esptool-js.*Check the network", refusal(capsys, "-o", out, "--no-installer")
    )
    assert not out.exists()


def test_make_web_serves_the_loopback_and_does_without_the_download(tmp_path, capsys, monkeypatch):
    served = []
    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", lambda self: served.append(self.server_address))
    make_web.main(["-o", str(tmp_path / "out"), "--port", "0"])
    out, err = capsys.readouterr()
    assert served[0][0] == "127.0.0.1" and f"http://127.0.0.1:{served[0][1]}/" in out
    assert "Leaving out the installer" in err and (tmp_path / "out" / "index.html").is_file()


def test_any_change_gives_the_release_another_folder():
    files = {"index.html": b"$RELEASE/a.js", "a.js": b"1"}
    changes = ({}, {"a.js": b"2"}, {"index.html": b"$RELEASE/a.js "})
    sites = [site.released(files | change) for change in changes]
    assert len({made["index.html"].strip() for made in sites}) == len(changes)
    assert all(made["index.html"].decode().strip() in made for made in sites)


def test_every_text_is_used_and_has_the_same_blanks_in_every_language():
    words = site.words()
    sources = "".join(path.read_text("utf-8") for path in (packages.FOLDER / "page").rglob("*.*"))
    named = set(re.findall(r'(?:data-text=|data-label=|say\(|Failure\(|progress\()"(\w+)"', sources))
    assert sorted(words) == ["de", "en", "es"] and named <= words["en"].keys()
    assert [name for name in words["en"] if f'"{name.removeprefix("saved_")}"' not in sources] == []
    blanks = [{name: sorted(re.findall(r"{\d}", text)) for name, text in each.items()} for each in words.values()]
    assert blanks[0] == blanks[1] == blanks[2]


def test_each_board_has_a_picture_of_its_own():
    drawn = {pictures.board(load_board(board_id)) for board_id in BOARD_IDS}
    assert len(drawn) == len(BOARD_IDS)
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in drawn)
