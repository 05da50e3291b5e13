import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { runNative, wasmRunner } from "./browser.js";
import { nimsum, suite } from "./visit.js";
import { catalog, dice, playGames } from "./workload.js";

const { games, strategies } = catalog();
const TAKES = ["1,3,4", "2-4,7", "half", "squares", "primes", "fibonacci", "powers-of-2"];
const RULES = [...games.map(({ name }) => `game=${name}`), ...TAKES.map((take) => `take=${take}`)];

/** @param {import("./visit.js").Visit} visit @param {string[]} requests */
async function compare(visit, requests) {
  const wasm = await (await wasmRunner((await visit()).page))(requests);
  const native = runNative(requests);
  assert.equal(wasm.replies.length, requests.length);
  requests.forEach((request, i) => {
    assert.equal(wasm.replies[i], native.replies[i], request);
    assert.doesNotMatch(wasm.replies[i] ?? "", /^{"error"/, request);
  });
  return wasm.replies.map((reply) => JSON.parse(reply));
}

suite("WebAssembly and native agree", {
  async "on hints and explanations, in every game and both endings"(visit) {
    const roll = dice(1);
    const requests = [];
    for (const rules of RULES) {
      for (let round = 0; round < 16; round++) {
        const count = rules === "game=wythoff" ? 2 : roll(4);
        const piles = Array.from({ length: count }, () => roll(9));
        const link = `${rules}&last=${round % 2 ? "wins" : "loses"}&piles=${piles.join()}`;
        requests.push(`hint\t${link}`, `explain\t${link}`);
      }
    }
    await compare(visit, requests);
  },

  async "on long rows of nim values, and on piles past 2^53"(visit) {
    const roll = dice(2);
    const huge = () => (BigInt(roll(2 ** 30)) << 32n) + BigInt(roll(2 ** 30));
    const links = RULES.map((rules) => `${rules}&last=wins&piles=${roll(20000)},${roll(20000)}`);
    for (const game of [
      "classroom",
      "nim",
      "kayles",
      "lasker",
      "wythoff",
      "moore:2",
      "staircase",
    ]) {
      for (let i = 0; i < 5; i++) links.push(`game=${game}&piles=${huge()},${huge()}`);
    }
    const replies = await compare(
      visit,
      links.flatMap((link) => [`hint\t${link}`, `explain\t${link}`]),
    );
    assert.ok(replies.every(({ outcome }) => outcome !== "unknown"));
  },

  async "on every strategy's moves in every game, and on their reviews"(visit) {
    const players = strategies
      .filter(({ person }) => !person)
      .map(({ name, options }) =>
        [
          name,
          ...options.map((option) => `${option.name}=${Math.min(Number(option.initial), 300)}`),
        ].join(":"),
      );
    const links = games.flatMap(({ name }, g) =>
      players.map((first, p) => {
        const second = players[(g + p) % players.length];
        return `game=${name}&first=${first}&second=${second}&seed=${g * 100 + p}`;
      }),
    );
    await compare(
      visit,
      playGames(links).flatMap(({ requests }) => requests),
    );
  },

  async "on practice positions, each of which has a winning move"(visit) {
    const requests = RULES.flatMap((rules) =>
      [1, 4, 8].map((level) => `puzzle\t${rules}&mode=practice&level=${level}\t${level}`),
    );
    const puzzles = await compare(visit, requests);
    const hints = runNative(puzzles.map(({ link }) => `hint\t${link}`)).replies;
    for (const hint of hints) assert.match(hint, /^{"outcome":"win".*"legal":true/);
  },

  async "so a seed gives the same game in the page and in the terminal"(visit) {
    const v = await visit("game=kayles&first=mcts&second=medium&seed=42");
    await v.button("Watch").click();
    await v.sees("#headline", / wins$/);
    const folder = mkdtempSync(join(tmpdir(), "nimsum-"));
    const file = join(folder, "game");
    nimsum(..."play --game kayles --first mcts --second medium --seed 42 --save".split(" "), file);
    const moves = [...readFileSync(file, "utf8").matchAll(/^move (.*)$/gm)].map((line) => line[1]);
    rmSync(folder, { recursive: true });
    assert.equal((await v.link()).get("moves"), moves.join("/"));
  },
});
