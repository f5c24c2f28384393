// The handheld's chip: MicroPython with the firmware, away from the page's thread so that the page never freezes.
import { unbundle } from "../bundle.js";
import { loadMicroPython } from "../vendor/micropython.js";

/** @import { Files } from "../bundle.js" */
/** @import { Order, Report, State } from "./types.js" */

const SLICE_MS = 20; // of work, before the page's orders get their turn
const BREATH_MS = 2; // after a picture, in which the page can show it even if it shares the worker's core

/** @param {Report} message @param {Transferable[]} transfer */
const report = (message, transfer = []) => postMessage(message, { transfer });
const now = () => Math.floor(performance.now());

/** @param {unknown} error */
function stop(error) {
  report({ kind: "stopped", cause: String(error).trim().split("\n").at(-1) ?? "" });
  console.error(error);
  close();
}

/**
 * @param {Uint8Array} heap
 * @param {number} at where the panel's pixels lie, in big-endian RGB565
 * @param {ImageData} picture
 */
function develop(heap, at, picture) {
  const { data } = picture;
  for (let to = 0; to < data.length; to += 4, at += 2) {
    const pixel = (heap[at] << 8) | heap[at + 1];
    const red = pixel >> 11;
    const green = (pixel >> 5) & 63;
    const blue = pixel & 31;
    data[to] = (red << 3) | (red >> 2);
    data[to + 1] = (green << 2) | (green >> 4);
    data[to + 2] = (blue << 3) | (blue >> 2);
    data[to + 3] = 255;
  }
  return picture;
}

/**
 * Switch the handheld on, and return the function that takes all later orders. It runs only while it is shown.
 * @param {Extract<Order, {kind: "start"}>} start
 */
async function powerOn({ files, language, forFingers, width, height }) {
  const [python, firmware] = await Promise.all([
    loadMicroPython({ heapsize: 1 << 20, pystack: 1 << 13 }),
    unbundle(forFingers ? "firmware-touch.bin" : "firmware.bin"),
  ]);
  const { FS } = python;
  FS.mkdirTree("/data");
  for (const [path, data] of Object.entries({ ...files, ...firmware })) {
    FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    FS.writeFile(`/${path}`, data);
  }
  const driver = python.pyimport("web_driver");
  const pixels = driver.power_on(language, forFingers);
  let visit = 0; // 0 while the page is hidden
  let timer = 0;
  let told = "";

  function sendFiles() {
    const saves = FS.readdir("/data").filter((name) => name !== "." && name !== "..");
    const kept = Object.entries(files).filter(([path]) => !path.startsWith("data/"));
    const read = saves.map((name) => [`data/${name}`, FS.readFile(`/data/${name}`)]);
    report({ kind: "files", files: Object.fromEntries([...kept, ...read]) });
  }

  /** @param {[number, number]} rows the first, and the one after the last */
  function sendPicture([top, bottom]) {
    const picture = develop(python._module.HEAPU8, pixels + 2 * width * top, new ImageData(width, bottom - top));
    report({ kind: "picture", picture, top, visit }, [picture.data.buffer]);
  }

  /** Tick until the firmware sleeps or the slice is over. A turn is stored before its picture is shown. */
  function run() {
    const end = now() + SLICE_MS;
    /** @type {State} */
    let state;
    do {
      state = JSON.parse(driver.tick(now()));
      if (state.stored) sendFiles();
      if (state.painted) sendPicture(state.painted);
      const news = JSON.stringify({ ...state, due: 0 });
      if (news !== told) report({ kind: "state", state });
      told = news;
    } while (state.busy && !state.painted && state.due <= now() && now() < end);
    clearTimeout(timer);
    if (visit) timer = setTimeout(run, Math.max(state.due - now(), state.painted ? BREATH_MS : 0));
  }

  /** @param {Order} order */
  return (order) => {
    if (order.kind === "press") driver.press(order.action, order.down, now());
    if (order.kind === "touch") driver.touch(order.x, order.y, order.down, now());
    if (order.kind === "hide") {
      visit = 0;
      driver.hide();
    }
    if (order.kind === "show") {
      visit = order.visit;
      sendPicture([0, height]);
    }
    run();
  };
}

/** @type {ReturnType<typeof powerOn>} */
let handheld;
addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.kind === "start") handheld = powerOn(order);
  handheld.then((take) => take(order)).catch(stop);
});
addEventListener("error", (event) => stop(event.error));
