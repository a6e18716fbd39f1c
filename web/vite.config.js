import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import {
  dynamicHeights,
  gate,
  namedLayouts,
  nothingTooNew,
  target,
  unloaded,
} from "./browsers/plugins.js";
import { icons } from "./icons/plugin.js";
import { siteNotices, sitePlugins } from "./site/plugin.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** The fonts' and libraries' licences must travel with the bundle, into the wheel too. */
const notices = (more) => ({
  name: "notices",
  generateBundle() {
    const names = [
      ...Object.keys(JSON.parse(read("package.json")).dependencies),
      "@preact/signals-core",
    ];
    const own = names.map((name) => [name, read(`node_modules/${name}/LICENSE`)]);
    const texts = [...own, ...more].map(([name, text]) => `${name}\n\n${text.trim()}\n`);
    const source = texts.join(`\n${"=".repeat(78)}\n\n`);
    this.emitFile({ type: "asset", fileName: "NOTICES.txt", source });
  },
});

/** The terminal says things in the same words: see terminal/catalogue.py. */
const english = {
  name: "english",
  generateBundle() {
    const parts = ["game", "rules", "later/reasons", "later/review", "later/rules"];
    const words = parts.map((part) => JSON.parse(read(`src/words/en/${part}.json`)));
    const source = JSON.stringify(Object.assign({}, ...words));
    this.emitFile({ type: "asset", fileName: "english.json", source });
  },
};

/** Left alone, the table would come as fifteen files, and plain HTTP fetches six at a time. */
const groups = [
  { name: "index", tags: ["$initial"] },
  { name: "table", test: /src.table.at-table/ },
];

export default defineConfig(({ mode }) => ({
  base: "./",
  plugins:
    mode === "site"
      ? [notices(siteNotices()), icons, gate(true), unloaded, sitePlugins]
      : [notices([]), english, icons, gate(false), unloaded, nothingTooNew],
  css: { postcss: { plugins: [dynamicHeights, namedLayouts] } },
  test: {
    include: ["tests/*.test.js"],
    environment: "happy-dom",
    setupFiles: "tests/setup.js",
    // Each file gets a fresh page, from a happy-dom that is loaded once. A single worker would
    // give all the files the same page.
    pool: "vmThreads",
    maxWorkers: 2,
  },
  build: {
    outDir: "../src/dudo/server/static",
    emptyOutDir: true,
    target: mode === "site" ? ["chrome112", "firefox115", "safari16.4"] : target,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
}));
