"""Writes a site into a folder. A list in the folder says which files are the site's, and no other is ever touched."""

import json
from contextlib import suppress
from pathlib import Path

from steinreich.tools.errors import UserError
from steinreich.tools.flashing.contents import Files
from steinreich.tools.flashing.folders import write_whole
from steinreich.tools.outputs import check_folder

LIST = "steinreich-site.json"

_FORMAT = 1
_MAX_LIST_BYTES = 1 << 20


def earlier_files(folder: Path) -> set[str]:
    """The files of the site that the folder holds. Refuses a folder that is neither empty nor a site's."""
    check_folder(folder, "-o")
    if not folder.is_dir() or not any(folder.iterdir()):
        return set()
    if not (folder / LIST).is_file():
        raise UserError(f"{folder} holds other files than a site's, so nothing was written; name a new or empty folder")
    with (folder / LIST).open("rb") as file, suppress(ValueError, RecursionError):
        match json.loads(file.read(_MAX_LIST_BYTES)):
            case {"format": 1, "files": list(names)} if all(_lies_in(folder, name) for name in names):
                return set(names)
    raise UserError(f"{folder / LIST} is damaged or from a newer release, so nothing was written; name a new folder")


def _lies_in(folder: Path, name: object) -> bool:
    return isinstance(name, str) and folder.resolve() in (folder / name).resolve().parents


def write_site(folder: Path, files: Files) -> None:
    """Replace the earlier site. After an interruption the folder still serves, and a second run finishes the work."""
    earlier = earlier_files(folder)
    for name in files.keys() - earlier:
        if (folder / name).exists():
            raise UserError(f"the site would replace {folder / name}, which is not its own, so nothing was written")
    _write_list(folder, earlier | files.keys())
    for name in sorted(files, key=lambda name: ("/" not in name, name)):  # the pages come after the files that they use
        write_whole(folder / name, files[name])
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # the folders that are empty now go too
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _write_list(folder, set(files))


def _write_list(folder: Path, names: set[str]) -> None:
    write_whole(folder / LIST, json.dumps({"format": _FORMAT, "files": sorted(names)}, indent=1).encode())
