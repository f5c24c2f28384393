// The backup zip that `steinreich backup` writes and `steinreich restore` reads; docs/flashing.md has the format.
import { backup, version } from "../built.js";
import { Failure } from "../failure.js";

/** @import { Files } from "../bundle.js" */

const MOST_BYTES = 16 << 20;
const MOST_FILES = 4096;
const OWNED = /^(edition\.bin|panel\.txt|data(\/(?!\.\.?(\/|$))[^/\0]{1,255})+)$/;
const RESTORED = /^(edition\.bin|data\/(?!crash\.log$)[^/]+)$/; // the rest belongs to the board that it came from

async function zipLibrary() {
  const zip = await import("../vendor/zip.js");
  zip.configure({ useWebWorkers: false });
  return zip;
}

/** @param {Files} files */
export async function writeBackup(files) {
  const zip = await zipLibrary();
  const made = new Date().toISOString().replace(/\..*/, "+00:00");
  const manifest = { format: backup.format, steinreich: version, made, mac: "web", files: Object.keys(files).sort() };
  const archive = new zip.ZipWriter(new zip.BlobWriter("application/zip"));
  await archive.add(backup.manifest, new zip.TextReader(JSON.stringify(manifest, null, 2)));
  for (const path of manifest.files) await archive.add(path, new zip.Uint8ArrayReader(files[path]));
  return archive.close();
}

/**
 * The saves, settings and edition in a backup, all checked against their checksums.
 * @param {File} file
 */
export async function readBackup(file) {
  const zip = await zipLibrary();
  if (file.size > MOST_BYTES) throw new Failure("backup_too_large", file.name);
  try {
    const entries = await new zip.ZipReader(new zip.BlobReader(file), { checkSignature: true }).getEntries();
    const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    if (entries.length > MOST_FILES || size > MOST_BYTES) throw new Failure("backup_too_large", file.name);
    const byName = new Map(entries.map((entry) => [entry.filename.replaceAll("\\", "/"), entry]));
    // A browser may unpack a backup, and packing it again puts everything into one folder.
    const manifests = [...byName.keys()].filter((name) => name.split("/").at(-1) === backup.manifest);
    const root = manifests.sort((a, b) => a.length - b.length)[0]?.slice(0, -backup.manifest.length);

    /** @param {string} path */
    const read = async (path) => {
      const entry = byName.get(root + path);
      if (!entry || entry.directory) throw new Error(`it lacks ${path}`);
      return new Uint8Array(await entry.arrayBuffer());
    };

    const manifest = JSON.parse(new TextDecoder().decode(await read(backup.manifest)));
    if (manifest.format > backup.format) throw new Failure("backup_newer", file.name);
    if (manifest.format !== backup.format) throw new Error("it names no format");
    /** @type {Files} */
    const files = {};
    for (const path of new Set(manifest.files)) {
      if (!OWNED.test(path)) throw new Error(`${path} cannot be a file on a board`);
      if (RESTORED.test(path)) files[path] = await read(path);
    }
    if (!Object.keys(files).length) throw new Failure("backup_empty", file.name);
    return files;
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("backup_damaged", file.name);
  }
}

/** A save is two alternating files, which must never be mixed with another save's. @param {string} path */
const saveName = (path) => path.replace(/\.[01]$/, "");

/**
 * Both sets of files, with each save in `over` replacing the whole of its namesake.
 * @param {Files} under
 * @param {Files} over
 */
export function overlay(under, over) {
  const replaced = new Set(Object.keys(over).map(saveName));
  return { ...Object.fromEntries(Object.entries(under).filter(([path]) => !replaced.has(saveName(path)))), ...over };
}

/**
 * The first words of the names of the saves that differ afterwards, such as "settings" and "labyrinth".
 * @param {Files} before
 * @param {Files} after
 */
export function losses(before, after) {
  const lost = Object.keys(before).filter((path) => before[path].join() !== after[path]?.join());
  return [...new Set(lost.map((path) => path.replace("data/", "").split(/[-.]/)[0]))].sort();
}
