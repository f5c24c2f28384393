"""The backup file: a zip archive with a manifest and the board's files under their own paths."""

import io
import json
import zipfile
import zlib
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from steinreich.tools.errors import UserError
from steinreich.tools.flashing import contents, folders
from steinreich.tools.flashing.contents import Files

FORMAT = 1

MANIFEST = "steinreich-backup.json"
_STRANGERS = "other/"  # files that are no part of Steinreich; kept for their owner, never restored
_MAX_BYTES = 16 * 1024 * 1024  # no board holds more
_MAX_FILES = 4096
_MAX_NAME = 255


def write_backup(path: Path, files: Files, mac: str) -> None:
    manifest = {
        "format": FORMAT,
        "steinreich": version("steinreich"),
        "made": datetime.now(UTC).isoformat(timespec="seconds"),
        "mac": mac,
        "files": sorted(filter(contents.is_owned, files)),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, json.dumps(manifest, indent=2) + "\n")
        for name, data in sorted(files.items()):
            archive.writestr(name if contents.is_owned(name) else _STRANGERS + name, data)
    folders.write_whole(path, buffer.getvalue())


def keep_copy(files: Files, mac: str) -> Path:
    """Writes a new backup into the chip's own folder on the host."""
    path = folders.dated(folders.board_copies(mac), "saves", ".zip")
    write_backup(path, files, mac)
    return path


def read_backup(path: Path) -> Files:
    """The owner's files in a backup, all checked against their checksums."""
    with path.open("rb") as file:
        data = file.read(_MAX_BYTES + 1)
    try:
        if len(data) > _MAX_BYTES:
            raise UserError(f"{path} is too large to be a backup")
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return _owned_files(archive, path)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError) as error:
        raise UserError(f"{path} is damaged, or is not a Steinreich backup ({error})") from None


def _owned_files(archive: zipfile.ZipFile, path: Path) -> Files:
    entries = [entry for entry in archive.infolist() if not entry.is_dir()]
    if len(entries) > _MAX_FILES or sum(entry.file_size for entry in entries) > _MAX_BYTES:
        raise UserError(f"{path} is too large to be a backup")
    by_name = {entry.filename.replace("\\", "/"): entry for entry in entries}
    # A browser may unpack a backup, and packing it again puts everything into one folder.
    manifest = min((name for name in by_name if name.split("/")[-1] == MANIFEST), key=len, default=None)
    if manifest is None:
        raise UserError(f"{path} is not a Steinreich backup: it has no {MANIFEST}")
    root = manifest.removesuffix(MANIFEST)
    files = {}
    for name in _listed_files(json.loads(archive.read(by_name[manifest])), path):
        if not _is_board_path(name):
            raise UserError(f"{path} is damaged: {name!r} cannot be a file on a board")
        if root + name not in by_name:
            raise UserError(f"{path} is damaged: it lacks {name}")
        files[name] = archive.read(by_name[root + name])
    return files


def _listed_files(manifest: object, path: Path) -> list[Any]:
    match manifest:
        case {"format": int(number)} if number > FORMAT:
            raise UserError(f"{path} was made by a newer Steinreich (backup format {number}); update to restore it")
        case {"format": 1, "files": list(names)}:
            return names
    raise UserError(f"{path} is damaged: its {MANIFEST} names no format or no files")


def _is_board_path(name: object) -> bool:
    if not (isinstance(name, str) and contents.is_owned(name)):
        return False
    return all(part not in ("", ".", "..") and len(part.encode()) <= _MAX_NAME for part in name.split("/"))
