"""Writes an animated GIF a frame at a time. Pillow's own writer holds all frames in memory, and merges equal ones."""

import struct
from typing import BinaryIO

import numpy as np
from PIL import GifImagePlugin, Image, ImageChops

_UNIT_US = 10_000  # a GIF counts its delays in these
_SHORTEST, _LONGEST = 2, 0xFFFF  # viewers stretch a shorter delay, and the format has no longer one
_COLOURS = 256
_LOOP_FOR_EVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_LEAVE_IN_PLACE = 1  # the disposal that lets a frame hold only what has changed
_TRAILER = b";"
_ONE_PIXEL = (0, 0, 1, 1)


def _packed(colours: np.ndarray) -> np.ndarray:
    """One number for each colour, in the same order as the colours' tuples."""
    wide = colours.astype(np.uint32)
    return wide[..., 0] << 16 | wide[..., 1] << 8 | wide[..., 2]


def _with_palette(picture: Image.Image) -> Image.Image:
    """The picture in its exact colours if a palette can hold them, and otherwise in the nearest."""
    counted = picture.getcolors(_COLOURS)
    if counted is None:
        return picture.quantize(_COLOURS)
    palette = np.array(sorted(colour for _, colour in counted), np.uint8)
    indices = np.searchsorted(_packed(palette), _packed(np.asarray(picture)))
    indexed = Image.fromarray(indices.astype(np.uint8))
    indexed.putpalette(palette.tobytes())
    return indexed


class GifWriter:
    """Starts with `first`. Times are microseconds from then, and each is rounded by itself, so no error adds up."""

    def __init__(self, file: BinaryIO, first: Image.Image) -> None:
        self._file = file
        self._shown = first.copy()  # what a viewer shows once it has drawn the waiting frame
        self._start = 0  # of the waiting frame, whose delay is not known until the next one comes
        file.write(b"GIF89a" + struct.pack("<HHBBB", *first.size, 0x70, 0, 0) + _LOOP_FOR_EVER)
        self._hold(first, (0, 0, *first.size))

    def add(self, picture: Image.Image, at_us: int) -> None:
        self._write_until(at_us)
        self._hold(picture, ImageChops.difference(picture, self._shown).getbbox() or _ONE_PIXEL)

    def finish(self, at_us: int) -> None:
        self._write_until(at_us)
        self._file.write(_TRAILER)

    def _hold(self, picture: Image.Image, box: tuple[int, int, int, int]) -> None:
        self._patch, self._corner = _with_palette(picture.crop(box)), box[:2]
        self._shown.paste(self._patch.convert("RGB"), self._corner)

    def _write_until(self, at_us: int) -> None:
        """A frame that is too short borrows time from the next ones, and one that is too long is repeated."""
        end = max((at_us + _UNIT_US // 2) // _UNIT_US, self._start + _SHORTEST)
        while end - self._start > _LONGEST:
            self._write(_LONGEST - _SHORTEST)
            self._hold(self._shown, _ONE_PIXEL)
        self._write(end - self._start)

    def _write(self, delay: int) -> None:
        options = {"duration": delay * _UNIT_US // 1000, "disposal": _LEAVE_IN_PLACE, "include_color_table": True}
        self._file.writelines(GifImagePlugin.getdata(self._patch, self._corner, **options))
        self._start += delay
