"""A CH9102 on macOS needs another driver, and its owner is told so instead of being sent for another cable."""

from types import SimpleNamespace

import pytest
from serial.tools.list_ports_common import ListPortInfo

from steinreich.tools.flashing import ports

CH9102, CP2102 = (0x1A86, 0x55D4), (0x10C4, 0xEA60)


@pytest.fixture
def pretend(monkeypatch, fence):
    def pretend(platform, bridge):
        monkeypatch.setattr(ports, "sys", SimpleNamespace(platform=platform))
        fence.ports[0].vid, fence.ports[0].pid = bridge

    return pretend


@pytest.mark.usefixtures("small_program")
@pytest.mark.parametrize(
    ("platform", "bridge", "driver"), [("darwin", CH9102, True), ("darwin", CP2102, False), ("linux", CH9102, False)]
)
def test_a_failed_upload_names_the_likely_cause(steinreich, plug_in, pretend, binary, platform, bridge, driver):
    chip = plug_in()
    chip.garbles_stub = True
    pretend(platform, bridge)
    said = steinreich("flash", "--board", "t-display", "--firmware", binary, "--baud", 115200, fails=True)
    assert "Failed to write to target RAM" in said and "Nothing was written" in said
    assert ("WCH" in said, "cable" in said) == (driver, not driver)


def test_doctor_names_the_driver(steinreich, switch_on, pretend):
    switch_on({})
    pretend("darwin", CH9102)
    assert "Install WCH's" in steinreich("doctor")


@pytest.mark.parametrize(("name", "advised"), [("usbmodem5301", True), ("wchusbserial5301", False)])
@pytest.mark.parametrize("kind", ["cu", "tty"])
def test_either_name_of_a_port_gets_the_advice_unless_the_driver_is_in_use(fence, pretend, kind, name, advised):
    fence.ports = [ListPortInfo(f"/dev/cu.{name}", skip_link_detection=True)]
    pretend("darwin", CH9102)
    assert (ports.driver_advice(f"/dev/{kind}.{name}") is not None) == advised
