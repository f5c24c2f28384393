import pytest

from steinreich.firmware.ui.redraw import OVERLAY
from steinreich.tools.sim.handheld import Handheld
from support.layout import words

FRAMES = 25


def animated(h):
    """Starts a second's animation on the title screen. Returns the times of the frames that reach the panel."""
    screen, shown, frame = h.app.screens.top, [], [0]

    def frames():
        for frame[0] in range(1, FRAMES + 1):
            yield OVERLAY

    screen.overlay = lambda g: screen.animating and shown.append((frame[0], h.module("sim_machine").now))
    screen.animate(frames, lambda: shown.append(("over", h.module("sim_machine").now)))
    return shown


@pytest.mark.parametrize(("pace", "count", "ms"), [(None, FRAMES, 1000), ("fast", FRAMES // 2, 480), ("off", 0, 0)])
def test_the_setting_decides_the_length_and_the_rate_stays_above_twenty(pace, count, ms):
    with Handheld(draw=False) as h:
        h.app.settings.set("animation", pace)
        shown = animated(h)
        h.settle()
    assert shown[-1][0] == "over" and len(shown) - 1 == count
    assert ms <= shown[-1][1] - shown[0][1] <= ms * 1.15
    assert all(later - earlier <= 50 for (_, earlier), (_, later) in zip(shown, shown[1:], strict=False))


@pytest.mark.parametrize("button", ["ok", "back", "right"])
def test_any_press_skips_it_and_does_nothing_else(button):
    with Handheld(draw=False) as h:
        shown = animated(h)
        h.wait(200)
        assert "Skip" in words(h)
        h.press(button)
        assert shown[-1][0] == "over" and len(shown) < FRAMES // 2
        assert (h.screen, h.app.screens.top.picker.index) == ("title", 0)


def test_a_short_heap_drops_it():
    with Handheld(draw=False) as h:
        h.app.memory.cramped = True
        assert [frame for frame, _ in animated(h)] == ["over"]
