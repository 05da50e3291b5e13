// Chromium, the page and the native engine, for the tests and the benchmark.
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ replies: string[], seconds: number }} Run */

export const PAGE_URL = pathToFileURL("build/nimsum.html").href;

/** CHROMIUM names the browser, if it is not `chromium` on the PATH. */
export function launch() {
  const found = () =>
    execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  const executablePath = process.env.CHROMIUM ?? found().toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** @param {string} name */
export const program = (name) => resolve(process.env.NIMSUM_BUILD ?? "build", name);

/**
 * Puts requests to a new native engine.
 * @param {string[]} requests
 * @returns {Run}
 */
export function runNative(requests, name = "web_native") {
  const input = requests.join("\n") + "\n";
  const run = spawnSync(program(name), { input, encoding: "utf8", maxBuffer: 1 << 30 });
  if (run.status !== 0) throw run.error ?? new Error(`${name} failed: ${run.stderr}`);
  return { replies: run.stdout.trimEnd().split("\n"), seconds: Number(run.stderr) };
}

/**
 * Returns a function that puts requests to a new instance of the engine that is in the page.
 * @param {Page} page
 * @returns {Promise<(requests: string[]) => Promise<Run>>}
 */
export async function wasmRunner(page) {
  const { outputFiles } = buildSync({
    entryPoints: ["web/page/engine.ts"],
    bundle: true,
    write: false,
    globalName: "loader",
  });
  /** @type {import("playwright-core").JSHandle<typeof import("../page/engine")>} */
  const loader = await page.evaluateHandle(`(() => { ${outputFiles[0]?.text}; return loader; })()`);
  const module = await loader.evaluateHandle(({ compileEngine }) => compileEngine());
  return async (requests) => {
    const { text, seconds } = await page.evaluate(
      async ({ loader, module, text }) => {
        const engine = await loader.Engine.start(module);
        const requests = text.split("\n");
        const start = performance.now();
        const replies = requests.map((request) => engine.call(request));
        const seconds = (performance.now() - start) / 1000;
        return { text: replies.join("\n"), seconds };
      },
      { loader, module, text: requests.join("\n") },
    );
    return { replies: text.split("\n"), seconds };
  };
}
