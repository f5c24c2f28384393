"""Plays the tones that the firmware puts on the sound pin."""

import numpy as np
import pygame

_RATE = 44_100
_LOUDNESS = 2500
_LONGEST_MS = 1000


class Speaker:
    def __init__(self) -> None:
        self._sounding: pygame.mixer.Sound | None = None
        try:
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):  # no sound card: play goes on in silence
            self.works = False
        else:
            self.works = True

    def play(self, changes: list[tuple[int, int]]) -> None:
        """Take (ms, Hz) changes from the list. A tone sounds until the next change, even a later call's."""
        for (start, hz), (end, _) in zip(changes, [*changes[1:], (None, 0)], strict=False):
            if self._sounding:
                self._sounding.fadeout(5)
                self._sounding = None
            if hz and self.works:
                length = _LONGEST_MS if end is None else min(max(end - start, 1), _LONGEST_MS)
                halves = np.arange(_RATE * length // 1000) * 2 * hz // _RATE
                sound = pygame.mixer.Sound(buffer=((halves % 2 * 2 - 1) * _LOUDNESS).astype(np.int16).tobytes())
                sound.play()
                self._sounding = sound if end is None else None
        changes.clear()
