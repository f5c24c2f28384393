// Decides what a board needs, asks before anything is lost, and does it.
//
// A board without our files gets MicroPython and a whole file system through the loader. One with them keeps its file
// system: MicroPython is renewed through the loader, and the program's files through the REPL. The saves stay where they
// are, so a pulled cable cannot lose them, and any computer can finish the work.
import { unbundle } from "../bundle.js";
import { ask } from "../dom.js";
import { Failure, cause } from "../failure.js";
import { say } from "../words.js";
import { MAIN, isProgram, list, update } from "./files.js";
import { BLOCK, Chip, MEGABYTE } from "./loader.js";
import { Repl } from "./repl.js";

/** @import { Job, Piece } from "./types.js" */

const BAUDS = [460800, 115200];
const NOTES = 0x9000; // from here to the program, whatever ran before has kept its settings
const PROGRAM = 0x10000;
const FILES = 0x200000;
const SUPERBLOCKS = 2 * BLOCK; // littlefs mounts only if one of its first two blocks is whole
const NAMED_FILES = 3;

/** The user said no. */
export class Declined extends Error {}

/** @param {string} question @param {string} yes */
async function needYes(question, yes) {
  if (!(await ask(question, yes))) throw new Declined();
}

/** @param {string} name */
const fetched = (name) =>
  unbundle(`boards/${name}.bin`).catch((error) => {
    throw new Failure("no_download", cause(error));
  });

/** @param {string} name @returns {Promise<Piece[]>} */
async function pieces(name) {
  return Object.entries(await fetched(name)).map(([label, data]) => {
    const [address, md5] = label.split(" ");
    return { address: Number(address), md5, data };
  });
}

class Installation {
  #mac = "";
  #bauds = [...BAUDS];

  /** @param {Job} job @param {Piece[]} micropython */
  constructor(job, micropython) {
    this.job = job;
    this.micropython = micropython;
  }

  /**
   * Do some work in the loader. If the line fails while the cable is in, do it again more slowly.
   * @template T
   * @param {(chip: Chip) => Promise<T>} work
   * @returns {Promise<T>}
   */
  async inLoader(work) {
    const { port, board, progress, found } = this.job;
    for (;;) {
      const chip = new Chip(port, this.#bauds[0]);
      try {
        progress("connecting");
        await chip.connect();
        found(say("found", chip.description, chip.megabytes, chip.mac));
        if ((this.#mac ||= chip.mac) !== chip.mac) throw new Failure("other_board");
        if (!board.megabytes.includes(chip.megabytes)) {
          throw new Failure("wrong_size", chip.megabytes, board.name, board.megabytes.join(" / "));
        }
        return await work(chip);
      } catch (error) {
        if (error instanceof Failure || port.connected === false || this.#bauds.length === 1) throw error;
        this.#bauds.shift();
      } finally {
        await chip.close();
      }
    }
  }

  /**
   * Do some work in the REPL. Undefined if MicroPython does not answer.
   * @template T
   * @param {(repl: Repl) => Promise<T>} work
   */
  async inRepl(work) {
    const repl = new Repl(this.job.port);
    try {
      this.job.progress("looking");
      if (!(await repl.connect())) return undefined;
      await repl.run(this.job.catalogue.inventory);
      return await work(repl);
    } finally {
      await repl.close();
    }
  }

  /** What the flash holds, as far as the loader can tell. @param {Chip} chip */
  async survey(chip) {
    const { catalogue, progress } = this.job;
    progress("looking");
    const start = await chip.read(FILES, SUPERBLOCKS);
    const named = [0, BLOCK].some((at) => new TextDecoder().decode(start.subarray(at + 8, at + 16)) === "littlefs");
    if (named) return (await chip.holdsAll(this.micropython)) ? "files" : "files and another program";
    // Our own bootloader, and no file system yet, is what a first install leaves when it is cut off.
    if (start.every((byte) => byte === 0xff) && (await chip.holds(this.micropython[0]))) return "nothing";
    for (let at = 0; at < chip.megabytes * MEGABYTE; at += MEGABYTE) {
      if (!(await chip.has(at, MEGABYTE, catalogue.erasedMegabyte))) return "another program";
    }
    return "nothing";
  }

  /** @param {Chip} chip */
  writeMicroPython = (chip) => chip.write(this.micropython, (share) => this.job.progress("writing_micropython", share));

  /** The superblocks go first and come back last, so a file system that mounts is whole. @param {Chip} chip */
  writeEverything = async (chip) => {
    const { board, panel, progress } = this.job;
    const volume = await pieces(`${board.id}-${panel || board.panels[0]}-${chip.megabytes}MB`);
    await chip.erase(FILES, SUPERBLOCKS);
    await chip.erase(NOTES, PROGRAM - NOTES);
    await this.writeMicroPython(chip);
    await chip.write(volume, (share) => progress("writing_games", share));
    progress("verifying");
    if (!(await chip.holdsAll([...this.micropython, ...volume]))) throw new Error("the flash lost what was written");
  };

  /**
   * Look at the files and get the user's word. True if they are Steinreich's, and false if they may all be erased.
   * @param {Repl} repl
   */
  consent = async (repl) => {
    const { catalogue, board } = this.job;
    const paths = [...(await list(repl)).keys()].sort();
    const main = paths.includes(MAIN) ? await repl.run(`print(repr(open('${MAIN}', 'rb').read(400)))`) : "";
    const module = /from steinreich\.boards import (\w+)/.exec(main)?.[1];
    const hasProgram = module || paths.some((path) => path.startsWith("steinreich/"));
    if (!hasProgram && !paths.some((path) => new RegExp(catalogue.saves).test(path))) {
      const some = paths.slice(0, NAMED_FILES).join(", ") + (paths.length > NAMED_FILES ? ", …" : "");
      const question = { "": "holds_no_files", "boot.py": "holds_bare" }[some] ?? "holds_files";
      await needYes(say(question, some), "erase");
      return false;
    }
    if (module && module !== board.module) {
      const earlier = catalogue.boards.find((each) => each.module === module)?.name ?? say("own_board");
      await needYes(say("other_kind", earlier, board.name), "change");
    } else if (!module && (main || (!hasProgram && paths.some((path) => isProgram(catalogue, path))))) {
      await needYes(say("other_main"), "replace");
    }
    return true;
  };

  /** Returns the name of the text that says what was done. */
  async run() {
    const { job } = this;
    const files = await fetched(job.board.id);
    if (job.panel) files["panel.txt"] = new TextEncoder().encode(job.panel);
    let holds = "";
    await this.inLoader(async (chip) => {
      holds ||= await this.survey(chip); // only once: a slower try would find what the first one wrote
      if (holds === "nothing") await this.writeEverything(chip);
    });
    if (holds === "nothing") return "installed";
    let renew = holds === "files and another program";
    let ours = false;
    if (holds === "another program") {
      await needYes(say("holds_program"), "erase");
    } else {
      let answer = await this.inRepl(this.consent);
      if (answer === undefined && renew) {
        await needYes(say("holds_silent_program"), "replace");
        await this.inLoader(this.writeMicroPython);
        renew = false;
        answer = await this.inRepl(this.consent);
      }
      if (answer === undefined) throw new Failure("no_repl");
      ours = answer;
    }
    if (!ours) {
      await this.inLoader(this.writeEverything);
      return "installed";
    }
    if (renew) await this.inLoader(this.writeMicroPython);
    if (!(await this.inRepl((repl) => update(job, repl, files).then(() => true)))) throw new Failure("no_repl");
    return "updated";
  }
}

/** @param {Job} job */
export async function install(job) {
  job.progress("downloading");
  return new Installation(job, await pieces("micropython")).run();
}
