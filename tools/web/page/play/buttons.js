// The handheld's buttons, which the keyboard, gamepads and the buttons on the page all press.
import { send } from "./handheld.js";

/** @type {Record<string, string[]>} */
const KEYS = {
  up: ["arrowup"],
  down: ["arrowdown"],
  left: ["arrowleft"],
  right: ["arrowright"],
  ok: ["enter", " ", "a", "x"],
  back: ["escape", "backspace", "b", "z"],
  menu: ["m"],
  mute: ["v"],
};
const PAD_BUTTONS = { ok: 0, back: 1, mute: 8, menu: 9, up: 12, down: 13, left: 14, right: 15 }; // the standard layout
const PAD_AXES = [
  ["left", "right"],
  ["up", "down"],
];
const TILTED = 0.6;

/** @type {Map<string, string>} which action each key, finger or gamepad button is holding down */
const held = new Map();
const onPage = [...document.querySelectorAll("button")].filter((button) => button.dataset.action);
const inDialog = () => document.querySelector("dialog[open]") !== null;

/**
 * A button is down for as long as anything holds it.
 * @param {string} holder
 * @param {string} [action] none lets go
 */
function hold(holder, action) {
  const before = new Set(held.values());
  if (action) held.set(holder, action);
  else held.delete(holder);
  const after = new Set(held.values());
  for (const each of Object.keys(KEYS)) {
    if (before.has(each) === after.has(each)) continue;
    send({ kind: "press", action: each, down: after.has(each) });
  }
}

export function releaseButtons() {
  for (const holder of held.keys()) hold(holder);
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const action = Object.keys(KEYS).find((each) => KEYS[each].includes(event.key.toLowerCase()));
  const clicks = ["Enter", " "].includes(event.key) && document.activeElement !== document.body;
  if (!action || clicks || inDialog() || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) hold(event.code, action);
}

let padFrame = 0;
function pollPads() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const heard = inDialog() ? [] : pads;
  for (const [action, number] of Object.entries(PAD_BUTTONS)) {
    hold(`pad ${action}`, heard.some((pad) => pad.buttons[number]?.pressed) ? action : undefined);
  }
  PAD_AXES.forEach(([less, more], axis) => {
    const tilt = heard.map((pad) => pad.axes[axis]).find((value) => Math.abs(value) > TILTED);
    hold(`stick ${axis}`, tilt ? (tilt < 0 ? less : more) : undefined);
  });
  cancelAnimationFrame(padFrame);
  if (pads.length) padFrame = requestAnimationFrame(pollPads);
}

export function listenToButtons() {
  window.addEventListener("keydown", keyDown);
  window.addEventListener("keyup", (event) => hold(event.code));
  window.addEventListener("gamepadconnected", pollPads);
  for (const button of onPage) {
    button.onpointerdown = (event) => {
      event.preventDefault(); // it must not take the focus, or Enter would click it
      if (event.button) return;
      button.setPointerCapture(event.pointerId);
      button.classList.add("down");
      hold(`pointer ${event.pointerId}`, button.dataset.action);
    };
    button.onlostpointercapture = (event) => {
      button.classList.remove("down");
      hold(`pointer ${event.pointerId}`);
    };
    button.onclick = (event) => {
      if (event.detail || /** @type {PointerEvent} */ (event).pointerType) return;
      hold("click", button.dataset.action); // from the keyboard or a screen reader
      hold("click");
    };
  }
}
