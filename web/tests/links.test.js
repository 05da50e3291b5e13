import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { PAGE_URL } from "./browser.js";
import { suite, TERMINAL } from "./visit.js";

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

  async "a reload loses nothing, even if the browser has rationed changes of address"(visit) {
    const v = await visit("game=nim&piles=300&second=human&moves=1+1/1+1/1+1");
    await v.page.evaluate(() => {
      const ignore = () => undefined;
      const refuse = () => {
        throw new DOMException("too many calls", "SecurityError");
      };
      for (const rationed of [ignore, refuse]) {
        history.replaceState = rationed;
        document.getElementById("undo")?.click();
      }
      Reflect.deleteProperty(history, "replaceState");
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

  async "a pasted link that was written by hand keeps its spaces"(visit) {
    const v = await visit();
    await v.button("Share").click();
    await v.page.fill("#share-pasted", " nimsum.html#game=nim&piles=3 4 5 ");
    await v.button("Open").click();
    await v.sees("#game", /Nim/);
    assert.equal(await v.piles(), "3 4 5");
  },

  async "a pasted link that cannot be opened leaves the game alone"(visit) {
    const v = await visit("game=nim&piles=4,6&second=human&moves=1+1");
    await v.button("Share").click();
    for (const text of [`nimsum.html#${SAVED.slice(0, 60)}`, "nimsum.html", "nimsum.html#"]) {
      await v.page.fill("#share-pasted", text);
      await v.button("Open").click();
      assert.match(await v.text("#share-fault"), /cannot be opened/);
      assert.equal(await v.piles(), "3 6");
    }
    await v.page.fill("#share-pasted", "game=nim&piles=8");
    await v.button("Open").click();
    assert.equal(await v.piles(), "8");
    await v.page.goBack();
    await v.sees("#position", /3, 6/);
  },

  async "a link opens as people really write it"(visit) {
    const v = await visit(SAVED.replaceAll("&", "&amp;"));
    assert.equal(await v.piles(), "4 2 3 8");
    await v.open("game=nim&piles=2,4&mode=practise&explain=true");
    assert.equal(await v.text("#headline"), "Find the winning move");
    assert.ok(await v.page.isVisible("#explanation"));
    await v.open("explain=No");
    assert.ok(await v.page.isHidden("#explanation"));
    await v.open("explain=maybe");
    assert.match(await v.text("#trouble"), /Explain is 1 or 0, not 'maybe'/);
    await v.page.goto(`${PAGE_URL}?game=nim&piles=8,9&second=human`);
    await (await v.ready()).stone(1, 8).click();
    await v.page.reload();
    assert.equal(await (await v.ready()).piles(), "7 9");
  },

  async "Back goes from a review to its game"(visit) {
    const v = await visit("game=nim&piles=1,1&moves=1+1/2+1");
    await v.button("Review the game").click();
    await v.button("Next").click();
    await v.page.goBack();
    await v.sees("#headline", /^Perfect wins$/);
    assert.equal((await v.link()).get("moves"), "1 1/2 1");
  },

  async "a long game is drawn a part at a time, and all of it works"(visit) {
    const v = await visit();
    const most = await v.page.evaluateHandle(() => {
      const most = { piles: 0, remarks: 0 };
      for (const id of /** @type {const} */ (["piles", "remarks"])) {
        new MutationObserver((changes) => {
          const added = changes.reduce((sum, { addedNodes }) => sum + addedNodes.length, 0);
          most[id] = Math.max(most[id], added);
        }).observe(document.getElementById(id) ?? document, { childList: true });
      }
      return most;
    });
    const splits = Array.from({ length: 400 }, (_, i) => `${i + 1}+1+1`).join("/");
    const link = `game=kayles&piles=900&second=human&moves=${splits}`;
    await v.open(link);
    await v.page.fill('[aria-label="Take, pile 401"]', "2");
    assert.equal(await v.page.locator("[data-moved]").count(), 2);
    await v.page.keyboard.press("Enter");
    await v.sees('[data-pile="401"] .size', /^98$/);
    await v.open(`${link}&mode=review&at=399`);
    await v.sees("#remarks [aria-current]", /^400\./);
    assert.deepEqual(await most.jsonValue(), { piles: 200, remarks: 200 });
  },

  async "a damaged link gets a clear message, and a game to play"(visit) {
    const v = await visit(SAVED.slice(0, 60));
    await v.sees("#trouble", /cannot be opened.*end is missing/);
    /** @type {[string, RegExp][]} */
    const cases = [
      [SAVED.replace("piles=4", "piles=5"), /has been changed/],
      [SAVED.replace("v=1", "v=2"), /version 2/],
      ["piles=3,5&moves=1+1/1+3", /Move 2: pile 1 has only 2 stones/],
      ["game=kayles&take=1-3", /moves of its own/],
      ["piles=1.+3+5", /number of the line.*Remove it\./],
      ["take=sqares", /did you mean 'squares'\? Here/],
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
      assert.doesNotMatch(await v.text("#trouble"), TERMINAL);
      assert.equal(await v.piles(), "3 5 7");
    }
    await v.stone(1, 3).click();
    assert.equal(await v.text("#trouble"), "");
  },

  async "the file carries the licences of all that it holds"() {
    const notices = readFileSync("build/nimsum.html", "utf8").split("</html>").at(-1) ?? "";
    for (const holder of ["The nimsum authors", "Rich Felker", "Nuxi", "Figtree Project"])
      assert.match(notices, new RegExp(`Copyright.*${holder}`));
    assert.equal(notices.indexOf("-->"), notices.trimEnd().length - 3);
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
