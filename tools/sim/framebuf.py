"""MicroPython's `framebuf` for CPython, in RGB565."""

from typing import Any

import numpy as np

RGB565 = 1


class FrameBuffer:
    def __init__(self, buffer: Any, width: int, height: int, format: int, stride: int | None = None) -> None:
        stride = width if stride is None else stride
        if format != RGB565:
            raise ValueError("invalid format")
        if width < 1 or height < 1 or stride < width or memoryview(buffer).nbytes < 2 * (stride * (height - 1) + width):
            raise ValueError
        self._pixels = np.ndarray((height, width), np.uint16, buffer, strides=(2 * stride, 2))
        self._flat = memoryview(buffer).cast("B")[: 2 * (stride * (height - 1) + width)].cast("H")
        self._width, self._height, self._stride = width, height, stride

    def fill(self, colour: int) -> None:
        self._pixels.fill(colour & 0xFFFF)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        right, bottom = x + width, y + height
        if right > 0 and bottom > 0 and x < self._width and y < self._height:
            self._pixels[y if y > 0 else 0 : bottom, x if x > 0 else 0 : right] = colour & 0xFFFF

    def hline(self, x: int, y: int, width: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)

    def vline(self, x: int, y: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, 1, height, colour)

    def line(self, x: int, y: int, to_x: int, to_y: int, colour: int) -> None:
        """One pixel for each step along the longer axis; on the shorter one, halves round away from the start."""
        across, down = abs(to_x - x), abs(to_y - y)
        sign_x, sign_y = (1 if to_x > x else -1), (1 if to_y > y else -1)
        steps = max(across, down)
        whole = 2 * steps or 1
        for step in range(steps + 1):
            column = x + sign_x * ((2 * step * across + steps) // whole)
            row = y + sign_y * ((2 * step * down + steps) // whole)
            if 0 <= column < self._width and 0 <= row < self._height:
                self._flat[row * self._stride + column] = colour & 0xFFFF
