// The page's side of the handheld: it starts the worker, and shows what that reports.
import { element } from "../dom.js";
import { browserLanguage, speak } from "../words.js";
import { playTones } from "./sound.js";

/** @import { Files } from "../bundle.js" */
/** @import { Order, Report, State } from "./types.js" */

const DIMMEST = 0.4; // the handheld's lowest brightness would be black on a phone

export const canvas = element("screen", HTMLCanvasElement);
const context = canvas.getContext("2d");

/** @type {Worker | undefined} */
let worker;
let visit = 0;

/** @param {Order} order */
export function send(order) {
  worker?.postMessage(order);
}

/** A picture from before this moment may hold a secret, so none of them is shown any more. */
function blank() {
  visit += 1;
  context?.clearRect(0, 0, canvas.width, canvas.height);
}

/** Wipe the screen when the page is hidden, and have it drawn again, without its secrets, when it is back. */
export function followVisibility() {
  blank();
  send(document.hidden ? { kind: "hide" } : { kind: "show", visit });
}

/** @param {State} state */
function show(state) {
  playTones(state.tones);
  canvas.dataset.screen = state.screen;
  canvas.ariaBusy = String(state.busy);
  canvas.style.opacity = String(DIMMEST + (1 - DIMMEST) * state.light);
  element("mute").ariaPressed = String(state.muted);
  if (state.language !== document.documentElement.lang) speak(state.language);
}

export function switchOff() {
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
  blank();
}

/**
 * @param {Files} files the saves and settings
 * @param {{ stored(files: Files): void, lit(): void, stopped(cause: string): void }} listener
 */
export function switchOn(files, listener) {
  switchOff();
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => listener.stopped(event.message ?? "worker.js");
  worker.onmessage = (/** @type {MessageEvent<Report>} */ { data: report }) => {
    if (report.kind === "picture" && report.visit === visit) context?.putImageData(report.picture, 0, report.top);
    if (report.kind === "files") listener.stored(report.files);
    if (report.kind === "state") show(report.state);
    if (report.kind === "state" && report.state.light) listener.lit();
    if (report.kind === "stopped") {
      switchOff();
      listener.stopped(report.cause);
    }
  };
  const forFingers = matchMedia("(pointer: coarse)").matches;
  send({ kind: "start", files, language: browserLanguage, forFingers, width: canvas.width, height: canvas.height });
  followVisibility();
}
