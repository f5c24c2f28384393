// The touch panel: a finger or the mouse on the screen itself. Like the real one, it knows one finger at a time.
import { canvas, send } from "./handheld.js";

/** @type {{ id: number, x: number, y: number } | undefined} */
let finger;

/** @param {PointerEvent} event */
function move(event) {
  const box = canvas.getBoundingClientRect();
  /** @param {number} share @param {number} size */
  const pixel = (share, size) => Math.max(0, Math.min(size - 1, Math.floor(share * size)));
  const x = pixel((event.clientX - box.left) / box.width, canvas.width);
  const y = pixel((event.clientY - box.top) / box.height, canvas.height);
  if (x !== finger?.x || y !== finger.y) send({ kind: "touch", x, y, down: true });
  finger = { id: event.pointerId, x, y };
}

export function liftFinger() {
  if (finger) send({ kind: "touch", x: finger.x, y: finger.y, down: false });
  finger = undefined;
}

export function listenToFinger() {
  canvas.onpointerdown = (event) => {
    if (finger || event.button) return;
    canvas.setPointerCapture(event.pointerId);
    move(event);
  };
  canvas.onpointermove = (event) => event.pointerId === finger?.id && move(event);
  canvas.onlostpointercapture = (event) => event.pointerId === finger?.id && liftFinger();
}
