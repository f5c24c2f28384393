"""Finds a Chromium for the tests and the benchmark. `python -m steinreich.tools.web.browser` installs one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from steinreich.tools.errors import UserError

_PROGRAMS = (
    "chromium",
    "google-chrome",
    "chromium-browser",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_DEBIAN = (("apt-get", "update", "-qq"), ("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium"))
_PLAYWRIGHT = (sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
_INSTALL_SECONDS = 600
_ADVICE = "Install Chromium or Chrome (on Debian: sudo apt-get install chromium), or name it in STEINREICH_CHROMIUM."


def _find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("STEINREICH_CHROMIUM"):
        if not shutil.which(chosen):
            raise UserError(f"STEINREICH_CHROMIUM is {chosen}, which is not a program")
        return shutil.which(chosen)
    return next(filter(None, map(shutil.which, (*_PROGRAMS, playwright.chromium.executable_path))), None)


def _ways_to_install() -> Iterator[tuple[tuple[str, ...], ...]]:
    system = Path("/etc/os-release")
    # Ubuntu's package of that name only leads to a snap.
    if system.is_file() and "ID=debian" in system.read_text().split() and os.geteuid() == 0:
        yield _DEBIAN
    yield (_PLAYWRIGHT,)


def install(playwright: Playwright) -> str:
    """The browser that is there, else Debian's package for root, else Playwright's own download."""
    complaints = []
    for commands in () if _find(playwright) else _ways_to_install():
        for command in commands:
            print(f"Installing Chromium: {' '.join(command)}", flush=True)
            quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            done = subprocess.run(command, env=quiet, capture_output=True, text=True, timeout=_INSTALL_SECONDS)
            complaints += (done.stdout + done.stderr).strip().splitlines()[-3:] if done.returncode else []
        if _find(playwright):
            break
    if found := _find(playwright):
        return found
    raise UserError("\n".join([f"no browser was found, and none could be installed. {_ADVICE}", *complaints]))


@contextmanager
def chromium() -> Iterator[Browser]:
    """A headless browser that can look up no host, so that it reaches only the loopback's address."""
    with sync_playwright() as playwright:
        program = _find(playwright)
        if program is None:
            raise UserError(f"no browser was found. `make test` installs one where it can. {_ADVICE}")
        flags = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        with playwright.chromium.launch(executable_path=program, args=flags) as browser:
            yield browser


if __name__ == "__main__":
    try:
        with sync_playwright() as started:
            print(f"Chromium: {install(started)}")
    except (UserError, subprocess.TimeoutExpired) as error:
        sys.exit(f"steinreich: {error}")
