// The page that `nimsum tournament --report` writes, as a teacher uses it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";

import { launch, program } from "./browser.js";
import { PATIENCE_MS } from "./visit.js";

const HOSTILE = "<img src=x onerror=alert(1)>";
const folder = mkdtempSync(join(tmpdir(), "nimsum-report-"));
const browser = await launch();
const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE_MS);
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {...string} words The players and the options. */
async function open(...words) {
  const options = "--no-sandbox --seed 1 --move-time 60000 --report report.html".split(" ");
  execFileSync(program("nimsum"), ["tournament", ...words, ...options], { cwd: folder });
  await page.goto(pathToFileURL(join(folder, "report.html")).href);
}

test("a game is stepped through, with its blunder marked", async () => {
  await open("take-one", "greedy", "--game", "nim", "--start", "3", "--games", "2");
  await page.locator("#cross td.s0").click();
  assert.match(await page.innerText("#caption"), /^take-one: take 1 stone.*\n.*Winning: \(1 3\)$/);
  assert.equal(await page.locator("#board i").count(), 3);
  assert.equal(await page.locator("#board .taken").count(), 1);
  await page.keyboard.press("ArrowRight");
  assert.match(await page.innerText("#caption"), /^greedy: take 2 stones/);
  await page.click("#forward");
  assert.equal(await page.innerText("#caption"), "greedy wins.");
  await page.selectOption("#game", "3, greedy first");
  assert.equal(await page.innerText("#count"), "Move 1 of 1");
});

test("a bot's name and output stay text, and the page is accessible in both themes", async () => {
  const script = `#!/bin/sh\nwhile read -r word rest; do\n[ $word = position ] && echo '</script>${HOSTILE}'\ndone\n`;
  writeFileSync(join(folder, `${HOSTILE}.sh`), script, { mode: 0o755 });
  await open(`./${HOSTILE}.sh`, "perfect", "random", "--games", "4");
  await page.selectOption("#opponent", HOSTILE);
  assert.ok((await page.innerText("#moves")).includes(`${HOSTILE} forfeits: `));
  assert.ok((await page.innerText("#moves")).includes(`</script>${HOSTILE}`));
  assert.equal(await page.locator("img").count(), 0);
  await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    const faults = "axe.run().then((r) => r.violations.map((v) => `${v.id}: ${v.nodes[0].html}`))";
    assert.deepEqual(await page.evaluate(faults), []);
  }
});

test("one player is found among 200", async () => {
  await open("perfect", ...Array(199).fill("random"), "--games", "2");
  await page.fill("#find", "RANDOM#177");
  for (const rows of ["#standings tbody tr", "#cross tbody tr", "details"])
    assert.equal(await page.locator(`${rows}:not([hidden])`).count(), 1);
  await page.click("#standings a:visible");
  assert.match(await page.innerText("details[open]"), /^random#177[^]*Winning moves/);
});
