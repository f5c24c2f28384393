"""The devkit's wiring, from its board file: a picture, and the same circuit for the Wokwi simulator."""

import json
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from steinreich.tools.boardfile import load_board

# The headers of the 38-pin DevKitC from the aerial down. The controls are on the left, the panel on the right.
_LEFT = ("3V3", "EN", 36, 39, 34, 35, 32, 33, 25, 26, 27, 14, 12, "GND", 13, "D2", "D3", "CMD", "5V")
_RIGHT = ("GND", 23, 22, "TX", "RX", 21, "GND", 19, 18, 5, 17, 16, 4, 0, 2, 15, "D1", "D0", "CLK")

_SIZE, _OVERSAMPLE = (1040, 700), 3
_FIRST_Y, _PITCH = 100, 30
_GROUND_X, _PART_X, _LEFT_X, _RIGHT_X, _PANEL_X, _PANEL_END = 40, 200, 340, 540, 660, 1015
_NIGHT, _CARD, _EDGE, _MUTED, _CREAM = "#14101f", "#241c38", "#4a3d6b", "#a99cc8", "#fff4dc"
_GOLD, _RED, _GREEN, _VIOLET = "#ffc94d", "#ff6b6b", "#6fe39a", "#c48cff"

_WOKWI_PLACES = {"up": (90, 330), "down": (90, 450), "left": (10, 390), "right": (170, 390)}  # left, top


def draw(docs_dir: Path) -> None:
    """Writes pictures/wiring.png and wokwi/diagram.json."""
    spec = load_board("devkit").spec
    for folder in "pictures", "wokwi":
        (docs_dir / folder).mkdir(parents=True, exist_ok=True)
    _picture(spec).save(docs_dir / "pictures" / "wiring.png", optimize=True)
    (docs_dir / "wokwi" / "diagram.json").write_text(_diagram(spec), newline="\n")


class _Pen:
    """Draws in the final picture's coordinates on a larger one, which smooths the edges."""

    def __init__(self) -> None:
        self.image = Image.new("RGB", (_SIZE[0] * _OVERSAMPLE, _SIZE[1] * _OVERSAMPLE), _NIGHT)
        self._draw = ImageDraw.Draw(self.image)

    def line(self, colour: str, *points: int) -> None:
        self._draw.line([value * _OVERSAMPLE for value in points], colour, 3 * _OVERSAMPLE, "curve")

    def box(self, fill: str, *corners: int, radius: int = 10) -> None:
        scaled = [value * _OVERSAMPLE for value in corners]
        self._draw.rounded_rectangle(scaled, radius * _OVERSAMPLE, fill, _EDGE, 2 * _OVERSAMPLE)

    def dot(self, colour: str, x: int, y: int, radius: int = 5) -> None:
        self._draw.ellipse([value * _OVERSAMPLE for value in (x - radius, y - radius, x + radius, y + radius)], colour)

    def text(self, colour: str, words: str, x: int, y: int, anchor: str = "mm", size: int = 16) -> None:
        font = ImageFont.load_default(size * _OVERSAMPLE)
        self._draw.text((x * _OVERSAMPLE, y * _OVERSAMPLE), words, colour, font, anchor)


def _y(header: tuple[int | str, ...], pin: int | str) -> int:
    return _FIRST_Y + _PITCH * header.index(pin)


def _panel_lines(spec: SimpleNamespace) -> list[tuple[int, str, str]]:
    """Each signal's pin, its usual names on a panel, and its name in Wokwi."""
    spi = spec.SPI
    return [
        (spi["mosi"], "MOSI / SDI / SDA", "MOSI"),
        (spi["rst"], "RESET / RES", "RST"),
        (spi["dc"], "DC / RS", "D/C"),
        (spi["sck"], "SCK / SCL", "SCK"),
        (spi["cs"], "CS", "CS"),
        (spec.BACKLIGHT, "LED / BLK", "LED"),
    ]


def _picture(spec: SimpleNamespace) -> Image.Image:
    pen = _Pen()
    used = {"3V3", *(pin for pin, _, _ in _panel_lines(spec)), *(b["pin"] for b in spec.BUTTONS), spec.SOUND["pin"]}
    _draw_devkit(pen, used)
    _draw_panel(pen, spec)
    _draw_controls(pen, spec)
    return pen.image.resize(_SIZE, Image.Resampling.LANCZOS).quantize(128, Image.Quantize.MAXCOVERAGE)


def _draw_devkit(pen: _Pen, used: set[Any]) -> None:
    middle, bottom = (_LEFT_X + _RIGHT_X) // 2, _y(_LEFT, "5V") + 25
    pen.box(_CARD, _LEFT_X - 14, 60, _RIGHT_X + 14, bottom)
    pen.box(_EDGE, middle - 30, bottom - 26, middle + 30, bottom + 14, radius=5)
    pen.text(_CREAM, "USB", middle, bottom - 6)
    pen.text(_GOLD, "ESP32", middle, 330, size=24)
    pen.text(_MUTED, "DevKit", middle, 358)
    for header, x, inwards, anchor in (_LEFT, _LEFT_X, 14, "lm"), (_RIGHT, _RIGHT_X, -14, "rm"):
        for row, pin in enumerate(header):
            wired = pin in used or (pin == "GND" and row == header.index("GND"))
            pen.dot(_EDGE, x, _FIRST_Y + row * _PITCH)
            pen.text(_CREAM if wired else "#6f6294", str(pin), x + inwards, _FIRST_Y + row * _PITCH, anchor)


def _draw_panel(pen: _Pen, spec: SimpleNamespace) -> None:
    supply_y, middle = _FIRST_Y - _PITCH, (_PANEL_X + _PANEL_END) // 2
    pen.box(_CARD, _PANEL_X - 14, 44, _PANEL_END, 550)
    pen.text(_GOLD, f"{spec.WIDTH} x {spec.HEIGHT} SPI panel", middle + 60, 280, size=20)
    pen.text(_MUTED, " or ".join(panel["controller"].upper() for panel in spec.PANELS), middle + 60, 308)
    pen.text(_MUTED, "MISO and the touch pins stay open", middle - 7, 522)
    around = _LEFT_X - 40, _FIRST_Y, _LEFT_X - 40, 30, _PANEL_X - 60, 30, _PANEL_X - 60, supply_y
    pen.line(_RED, _LEFT_X, _FIRST_Y, *around, _PANEL_X, supply_y)
    pen.dot(_RED, _LEFT_X, _FIRST_Y)
    pen.dot(_RED, _PANEL_X, supply_y)
    pen.text(_CREAM, "VCC", _PANEL_X + 14, supply_y, "lm")
    for pin, name, _ in [("GND", "GND", ""), *_panel_lines(spec)]:
        y, colour = _y(_RIGHT, pin), _MUTED if pin == "GND" else _GOLD
        pen.line(colour, _RIGHT_X, y, _PANEL_X, y)
        pen.dot(colour, _RIGHT_X, y)
        pen.dot(colour, _PANEL_X, y)
        pen.text(_CREAM, name, _PANEL_X + 14, y, "lm")


def _draw_controls(pen: _Pen, spec: SimpleNamespace) -> None:
    parts = [(button["pin"], f"button {button['label']}", _GREEN) for button in spec.BUTTONS]
    parts.append((spec.SOUND["pin"], "buzzer", _VIOLET))
    rows = [_y(_LEFT, pin) for pin, _, _ in parts]
    ground = _y(_LEFT, "GND")
    pen.line(_MUTED, _GROUND_X, min(rows), _GROUND_X, max(rows))
    pen.line(_MUTED, _GROUND_X, ground, _LEFT_X, ground)
    pen.dot(_MUTED, _GROUND_X, ground)
    pen.dot(_MUTED, _LEFT_X, ground)
    for y, (_, name, colour) in zip(rows, parts, strict=True):
        pen.line(_MUTED, _GROUND_X, y, _PART_X, y)
        pen.line(colour, _PART_X, y, _LEFT_X, y)
        pen.dot(_MUTED, _GROUND_X, y)
        pen.dot(colour, _LEFT_X, y)
        pen.box(_CARD, _PART_X - 110, y - 13, _PART_X + 40, y + 13, radius=6)
        pen.dot(colour, _PART_X - 94, y, 7)
        pen.text(_CREAM, name, _PART_X - 78, y, "lm")
    pen.text(_MUTED, "Each button joins its pin to ground.", _GROUND_X - 6, min(rows) - 62, "lm")
    pen.text(_MUTED, "The buzzer is optional.", _GROUND_X - 6, min(rows) - 38, "lm")


def _diagram(spec: SimpleNamespace) -> str:
    parts: list[dict[str, Any]] = [
        {"type": "board-esp32-devkit-c-v4", "id": "esp", "left": -180, "top": 60, "attrs": {}},
        {"type": "wokwi-ili9341", "id": "panel", "left": 130, "top": 10, "rotate": 90, "attrs": {}},
        {"type": "wokwi-buzzer", "id": "buzzer", "left": -160, "top": 380, "attrs": {"volume": "0.1"}},
    ]
    wires = [("esp:TX", "$serialMonitor:RX", ""), ("esp:RX", "$serialMonitor:TX", "")]
    wires += [("esp:3V3", "panel:VCC", "red"), ("esp:GND.2", "panel:GND", "black")]
    wires += [(f"esp:{pin}", f"panel:{name}", "gold") for pin, _, name in _panel_lines(spec)]
    wires += [(f"esp:{spec.SOUND['pin']}", "buzzer:2", "violet"), ("esp:GND.1", "buzzer:1", "black")]
    for button in spec.BUTTONS:
        label = button["label"]
        left, top = _WOKWI_PLACES.get(label) or ((380, 370) if button["press"] == "ok" else (290, 410))
        key = f"Arrow{label.title()}" if label in _WOKWI_PLACES else label.lower()
        attrs = {"color": "green", "label": label, "key": key}
        parts.append({"type": "wokwi-pushbutton", "id": label, "left": left, "top": top, "attrs": attrs})
        wires += [(f"esp:{button['pin']}", f"{label}:1.l", "green"), ("esp:GND.1", f"{label}:2.l", "black")]
    lists = {"parts": parts, "connections": [[*wire, []] for wire in wires]}
    body = ",\n".join(
        f'  "{name}": [\n' + ",\n".join(f"    {json.dumps(item)}" for item in items) + "\n  ]"
        for name, items in lists.items()
    )
    return '{\n  "version": 1,\n  "author": "Generated from boards/devkit.py by make pictures",\n' + body + "\n}\n"
