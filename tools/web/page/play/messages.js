// What the page tells the player: on a cover in place of the screen, or in a note that leaves the game playable.
import { element } from "../dom.js";
import { say } from "../words.js";

/**
 * @param {"cover" | "note"} where
 * @param {string} text
 * @param {[string, () => void]} [action] the name of a button's text, and what it does
 */
export function tell(where, text, action) {
  const button = element(`${where}-action`);
  element(`${where}-text`).textContent = text;
  button.hidden = !action;
  if (action) {
    button.textContent = say(action[0]);
    button.onclick = () => {
      button.blur();
      action[1]();
    };
  }
  element(where).hidden = false;
}

/** @param {"cover" | "note"} where */
export function dismiss(where) {
  element(where).hidden = true;
}
