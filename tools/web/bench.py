"""`python -m steinreich.tools.web.bench`: the page's size and speed in a headless browser, in real time."""

import argparse
import gzip
import itertools
import random
import statistics
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from steinreich.core.game import HARD
from steinreich.tools.errors import UserError
from steinreich.tools.sim.autoplay import Gesture, plan
from steinreich.tools.sim.handheld import Handheld
from steinreich.tools.web import folder, site
from steinreich.tools.web.browser import chromium
from steinreich.tools.web.server import LOOPBACK, server

_TURNS = 24
_PRESS_MS = 120
_LONGEST_TURN_MS = 120_000
_STEPS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
_KEYS = _STEPS | {"ok": "Enter", "back": "Escape"}

# It notes, in ms, what the page's own thread sees.
_STOPWATCH = """
const times = (window.times = { steps: [], frames: [], stalls: [], first: 0 });
let pressed = 0, framed = 0, animating = false, looked = 0;
addEventListener("keydown", (event) => (pressed = event.key.startsWith("Arrow") ? event.timeStamp : 0), true);
const { putImageData } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.putImageData = function (...picture) {
  putImageData.apply(this, picture);
  const now = performance.now();
  if (pressed) times.steps.push(now - pressed);
  if (animating && framed) times.frames.push(now - framed);
  [pressed, framed] = [0, animating ? now : 0];
};
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data: { state } }) => {
      animating = state?.animating ?? animating;
      if (state?.light) times.first ||= performance.now();
    });
  }
};
setInterval(() => {
  if (looked) times.stalls.push(performance.now() - looked);
  looked = times.first && performance.now();
}, 10);
"""
_DEAL = "(seed) => { crypto.getRandomValues = (bytes) => (bytes.set(seed.splice(0, bytes.length)), bytes); }"


def _gestures() -> list[Gesture]:
    """The presses that start a game against the hard computer, and play its first turns."""
    with Handheld(site.page_board(), draw=False) as twin:
        gestures = plan(twin, "steinreich", computers={1: HARD})
        return list(itertools.takewhile(lambda gesture: gesture.turns <= _TURNS, gestures))


def _play(page: Page, url: str, gestures: list[Gesture]) -> tuple[dict[str, Any], list[str]]:
    """The stopwatch's times, and the files that the first picture took."""
    asked: list[str] = []
    page.on("request", lambda request: asked.append(request.url.removeprefix(url) or "index.html"))
    page.add_init_script(_STOPWATCH)
    page.goto(url)
    page.wait_for_selector("canvas[data-screen=title][aria-busy=false]")
    page.workers[0].evaluate(_DEAL, list(random.Random(0).randbytes(64)))
    for gesture in gestures:
        if gesture.turns < 0:
            page.evaluate("times.steps.length = times.stalls.length = 0")
        getattr(page.keyboard, gesture.kind)(_KEYS[gesture.action])
        page.wait_for_timeout(_PRESS_MS)
        page.wait_for_selector(f"canvas[data-screen={gesture.screen}][aria-busy=false]", timeout=_LONGEST_TURN_MS)
    return page.evaluate("times"), asked


def _measure() -> list[tuple[str, float, str, bool | None]]:
    """Each figure's name, value and budget, and whether it meets that."""
    files, gestures = site.site_files(None), _gestures()
    with tempfile.TemporaryDirectory() as scratch, server(Path(scratch)) as serving, chromium() as browser:
        folder.write_site(Path(scratch), files)
        threading.Thread(target=serving.serve_forever, daemon=True).start()
        page = browser.new_page(locale="en", service_workers="block")
        times, asked = _play(page, f"http://{LOOPBACK}:{serving.server_port}/", gestures)
        serving.shutdown()
    size = sum(len(gzip.compress(files[name], 6)) for name in set(asked)) / 1000
    step, rate = statistics.median(times["steps"]), 1000 / statistics.median(times["frames"])
    return [
        ("download to the first picture, gzipped, KB", size, "under 700", size < 700),
        ("time to the first picture on the loopback, ms", times["first"], "", None),
        (f"cursor step, median of {len(times['steps'])}, ms", step, "under 16", step < 16),
        ("cursor step, 95th percentile, ms", statistics.quantiles(times["steps"], n=20)[-1], "", None),
        (f"animation, median of {len(times['frames'])} frames, a second", rate, "25", round(rate) >= 25),
        ("longest wait of a 10 ms timer in the page, ms", max(times["stalls"]), "", None),
    ]


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m steinreich.tools.web.bench", description="Measure the web page.")
    parser.add_argument("--check", action="store_true", help="exit with 1 if a budget is missed")
    args = parser.parse_args(argv)
    figures = _measure()
    for name, value, budget, met in figures:
        print(f"{name:<50}{value:>8.1f}  {budget}{'  MISSED' * (met is False)}")
    return int(args.check and any(met is False for *_, met in figures))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except UserError as error:
        sys.exit(f"steinreich: {error}")
