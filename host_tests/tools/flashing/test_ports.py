"""Finding the port, and what is said when it will not open."""

import errno
import sys

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import ports


def listed(device, vid=0x1A86):
    port = ListPortInfo(device, skip_link_detection=True)
    port.vid, port.description = vid, "USB Serial"
    return port


@pytest.fixture(params=["flash", "deploy", "backup", "doctor"])
def command(request, steinreich, binary):
    """A command that must fail. `flash` opens the port for esptool, the others for mpremote."""
    extra = ("--board", "devkit", "--firmware", binary) if request.param == "flash" else ()
    return lambda *args: steinreich(request.param, *extra, *args, fails=True)


def test_no_port(command, fence):
    fence.ports = [listed("built-in", vid=None)]
    output = command()
    assert "no board found" in output and "charge-only cable" in output and "USB driver" in output
    assert "USB-C to USB-C" in output


def test_a_named_port_that_is_not_there(command, tmp_path):
    assert "there is no port" in command("--port", tmp_path / "ttyUSB9")


def test_a_file_is_not_a_port(command, binary):
    assert "as a serial port" in command("--port", binary)


def test_a_busy_port(command, plug_in):
    with serial.Serial(plug_in().port, exclusive=True):
        assert "is busy. Close the program" in command()


@pytest.mark.parametrize(
    ("platform", "error", "advice"),
    [
        ("linux", (errno.EACCES, "could not open port: Permission denied"), "usermod -aG dialout"),
        ("darwin", (errno.EACCES, "could not open port: Permission denied"), "no permission"),
        ("darwin", (errno.EBUSY, "could not open port: Resource busy"), "is busy"),
        ("darwin", (errno.ENOENT, "could not open port"), "WCH's USB driver"),
        ("win32", ("could not open port 'COM3': PermissionError(13, 'Zugriff verweigert', None, 5)",), "is busy"),
        ("win32", ("could not open port 'COM3': FileNotFoundError(2, 'Not found.', None, 2)",), "Device Manager"),
    ],
)
def test_each_systems_errors(monkeypatch, platform, error, advice):
    def refuse(_):
        raise serial.SerialException(*error)

    with monkeypatch.context() as patch, pytest.raises(UserError, match=advice):
        patch.setattr(serial.Serial, "open", refuse)
        patch.setattr(sys, "platform", platform)
        ports.open_port("COM3")


def test_the_only_usb_port_is_taken(fence):
    fence.ports = [listed("COM1", vid=None), listed("COM7")]
    assert ports.choose_port(None) == "COM7"


@pytest.mark.parametrize("typed", [["2"], ["", "3", "two", " 2 "], ["com10"]])
def test_several_ports_are_asked_about(fence, answers, typed):
    fence.ports = [listed("COM10"), listed("COM3")]
    answers(*typed)
    assert ports.choose_port(None) == "COM10"


def test_a_script_must_name_one_of_several(fence):
    fence.ports = [listed("COM10"), listed("COM3")]
    with pytest.raises(UserError, match=r"(?s)--port.*COM3.*COM10"):
        ports.choose_port(None)
    assert ports.choose_port("COM3") == "COM3"
