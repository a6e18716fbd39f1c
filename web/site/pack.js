/** Writes the site's runtime to build/runtime, gzipped, since a plain file host may not compress.
 *
 * python.bin is a line of JSON that lists paths and sizes, and then those files in a row.
 */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

// Without the columns that tracebacks underline, bytecode is a fifth smaller.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
const { FS } = python;

function copyIn(from, to) {
  FS.mkdirTree(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [`${from}/${entry.name}`, `${to}/${entry.name}`];
    if (entry.isFile()) FS.writeFile(target, readFileSync(source));
    else if (entry.name !== "__pycache__") copyIn(source, target);
  }
}

const filesIn = (folder) =>
  FS.readdir(folder)
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => `${folder}/${name}`)
    .flatMap((path) => (FS.isDir(FS.stat(path).mode) ? filesIn(path) : [path]));

copyIn("../src/dudo", "/source/dudo");
copyIn("../build/packages", "/packages");
python.runPython(readFileSync("site/pack.py", "utf8"));

const files = filesIn("/out").map((path) => [path.slice("/out".length), FS.readFile(path)]);
const list = `${JSON.stringify(files.map(([path, bytes]) => [path, bytes.length]))}\n`;
const write = (name, bytes) =>
  writeFileSync(`../build/runtime/${name}`, gzipSync(bytes, { level: 9 }));
mkdirSync("../build/runtime", { recursive: true });
write("wasm.bin", readFileSync("node_modules/pyodide/pyodide.asm.wasm"));
write("script.bin", readFileSync("node_modules/pyodide/pyodide.asm.mjs"));
write("python.bin", Buffer.concat([Buffer.from(list), ...files.map(([, bytes]) => bytes)]));
