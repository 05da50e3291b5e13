// Chromium, the page and the native engine, for the tests and the benchmark.
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { buildSync } from "esbuild";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{ replies: string[], seconds: number }} Run */

export const PAGE_URL = pathToFileURL("build/nimsum.html").href;

// Every window would load the address bar's two pop-ups, which cost more than the page does. The
// list replaces playwright-core's, so it goes on with the features that that turns off.
const UNWANTED = `WebUIOmniboxPopup WebUIOmniboxAimPopup
  AcceptCHFrame AutoDeElevate AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose
  DialMediaRouteProvider GlobalMediaControls HttpsUpgrades LensOverlay MediaRouter PaintHolding
  RenderDocument ThirdPartyStoragePartitioning Translate`.split(/\s+/);

/** CHROMIUM names the browser, if it is not `chromium` on the PATH. */
export function launch() {
  const found = () =>
    execFileSync("sh", ["-c", "command -v chromium || command -v chromium-browser"]);
  const executablePath = process.env.CHROMIUM ?? found().toString().trim();
  const args = ["--disable-gpu", "--disable-quic", `--disable-features=${UNWANTED.join()}`];
  return chromium.launch({ executablePath, args });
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
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async (requests) => {
    const batch = await page.evaluateHandle((text) => text.split("\n"), requests.join("\n"));
    const engine = await loader.evaluateHandle(
      ({ Engine }, module) => Engine.start(module),
      module,
    );
    const start = await cpuSeconds(tools);
    const replies = await engine.evaluateHandle((e, all) => all.map((one) => e.call(one)), batch);
    const seconds = (await cpuSeconds(tools)) - start;
    return { replies: (await replies.evaluate((all) => all.join("\n"))).split("\n"), seconds };
  };
}

/**
 * Those of the page's own thread, so far.
 * @param {import("playwright-core").CDPSession} tools
 */
async function cpuSeconds(tools) {
  const { metrics } = await tools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
}
