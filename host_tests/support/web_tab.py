"""A tab with the page that plays, driven through real input events. The worker's clock moves only when told to."""

import base64
import io
import os
import random
import re
import signal
import zipfile
from contextlib import suppress

from PIL import Image

from steinreich.tools.flashing import backups

KEYS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
KEYS |= {"ok": "Enter", "back": "Escape", "menu": "m", "mute": "v"}

# Both the order and its answer queue behind the page's own, so afterwards the page has shown all that came of them.
IN_THE_PAGE = """
window.Worker = class extends Worker {
  constructor(...options) {
    super(...options);
    this.addEventListener("message", ({ data }) => this.waiting?.[data.kind]?.(data.cause));
    window.passTime = (ms, settle) => new Promise((resolve, reject) => {
      this.waiting = { passed: resolve, stopped: reject };
      this.postMessage({ kind: "pass", ms, settle });
    });
  }
  terminate() {
    window.passTime = () => Promise.reject(new Error(`the worker has ended: ${window.cover.innerText}`));
    super.terminate();
  }
};
"""
_IN_THE_WORKER = """(entropy) => {
  let time = performance.now(), timer, busy = true;
  self.slowness = 0.01; // the ms that each look at the clock takes
  performance.now = () => (time += self.slowness);
  self.setTimeout = (then, ms) => void (timer = { then, at: time + Math.max(ms, 0) });
  self.clearTimeout = () => (timer = undefined);
  crypto.getRandomValues = (bytes) => (bytes.set(entropy.splice(0, bytes.length)), bytes);
  const post = postMessage;
  self.postMessage = (report, options) => ((busy = report.state?.busy ?? busy), post(report, options));
  addEventListener("message", ({ data: { kind, ms, settle } }) => {
    if (kind !== "pass") return;
    for (const end = time + ms; timer && (time < end || (settle && busy)); ) {
      time = Math.max(time, timer.at);
      timer.then();
    }
    post({ kind: "passed" });
  });
}"""
_READ_STORE = """async () => {
  const wait = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await wait(indexedDB.open("steinreich"));
  const saved = await wait(database.transaction("saves").objectStore("saves").get("files"));
  database.close();
  return Object.entries(saved?.files ?? {}).map(([path, data]) => [path, [...data]]);
}"""
# This is also the sample of the stored format's first version.
_WRITE_STORE = """async ([format, entries]) => {
  const opening = indexedDB.open("steinreich", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("saves");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const files = Object.fromEntries(entries.map(([path, data]) => [path, new Uint8Array(data)]));
  const transaction = opening.result.transaction("saves", "readwrite");
  transaction.objectStore("saves").put({ format, stamp: "0.5 1", files }, "files");
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}"""
_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def games_in(files):
    """The files but for the settings and tallies, whose JSON each runtime puts in an order of its own."""
    games = {path: data for path, data in files.items() if not re.match(r"data/(settings|\w+-tally)\.", path)}
    assert games
    return games


class Tab:
    """It takes the gestures of the simulator's `Handheld`."""

    def __init__(self, context, url):
        self.page, self.url = context.new_page(), url
        self._session = context.new_cdp_session(self.page)

    def store(self, files, format=1):
        """Put saves into the browser before the page is opened."""
        self.page.goto(self.url + "manifest.webmanifest")
        self.page.evaluate(_WRITE_STORE, [format, [[path, list(data)] for path, data in files.items()]])
        return self

    def open(self, seed=0):
        self.page.goto(self.url)
        return self.started(seed)

    def started(self, seed=0):
        """Wait for the first picture, and take over the clock and the dice."""
        self.page.wait_for_function(
            "() => document.querySelector('canvas')?.dataset.screen && window.cover.hidden", polling=20
        )
        self.page.workers[-1].evaluate(_IN_THE_WORKER, list(random.Random(seed).randbytes(256)))
        self._box = self.page.locator("canvas").bounding_box()
        self.wait(1)
        return self

    def wait(self, ms, settle=True):
        script = "([ms, settle]) => passTime(ms, settle).then(() => document.querySelector('canvas').dataset.screen)"
        self.screen = self.page.evaluate(script, [ms, settle])

    def press(self, *names, settle=True):
        for name in names:
            self.page.keyboard.press(KEYS[name])
            self.wait(100, settle)

    def down(self, name, settle=True):
        self.page.keyboard.down(KEYS[name])
        self.wait(50, settle)

    def up(self, name, settle=True):
        self.page.keyboard.up(KEYS[name])
        self.wait(50, settle)

    def place(self, x, y):
        """Where one of the handheld's pixels is on the page."""
        scale = self._box["width"] / 320
        return self._box["x"] + (x + 0.5) * scale, self._box["y"] + (y + 0.5) * scale

    def _finger(self, kind, settle, *pixels):
        points = [dict(zip("xy", self.place(*pixel), strict=True)) for pixel in pixels]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.wait(100, settle)

    def tap(self, x, y, settle=True):
        self.page.touchscreen.tap(*self.place(x, y))
        self.wait(100, settle)

    def touch(self, x, y, settle=True):
        self._finger("touchStart", settle, (x, y))

    def slide(self, x, y, settle=True, ms=0):
        self._finger("touchMove", settle, (x, y))

    def lift(self, settle=True):
        self._finger("touchEnd", settle)

    def set_hidden(self, hidden):
        """A headless browser never hides a page by itself."""
        self.page.evaluate(_SET_HIDDEN, hidden)

    def kill(self):
        """End the processes of this browser's pages without warning, as a phone does that is short of memory."""
        session = self.page.context.browser.new_browser_cdp_session()
        with self.page.expect_event("crash"):
            for process in session.send("SystemInfo.getProcessInfo")["processInfo"]:
                if process["type"] == "renderer":
                    with suppress(ProcessLookupError):
                        os.kill(process["id"], signal.SIGKILL)

    def image(self):
        address = self.page.evaluate("document.querySelector('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def stored(self):
        """What the browser holds, once the page's writes are done."""
        self.page.evaluate("import(new URL('store.js', document.scripts[0].src)).then((store) => store.written())")
        return {path: bytes(data) for path, data in self.page.evaluate(_READ_STORE)}

    def export(self, path, button="#export"):
        """Save a backup at `path`, and return its files as `steinreich restore` reads them."""
        if button == "#export":
            self.page.click("#open-more")
        with self.page.expect_download() as download:
            self.page.click(button)
        download.value.save_as(path)
        if button == "#export":
            self.page.keyboard.press("Escape")
        assert zipfile.ZipFile(path).testzip() is None
        return backups.read_backup(path)

    def bring(self, path):
        self.page.click("#open-more")
        with self.page.expect_file_chooser() as chooser:
            self.page.click("#import")
        chooser.value.set_files(path)
