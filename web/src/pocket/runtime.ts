/** Starts Python in a worker, from the files that web/site/pack.js made. */

import type { PyodideAPI } from "pyodide";
import { loadPyodide } from "pyodide";

interface File {
  url: string;
  size: number;
}

/** The runtime's three parts, and the strategy files by name. */
export type Files = Record<"wasm.bin" | "script.bin" | "python.bin", File> & Record<string, File>;

type Arrived = (bytes: number) => void;

const EMPTY_ZIP = "data:;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const WASM = "application/wasm";
const WASM_CACHE = "dudo-wasm"; // web/site/plugin.js has the service worker answer from it

async function bodyOf(url = ""): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const { ok, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} could not be fetched.`);
  return body;
}

/** A download that was cut short fails its checksum here. */
async function unpacked({ url }: File, arrived: Arrived): Promise<ArrayBuffer> {
  const counter = new TransformStream({
    transform(chunk, next) {
      arrived(chunk.length);
      next.enqueue(chunk);
    },
  });
  const stream = (await bodyOf(url)).pipeThrough(counter);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** A browser keeps the machine code that it makes only for WebAssembly that has an address. So the
 * unpacked file is put where the service worker serves it, which saves a third of later starts. */
async function webAssembly(file: File, arrived: Arrived): Promise<Response> {
  const address = `${file.url}.wasm`;
  const cache = await self.caches?.open(WASM_CACHE).catch(() => null);
  const kept = (await cache?.keys()) ?? [];
  const served = kept.some(({ url }) => url === address) && (await fetch(address).catch(() => {}));
  if (served && served.headers.get("Content-Type") === WASM) {
    arrived(file.size);
    return served;
  }
  const bytes = await unpacked(file, arrived);
  const response = () => new Response(bytes, { headers: { "Content-Type": WASM } });
  for (const old of kept) await cache?.delete(old);
  cache?.put(address, response()).catch(() => {}); // Storage may be full.
  return response();
}

async function script(file: File, arrived: Arrived) {
  const blob = new Blob([await unpacked(file, arrived)], { type: "text/javascript" });
  return (await import(/* @vite-ignore */ URL.createObjectURL(blob))).default;
}

function install(archive: ArrayBuffer, FS: PyodideAPI["FS"]): void {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf(10) + 1;
  const list: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [path, size] of list) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

export async function startPython(files: Files, progress: (share: number) => void) {
  const total = files["wasm.bin"].size + files["script.bin"].size + files["python.bin"].size;
  let loaded = 0;
  const arrived = (bytes: number) => {
    loaded += bytes;
    progress(loaded / total);
  };
  const [wasm, createPyodideModule, library] = await Promise.all([
    webAssembly(files["wasm.bin"], arrived),
    script(files["script.bin"], arrived),
    unpacked(files["python.bin"], arrived),
  ]);

  // Pyodide takes its WebAssembly from nowhere but `fetch`.
  const realFetch = fetch;
  self.fetch = async (url) => (String(url).endsWith(".wasm") ? wasm : realFetch(url));
  try {
    return await loadPyodide({
      indexURL: "/",
      env: { PYTHONPATH: "/python" },
      stdLibURL: EMPTY_ZIP,
      lockFileContents: JSON.stringify({ info: LOCK_INFO, packages: {} }),
      createPyodideModule,
      fsInit: async (FS) => install(library, FS),
    });
  } finally {
    self.fetch = realFetch;
  }
}

/** False if there is no such strategy file, or it could not be fetched. */
export async function bringData(python: PyodideAPI, files: Files, name: string): Promise<boolean> {
  try {
    const bytes = await new Response(await bodyOf(files[name]?.url)).arrayBuffer();
    if (bytes.byteLength !== files[name]?.size) return false;
    const folder = python.runPython("from dudo.bots.data_files import FOLDER; str(FOLDER)");
    python.FS.writeFile(`${folder}/${name}`, new Uint8Array(bytes), { canOwn: true });
    return true;
  } catch {
    return false;
  }
}
