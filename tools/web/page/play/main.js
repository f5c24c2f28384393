// The page that plays. It joins the handheld to its saves, and to the page's own buttons.
import { ask, element } from "../dom.js";
import { Failure, cause } from "../failure.js";
import { browserLanguage, say, speak } from "../words.js";
import { losses, overlay, readBackup, writeBackup } from "./backup.js";
import { listenToButtons, releaseButtons } from "./buttons.js";
import { liftFinger, listenToFinger } from "./finger.js";
import { followVisibility, switchOff, switchOn } from "./handheld.js";
import { dismiss, tell } from "./messages.js";
import { keepOffline, onNewRelease } from "./offline.js";
import { allowSound } from "./sound.js";
import * as store from "./store.js";

/** @import { Files } from "../bundle.js" */

const OTHER_TAB_MS = 500; // a lock that takes longer than this is held by another tab

const more = element("more", HTMLDialogElement);
const chooser = element("backup-file", HTMLInputElement);
const reload = () => store.written().then(() => location.reload());

/** @type {Files} the handheld's saves, whether or not the browser could store them */
let files = {};
/** @type {"unread" | "working" | "failing"} */
let storage = "unread";
let askedToPersist = false;
let otherTabTimer = 0;

/** @param {unknown} error */
function storageFailed(error) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  const name = error instanceof store.Newer ? "storage_newer" : full ? "storage_full" : "storage_refused";
  tell("note", say(name), ["export", exportSaves]);
}

/** @param {Files} changed */
async function keep(changed) {
  files = changed;
  if (storage === "unread") return; // writing could destroy what could not be read
  try {
    await store.save(files);
    if (storage === "failing") dismiss("note");
    storage = "working";
  } catch (error) {
    if (error instanceof store.Overtaken) return standBack();
    if (storage === "working") storageFailed(error);
    storage = "failing";
  }
  // Some browsers ask the user about this, so it waits until there is more to lose than the settings.
  if (!askedToPersist && Object.keys(files).some((path) => !path.startsWith("data/settings."))) {
    askedToPersist = true;
    navigator.storage?.persist().catch(() => {});
  }
}

function start() {
  tell("cover", say("loading"));
  switchOn(files, {
    stored: keep,
    lit: () => dismiss("cover"),
    stopped: (why) => tell("cover", say("stopped", why), ["reload", reload]),
  });
}

async function play() {
  clearTimeout(otherTabTimer);
  try {
    files = await store.load();
    storage = "working";
  } catch (error) {
    storage = "unread";
    storageFailed(error);
  }
  element("saves").inert = false;
  start();
  keepOffline((accept) => storage === "working" && tell("note", say("new_release"), ["update", accept]));
}

/** @param {boolean} steal */
const claim = (steal) => store.claim(steal, { won: play, taken: standBack });

const tellOfOtherTab = () => tell("cover", say("other_tab"), ["play_here", () => claim(true)]);

/** Another tab plays. This one goes on when that closes, or when it is told to. */
function standBack() {
  switchOff();
  element("saves").inert = true;
  tellOfOtherTab();
  if (navigator.locks) claim(false);
}

async function exportSaves() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await writeBackup(files));
  link.download = `steinreich-${new Date().toLocaleString("sv").replace(/[-:]/g, "").replace(" ", "-")}.zip`;
  link.click();
}

/** @param {string} name of a game, or of one of the other things that are saved */
function saveTitle(name) {
  const isGame = !["settings", "players", "edition"].includes(name);
  return isGame ? name.replace(/./, (first) => first.toUpperCase()) : say(`saved_${name}`);
}

async function importSaves() {
  const [file] = chooser.files ?? [];
  if (!file) return;
  more.close();
  try {
    const brought = await readBackup(file);
    const lost = losses(files, overlay(files, brought)).map(saveTitle);
    if (lost.length && !(await ask(say("import_replaces", lost.join(", ")), "replace"))) return;
    if (element("saves").inert) return;
    switchOff();
    tell("note", say("imported", file.name));
    if (storage === "failing") storage = "working"; // so that another failure is told in place of that
    keep(overlay(files, brought));
    start();
  } catch (error) {
    tell("note", error instanceof Failure ? error.message : say("stopped", cause(error)));
  } finally {
    chooser.value = ""; // so that the same file can be chosen again
  }
}

function letGo() {
  releaseButtons();
  liftFinger();
}

speak(browserLanguage);
listenToButtons();
listenToFinger();
onNewRelease(reload);
for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, allowSound);
addEventListener("blur", letGo);
document.addEventListener("visibilitychange", () => {
  letGo();
  followVisibility();
});

// Holding is how one peeks, so a long press must open neither a menu nor a loupe.
element("console").oncontextmenu = (event) => event.preventDefault();
element("console").addEventListener("touchstart", (event) => {
  if (!element("cover").contains(/** @type {Node} */ (event.target))) event.preventDefault();
});

const noteDensity = () => document.documentElement.style.setProperty("--density", String(devicePixelRatio));
addEventListener("resize", noteDensity);
noteDensity();

element("open-more").onclick = () => {
  element("open-more").blur(); // or it would get the focus back, and with it the Enter key
  more.showModal();
};
more.addEventListener("click", (event) => event.target === more && more.close());
element("export").onclick = element("export-first").onclick = exportSaves;
element("import").onclick = () => chooser.click();
chooser.onchange = importSaves;
element("note-close").onclick = () => dismiss("note");

tell("cover", say("loading"));
otherTabTimer = setTimeout(tellOfOtherTab, OTHER_TAB_MS);
claim(false);
