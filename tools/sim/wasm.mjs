// Hosts the simulator's device half on WebAssembly MicroPython.
// Arguments: the port's module, the descriptors of the two pipes, and a folder that becomes the root.
import fs from "node:fs";
import { pathToFileURL } from "node:url";

// The port looks a function up in its table for nearly every call, and Node is slow at that. The table never changes.
const lookUp = WebAssembly.Table.prototype.get;
const functions = [];
WebAssembly.Table.prototype.get = function (index) {
  return (functions[index] ??= lookUp.call(this, index));
};

const [port, orders, reports, root] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(port));
const python = await loadMicroPython({ heapsize: 1 << 20 });
const { FS } = python;

const link = FS.makedev(64, 0);
FS.registerDevice(link, {
  read(_stream, heap, offset, length) {
    const count = fs.readSync(Number(orders), heap, offset, length);
    if (length && !count) process.exit(0);
    return count;
  },
  write: (_stream, heap, offset, length) => fs.writeSync(Number(reports), heap, offset, length),
});
FS.mkdev("/dev/link", link);

for (const name of fs.readdirSync(root, { recursive: true }).sort()) {
  if (fs.statSync(`${root}/${name}`).isDirectory()) FS.mkdirTree(`/${name}`);
  else FS.writeFile(`/${name}`, fs.readFileSync(`${root}/${name}`));
}

python.runPython("import sim_wasm; sim_wasm.install()");
const { resume } = python.pyimport("sim_wasm");
const pipes = python.pyimport("sim_link");
for (;;) {
  try {
    resume();
  } catch (error) {
    if (error.type === "KeyboardInterrupt") continue;
    pipes.flush();
    console.error(error.message);
    process.exit(1);
  }
}
