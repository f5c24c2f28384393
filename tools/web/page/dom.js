// What both pages do with their elements.
import { say } from "./words.js";

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (found);
}

/**
 * Ask before something is lost. Closing the dialog in any other way than by `yes` is a no.
 * @param {string} question
 * @param {string} yes the name of that button's text
 * @returns {Promise<boolean>}
 */
export function ask(question, yes) {
  const dialog = element("question", HTMLDialogElement);
  element("asked").textContent = question;
  element("yes").textContent = say(yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
