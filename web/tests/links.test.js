import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { suite } from "./visit.js";

/** As version 1 of the page wrote it. */
const SAVED = readFileSync("tests/data/link-v1.txt", "utf8").trim();

suite("links", {
  async "a link of version 1 restores rules, players, moves and what can be redone"(visit) {
    const v = await visit(SAVED);
    assert.equal(await v.text("#game"), "Kayles");
    assert.equal(await v.piles(), "4 2 3 8");
    assert.equal((await v.link()).get("second"), "mcts:playouts=50");
    assert.ok(await v.page.isVisible("#explanation"));
    await v.button("Redo").click();
    assert.equal(await v.piles(), "2 2 2 8");
  },

  async "a reload loses nothing, even after a key is held down"(visit) {
    const v = await visit(`game=nim&piles=300&second=human&moves=${"1+1/".repeat(250)}1+1`);
    await v.page.evaluate(() => {
      for (let i = 0; i < 250; i++) document.getElementById("undo")?.click();
    });
    await v.page.waitForFunction(() => location.hash.includes("&at=1&"));
    await v.page.reload();
    await v.ready();
    assert.equal(await v.piles(), "299");
    await v.button("Redo").click();
    assert.equal(await v.piles(), "298");
  },

  async "a link that is copied opens in another copy of the page"(visit) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const sender = await visit("game=grundy&second=human&moves=1+0+3", { permissions });
    await sender.button("Share").click();
    await sender.button("Copy").click();
    await sender.sees("#share-status", /Copied/);
    const copied = await sender.page.evaluate(() => navigator.clipboard.readText());

    const v = await visit();
    await v.button("Share").click();
    await v.page.fill("#share-pasted", `<${copied.slice(0, -30)} ${copied.slice(-30)}>.`);
    await v.button("Open").click();
    await v.sees("#game", /Grundy/);
    assert.equal(await v.piles(), "3 4 9 13");
  },

  async "a damaged link gets a clear message, and a game to play"(visit) {
    const v = await visit(SAVED.slice(0, 60));
    await v.sees("#trouble", /cannot be opened.*end is missing/);
    /** @type {[string, RegExp][]} */
    const cases = [
      [SAVED.replace("piles=4", "piles=5"), /has been changed/],
      [SAVED.replace("v=1", "v=2"), /version 2/],
      ["piles=3,5&moves=1+1/1+3", /Move 2: pile 1 has only 2 stones/],
      ["pils=3", /did you mean 'piles'/i],
      ["game=%zz", /hexadecimal/],
      ["game=%ff%fe", /Unknown game/],
      ["second=cmd:ls", /Unknown strategy 'cmd'/],
      [`piles=${"1,".repeat(200)}1`, /at most 200 piles/],
      ["piles=9223372036854775808", /9223372036854775808/],
    ];
    for (const [link, message] of cases) {
      await v.open(link);
      assert.match(await v.text("#trouble"), message);
      assert.equal(await v.piles(), "3 5 7");
    }
    await v.stone(1, 3).click();
    assert.equal(await v.text("#trouble"), "");
  },

  async "a link's text stays text"(visit) {
    const markup = '<b id="made">"\\</b>';
    const v = await visit();
    for (const field of ["game", "first", "mode"]) {
      await v.open(`${field}=${encodeURIComponent(markup)}`);
      assert.ok((await v.text("#trouble")).includes(markup));
      assert.equal(await v.page.locator("#made").count(), 0);
    }
  },
});
