// Times the first playable frame, and the engine in Chromium beside the same engine built natively.
import { statSync } from "node:fs";

import { launch, PAGE_URL, runNative, wasmRunner } from "./tests/browser.js";
import { catalog, dice, playGames } from "./tests/workload.js";

const RUNS = 2;
const GOAL = 2;

const roll = dice(1);
const { games } = catalog();

/** @param {number} count @param {(index: number) => string} make */
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @param {number} count @param {number} most */
const piles = (count, most) => many(count, () => String(roll(most))).join();

/** @type {Record<string, () => string[]>} */
const WORK = {
  "play: 200 whole games, with reviews": () =>
    playGames(
      many(200, (i) => `game=${games[i % games.length]?.name}&first=perfect&second=easy&seed=${i}`),
    ).flatMap(({ requests }) => requests),
  "solve: 5,000 positions of 200 piles": () => many(5000, () => `hint\tpiles=${piles(200, 1e9)}`),
  "solve: distances by search": () =>
    many(12, (i) => `hint\ttake=1,3,${4 + i}&piles=${piles(6, 16)}`),
  "solve: Officers, a pile of 200,000": () => ["hint\tgame=officers&piles=200000"],
  "solve: Grundy, a pile of 200,000": () => ["hint\tgame=grundy&piles=200000"],
  "solve: Treblecross, a pile of 50,000": () => ["hint\tgame=treblecross&piles=50000"],
  "solve: squares, a pile of 300,000": () => ["hint\ttake=squares&last=wins&piles=300000"],
  "solve: misère Kayles, 20,000 positions": () =>
    many(20000, () => `hint\tgame=kayles&last=loses&piles=${piles(3, 1000)}`),
  "mcts: Nim, 40,000 playouts": () => [
    "choose\tgame=nim&piles=20,30,40,50&first=mcts:playouts=40000",
  ],
  "mcts: Kayles, 20,000 playouts": () => [
    "choose\tgame=kayles&piles=20,30&first=mcts:playouts=20000",
  ],
  "mcts: 40 moves, default playouts": () =>
    many(40, () => `choose\tpiles=${piles(4, 20)}&first=mcts`),
};

/** @param {string} work @param {...string} figures */
const report = (work, ...figures) =>
  console.log(`  ${work.padEnd(40)}${figures.map((figure) => figure.padStart(12)).join("")}`);

const browser = await launch();

/** A page in a process of its own, which has compiled nothing yet. */
async function load(slowdown = 1) {
  const page = await browser.newPage();
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(PAGE_URL);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName("playable")[0]?.startTime,
  );
  return { page, playable: Number(await mark.jsonValue()) };
}

/** @param {number} slowdown */
async function timeStart(slowdown) {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const { page, playable } = await load(slowdown);
    times.push(playable);
    await page.close();
  }
  return `${times.sort((a, b) => a - b)[2]?.toFixed(0)} ms`;
}

/** The least seconds of a few runs. A browser optimises code only once it has run. @param {string[]} requests */
async function race(requests) {
  const best = { native: Infinity, first: Infinity, later: Infinity };
  for (let run = 0; run < RUNS; run++) {
    const native = runNative(requests, "web_native_whole");
    best.native = Math.min(best.native, native.seconds);
    const { page } = await load();
    const runWasm = await wasmRunner(page);
    for (const turn of /** @type {const} */ (["first", "later"])) {
      const { replies, seconds } = await runWasm(requests);
      const wrong = replies.find(
        (reply, i) => reply !== native.replies[i] || /^{"(error|outcome":"unk)/.test(reply),
      );
      if (wrong) throw new Error(`a reply is not an answer, or not the native one: ${wrong}`);
      best[turn] = Math.min(best[turn], seconds);
    }
    await page.close();
  }
  return best;
}

console.log(`The page, in Chromium ${browser.version()}`);
const only = process.argv[2] ?? "";
if ("start".includes(only)) {
  report("size", `${Math.ceil(statSync(new URL(PAGE_URL)).size / 1000)} KB`);
  report("first playable frame (median of 5)", await timeStart(1));
  report("  with the CPU slowed four times", await timeStart(4));
}
report("CPU time: WebAssembly over native", "native", "first use", "later", `goal ${GOAL} x`);
for (const [work, requests] of Object.entries(WORK)) {
  if (!work.includes(only)) continue;
  const { native, first, later } = await race(requests());
  const ratios = [first / native, later / native];
  const verdict = Math.max(...ratios) <= GOAL ? "met" : "MISSED";
  report(
    work,
    `${(native * 1000).toFixed(0)} ms`,
    ...ratios.map((r) => `${r.toFixed(2)} x`),
    verdict,
  );
}
await browser.close();
