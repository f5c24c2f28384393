import json

from steinreich.tools.boardfile import BOARD_IDS, load_board
from steinreich.tools.cli import main


def test_the_table_lists_every_board_as_untried(capsys):
    assert main(["boards"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert tuple(line.split()[0] for line in lines[1:6]) == BOARD_IDS
    assert " ".join(lines[1].split()) == "cyd Cheap Yellow Display 320x240 ili9341, st7789 touch + 1 4 no no"
    assert " ".join(lines[5].split()) == "t-display LilyGO T-Display 240x135 st7789 2 4, 8, 16 no yes"
    assert lines[-1].startswith("None of these has been tried on real hardware")


def test_json(capsys):
    assert main(["boards", "--board", "t-display", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [
        {
            "id": "t-display",
            "name": "LilyGO T-Display",
            "width": 240,
            "height": 135,
            "panels": ["st7789"],
            "buttons": [
                {"label": "L", "pin": 0, "press": "next", "hold": "back"},
                {"label": "R", "pin": 35, "press": "ok", "hold": None},
            ],
            "touch": False,
            "flash_mb": [4, 8, 16],
            "sound": False,
            "battery": True,
        }
    ]


def test_a_board_file_is_checked(capsys, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(load_board("devkit").source)
    assert main(["boards", "--board", str(path)]) == 0
    assert "B      pin 32  back, held: menu" in capsys.readouterr().out
    path.write_text(load_board("devkit").source.replace("BACKLIGHT = 4", "BACKLIGHT = 6"))
    assert main(["boards", "--board", str(path)]) == 1
    assert capsys.readouterr().err.endswith("the backlight: pin 6 is reserved for the flash chip (6 to 11)\n")
