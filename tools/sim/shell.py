"""The picture of a handheld around its screen. Lengths are in screen pixels, and scaled as it is drawn."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from steinreich.tools.boardfile import Board
from steinreich.tools.sim.controls import label_keys

Box = tuple[float, float, float, float]  # left, top, right, bottom
Button = dict[str, Any]

BACKDROP = "#0d0a15"
_GOLD, _CREAM, _MUTED, _BEZEL = "#ffc94d", "#f6ecd2", "#9186ad", "#0a0810"
_SMOOTH = 2  # drawn this much larger, then reduced
_MARGIN, _LEGEND = 12, 24
_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_KEY_NAMES = {"prev": "left", "next": "right", "ok": "Enter", "back": "Esc", "menu": "M", "mute": "V", "calibrate": "K"}
_SPARE_KEYS = {"menu": ["Tab"]}  # for a board that has the usual key as a label
_MEANINGS = {"ok": "OK", "prev": "previous"}


@dataclass(frozen=True)
class Key:
    button: Button
    box: Box
    shape: str  # pad, round or bar


@dataclass(frozen=True)
class Shell:
    width: int
    height: int
    body: Box
    radius: int
    colours: tuple[str, str]  # of the body's top and bottom
    ink: str
    screen: tuple[int, int, int, int]
    keys: list[Key]


def _around(x: float, y: float, half_width: float, half_height: float | None = None) -> Box:
    half_height = half_width if half_height is None else half_height
    return x - half_width, y - half_height, x + half_width, y + half_height


def _grown(box: Box, by: float, down: float = 0) -> Box:
    return box[0] - by, box[1] - by + down, box[2] + by, box[3] + by + down


def _middle(box: Box) -> tuple[float, float]:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def _pad(buttons: list[Button], x: float, y: float) -> Iterator[Key]:
    for button in buttons:
        across, down = _DIRECTIONS[button["press"]]
        yield Key(button, _around(x + 24 * across, y + 24 * down, 12), "pad")


def _pair(buttons: list[Button], x: float, y: float) -> Iterator[Key]:
    for button, side in zip(buttons, (1, -1), strict=False):
        yield Key(button, _around(x + 20 * side, y - 15 * side, 17), "round")


def _row(buttons: list[Button], x: float, y: float, width: float, half_height: float) -> Iterator[Key]:
    for index, button in enumerate(buttons):
        step = width / len(buttons)
        yield Key(button, _around(x - width / 2 + step * (index + 0.5), y, min(step * 0.3, 30), half_height), "bar")


def shell_for(board: Board) -> Shell:
    width, height, buttons = board.spec.WIDTH, board.spec.HEIGHT, list(board.spec.BUTTONS)
    pad = [button for button in buttons if button["press"] in _DIRECTIONS]
    rest = [button for button in buttons if button not in pad]
    keys: list[Key] = []
    ink = _CREAM
    if pad and len(rest) <= 2:  # held in both hands, the screen between the thumbs
        left, top, right, bottom, radius, colours = 120, 24, 120, 34, 58, ("#4a3880", "#2a1f4d")
        keys += [*_pad(pad, -64, height / 2), *_pair(rest, width + 63, height / 2)]
    elif pad:  # upright, with a row of small buttons under the screen
        left, top, right, bottom, radius, colours = 24, 22, 24, 150, 24, ("#d5dbe3", "#a2abba")
        ink = "#2b2f3d"
        keys += _row(rest[2:], width / 2, height + 36, width - 30, 6)
        keys += [*_pad(pad, 52, height + 98), *_pair(rest[:2], width - 56, height + 92)]
    elif not any(button["press"] == "ok" for button in buttons):  # a yellow circuit board that is played by touch
        left, top, right, bottom, radius, colours = 24, 20, 72, 30, 12, ("#e8c532", "#c29c17")
        ink = "#2b2408"
        step = min(48, height / len(buttons))
        keys += [
            Key(b, _around(width + 41, 24 + step * i, 22, min(11, step / 3)), "bar") for i, b in enumerate(buttons)
        ]
    elif len(buttons) == 2:  # a bare circuit board, its buttons either side of the USB socket
        left, top, right, bottom, radius, colours = 18, 16, 76, 26, 12, ("#27333a", "#171f25")
        keys += [Key(b, _around(width + 40, y, 14), "round") for b, y in zip(buttons, (height - 26, 16), strict=True)]
    else:
        left, top, right, bottom, radius, colours = 28, 28, 28, 80, 26, ("#3a3a44", "#1d1d24")
        keys += _row(buttons, width / 2, height + 44, width - 20, 13)
    x, y = _MARGIN + left, _MARGIN + top
    body = (_MARGIN, _MARGIN, x + width + right, y + height + bottom)
    placed = [Key(k.button, (k.box[0] + x, k.box[1] + y, k.box[2] + x, k.box[3] + y), k.shape) for k in keys]
    screen = (x, y, x + width, y + height)
    return Shell(body[2] + _MARGIN, body[3] + _MARGIN + _LEGEND, body, radius, colours, ink, screen, placed)


class _Brush:
    def __init__(self, shell: Shell, scale: int) -> None:
        self._unit = scale * _SMOOTH
        self.image = Image.new("RGB", (shell.width * self._unit, shell.height * self._unit), BACKDROP)
        self._draw = ImageDraw.Draw(self.image, "RGBA")

    def _scaled(self, values: tuple[float, ...]) -> list[int]:
        return [round(value * self._unit) for value in values]

    def box(self, box: Box, radius: float, fill: str | None, outline: str | None = None) -> None:
        self._draw.rounded_rectangle(self._scaled(box), radius * self._unit, fill, outline, self._unit)

    def shaded(self, box: Box, radius: float, colours: tuple[str, str]) -> None:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).rounded_rectangle(self._scaled(box), radius * self._unit, 255)
        blurred = mask.reduce(self._unit).filter(ImageFilter.GaussianBlur(5)).resize(mask.size)
        self.image.paste("black", mask=ImageChops.offset(blurred, 0, 3 * self._unit))
        upper, lower = (Image.new("RGB", mask.size, colour) for colour in colours)
        self.image.paste(Image.composite(lower, upper, Image.linear_gradient("L").resize(mask.size)), mask=mask)

    def width(self, text: str, size: float) -> float:
        return ImageFont.load_default(size * self._unit).getlength(text) / self._unit

    def text(self, text: str, x: float, y: float, size: float, colour: str) -> None:
        """Centred text. A direction's name is drawn as its arrow."""
        if text in _DIRECTIONS:
            across, down = _DIRECTIONS[text]
            corners = (0.4, 0), (-0.3, 0.42), (-0.3, -0.42)
            points = [(x + size * (a * across + b * down), y + size * (a * down + b * across)) for a, b in corners]
            self._draw.polygon([value for point in points for value in self._scaled(point)], colour)
        else:
            font = ImageFont.load_default(size * self._unit)
            place = (x * self._unit, y * self._unit)
            self._draw.text(place, text, colour, font, "mm", stroke_width=self._unit * size / 40)


def picture(shell: Shell, scale: int, pressed: bool) -> Image.Image:
    """The handheld with a black screen, and all of its buttons up or all of them down."""
    brush = _Brush(shell, scale)
    brush.shaded(shell.body, shell.radius, shell.colours)
    brush.box(_grown(shell.body, -0.5), shell.radius, None, "#ffffff30")
    left, top, right, bottom = shell.screen
    brush.box((left - 9, top - 9, right + 9, bottom + 20), 8, _BEZEL, "#ffffff20")
    brush.box(shell.screen, 0, "black")
    brush.text("  ".join("STEINREICH"), (left + right) / 2, bottom + 10, 8, _GOLD)
    pad = [key.box for key in shell.keys if key.shape == "pad"]
    if pad:
        x, y = (sum(_middle(box)[axis] for box in pad) / len(pad) for axis in (0, 1))
        brush.box(_around(x, y, 43), 43, "#00000028")
        for down, colour in (2.5, _BEZEL), (0, "#262232"):
            brush.box(_around(x, y + down, 36, 12), 4, colour)
            brush.box(_around(x, y + down, 12, 36), 4, colour)
        brush.box(_around(x, y, 6), 6, "#1b1825")
    for key in shell.keys:
        _paint_key(brush, shell, key, pressed)
    _paint_legend(brush, shell)
    return brush.image.reduce(_SMOOTH)


def _paint_key(brush: _Brush, shell: Shell, key: Key, pressed: bool) -> None:
    x, y = _middle(key.box)
    action, label = key.button["press"], key.button["label"]
    if key.shape == "pad":
        if pressed:
            brush.box(_grown(key.box, -1), 3, "#14111c")
        brush.text(action, x, y, 11, _GOLD if pressed else _MUTED)
        return
    half = (key.box[3] - key.box[1]) / 2
    radius = half if key.shape == "round" else min(half, 7)
    face, side, ink = (_GOLD, "#a87418", "#2a1f4d") if action == "ok" else ("#57506e", "#221e30", _CREAM)
    sunk = 2 if pressed else 0
    brush.box(_grown(key.box, 2, 1.5), radius + 2, "#00000048")
    brush.box(_grown(key.box, 0, 2.5), radius, side)
    brush.box(_grown(key.box, 0, sunk), radius, face, "#ffffff38")
    if pressed:
        brush.box(_grown(key.box, 0, sunk), radius, "#00000040")
    brush.text(label, x, y + sunk, min(15, half * 1.3) if len(label) < 3 else 8, ink)
    if key.shape == "round" or half > 10:
        brush.text(" ".join(_usual_keys(shell, action)), x, key.box[3] + 11, 8, shell.ink)


def _usual_keys(shell: Shell, action: str) -> list[str]:
    """The key that does an action on every board, unless this one's labels have taken it."""
    name = _KEY_NAMES.get(action, action)
    return _SPARE_KEYS.get(action, []) if name.lower() in label_keys(key.button for key in shell.keys) else [name]


def legend(shell: Shell) -> list[tuple[list[str], str]]:
    """The keyboard's keys, each group with what it does. The buttons' own labels come first."""
    labelled = label_keys(key.button for key in shell.keys)
    actions = {key.button[kind] for kind in ("press", "hold") for key in shell.keys}

    def labels(*wanted: str) -> list[str]:
        return [key.upper() for key, button in labelled.items() if button["press"] in wanted]

    entries = [([*labels(*_DIRECTIONS), "left", "up", "down", "right"], "move")] if "up" in actions else []
    for action in _KEY_NAMES:
        if action in actions and (keys := labels(action) + _usual_keys(shell, action)):
            entries.append((keys, _MEANINGS.get(action, action)))
    if "ok" not in actions:
        entries.insert(0, (["mouse"], "tap, hold and drag"))
    return entries


def _paint_legend(brush: _Brush, shell: Shell) -> None:
    entries = legend(shell)

    def cap_width(name: str) -> float:
        return 13 if name in _DIRECTIONS else max(13, brush.width(name, 7.5) + 8)

    widths = [sum(cap_width(cap) + 2 for cap in caps) + brush.width(meaning, 8) + 14 for caps, meaning in entries]
    x, y = (shell.width - sum(widths) + 12) / 2, shell.height - _LEGEND / 2 - 4
    for caps, meaning in entries:
        for cap in caps:
            half = cap_width(cap) / 2
            brush.box(_around(x + half, y, half, 6.5), 3, "#241c38", "#4a3f6b")
            brush.text(cap, x + half, y, 7.5, _CREAM)
            x += 2 * half + 2
        brush.text(meaning, x + 2 + brush.width(meaning, 8) / 2, y, 8, _MUTED)
        x += brush.width(meaning, 8) + 14
