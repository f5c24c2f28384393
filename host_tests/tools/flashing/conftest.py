"""Every test here is fenced in: it reaches no serial port but its own stand-ins, and no host but the loopback."""

import dataclasses
import functools
import itertools
import socket
import sys
from importlib import resources
from types import SimpleNamespace

import esptool.loader
import esptool.reset
import platformdirs
import pytest
import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from steinreich.tools import build, cli
from steinreich.tools.flashing import folders, install, stock
from steinreich.tools.games.steinreich.editions import load_edition
from support import esp32_images
from support.esp32_loader import Esp32
from support.repl_board import ReplBoard


@pytest.fixture(autouse=True)
def fence(monkeypatch, tmp_path):
    """`fence.ports` is what a search for ports finds, and `fence.allowed` is what may be opened."""
    fence = SimpleNamespace(ports=[], allowed=set(), home=tmp_path / "home")
    real_open, real_connect = serial.Serial.open, socket.create_connection

    def open_port(self):
        if self.port not in fence.allowed and not self.port.startswith(str(tmp_path)):
            pytest.fail(f"{self.port} is not one of this test's ports")
        real_open(self)

    def connect(address, *args, **kwargs):
        if address[0] != "127.0.0.1":
            pytest.fail(f"{address} is not the loopback")
        return real_connect(address, *args, **kwargs)

    monkeypatch.setattr(serial.Serial, "open", open_port)
    monkeypatch.setattr(socket, "create_connection", connect)
    monkeypatch.setattr(list_ports, "comports", lambda *_: fence.ports)
    monkeypatch.setattr(stock, "PINNED", dataclasses.replace(stock.PINNED, url=(tmp_path / "absent.bin").as_uri()))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(folders, "cache_dir", lambda: fence.home / "cache")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: fence.home / "data")
    monkeypatch.chdir(tmp_path)
    return fence


@pytest.fixture
def steinreich(capsys):
    """Runs a command line, checks how it exits, and returns what it printed."""

    def run(*args, fails=False):
        status = cli.main([str(arg) for arg in args])
        out, err = capsys.readouterr()
        assert status == int(fails), out + err
        assert err.count("steinreich: ") == int(fails)
        return out + err

    return run


@pytest.fixture
def answers(monkeypatch):
    """Puts a person at the keyboard, who types these lines."""

    def type_in(*lines):
        left = list(lines)

        def readline():
            return left.pop(0) + "\n" if left else ""

        monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, readline=readline))
        return left

    return type_in


@pytest.fixture
def attach(monkeypatch, fence):
    """Makes a stand-in the only serial port."""
    attached = []

    def attach(stand_in):
        port = ListPortInfo(stand_in.port, skip_link_detection=True)
        port.vid, port.pid = 0x10C4, 0xEA60
        fence.ports, fence.allowed = [port], {stand_in.port}
        stand_in.plug_in(monkeypatch)
        attached.append(stand_in)
        return stand_in

    yield attach
    for stand_in in attached:
        stand_in.unplug()


@pytest.fixture
def plug_in(monkeypatch, attach):
    """Attaches a chip that has a loader."""
    # esptool's shortest waits are too short for a busy test machine.
    monkeypatch.setattr(esptool.loader, "SYNC_TIMEOUT", 5)
    monkeypatch.setattr(esptool.loader, "MEM_END_ROM_TIMEOUT", 5)
    monkeypatch.setattr(esptool.reset, "time", SimpleNamespace(sleep=lambda _: None))  # no capacitor to charge
    monkeypatch.setattr(install, "_PAUSE_S", 0)
    monkeypatch.setattr(esptool.loader, "HexFormatter", len)  # it spells out every packet for a trace that is off
    return lambda *args, **kwargs: attach(Esp32(*args, **kwargs))


@functools.lru_cache(16)
def _image_of(files):
    return build.littlefs_image(dict(files), 512)


@pytest.fixture
def switch_on(attach, tmp_path):
    """Attaches a board that runs real MicroPython, with these files or this file-system image."""
    numbers = itertools.count()

    def switch_on(files, **kwargs):
        image = tmp_path / f"board-{next(numbers)}.img"
        image.write_bytes(files if isinstance(files, bytes) else _image_of(frozenset(files.items())))
        return attach(ReplBoard(image, **kwargs))

    return switch_on


@pytest.fixture
def edition(tmp_path):
    """An edition whose red bag differs from the built-in one's."""
    text = (resources.files("steinreich.tools.games.steinreich.editions") / "builtin.toml").read_text("utf-8")
    path = tmp_path / "mine.toml"
    path.write_text(text.replace("[10, 12,", "[11, 13,"), "utf-8")
    return SimpleNamespace(path=path, data=load_edition(path))


@pytest.fixture
def binary(tmp_path):
    path = tmp_path / "micropython.bin"
    path.write_bytes(esp32_images.firmware())
    return path


@pytest.fixture
def small_program(monkeypatch):
    """Replaces the games with a few files that a test may change, for tests of how files travel."""
    modules = {"steinreich/firmware/main.mpy": b"main" * 1500, "steinreich/core/rules.mpy": b"rules", "assets/a": b"a"}

    def device_files(board, *, arch, panel, edition):
        main = f"from steinreich.boards import {board.module_name} as board\n".encode()
        choices = {"panel.txt": panel and panel.encode(), "edition.bin": edition}
        return {"main.py": main, **modules} | {path: data for path, data in choices.items() if data}

    monkeypatch.setattr(build, "device_files", device_files)
    return modules
