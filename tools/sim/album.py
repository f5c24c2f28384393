"""The folder of screenshots that `sim --shots` fills."""

from collections.abc import Iterable
from pathlib import Path

from steinreich.tools.outputs import check_folder, check_replaceable
from steinreich.tools.sim.handheld import Handheld


class Album:
    """Without a folder it saves nothing. `names` are the pictures that will be asked for by name."""

    def __init__(self, folder: Path | None, names: Iterable[str]) -> None:
        self._folder = folder
        self._count = 0
        if folder:
            check_folder(folder, "--shots")
            named = [folder / f"{name}.png" for name in names if name]
            for path in (*named, *folder.glob("[0-9][0-9][0-9][0-9]*-*.png")):
                check_replaceable(path, "--shots")
            folder.mkdir(parents=True, exist_ok=True)

    def shoot(self, handheld: Handheld, name: str = "") -> None:
        """A picture without a name gets the next number and the screen's name."""
        if self._folder:
            self._count += not name
            handheld.shot(self._folder / f"{name or f'{self._count:04}-{handheld.screen}'}.png")
