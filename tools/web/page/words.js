// The page's own texts, which are in tools/web/texts/.
import { words } from "./built.js";

export const browserLanguage =
  navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => code in words) ?? "en";

/**
 * A text in the page's language, with its {0}, {1} and so on filled in.
 * @param {string} name
 * @param {...unknown} values
 */
export function say(name, ...values) {
  return words[document.documentElement.lang][name].replace(/\{(\d)\}/g, (_, place) => String(values[place]));
}

/**
 * Fill in every element that names a text.
 * @param {string} language
 */
export function speak(language) {
  document.documentElement.lang = language in words ? language : browserLanguage;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    for (const name of ["aria-label", "title"]) node.setAttribute(name, say(node.getAttribute("data-label") ?? ""));
  }
}
