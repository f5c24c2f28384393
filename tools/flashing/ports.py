"""Finding the board's serial port, and saying why it will not open."""

import errno
import os
import re
import sys

import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from steinreich.tools.errors import UserError
from steinreich.tools.flashing.console import ask

if sys.platform == "win32":
    PORT_ERRORS = (OSError,)
else:
    import termios

    PORT_ERRORS = (OSError, termios.error)

ROM_BAUD = 115_200  # also the REPL's

_DRIVER_ADVICE = {
    "win32": "Install the USB driver for the board's CP210x, CH340 or CH9102 chip; Device Manager then lists a port.",
    "darwin": "Allow the accessory if macOS asks. A board with a CH9102 or CH340 chip may need WCH's USB driver.",
    "linux": "See in `dmesg` whether a USB driver (cp210x, ch341, cdc_acm) took the board. In WSL, attach it with "
    "usbipd. If the port of a CH340 chip appears and vanishes, the braille service brltty has seized it; stop that.",
}
_CH9102 = (0x1A86, 0x55D4)  # its USB vendor and product
_WCH_PORT = "wchusbserial"  # in the name that WCH's driver gives a port on macOS
_BUSY = (errno.EBUSY, errno.EAGAIN, errno.EWOULDBLOCK)
_FORBIDDEN = (errno.EACCES, errno.EPERM)
_MISSING = (errno.ENOENT, errno.ENXIO, errno.ENODEV)


def choose_port(given: str | None) -> str:
    """The port that was named, the only USB serial port, or the one that the user picks."""
    if given:
        return given.strip()
    found = sorted(port for port in list_ports.comports() if port.vid is not None)
    if not found:
        raise UserError(f"no board found on any USB serial port.\n{_plug_in_advice()}")
    if len(found) == 1:
        return found[0].device
    menu = "\n".join(f"  {number}  {port.device}  {port.description}" for number, port in enumerate(found, 1))
    choices = {str(number): port.device for number, port in enumerate(found, 1)}
    choices |= {port.device.lower(): port.device for port in found}
    question = f"There are several serial ports:\n{menu}\nWhich is the board?"
    while (answer := ask(question)) is not None:
        if answer.lower() in choices:
            return choices[answer.lower()]
        question = f"Type a number from 1 to {len(found)}:"
    raise UserError(f"there are several serial ports; name the board's with --port:\n{menu}")


def usb_details(port: str) -> ListPortInfo | None:
    """What the system knows of a USB serial port. macOS lists only the cu name of a port that has a tty name too."""
    names = port, os.path.realpath(port), port.replace("/dev/tty.", "/dev/cu.")
    return next((found for found in list_ports.comports() if found.device in names and found.vid is not None), None)


def driver_advice(port: str) -> str | None:
    """What to do if the port's driver is known to break flashing, which no other cable would mend."""
    usb = usb_details(port) if sys.platform == "darwin" else None
    if usb is None or (usb.vid, usb.pid) != _CH9102 or _WCH_PORT in usb.device:
        return None
    return (
        "This board's CH9102 USB chip is known to fail with the driver that comes with macOS. Install WCH's "
        f"USB-to-serial driver for macOS, and then choose the port that has {_WCH_PORT} in its name."
    )


def open_port(name: str) -> serial.SerialBase:
    try:
        port = serial.serial_for_url(name, baudrate=ROM_BAUD, exclusive=True, do_not_open=True)
        if sys.platform == "win32":
            # Windows raises the two lines one after the other, which would reset the chip.
            port.rts = port.dtr = False
        port.open()
    except (ValueError, *PORT_ERRORS) as error:
        raise UserError(_explain(name, error)) from None
    return port


def _explain(name: str, error: Exception) -> str:
    code = getattr(error, "errno", None)
    if windows := re.search(r"\w+Error\((\d+),", str(error)):
        # pyserial passes on only the text of a Windows error, and there "access denied" means "in use".
        code = errno.EBUSY if int(windows[1]) == errno.EACCES else int(windows[1])
    if code in _BUSY:
        return (
            f"{name} is busy. Close the program that has it open (a serial monitor, Thonny, the Arduino IDE, "
            "screen, mpremote) and try again."
        )
    if code in _FORBIDDEN:
        if sys.platform != "linux":
            return f"no permission to open {name}. Try from an account that may use serial ports."
        return (
            f"no permission to open {name}. Join the port's group, which `ls -l {name}` shows: usually "
            "`sudo usermod -aG dialout $USER` (uucp on Arch). Then log out and in again."
        )
    if code in _MISSING:
        return f"there is no port {name}; without --port, the board is searched for.\n{_plug_in_advice()}"
    return f"cannot use {name} as a serial port ({error}). Check the name, or unplug the board and plug it in again."


def _plug_in_advice() -> str:
    return (
        "  - Plug the board in and switch it on.\n"
        "  - Try another cable: a charge-only cable lights the board up but carries no data.\n"
        "  - A Cheap Yellow Display gets no power from a USB-C to USB-C cable; use one with a USB-A plug.\n"
        f"  - {_DRIVER_ADVICE.get(sys.platform, _DRIVER_ADVICE['linux'])}"
    )
