import errno
import io
from itertools import accumulate

import numpy as np
import pytest
from PIL import Image, ImageSequence

from steinreich.firmware.ui.redraw import OVERLAY
from steinreich.tools.cli import main
from steinreich.tools.errors import UserError
from steinreich.tools.sim import autoplay
from steinreich.tools.sim.film import Film
from steinreich.tools.sim.gif import GifWriter
from steinreich.tools.sim.handheld import RUNTIMES, Handheld
from steinreich.tools.sim.monkey import monkey


def read(file):
    """The pixels of each frame, and the ms at which each starts, followed by the film's end."""
    with Image.open(file) as gif:
        frames = [(frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
    return [pixels for pixels, _ in frames], [0, *accumulate(ms for _, ms in frames)]


def written(pictures, times_ms):
    file = io.BytesIO()
    gif = GifWriter(file, pictures[0])
    for picture, ms in zip(pictures[1:], times_ms, strict=False):
        gif.add(picture, ms * 1000)
    gif.finish(times_ms[-1] * 1000)
    return read(file)


def speckled(colours, seed=0):
    chance = np.random.default_rng(seed)
    palette = chance.integers(0, 256, (colours, 3), np.uint8)
    return Image.fromarray(palette[chance.permutation(1024).reshape(32, 32) % colours])


def flushes(handheld):
    """A list that gets the picture and the time at the end of each flush that sends pixels."""
    canvas, clock, seen = handheld.app.canvas, handheld.module("sim_machine"), []
    flush = canvas.flush

    def watched(buttons):
        before = handheld.bus_bytes
        flush(buttons)
        if handheld.bus_bytes > before:
            seen.append((handheld.image().tobytes(), clock.now))

    canvas.flush = watched
    return seen


def test_rounding_does_not_drift():
    _, starts = written([speckled(2)] * 300, [44 * count for count in range(1, 301)])
    assert len(starts) == 301
    assert all(abs(start - 44 * count) <= 5 for count, start in enumerate(starts))


def test_quick_frames_are_kept_and_give_their_time_back():
    assert written([speckled(2)] * 5, [3, 6, 9, 500, 500])[1] == [0, 20, 40, 60, 500, 520]


def test_a_picture_may_stand_longer_than_a_gif_can_say():
    first, second = speckled(9), speckled(9, 1)
    frames, starts = written([first, second], [655_360, 655_400])
    assert frames == [first.tobytes(), first.tobytes(), second.tobytes()]
    assert starts == [0, 655_330, 655_360, 655_400]


def test_colours_are_exact_even_after_a_frame_with_too_many():
    rich = speckled(1000)
    partly_covered = rich.copy()
    partly_covered.paste("red", (0, 4, 32, 32))
    pictures = [speckled(256), speckled(1), rich, partly_covered, speckled(255, 1)]
    frames, _ = written(pictures, [100, 200, 300, 400, 500])
    exact = [frame == picture.tobytes() for frame, picture in zip(frames, pictures, strict=True)]
    assert exact == [True, True, False, True, True]


@pytest.mark.parametrize("board", ["devkit", "t-display"])
def test_the_frames_are_the_flushes_of_a_game(tmp_path, board):
    with Handheld(board) as h:
        with autoplay.twin_of(h) as twin:
            list(autoplay.follow(h, autoplay.until_playing(autoplay.plan(twin, "steinreich"))))
        first, seen = h.image().tobytes(), flushes(h)
        with Film(h, tmp_path / "f.gif"):
            for _ in range(12):
                h.press("right" if board == "devkit" else "next", "ok")
            h.rapid("ok", 30, 37)  # edges that fall inside repaints make the bus pause there
            assert h.app.session.match.game.turns > 0
    assert read(tmp_path / "f.gif")[0] == [first, *(pixels for pixels, _ in seen)]


def test_an_animation_keeps_its_timing(tmp_path):
    with Handheld() as h:
        screen, seen, left, began = h.app.screens.top, flushes(h), [0], h.now

        def frames():
            for left[0] in range(25):
                yield OVERLAY

        screen.overlay = lambda g: g.rect(8 * left[0], 50, 8, 8, 0xFFFF)
        with Film(h, tmp_path / "f.gif"):
            screen.animate(frames, lambda: None)
            h.wait(2000)
        pictures, starts = read(tmp_path / "f.gif")
        assert len(seen) >= 25 and pictures[1:] == [pixels for pixels, _ in seen]
        assert all(abs(start - (at - began)) <= 6 for start, (_, at) in zip(starts[2:26], seen[1:25], strict=True))
        assert abs(starts[-1] - (h.now - began)) <= 6


def test_sleep_is_one_black_frame(tmp_path):
    with Handheld("t-display") as h, Film(h, tmp_path / "f.gif"):
        h.wait(310_000)
        h.press("ok")
    frames, starts = read(tmp_path / "f.gif")
    (dark,) = [index for index, frame in enumerate(frames) if not any(frame)]
    assert starts[dark] == pytest.approx(300_000, abs=1000) and starts[dark + 1] == pytest.approx(310_000, abs=500)


def test_every_runtime_makes_the_same_film_across_resets_and_restarts(tmp_path):
    films = []
    for runtime in RUNTIMES:
        with Handheld("t-display", runtime, on=False) as h, Film(h, tmp_path / "f.gif"):
            h.start()
            h.press("next")
            h.execute("import machine; machine.soft_reset()")
            h.settle()
            before_the_cut = h.now
            h.power_cycle()
            list(monkey(h, 10, 1))
            h.wait(500)
        frames, starts = read(tmp_path / "f.gif")
        assert sum(not any(frame) for frame in frames) == 3
        assert frames[-1] == h.image().tobytes()
        assert abs(starts[-1] - before_the_cut - h.now) <= 7
        films.append(frames)
    assert films[0] == films[1] == films[2]


def test_a_full_disk_is_not_blamed_on_the_firmware(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(GifWriter, "add", full)
    with Handheld() as h:
        film = Film(h, tmp_path / "f.gif")
        h.press("right")
        with pytest.raises(UserError, match="incomplete: No space"):
            film.close()
        assert h.errors == 0


def test_the_command_films_up_to_its_last_picture_and_replaces_an_earlier_film(tmp_path):
    film = tmp_path / "f.GIF"
    speckled(2).save(film)
    assert main(["sim", "--monkey", "5", "--film", str(film), "--shots", str(tmp_path)]) == 0
    with Image.open(tmp_path / "final.png") as final:
        assert read(film)[0][-1] == final.reduce(2).tobytes()


@pytest.mark.parametrize(
    ("name", "cause"),
    [("f.png", "ends in .gif"), (".gif", "ends in .gif"), ("no/f.gif", "no folder"), ("notes.gif", "not a GIF")],
)
def test_a_bad_name_is_refused_before_anything_is_made(tmp_path, capsys, name, cause):
    notes = tmp_path / "notes.gif"
    notes.write_text("mine")
    assert main(["sim", "--autoplay", "--film", str(tmp_path / name), "--saves", str(tmp_path / "saves")]) != 0
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == [notes] and notes.read_text() == "mine"
