"""MicroPython's firmware file: downloads from a loopback server, and files that users bring."""

import hashlib
import http.server
import socket
import threading

import pytest

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import stock
from support.esp32_images import STOCK, TWO_APPS, firmware, whole_flash

GOOD = firmware(size=100_000)


def pin(monkeypatch, port):
    release = stock.Release(f"http://127.0.0.1:{port}/ESP32.bin", len(GOOD), hashlib.sha256(GOOD).hexdigest())
    monkeypatch.setattr(stock, "PINNED", release)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        if self.server.body is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(max(len(GOOD), len(self.server.body))))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.requests = GOOD, 0
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        pin(monkeypatch, server.server_port)
        yield server
        server.shutdown()


def test_flash_downloads_once(server, steinreich, plug_in, small_program):
    for downloads in (True, False):
        chip = plug_in()
        assert ("Downloading MicroPython" in steinreich("flash", "--board", "devkit")) == downloads
        assert chip.flash[0x1000:].startswith(GOOD)
    assert server.requests == 1


def test_a_spoiled_cache_is_fetched_again(server, fence):
    stock.load_firmware(None)
    next(fence.home.rglob("ESP32.bin")).write_bytes(GOOD[:-1])
    assert (stock.load_firmware(None), server.requests) == (GOOD, 2)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (GOOD[:50_000], "truncated after 50,000"),
        (GOOD[::-1], "wrong SHA-256"),
        (GOOD + b"!", "wrong SHA"),
        (None, "404"),
    ],
    ids=["truncated", "wrong hash", "too long", "absent"],
)
def test_a_bad_download_is_neither_kept_nor_flashed(server, steinreich, plug_in, fence, body, message):
    server.body = body
    chip = plug_in()
    output = steinreich("flash", "--board", "devkit", fails=True)
    assert message in output and "--firmware" in output
    assert not chip.changes and not fence.home.exists()


def test_no_network(monkeypatch):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        pin(monkeypatch, not_listening.getsockname()[1])
        with pytest.raises(UserError, match=r"(?s)no network connection.*--firmware"):
            stock.load_firmware(None)


def test_a_given_file_or_a_missing_board_means_no_download(server, steinreich, binary):
    assert stock.load_firmware(binary) == binary.read_bytes()
    assert "no board found" in steinreich("flash", "--board", "devkit", fails=True)
    assert server.requests == 0


def flipped(data, index):
    return data[:index] + bytes([data[index] ^ 1]) + data[index + 1 :]


BAD_FILES = {
    "is empty": b"",
    "is not ESP32 firmware": b"<html>Not found</html>",
    "the ESP32-S3": firmware(chip_id=9),
    "the ESP32-C3": firmware(chip_id=5),
    "another chip": firmware(chip_id=0x7A60),
    "an image of a whole flash": whole_flash({}),
    "too large": GOOD.ljust(3_000_000, b"\0"),
    "MicroPython v1.22, and the games need 1.28": firmware("1.22.2"),
    "no partition table": GOOD[0xF000:],
    "divides the flash in another way": firmware(table=TWO_APPS),
    "another way": firmware(table=(*STOCK, (1, 0x81, 0x200000, 0x200000, "vfs"))),
    "is damaged": flipped(GOOD, 90_000),
    "damaged: its checksum": flipped(GOOD, 100),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_wrong_file_is_refused_before_a_port_is_sought(steinreich, binary, message):
    binary.write_bytes(BAD_FILES[message])
    assert message in steinreich("flash", "--board", "devkit", "--firmware", binary, fails=True)


def test_a_file_truncated_anywhere_is_refused(binary):
    for size in (*range(1, 40), *range(40, len(GOOD), 4099), *range(0xF000, 0xF030), *range(len(GOOD) - 60, len(GOOD))):
        binary.write_bytes(GOOD[:size])
        with pytest.raises(UserError, match="truncated"):
            stock.load_firmware(binary)
