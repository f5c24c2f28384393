"""The installer page, with the real esptool-js, against the stand-in loader and real MicroPython's REPL."""

import itertools
from functools import cache
from pathlib import Path
from unittest import mock

import pytest

from steinreich.tools import build
from steinreich.tools.flashing import deploy
from steinreich.tools.web import site
from support import esp32_images, esp32_loader
from support.esp32_images import FILES, MB, only, whole_flash
from support.esp32_line import Unplugged
from support.web_host import built
from support.web_serial import MICROPYTHONS, Cable

OLD, NEW = MICROPYTHONS.values()
OWNED = {"data/steinreich.0": b"a game", "data/settings.1": b"{}", "edition.bin": b"mine", "panel.txt": b"st7789"}
FAKE_SERIAL = Path(esp32_images.__file__).with_name("web_serial.js")


class Installer:
    def __init__(self, page, host, folder):
        self.page, self._host, self._folder = page, host, folder

    def open(self, files):
        self._host.publish(files)
        self.page.goto(self._host.url + "install.html")

    def plug_in(self, flash=None, **options):
        self.unplug()
        self._host.cable = Cable(self._folder / "volume.img", flash, **options)
        return self._host.cable

    def unplug(self):
        if self._host.cable:
            self._host.cable.unplug()
        self._host.cable = None

    def run(self, board="devkit", answers=(), panel=None):
        """Returns how it ended, with its last words. `answers` has a part of each question and whether to agree."""
        page = self.page
        page.click(f"label:has([value={board}]) img")
        if panel:
            page.select_option("#panel", panel)
        page.click("#connect")
        for words, agree in answers:
            page.wait_for_function("() => question.open || !connect.disabled", polling=20)
            assert page.is_visible("#question") and words in page.inner_text("#asked"), page.inner_text("#status")
            page.click("#yes" if agree else "#no")
        page.wait_for_function("() => question.open || !connect.disabled", polling=20)
        assert page.is_hidden("#question"), page.inner_text("#asked")
        assert not (self._host.cable and self._host.cable.is_open)
        return f"{page.get_attribute('#work', 'data-outcome')}: {page.inner_text('#status')}"


def small_program(board, panel=None, **_):
    """Stands in for the games where it does not matter what the files hold."""
    name = getattr(board, "module_name", board)
    files = {"main.py": f"from steinreich.boards import {name} as board\n".encode()}
    files |= {f"steinreich/core/{number}.mpy": bytes([number]) * 4000 for number in range(40)}
    return files | ({"panel.txt": panel.encode()} if panel else {})


@cache
def small_site():
    with mock.patch.object(build, "device_files", small_program):
        return site.site_files(NEW, ["devkit", "odroid-go"])


@pytest.fixture
def installer(new_context, host, tmp_path):
    page = new_context().new_page()
    page.add_init_script(path=FAKE_SERIAL)
    installer = Installer(page, host, tmp_path)
    installer.open(small_site())
    yield installer
    installer.unplug()


def earlier_release(files):
    """The same files, but with two that differ, one that is missing and one that has since been dropped."""
    first, second, third = [path for path in only("steinreich/core/", files) if 500 < len(files[path]) < 5000][:3]
    kept = {path: data for path, data in files.items() if path != third}
    return kept | {first: b"old", second: b"old", "steinreich/core/dropped/it's.mpy": b"old"}


def cut_at(cable, wanted):
    """Pull the cable at the first change to the flash that `wanted` accepts."""

    def before_change(address):
        if wanted(address):
            raise Unplugged

    cable.chip.before_change = before_change


def test_a_blank_board_is_installed_unasked_also_after_a_pulled_cable(installer):
    cable = installer.plug_in(megabytes=8)
    changes = itertools.count()
    cut_at(cable, lambda address: address > FILES + 8192 and next(changes) == 50)
    assert "failed: The connection was lost" in installer.run(panel="st7789")
    assert b"littlefs" not in cable.flash[FILES : FILES + 8192]
    assert 0 < installer.page.evaluate("progress.value") < 1

    cable = installer.plug_in(cable.flash)
    assert "done: Steinreich is installed" in installer.run(panel="st7789")
    assert "8 MB of flash, MAC 24:0a:c4:12:34:56" in installer.page.inner_text("#found")
    assert cable.flash[0x1000:].startswith(NEW)
    assert cable.files == small_program("devkit", panel="st7789")
    assert (cable.chip.mode, cable.chip.bauds) == ("app", [460800])


def test_the_real_games_are_installed_and_then_updated(installer):
    installer.open(built("cyd"))
    wanted = build.device_files("cyd")
    cable = installer.plug_in()
    assert "done: Steinreich is installed" in installer.run("cyd")
    assert cable.files == wanted
    cable = installer.plug_in(whole_flash(earlier_release(wanted) | OWNED, OLD))
    assert "done: Steinreich is up to date" in installer.run("cyd", panel="ili9341")
    assert cable.flash[0x1000:].startswith(NEW)
    assert cable.files == wanted | OWNED | {"panel.txt": b"ili9341"}
    assert max(address for _, address in cable.chip.changes) < FILES and cable.sent_to_repl < 30_000


def test_an_update_keeps_the_saves_wherever_it_is_cut_off(installer):
    cable = installer.plug_in(
        whole_flash(earlier_release(small_program("devkit")) | OWNED | {"notes.txt": b"hello"}, OLD)
    )
    before = cable.files
    cut_at(cable, lambda address: address == 0x22000)
    assert "failed: The connection was lost" in installer.run()
    assert cable.mute and cable.files == before

    cable = installer.plug_in(cable.flash, repl={"cut_after_bytes": 4500})
    assert "failed: The connection was lost" in installer.run(answers=[("an update was cut off", True)])
    assert cable.flash[0x1000:].startswith(NEW)
    assert deploy.was_cut_off(cable.files) and OWNED.items() <= cable.files.items()

    cable = installer.plug_in(cable.flash, repl={"cut_after_writes": 12})  # the power fails in the middle of a block
    assert "failed: The connection was lost" in installer.run()
    assert deploy.was_cut_off(cable.files) and OWNED.items() <= cable.files.items()

    cable = installer.plug_in(cable.flash)
    assert "done: Steinreich is up to date" in installer.run()
    assert cable.files == small_program("devkit") | OWNED | {"notes.txt": b"hello"}
    assert cable.chip.changes == []


def test_a_file_that_arrives_garbled_is_never_put_in_place(installer):
    cable = installer.plug_in(whole_flash(earlier_release(small_program("devkit")) | OWNED, NEW))
    before = cable.files
    cable.garble = lambda data: data.replace(b"cHJpbnQ", b"cHJpbnR")  # in the base64 of the stand-in for main.py
    assert "arrived garbled" in installer.run()
    assert before.items() <= cable.files.items()


def test_another_program_is_erased_only_after_a_yes_and_a_noisy_line_is_slowed(installer):
    other = b"\xff" * 0x1000 + esp32_images.firmware(table=esp32_images.TWO_APPS)
    cable = installer.plug_in(other.ljust(4 * MB, b"\x5a"))
    assert "declined" in installer.run(answers=[("another program", False)])
    assert (cable.chip.changes, cable.chip.mode) == ([], "app")
    cable.chip.fastest_write = 115200
    assert "done" in installer.run(answers=[("erases that program and everything", True)])
    assert cable.files == small_program("devkit")


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"boot.py": b""}, "MicroPython without Steinreich"),
        ({"main.py": b"import weather", "weather.py": b""}, "(main.py, weather.py)"),
        ({"main.py": b"from steinreich.boards import odroid_go as board", **OWNED}, "as ODROID-GO, not as ESP32"),
        ({"main.py": b"import weather", **OWNED}, "replaces that program's main.py"),
    ],
)
def test_it_names_what_would_be_lost_and_a_no_changes_nothing(installer, files, words):
    flash = whole_flash(files, OLD)
    cable = installer.plug_in(flash)
    assert "declined" in installer.run(answers=[(words, False)])
    assert cable.flash == flash


def test_each_refusal_says_what_to_do_and_writes_nothing(installer, host):
    assert "charge-only" in installer.run()
    for options, change, board, words in (
        ({}, lambda cable: setattr(cable, "busy", True), "devkit", "Close any serial monitor"),
        ({"auto_reset": False}, None, "devkit", "Hold its BOOT button"),
        ({"chip_id": 9}, None, "devkit", "another chip (ESP32-S3)"),
        ({}, lambda cable: cable.chip.registers.update({esp32_loader.EFUSES: 1 << 20}), "devkit", "locked"),
        ({}, lambda cable: setattr(cable.chip, "jedec_id", 0xFFFFFF), "devkit", "pins 6 to 12"),
        ({}, None, "odroid-go", "has 4 MB of flash, but the ODROID-GO has 16 MB"),
        ({}, lambda _: host.lacks.append("4MB"), "devkit", "Check the network"),
    ):
        cable = installer.plug_in(**options)
        if change:
            change(cable)
        outcome = installer.run(board)
        assert outcome.startswith("failed") and words in outcome, outcome
        assert (cable.chip.changes, cable.chip.mode) == ([], "app")


def test_a_flash_that_does_not_keep_what_was_written_is_no_success(installer):
    cable = installer.plug_in()
    cable.chip.stuck_address = 0x1000
    assert "failed: The connection was lost or garbled (the flash does not hold" in installer.run()


def test_a_browser_without_web_serial_is_given_the_command(new_context, host):
    host.publish(small_site())
    page = new_context(locale="es").new_page()
    page.add_init_script("delete Navigator.prototype.serial")
    page.goto(host.url + "install.html")
    page.click("label:has([value=odroid-go]) img")
    assert page.is_hidden("#connect")
    assert "Necesita Web Serial" in page.inner_text("#by-command")
    assert page.inner_text("code").endswith("steinreich flash --board odroid-go")
