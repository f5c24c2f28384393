import { say } from "./words.js";

/** Something that went wrong, with a message that tells the user what to do. */
export class Failure extends Error {
  /**
   * @param {string} name of the text
   * @param {...unknown} values
   */
  constructor(name, ...values) {
    super(say(name, ...values));
  }
}

/** @param {unknown} error */
export const cause = (error) => (error instanceof Error ? error.message : String(error)).trim().replace(/\.$/, "");
