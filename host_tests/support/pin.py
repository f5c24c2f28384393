"""Pins samples of a game's save and record formats: `PYTHONPATH=host_tests python -m support.pin ID`.

Run it once for each new format version. The samples of a released version are never written again.
"""

import json
import sys
from pathlib import Path

from steinreich.tools import records
from steinreich.tools.games import require_files
from support.playouts import Playout, cases_of

SAMPLES = Path(__file__).parents[1] / "samples"


def pin(game_id):
    require_files(game_id)
    setups = cases_of(game_id).SETUPS
    for number, name in ((0, "first"), (len(setups) - 1, "last")):
        seats, options = setups[number]
        playout = Playout(game_id, seats, options, number)
        saves = [playout.game.to_bytes() for _ in playout]
        middle = len(saves) // 2
        record = records.notation(game_id).write(seats, options, playout.seed, playout.actions)
        sample = {
            "seats": seats,
            "options": options.hex(),
            "seed": playout.seed.hex(),
            "actions_before": playout.actions[:middle],
            "save": saves[middle].hex(),
            "actions_after": playout.actions[middle:],
            "summary": records.summarize(playout.game),
            "record": record,
            "record_summary": records.summarize(records.read_record(record)),
        }
        path = SAMPLES / game_id / f"v{saves[0][0]}-{name}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        lines = [f" {json.dumps(key)}: {json.dumps(value)}" for key, value in sample.items()]
        with path.open("x", encoding="utf-8") as file:
            file.write("{\n" + ",\n".join(lines) + "\n}\n")
        print(path)


if __name__ == "__main__":
    pin(sys.argv[1])
