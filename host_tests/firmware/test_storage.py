import json
import struct
import zlib
from pathlib import Path

import pytest

from steinreich.firmware import storage_reader
from steinreich.firmware.storage_layout import DAMAGED, EMPTY, NEWER, OK, RECOVERED, SPARE_DAMAGED, UNSURE
from steinreich.tools.sim.handheld import Handheld
from support.rig import REAL_AND_SIMULATED

SAMPLES = Path(__file__).parents[1] / "samples" / "storage"
SLOTS = "from steinreich.firmware.storage import Slots\nslots = Slots('x')\n"
SETTINGS = "from steinreich.firmware.settings import Settings\nsettings = Settings()\n"

pytestmark = pytest.mark.parametrize("runtime", REAL_AND_SIMULATED)


def slot(payload, sequence=1, version=1):
    body = b"StR" + struct.pack("<BI", version, sequence) + payload
    return body + struct.pack("<I", zlib.crc32(body))


def device(runtime, files=(), name="x", **options):
    files = {f"data/{name}.{i}": data for i, data in enumerate(files) if data is not None}
    return Handheld(runtime=runtime, lang=None, on=False, files=files, **options)


def load(h):
    return tuple(
        h.execute(SLOTS + "data = slots.load(); result = data if data is None else data.decode(), slots.status")
    )


def save(h, *payloads, times=1):
    return h.execute(SLOTS + f"result = [slots.save(payload * {times}) for payload in {payloads!r}]")


def test_saves_alternate_in_the_documented_format(runtime):
    h = device(runtime)
    assert load(h) == (None, EMPTY)
    assert save(h, b"one", b"two") + save(h, b"three") == [True] * 3
    assert h.files() == {"data/x.0": slot(b"three", 3), "data/x.1": slot(b"two", 2)}
    assert storage_reader.unpack(h.files()["data/x.0"]) == (1, 3, b"three")
    assert load(h) == ("three", OK)
    assert save(h, b"") == [True]
    assert load(h) == ("", OK)


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ([slot(b"old", 1), slot(b"new", 2)[:-1]], ("old", RECOVERED)),
        ([slot(b"new", 3) + b"\0", slot(b"old", 2)], ("old", RECOVERED)),
        ([slot(b"new", 3), slot(b"old", 2)[:-1]], ("new", SPARE_DAMAGED)),
        ([slot(b"new", 3), b"x" + slot(b"old", 2)[1:]], ("new", SPARE_DAMAGED)),
        ([slot(b"old", 1, 1)[:8] + slot(b"new", 3)[8:], slot(b"old", 2)], ("old", RECOVERED)),  # a bit of its number
        ([b"", slot(b"old", 2)], ("old", UNSURE)),
        ([None, slot(b"old", 2)], ("old", UNSURE)),
        ([slot(b"old", 7), bytes(300_000)], ("old", UNSURE)),
        ([slot(b"first", 1), b""], ("first", OK)),  # the power failed as the second file was made
        ([b""], (None, EMPTY)),
        ([b"junk", b"\xff" * 99], (None, DAMAGED)),
        ([slot(b"low", 255), slot(b"high", 256)], ("high", OK)),
    ],
)
def test_damage_falls_back_and_the_next_save_mends_it(runtime, files, expected):
    h = device(runtime, files)
    assert load(h) == expected
    assert save(h, b"next") == [True]
    assert load(h) == ("next", OK)
    if expected[0]:
        assert expected[0].encode() in [storage_reader.unpack(data)[2] for data in h.files().values()]


def test_any_flipped_bit_is_damage_and_never_a_newer_version(runtime):
    h = device(runtime, [slot(b"old", 1)])
    outcomes = h.execute(
        f"{SLOTS}result = []\n"
        f"for bit in range({8 * len(slot(b'new'))}):\n"
        f"    data = bytearray({slot(b'new', 2)!r}); data[bit // 8] ^= 1 << bit % 8\n"
        "    with open('/data/x.1', 'wb') as file: file.write(data)\n"
        "    result.append((slots.load().decode(), slots.status))"
    )
    assert outcomes == [["old", RECOVERED]] * 120


@pytest.mark.parametrize("files", [[slot(b"old", 9), slot(b"future", 1, 2)], [slot(b"future", 1, 2), b"junk"]])
def test_a_newer_version_is_left_untouched(runtime, files):
    h = device(runtime, files)
    assert load(h) == (None, NEWER)
    assert save(h, b"mine") == [False]
    assert not h.flash.journal


def test_a_failing_flash_refuses_and_keeps_the_last_save(runtime):
    h = device(runtime, [slot(b"one", 1), slot(b"two", 2)])
    h.fail_flash()
    assert save(h, b"three", b"three" * 200) == [False, False]
    h.power_cycle(on=False)
    assert load(h) == ("two", OK)


def test_a_full_flash_refuses_until_there_is_room(runtime):
    h = device(runtime, [slot(b"one", 1), slot(b"two", 2)])
    h.fill_flash()
    assert save(h, b"y", b"z", times=9000) == [False, False]
    assert load(h)[0] == "two"
    h.execute("import os; os.remove('/ballast')")
    assert save(h, b"z", times=9000) == [True]
    assert load(h) == ("z" * 9000, OK)


def test_what_could_not_be_read_back_is_not_written(runtime):
    h = device(runtime, [slot(b"one")])
    assert h.execute(SLOTS + "result = slots.save(bytes(33_000))") is False
    assert load(h) == ("one", OK)


def test_a_power_cut_at_any_write_leaves_the_last_save_or_the_next(runtime):
    h = device(runtime)
    payloads = [None, "a" * 10, "b" * 200, "c" * 20]
    image, cuts = bytearray(h.flash_image()), []
    for i in range(1, len(payloads)):
        del h.flash.journal[:]
        save(h, payloads[i].encode())
        for write in h.flash.journal:
            for share in 0.5, 1:
                write.apply(image, share)
                cuts.append((bytes(image), payloads[i - 1 : i + 1]))
    assert len(cuts) > 12
    for image, allowed in cuts:
        with device(runtime, image=image) as after:
            payload, status = load(after)
            assert payload in allowed
            assert status in (OK, EMPTY)


def test_the_version_1_samples_open(runtime):
    files = [(SAMPLES / f"v1-settings.{i}").read_bytes() for i in range(2)]
    h = device(runtime, files, "settings")
    names = ["lang", "mute", "brightness", "last", "panel"]
    assert h.execute(SETTINGS + f"result = [settings.get(name) for name in {names}]") == [
        "de",
        True,
        50,
        "labyrinth",
        ["ESP32 DevKit/ili9341", "st7789", 0xA8, True, 0, 0],
    ]


def stored_settings(h):
    return json.loads(max(map(storage_reader.unpack, h.files().values()))[2])


def test_settings_keep_unknown_keys_and_skip_needless_writes(runtime):
    h = device(runtime, [slot('{"version": 1, "lang": "es", "theme": ["ñ"]}'.encode())], "settings")
    assert h.execute(SETTINGS + "result = settings.set('lang', 'es')") is True
    assert not h.flash.journal
    assert h.execute(SETTINGS + "result = settings.set('mute', True)") is True
    assert stored_settings(h) == {"version": 1, "lang": "es", "theme": ["ñ"], "mute": True}


@pytest.mark.parametrize("data", [b"junk", slot(b"{"), slot(b"[1]"), slot(b"\xff"), slot(b'{"brightness": "high"}')])
def test_unusable_settings_give_the_defaults(runtime, data):
    h = device(runtime, [data], "settings")
    assert h.execute(SETTINGS + "result = settings.number('brightness', 100), settings.set('lang', 'de')") == [
        100,
        True,
    ]
    assert stored_settings(h)["lang"] == "de"


@pytest.mark.parametrize("data", [slot(b'{"version": 2}'), slot(b"{}", version=2)])
def test_newer_settings_are_not_overwritten_but_a_change_holds_for_now(runtime, data):
    h = device(runtime, [data], "settings")
    assert h.execute(SETTINGS + "result = settings.set('lang', 'de'), settings.get('lang')") == [False, "de"]
    assert not h.flash.journal


def test_a_setting_that_failed_to_store_is_tried_again(runtime):
    h = device(runtime, [slot(b"{}"), slot(b"{}", 2)], "settings")
    h.execute(SETTINGS + "import sim_driver; sim_driver.kept = settings")
    again = "import sim_driver; result = sim_driver.kept.set('lang', 'de')"
    h.fail_flash()
    assert h.execute(again) is False
    h.fail_flash(False)
    assert h.execute(again) is True
    assert stored_settings(h)["lang"] == "de"


CRASH = """\
from steinreich.firmware import crash, storage_reader
try:
    storage_reader.unpack(None)
except Exception as error:
    result = [crash.log(error)]
try:
    raise KeyError('saboteur\\n  File "saboteur", line 1, in saboteur')
except Exception as error:
    result.append(crash.log(error))
"""


def test_the_crash_log_names_places_and_no_values(runtime):
    h = device(runtime)
    first, second = h.execute(CRASH)
    assert first.startswith("TypeError storage_reader:")
    assert second == "KeyError <string>:7"
    assert h.files() == {"data/crash.log": b"KeyError\n<string>:7 in <module>\n"}


def test_a_repeated_crash_is_written_once_and_a_failing_flash_is_survived(runtime):
    h = device(runtime)
    log = "from steinreich.firmware import crash; result = crash.log(%s())"
    assert h.execute(log % "ValueError") == "ValueError"
    writes = len(h.flash.journal)
    h.execute(log % "ValueError")
    assert len(h.flash.journal) == writes > 0
    h.fail_flash()
    assert h.execute(log % "IndexError") == "IndexError"
