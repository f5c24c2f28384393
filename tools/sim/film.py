"""Records what a handheld's panel shows as an animated GIF."""

from os import PathLike
from typing import Self

from PIL import Image

from steinreich.tools.errors import UserError
from steinreich.tools.outputs import GIF, picture_path
from steinreich.tools.sim.camera import Camera
from steinreich.tools.sim.gif import GifWriter
from steinreich.tools.sim.handheld import Handheld


class Film:
    """Records from now until it is closed: first the present picture, and then every finished repaint."""

    def __init__(self, handheld: Handheld, path: str | PathLike[str]) -> None:
        if not handheld.draw:
            raise UserError("a handheld that does not draw cannot be filmed")
        self._path = picture_path(path, "a film", "game.gif", GIF)
        self._cameras = handheld.cameras
        self._failure: OSError | None = None
        self._file = self._path.open("wb")
        self._gif = GifWriter(self._file, handheld.image())
        self._camera = Camera(handheld.chip, self._add)
        self._cameras.append(self._camera)

    def _add(self, picture: Image.Image, at_us: int) -> None:
        if not self._failure:
            try:
                self._gif.add(picture, at_us)
            except OSError as error:  # raised from here, it would stop the firmware and be blamed on it
                self._failure = error

    def close(self) -> None:
        if self._file.closed:
            return
        self._cameras.remove(self._camera)
        try:
            with self._file:
                if self._failure:
                    raise self._failure
                self._gif.finish(self._camera.now)
        except OSError as error:
            raise UserError(f"the film {self._path} is incomplete: {error.strerror or error}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
