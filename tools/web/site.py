"""Puts the site together.

All but the pages, the manifest and the service worker lies in one folder that is named after its contents. A page names
that folder, so a browser can never run a mix of two releases.
"""

import hashlib
import json
import re
import tomllib
from collections.abc import Iterable
from importlib import resources
from importlib.metadata import distribution, version
from pathlib import Path

from steinreich.tools import build, runtimes
from steinreich.tools.assets import build_assets
from steinreich.tools.boardfile import BOARD_IDS, Board, load_board
from steinreich.tools.flashing import backups
from steinreich.tools.flashing.contents import Files
from steinreich.tools.web import installer, packages, pictures
from steinreich.tools.web.bundles import bundle

_PAGE = packages.FOLDER / "page"
_DEVICE_MODULES = ("web_driver", "web_files", "web_machine")
_INSTALLER_ONLY = re.compile(r"install\b|boards/|vendor/esptool")
_INSTALLER_LINK = re.compile(r'\s*<a\s[^>]*href="install\.html".*?</a\s*>', re.DOTALL)
_ICON_SIZES = (192, 512)


def page_board() -> Board:
    return load_board(packages.FOLDER / "board.py")


def words() -> dict[str, dict[str, str]]:
    """The page's own texts, by language and name."""
    paths = sorted((packages.FOLDER / "texts").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in paths}


def _firmware(for_fingers: bool) -> bytes:
    files = build.device_files(page_board(), arch=None) | build_assets(small=False, tap=for_fingers)
    for name in _DEVICE_MODULES:
        source = (resources.files("steinreich.tools") / "device" / f"{name}.py").read_text("utf-8")
        files[f"{name}.mpy"] = build.compile_module(source, name, None)
    return bundle(files)


def _libraries() -> Files:
    port, modules = runtimes.wasm(), packages.shipped()
    return {
        "vendor/micropython.js": port.read_bytes(),  # not every host knows .mjs
        "vendor/micropython.wasm": port.with_suffix(".wasm").read_bytes(),
        "vendor/zip.js": (modules / "@zip.js/zip.js/index-native.min.js").read_bytes(),
        "vendor/esptool.js": (modules / "esptool-js/bundle.js").read_bytes(),
        "licences.txt": _licences(modules).encode(),
    }


def _licences(modules: Path) -> str:
    texts = {
        "Steinreich": distribution("steinreich").read_text("licenses/LICENSE") or "MIT licence",
        "The fonts": (resources.files("steinreich.firmware") / "fonts" / "OFL.txt").read_text("utf-8"),
        "MicroPython": "Copyright (c) Damien P. George and contributors, under the MIT licence as printed above.\n",
        **{name: (modules / name / "LICENSE").read_text("utf-8") for name in ("@zip.js/zip.js", "esptool-js", "pako")},
    }
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in texts.items())


def _facts() -> bytes:
    """The module that page/built.d.ts describes."""
    facts = {
        "words": words(),
        "version": version("steinreich"),
        "backup": {"format": backups.FORMAT, "manifest": backups.MANIFEST},
    }
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in facts.items()).encode()


def _manifest(release: str) -> bytes:
    icons = [
        {"src": f"{release}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    colours = {"background_color": pictures.NIGHT, "theme_color": pictures.NIGHT}
    manifest = {"name": "Steinreich", "start_url": "./", "display": "standalone", "icons": icons, **colours}
    return json.dumps(manifest, indent=1).encode()


def _sources() -> Files:
    paths = [path for path in sorted(_PAGE.rglob("*")) if path.suffix in (".html", ".css", ".js")]
    return {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in paths}


def site_files(firmware: bytes | None, board_ids: Iterable[str] = BOARD_IDS) -> Files:
    """Every file of the site by its path. Without MicroPython's `firmware` for the ESP32 there is no installer."""
    files = _sources() | _libraries() | {"built.js": _facts()}
    files |= {"firmware.bin": _firmware(for_fingers=False), "firmware-touch.bin": _firmware(for_fingers=True)}
    files |= {f"icon-{size}.png": pictures.icon(size) for size in _ICON_SIZES}
    files["gem.png"] = pictures.icon(64, margin=False)
    if firmware is None:
        files = {name: data for name, data in files.items() if not _INSTALLER_ONLY.match(name)}
        files["index.html"] = _INSTALLER_LINK.sub("", files["index.html"].decode()).encode()
    else:
        files |= installer.files([load_board(board_id) for board_id in board_ids], firmware)
    return released(files)


def released(files: Files) -> Files:
    """Move the files into their release's folder, and tell the pages and the service worker its name."""
    contents = [(name, hashlib.sha256(data).digest()) for name, data in sorted(files.items())]
    release = hashlib.sha256(repr(contents).encode()).hexdigest()[:12]
    on_top = [name for name in files if name.endswith(".html") or name == "sw.js"]
    site = {f"{release}/{name}": data for name, data in files.items() if name not in on_top}
    offline = [f"{release}/{name}" for name in files if name not in on_top and not _INSTALLER_ONLY.match(name)]
    for name in on_top:
        text = files[name].decode().replace('["$FILES"]', json.dumps(offline))
        site[name] = text.replace("$RELEASE", release).encode()
    return site | {"manifest.webmanifest": _manifest(release)}
