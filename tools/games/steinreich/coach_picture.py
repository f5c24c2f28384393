"""Draws analyses: for each, the expected lead with the costliest turns marked, and those turns listed below."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from steinreich.core.steinreich.layout import TURNS_IN_ALL
from steinreich.core.steinreich.verdict import costliest
from steinreich.tools.games.steinreich.coach import Analysis, points
from steinreich.tools.terminal import printable

_WIDTH, _HEIGHT = 1000, 640
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 960, 92, 420  # of the plot
_FINE = 3  # it is drawn so many times larger and then reduced, which smooths the lines
_BACKGROUND, _PANEL, _GRID, _TEXT, _DIM, _RED = "#14101f", "#1d1730", "#332a4d", "#f4ecd8", "#a99cc8", "#ff6b6b"
_GREEN = "#6fe39a"
_SEATS, _FILLS = ("#ffc94d", "#c48cff"), ("#6b5530", "#513a78")
_RESULT = TURNS_IN_ALL + 2  # where the final count stands among the turns


def as_image(analyses: Sequence[Analysis]) -> Image.Image:
    """One graph below the other."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT * len(analyses)))
    for number, analysis in enumerate(analyses):
        image.paste(_Chart(analysis).draw(), (0, _HEIGHT * number))
    return image


def _fine(*values: float) -> list[float]:
    return [value * _FINE for value in values]


class _Chart:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._image = Image.new("RGB", (_WIDTH * _FINE, _HEIGHT * _FINE), _BACKGROUND)
        self._pen = ImageDraw.Draw(self._image)
        self._leads = [0.0] + [points(verdict.lead) for verdict in analysis.verdicts]
        result = analysis.games[-1].result()
        self._result = None if result is None else result.scores[0] - result.scores[1]
        leads = [*self._leads, self._result or 0]
        self._step = 5 * max(1, math.ceil((max(leads) - min(leads)) / 35))
        self._high = self._step * math.ceil(max(leads) / self._step + 0.6)
        self._low = self._step * math.floor(min(leads) / self._step - 0.6)

    def _x(self, turn: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * turn / (_RESULT + 1)

    def _y(self, lead: float) -> float:
        return _TOP + (_BOTTOM - _TOP) * (self._high - lead) / (self._high - self._low)

    def _write(
        self, x: float, y: float, text: str, colour: str, size: int = 15, anchor: str = "lm", room: int = 0
    ) -> None:
        font = ImageFont.load_default(size * _FINE)
        while room and font.getlength(text) > room * _FINE:
            text = text[:-4] + "..."
        self._pen.text((x * _FINE, y * _FINE), text, colour, font, anchor)

    def _dot(self, x: float, y: float, radius: float, colour: str) -> None:
        self._pen.ellipse(_fine(x - radius, y - radius, x + radius, y + radius), colour, _BACKGROUND, 2 * _FINE)

    def draw(self) -> Image.Image:
        name = printable(Path(self._analysis.file).name).encode("ascii", "replace").decode()  # the font has no more
        self._write(_LEFT, 36, name, _TEXT, 26, room=560)
        self._write(_RIGHT, 38, self._analysis.headline().capitalize(), _TEXT, 18, "rm")
        self._write(_LEFT, 68, "Expected lead in points, after each turn", _DIM)
        self._draw_grid()
        self._draw_lead()
        for seat in (0, 1):
            self._draw_costliest(seat)
        return self._image.reduce(_FINE)

    def _draw_grid(self) -> None:
        self._pen.rectangle(_fine(_LEFT, _TOP, _RIGHT, _BOTTOM), _PANEL)
        for lead in range(self._low, self._high + 1, self._step):
            y = self._y(lead)
            self._pen.line(_fine(_LEFT, y, _RIGHT, y), _GRID, _FINE)
            self._write(_LEFT - 10, y, f"+{abs(lead)}" if lead else "0", _SEATS[lead < 0] if lead else _DIM, 14, "rm")
        for turn in range(4, TURNS_IN_ALL + 1, 4):
            self._pen.line(_fine(self._x(turn), _TOP, self._x(turn), _BOTTOM), _GRID, _FINE)
            self._write(self._x(turn), _BOTTOM + 16, str(turn), _DIM, 14, "mm")
        self._write(_LEFT, _BOTTOM + 16, "Turn", _DIM, 14)

    def _draw_lead(self) -> None:
        level = self._y(0)
        line = [value for turn, lead in enumerate(self._leads) for value in (self._x(turn), self._y(lead))]
        area = Image.new("1", self._image.size)
        ImageDraw.Draw(area).polygon(_fine(*line, line[-2], level), 1)
        for seat, (top, bottom) in enumerate(((_TOP, level), (level, _BOTTOM))):
            box = (0, round(top * _FINE), _WIDTH * _FINE, round(bottom * _FINE))
            self._image.paste(_FILLS[seat], box, area.crop(box))
            self._write(_LEFT + 10, (_TOP + 15, _BOTTOM - 15)[seat], f"Seat {seat} leads", _SEATS[seat])
        self._pen.line(_fine(_LEFT, level, _RIGHT, level), _DIM, _FINE)
        self._pen.line(_fine(*line), _TEXT, 2 * _FINE, "curve")
        if self._result is not None:
            x, y = self._x(_RESULT), self._y(self._result)
            colour = _SEATS[self._result < 0] if self._result else _TEXT
            self._pen.rectangle(_fine(x - 8, min(y, level) - 1, x + 8, max(y, level) + 1), colour)
            self._write(x, y + (13 if self._result < 0 else -13), f"{abs(self._result)}", colour, 16, "mm")
            self._write(x, _BOTTOM + 16, "Result", _DIM, 14, "mm")

    def _draw_costliest(self, seat: int) -> None:
        analysis = self._analysis
        width = (_RIGHT - _LEFT - 20) // 2
        left, top = _LEFT + seat * (width + 20), _BOTTOM + 40
        self._pen.rounded_rectangle(_fine(left, top, left + width, _HEIGHT - 16), 8 * _FINE, _PANEL)
        self._write(left + 14, top + 20, f"Seat {seat}: costliest turns", _SEATS[seat], 16)
        costly = costliest(analysis.verdicts, seat)
        if not costly:
            self._write(left + 14, top + 56, "No turn lost a point.", _DIM)
        for row, verdict in enumerate(costly):
            turn, y = verdict.turn + 1, top + 58 + 41 * row
            for place in (self._x(turn), self._y(self._leads[turn])), (left + 26, y):
                self._dot(*place, 13, _SEATS[seat])
                self._write(*place, str(turn), _BACKGROUND, 13, "mm")
            self._write(left + 96, y, f"-{points(verdict.loss):.1f}", _RED, 17, "rm")
            self._write(left + 112, y - 9, f"played  {analysis.played(verdict)}", _DIM, 14, room=width - 122)
            self._write(left + 112, y + 9, f"better  {analysis.best(verdict)}", _GREEN, 14, room=width - 122)
