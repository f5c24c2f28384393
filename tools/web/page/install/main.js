// The page that installs: the boards to choose from, the button, and how the work is going.
import { download } from "../bundle.js";
import { element } from "../dom.js";
import { Failure, cause } from "../failure.js";
import { browserLanguage, say, speak } from "../words.js";
import { Declined, install } from "./install.js";

/** @import { Board, Catalogue } from "./types.js" */

const connect = element("connect", HTMLButtonElement);
const panel = element("panel", HTMLSelectElement);
const bar = element("progress", HTMLProgressElement);
const hasSerial = "serial" in navigator;

/** @param {string} text @param {"" | "done" | "failed" | "declined"} outcome none while the work goes on */
function tell(text, outcome) {
  element("status").textContent = text;
  element("work").dataset.outcome = outcome;
  element("work").hidden = false;
  if (outcome) element("work").scrollIntoView({ block: "nearest" });
}

/** @param {string} stage @param {number} [share] */
function progress(stage, share) {
  tell(say(stage), "");
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
}

/** @param {boolean} working */
function lock(working) {
  connect.disabled = element("choice", HTMLFieldSetElement).disabled = working;
  window.onbeforeunload = working ? (event) => event.preventDefault() : null;
}

/** @param {Catalogue} catalogue @param {Board} board */
async function run(catalogue, board) {
  const found = (text = "") => void (element("found").textContent = text);
  lock(true);
  found();
  try {
    const port = await navigator.serial.requestPort().catch(() => {
      throw new Failure("no_port");
    });
    progress("connecting");
    element("work").scrollIntoView({ block: "nearest" });
    tell(say(await install({ port, catalogue, board, panel: panel.value, progress, found })), "done");
  } catch (error) {
    if (error instanceof Declined) tell(say("declined"), "declined");
    else tell(error instanceof Failure ? error.message : say("cut_off", cause(error)), "failed");
  } finally {
    lock(false);
  }
}

/** @param {Catalogue} catalogue @param {Board} board */
function choose(catalogue, board) {
  const controllers = board.panels.map((name) => new Option(name.toUpperCase(), name));
  panel.replaceChildren(new Option(say("panel_as_before", controllers[0].text), ""), ...controllers);
  element("panels").hidden = controllers.length < 2;
  const showCommand = () => {
    element("command-board").textContent = board.id + (panel.value && ` --panel ${panel.value}`);
  };
  panel.onchange = showCommand;
  showCommand();
  connect.disabled = false;
  connect.onclick = () => run(catalogue, board);
}

/** @param {Catalogue} catalogue @param {Board} board */
function card(catalogue, board) {
  const made = document.importNode(element("board", HTMLTemplateElement).content, true);
  const [input, picture, name, details] = made.children[0].children;
  const controls = board.touch ? say("touch") : say("buttons", board.buttons);
  input.setAttribute("value", board.id);
  input.addEventListener("change", () => choose(catalogue, board));
  picture.setAttribute("src", new URL(`../boards/${board.id}.svg`, import.meta.url).href);
  name.textContent = board.name;
  details.textContent = `${board.screen} · ${controls}\n${board.megabytes.join(" / ")} MB`;
  return made;
}

speak(browserLanguage);
element("by-serial").hidden = !hasSerial;
element("command-heading").classList.toggle("step", !hasSerial);
element("command-heading").textContent = say(hasSerial ? "or_command" : "run_command");
element("command-reason").textContent = `${hasSerial ? "" : say("no_serial")} ${say("about_command")}`;
try {
  /** @type {Catalogue} */
  const catalogue = await (await download("boards/catalogue.json")).json();
  element("boards").append(...catalogue.boards.map((board) => card(catalogue, board)));
} catch (error) {
  tell(say("no_download", cause(error)), "failed");
}
