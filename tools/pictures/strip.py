"""Screenshots side by side."""

from pathlib import Path

from PIL import Image

_GAP = 8
_SCALE = 2


def enlarged(image: Image.Image) -> Image.Image:
    return image.resize((image.width * _SCALE, image.height * _SCALE), Image.Resampling.NEAREST)


def save_strip(shots: list[Image.Image], path: Path) -> None:
    height = max(shot.height for shot in shots)
    strip = Image.new("RGBA", (sum(shot.width + _GAP for shot in shots) - _GAP, height))
    left = 0
    for shot in shots:
        strip.paste(shot, (left, (height - shot.height) // 2))
        left += shot.width + _GAP
    enlarged(strip).save(path, optimize=True)
