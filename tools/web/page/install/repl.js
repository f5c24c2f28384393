// A board that runs MicroPython, through its raw REPL.
import { Failure } from "../failure.js";
import { ROM_BAUD, open, reset, sleep } from "./port.js";

const RAW = "\x01";
const INTERRUPT = "\x03";
const END = "\x04";
const PASTE = "\x05A\x01";
const PROMPT = "raw REPL; CTRL-B to exit\r\n>";
const KNOCKS_MS = [1000, 2000, 4000]; // a board that has just been reset misses the first
const BOOT_MS = 5000;
const SILENCE_MS = 30_000; // for this long without a byte, the board is gone

class Silence extends Error {}

export class Repl {
  #heard = ""; // a character for each byte
  #lost = false;
  #wake = () => {};
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #reader;
  /** @type {Promise<void> | undefined} */
  #listening;

  /** @param {SerialPort} port */
  constructor(port) {
    this.port = port;
  }

  /** Restart the board and stop its program. False if nothing answers as MicroPython. */
  async connect() {
    await open(this.port, ROM_BAUD);
    this.#listening = this.#listen();
    await reset(this.port);
    if (!(await this.#knock())) return false;
    // A soft reset in the raw REPL runs no main.py. It frees the heap, and the flash that Ctrl-C may have locked.
    await this.#write(END);
    // A boot.py may never end, nor does MicroPython's complaint about a damaged file system.
    return (await this.#hears("soft reboot", BOOT_MS)) && ((await this.#hears(PROMPT, BOOT_MS)) || this.#knock());
  }

  /** Stop whatever runs, and ask for the raw REPL. */
  async #knock() {
    for (const patience of KNOCKS_MS) {
      await this.#write(`\r${INTERRUPT}${INTERRUPT}`);
      await sleep(100);
      this.#heard = "";
      await this.#write(`\r${RAW}`);
      if (await this.#hears(PROMPT, patience)) return true;
    }
    return false;
  }

  /** @param {string} words @param {number} ms */
  async #hears(words, ms) {
    try {
      await this.#until(words, Date.now() + ms);
      return true;
    } catch (error) {
      if (error instanceof Silence) return false;
      throw error;
    }
  }

  /** Let the board run what it holds, and give the port back, even if the cable is out. */
  async close() {
    await reset(this.port).catch(() => {});
    await this.#reader?.cancel().catch(() => {});
    await this.#listening;
    await this.port.close().catch(() => {});
  }

  /**
   * Run Python and return what it prints. It is pasted in windows that the board grants, so that no byte is dropped.
   * @param {string} code
   */
  async run(code) {
    await this.#write(PASTE);
    if ((await this.#take(2)) !== "R\x01") throw new Failure("no_repl");
    const [low, high] = [...(await this.#take(2))].map((byte) => byte.charCodeAt(0));
    const window = low | (high << 8);
    const bytes = new TextEncoder().encode(code);
    for (let sent = 0; sent < bytes.length; sent += window) {
      if (sent && (await this.#take(1)) !== "\x01") throw new Error("the board broke off");
      await this.#write(bytes.subarray(sent, sent + window));
    }
    await this.#write(END);
    await this.#until(END);
    const output = await this.#until(END);
    const fault = (await this.#until(`${END}>`)).trim().split("\n").at(-1) ?? "";
    if (/OSError: (.*ENOSPC|28\b)/.test(fault)) throw new Failure("flash_full");
    if (fault) throw new Failure("board_fault", fault);
    return output;
  }

  async #listen() {
    while (this.port.readable) {
      const reader = (this.#reader = this.port.readable.getReader());
      try {
        for (let chunk; !(chunk = await reader.read()).done; this.#wake()) {
          for (const byte of chunk.value) this.#heard += String.fromCharCode(byte);
        }
        break;
      } catch {
        // After noise, as a reset makes it, the port has a new stream. After a pulled cable it has none.
      } finally {
        reader.releaseLock();
      }
    }
    this.#lost = true;
    this.#wake();
  }

  /** @param {string | Uint8Array} data */
  async #write(data) {
    const writer = this.port.writable?.getWriter();
    if (!writer) throw new Error("the port is gone");
    await writer
      .write(typeof data === "string" ? new TextEncoder().encode(data) : data)
      .finally(() => writer.releaseLock());
  }

  /** Wait for more bytes. @param {number} deadline */
  async #more(deadline = Date.now() + SILENCE_MS) {
    if (this.#lost) throw new Error("the port is gone");
    await new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Silence("the board fell silent")), deadline - Date.now());
      this.#wake = () => resolve(clearTimeout(timer));
    });
  }

  /** @param {number} count */
  async #take(count) {
    while (this.#heard.length < count) await this.#more();
    const taken = this.#heard.slice(0, count);
    this.#heard = this.#heard.slice(count);
    return taken;
  }

  /** What comes before `ending`. @param {string} ending @param {number} [deadline] */
  async #until(ending, deadline) {
    while (!this.#heard.includes(ending)) await this.#more(deadline);
    return (await this.#take(this.#heard.indexOf(ending) + ending.length)).slice(0, -ending.length);
  }
}
