// What the loader and the REPL both do with the serial port.
import { Failure, cause } from "../failure.js";

export const ROM_BAUD = 115200;
const RESET_PULSE_MS = 100;

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {SerialPort} port @param {number} baudRate */
export async function open(port, baudRate) {
  try {
    await port.open({ baudRate, bufferSize: 1 << 16 });
  } catch (error) {
    throw new Failure("port_closed", cause(error));
  }
}

/**
 * Restart the chip into what its flash holds. With DTR off, RTS holds it in reset.
 * @param {SerialPort} port
 */
export async function reset(port) {
  for (const requestToSend of [true, false]) {
    await port.setSignals({ dataTerminalReady: false, requestToSend });
    await sleep(RESET_PULSE_MS);
  }
}
