// Brings the program on a running board up to date, file by file. The saves are never read, moved or written.

/** @import { Files } from "../bundle.js" */
/** @import { Repl } from "./repl.js" */
/** @import { Catalogue, Hashes, Job } from "./types.js" */

export const MAIN = "main.py";
const CHUNK = 3072;
const LISTED = /^\((['"])(.*)\1, (?:'([0-9a-f]{16})'|None)\)\r*$/; // a line of inventory.py's `hashes`

/** @param {Uint8Array<ArrayBuffer>} data */
async function digest(data) {
  const start = new Uint8Array(await crypto.subtle.digest("SHA-256", data), 0, 8);
  return [...start].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Catalogue} catalogue @param {string} path */
export const isProgram = (catalogue, path) =>
  path === MAIN || catalogue.programFolders.some((folder) => path.startsWith(folder));

/**
 * A path keeps the escapes that Python printed it with.
 * @param {Repl} repl
 * @returns {Promise<Hashes>}
 */
export async function list(repl, folder = "") {
  const lines = (await repl.run(`hashes('${folder}')`)).split("\n").filter((line) => line.startsWith("("));
  return new Map(
    lines.map((line) => {
      const [, , path, hash] = LISTED.exec(line) ?? [];
      if (!path) throw new Error("the list of files arrived garbled");
      return [path, hash ?? ""];
    }),
  );
}

/**
 * Send a file to the staging folder, check it there, and move it into place all at once.
 * @param {Repl} repl
 * @param {string} staging
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} data
 */
async function put(repl, staging, path, data) {
  const staged = `${staging}/page`;
  await repl.run(`make_folders('${staged}')\nfile = open('${staged}', 'wb')`);
  for (let at = 0; at < data.length; at += CHUNK) {
    await repl.run(`file.write(binascii.a2b_base64('${btoa(String.fromCharCode(...data.subarray(at, at + CHUNK)))}'))`);
  }
  await repl.run("file.close()");
  if ((await list(repl, staging)).get(staged) !== (await digest(data))) throw new Error(`${path} arrived garbled`);
  await repl.run(`move('${staged}', '${path}')`);
}

/**
 * main.py is put out of action first and comes back last, so a mix of two releases never runs on a save.
 * @param {Job} job
 * @param {Repl} repl
 * @param {Files} files
 */
export async function update({ catalogue, board, progress }, repl, files) {
  const { staging } = catalogue;
  await repl.run(`remove_folder('${staging}')`);
  const hashes = await list(repl);
  const stale = [...hashes.keys()].filter((path) => isProgram(catalogue, path) && !(path in files));
  const changed = await differing(files, hashes);
  if (!stale.length && !changed.length) return;

  progress("writing_games", 0);
  await put(repl, staging, MAIN, new TextEncoder().encode(board.mainWhileCutOff));
  for (const path of stale) await repl.run(`remove('${path.replaceAll("'", "\\x27")}')`);
  const paths = [...changed.filter((path) => path !== MAIN), MAIN];
  const total = paths.reduce((sum, path) => sum + files[path].length, 0);
  let done = 0;
  for (const path of paths) {
    await put(repl, staging, path, files[path]);
    progress("writing_games", (done += files[path].length) / total);
  }
  await repl.run(`remove_folder('${staging}')`);
  progress("verifying");
  if ((await differing(files, await list(repl))).length) throw new Error("the flash does not hold what was written");
}

/** @param {Files} files @param {Hashes} hashes */
async function differing(files, hashes) {
  const paths = [];
  for (const [path, data] of Object.entries(files)) if (hashes.get(path) !== (await digest(data))) paths.push(path);
  return paths;
}
