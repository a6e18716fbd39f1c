/** What the build of the site has beyond that of the server's client. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { VitePWA } from "vite-plugin-pwa";

const OUT = "../build/site";
const RUNTIME = "virtual:runtime-files";
// The workers are not bound by this. The page itself runs no WebAssembly.
const POLICY =
  "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'";

const binaries = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".bin"))
    .map((name) => [name, readFileSync(`${folder}/${name}`)]);

const runtime = {
  name: "runtime",
  config: () => ({
    build: { outDir: OUT, rolldownOptions: { checks: { bundlerTimings: false } } },
    // Pyodide imports these only under Node.
    worker: { format: "es", rolldownOptions: { external: [/^node:/] } },
    define: {
      LOCK_INFO: JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8")).info,
    },
  }),
  resolveId: (id) => (id === RUNTIME ? `\0${id}` : null),
  load(id) {
    if (id !== `\0${RUNTIME}`) return null;
    const files = ["../build/runtime", "../src/dudo/bots/data"].flatMap(binaries);
    const entries = files.map(([name, source]) => {
      const url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source })}`;
      return `"${name}": { url: ${url}, size: ${source.length} }`;
    });
    return `export default { ${entries.join(", ")} };`;
  },
};

const entry = {
  name: "site-entry",
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html
        .replace("src/main.ts", "src/pocket/main.ts")
        .replace("__CLIENT__", "site")
        .replace("<base", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n<base`),
  },
};

/** A link's preview needs the whole address of its picture, which only the publisher knows. */
const preview = {
  name: "site-preview",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace("__ROOT__", process.env.SITE_URL?.replace(/\/?$/, "/") ?? "./"),
  },
};

/** A copy is kept only if every file is the one that was built, so no two versions are mixed. */
function withChecksums(files) {
  const sum = (url) => createHash("sha256").update(readFileSync(`${OUT}/${url}`));
  return {
    manifest: files.map((file) => ({
      ...file,
      integrity: `sha256-${sum(file.url).digest("base64")}`,
    })),
  };
}

const offline = VitePWA({
  injectRegister: false,
  manifest: false,
  workbox: {
    globPatterns: ["index.html", "assets/*"],
    maximumFileSizeToCacheInBytes: 8 * 2 ** 20,
    manifestTransforms: [withChecksums],
    ignoreURLParametersMatching: [/./],
    runtimeCaching: [
      { urlPattern: /\.wasm$/, handler: "CacheOnly", options: { cacheName: "dudo-wasm" } },
    ],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export const sitePlugins = [runtime, entry, preview, offline];

/** The licences of all that only the site carries, each as a name and a text. */
export function siteNotices() {
  const read = (path) => readFileSync(path, "utf8");
  const wheels = readdirSync("../build/packages", { recursive: true })
    .filter((path) => /dist-info.*licen[sc]e[^/\\]*$/i.test(path) && !/licenses$/.test(path))
    .map((path) => [path.split(".dist-info")[0], read(`../build/packages/${path}`)]);
  return [
    ["Dudo", read("../LICENSE")],
    ...readdirSync("site/licences").map((name) => [name, read(`site/licences/${name}`)]),
    ...wheels,
    ...["comlink", "idb", "workbox-window"].map((name) => [
      name,
      read(`node_modules/${name}/LICENSE`),
    ]),
  ];
}
