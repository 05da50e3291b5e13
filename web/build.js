// Usage: node web/build.js ENGINE.wasm PAGE.html
// Folds the engine, the scripts and the styles into one file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

const MAX_BYTES = 500_000;

/** @param {string} path from this folder */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [here(entry)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox113", "safari16.4"],
    loader: { ".woff2": "dataurl" },
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

/** @param {string} text */
const digest = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [enginePath = "", pagePath = ""] = process.argv.slice(2);
const style = bundle("page/style/page.css");
const script = bundle("page/main.ts", { WORKER_SOURCE: JSON.stringify(bundle("page/worker.ts")) });
const engine = gzipSync(readFileSync(enginePath), { level: 9 }).toString("base64");

// The browser itself then refuses any request, and any script but ours.
const policy = [
  "default-src 'none'",
  `script-src ${digest(script)} 'wasm-unsafe-eval'`,
  `style-src ${digest(style)}`,
  "worker-src blob:",
  "img-src data:",
  "font-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const notices = Object.entries({
  nimsum: "../LICENSE",
  "Its C library, wasi-libc": "libc-notices.txt",
  "Its typeface, Figtree": "node_modules/@fontsource-variable/figtree/LICENSE",
})
  .map(([title, path]) => `\n== ${title} ==\n\n${readFileSync(here(path), "utf8")}`)
  .join("")
  .replace(/^-+$/gm, "");

/** @type {Record<string, string>} */
const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  style: `<style>${style}</style>`,
  engine: `<script id="engine" type="application/gzip">${engine}</script>`,
  script: `<script>${script}</script>`,
  notices: `<!--${notices}-->`,
};
const page = readFileSync(here("page/index.html"), "utf8").replace(
  /<!-- insert (\w+) -->/g,
  (comment, /** @type {string} */ name) => parts[name] ?? comment,
);

const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes; the most is ${MAX_BYTES}`);
writeFileSync(pagePath, page);
console.log(`${pagePath}: ${Math.ceil(bytes / 1000)} KB`);
