import json
from pathlib import Path

from PIL import Image

from steinreich.tools.boardfile import load_board
from steinreich.tools.pictures import wiring

DOCS = Path(__file__).parents[3] / "docs"


def test_the_published_diagram_is_wired_as_the_board_file_says():
    spec = load_board("devkit").spec
    diagram = json.loads((DOCS / "wokwi" / "diagram.json").read_text())
    source = {end: start.removeprefix("esp:").split(".")[0] for start, end, *_ in diagram["connections"]}
    expected = {"panel:VCC": "3V3", "panel:GND": "GND", "panel:LED": spec.BACKLIGHT}
    expected |= {
        f"panel:{name}": spec.SPI[name.lower().replace("/", "")] for name in ["CS", "RST", "D/C", "MOSI", "SCK"]
    }
    expected |= {"buzzer:1": "GND", "buzzer:2": spec.SOUND["pin"], "$serialMonitor:RX": "TX", "$serialMonitor:TX": "RX"}
    for button in spec.BUTTONS:
        expected |= {f"{button['label']}:1.l": button["pin"], f"{button['label']}:2.l": "GND"}
    assert source == {end: str(pin) for end, pin in expected.items()}
    assert len(diagram["connections"]) == len(expected)
    assert {part["id"] for part in diagram["parts"]} == {end.split(":")[0] for end in source} ^ {
        "esp",
        "$serialMonitor",
    }


def test_drawing_again_gives_what_is_published(tmp_path):
    wiring.draw(tmp_path)
    assert (tmp_path / "wokwi" / "diagram.json").read_text() == (DOCS / "wokwi" / "diagram.json").read_text()
    with Image.open(tmp_path / "pictures" / "wiring.png") as new, Image.open(DOCS / "pictures" / "wiring.png") as old:
        assert new.size == old.size
