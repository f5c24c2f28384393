// The chip in download mode, through esptool-js.
import { Failure } from "../failure.js";
import { ESPLoader, Transport, UnexpectedChipIdError, UnexpectedChipMagicError } from "../vendor/esptool.js";
import { ROM_BAUD, open, reset, sleep } from "./port.js";

/** @import { FlashSizeValues } from "../vendor/esptool.js" */
/** @import { Piece } from "./types.js" */

export const MEGABYTE = 1 << 20;
export const BLOCK = 4096;

const SET_PARAMETERS = 0x0b; // esptool-js has no method for this command
const EFUSES = 0x3ff5a000;
const ENCRYPTION_COUNT = { word: 0, shift: 20, mask: 0x7f }; // on while an odd number of its bits are set
const SECURE_BOOT = { word: 6, shift: 4, mask: 3 };
const SILENCE_MS = 15_000;
const CLOSING_MS = 2000;

/** @param {number[]} numbers */
const words = (...numbers) => new Uint8Array(new Uint32Array(numbers).buffer);

export class Chip {
  description = "";
  mac = "";
  megabytes = 0;

  /** @param {SerialPort} port @param {number} baudrate */
  constructor(port, baudrate) {
    this.port = port;
    this.transport = new Transport(port);
    this.transport.trace = () => {};
    this.transport.connect = async (baud = ROM_BAUD) => {
      await open(port, baud); // so that a port that will not open is told apart from a chip that does not answer
      this.transport.baudrate = baud;
    };
    this.#noticeUnplugging();
    const terminal = { clean() {}, write() {}, writeLine() {} };
    this.esp = new ESPLoader({ transport: this.transport, baudrate, terminal });
    this.esp.WRITE_BLOCK_ATTEMPTS = 1; // a line that fails is tried again at a lower speed instead
    this.baudrate = baudrate;
  }

  /** Left to itself, esptool-js waits for up to 100 s for a board whose cable is out. */
  #noticeUnplugging() {
    const read = this.transport.read.bind(this.transport);
    /** @type {Promise<never>} */
    const unplugged = new Promise(
      (_, reject) => (this.port.ondisconnect = () => reject(new Error("the port is gone"))),
    );
    unplugged.catch(() => {});
    this.transport.read = (timeout) => Promise.race([read(Math.min(timeout, SILENCE_MS)), unplugged]);
  }

  /** Reset the chip into its loader, and refuse any that cannot run the games. */
  async connect() {
    const { esp } = this;
    try {
      await esp.connect();
    } catch (error) {
      if (error instanceof Failure) throw error;
      const unknown = error instanceof UnexpectedChipIdError || error instanceof UnexpectedChipMagicError;
      throw unknown ? new Failure("other_chip", "?") : new Failure("no_loader");
    }
    if (esp.chip.CHIP_NAME !== "ESP32") throw new Failure("other_chip", esp.chip.CHIP_NAME);
    if ((await this.#burnt(SECURE_BOOT)) || (await this.#burnt(ENCRYPTION_COUNT)) % 2) throw new Failure("locked");
    this.description = await esp.chip.getChipDescription(esp);
    this.mac = await esp.chip.readMac(esp);
    await esp.runStub();
    if (this.baudrate !== this.transport.baudrate) await esp.changeBaud();
    const size = await esp.detectFlashSize();
    if (!size) throw new Failure("no_flash");
    const bytes = esp.flashSizeBytes(/** @type {FlashSizeValues} */ (size));
    this.megabytes = bytes / MEGABYTE;
    await esp.checkCommand("set the flash's size", SET_PARAMETERS, words(0, bytes, 1 << 16, BLOCK, 256, 0xffff));
  }

  /** How many of a field's fuses are burnt. @param {typeof SECURE_BOOT} field */
  async #burnt({ word, shift, mask }) {
    const bits = ((await this.esp.readReg(EFUSES + 4 * word)) >> shift) & mask;
    return bits.toString(2).replaceAll("0", "").length;
  }

  /** Let the board run what it holds, and give the port back, even if the cable is out. */
  async close() {
    await reset(this.port).catch(() => {});
    await Promise.race([this.transport.disconnect().catch(() => {}), sleep(CLOSING_MS)]);
  }

  /** @param {number} address @param {number} size */
  async read(address, size) {
    const data = await this.esp.readFlash(address, size);
    const digest = await this.transport.read(this.esp.DEFAULT_TIMEOUT); // which esptool-js leaves on the line
    if (data.length !== size || digest.length !== 16) throw new Error("the flash's contents arrived garbled");
    return data;
  }

  /** @param {number} address @param {number} size @param {string} md5 */
  async has(address, size, md5) {
    return (await this.esp.flashMd5sum(address, size)) === md5;
  }

  /** @param {Piece} piece */
  holds({ address, data, md5 }) {
    return this.has(address, data.length, md5);
  }

  /** @param {Piece[]} pieces */
  async holdsAll(pieces) {
    for (const piece of pieces) if (!(await this.holds(piece))) return false;
    return true;
  }

  /** @param {number} address @param {number} size */
  async erase(address, size) {
    await this.esp.checkCommand("erase", this.esp.ESP_ERASE_REGION, words(address, size));
  }

  /**
   * Write the pieces that differ, in order, and verify each before the next.
   * @param {Piece[]} pieces
   * @param {(share: number) => void} progress
   */
  async write(pieces, progress) {
    const total = pieces.reduce((sum, piece) => sum + piece.data.length, 0);
    let done = 0;
    for (const piece of pieces) {
      progress(done / total);
      done += piece.data.length;
      if (await this.holds(piece)) continue;
      const unchanged = /** @type {const} */ ({ flashMode: "keep", flashFreq: "keep", flashSize: "keep" });
      await this.esp.writeFlash({ fileArray: [piece], eraseAll: false, compress: true, ...unchanged });
      if (!(await this.holds(piece))) throw new Error("the flash does not hold what was written");
    }
  }
}
