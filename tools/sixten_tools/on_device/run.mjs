// Usage: node run.mjs MICROPYTHON_MJS FOLDER PROGRAM
// Copies the folder to MicroPython's root, imports the program, and calls its more() until False.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [library, folder, program] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(library).href);
const python = await loadMicroPython({ heapsize: 8 << 20 });

/**
 * @param {string} source
 * @param {string} target
 */
function copy(source, target) {
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    const inside = `${target}/${entry.name}`;
    if (entry.isDirectory()) {
      python.FS.mkdirTree(inside);
      copy(join(source, entry.name), inside);
    } else {
      python.FS.writeFile(inside, readFileSync(join(source, entry.name)));
    }
  }
}

process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
copy(folder, "");
// Its frozen modules would hide built-in ones that a board has, such as binascii.
python.runPython(`import sys; sys.path.remove(".frozen"); sys.path.append("/lib")`);
python.runPython(`from ${program} import more`);
do {
  python.runPython("again = more(); import gc; gc.collect()");
} while (python.globals.get("again"));
