// Fetches the files that bundles.py has packed into one download.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files by path, without a leading slash */

/** @param {string} path from the release's folder */
export async function download(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

/** @param {string} path from the release's folder */
export async function unbundle(path) {
  const stream = (await download(path)).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {Files} */
  const files = {};
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    files[name] = bytes.slice(at, at + size);
    at += size;
  }
  return files;
}
