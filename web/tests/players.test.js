import assert from "node:assert/strict";

import { nimsum, suite } from "./visit.js";

const ENDLESS = "game=nim&piles=900,901,902,903&first=mcts:playouts=100000000";

suite("games and players", {
  async "the form sets the take set, ending, piles and players"(visit) {
    const v = await visit();
    await v.button("New game").click();
    await v.page.fill("#setup-take", "1,3,x");
    await v.sees("#setup-rules.fault", /x/);
    assert.ok(await v.button("Start").isDisabled());
    await v.page.fill("#setup-take", "1,3,4");
    await v.page.selectOption("#setup-last", "wins");
    await v.page.fill("#setup-piles", "(6, 9)");
    await v.page.getByLabel("Second player").selectOption("mcts");
    await v.page.getByLabel("Playouts").fill("50");
    await v.button("Start").click();
    const link = await v.link();
    assert.equal(link.get("rules"), "take=1,3-4 last=wins");
    assert.equal(link.get("second"), "mcts:playouts=50");
    assert.equal(await v.piles(), "6 9");
    await v.page.goBack();
    await v.sees("#game", /Classroom/);
  },

  async "the form offers every game and strategy, and reopens on the game in play"(visit) {
    const v = await visit();
    /** @param {string} id */
    const values = (id) =>
      v.page.$$eval(`${id} option`, (all) => all.map((o) => o.getAttribute("value") ?? ""));
    /** @param {string} command */
    const names = (command) =>
      nimsum(command, "--json")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).name);
    assert.deepEqual(await values("#setup-game"), [...names("games"), ""]);
    assert.deepEqual((await values("#seat-1")).sort(), names("strategies").sort());

    const links = names("games").map((name) => `game=${name}`);
    links.push("game=0.34&last=loses", "game=moore:3", "take=primes", "second=mcts:playouts=7");
    for (const link of links) {
      await v.open(link);
      const before = await v.link();
      await v.page.dispatchEvent("#new", "click");
      await v.page.press("#setup-piles", "Enter");
      const after = await v.link();
      assert.notEqual(after.get("seed"), before.get("seed"));
      for (const key of ["rules", "piles", "second"]) assert.equal(after.get(key), before.get(key));
    }
  },

  async "two strategies play step by step, or on their own"(visit) {
    const v = await visit("first=take-one&second=greedy&piles=7,7");
    assert.equal(await v.text("#headline"), "Take-one to move");
    await v.button("Step").click();
    await v.sees("#headline", /Greedy to move/);
    assert.equal((await v.link()).get("moves")?.split("/").length, 1);
    await v.button("Watch").click();
    await v.sees("#headline", / wins$/);
    assert.equal(await v.piles(), "0 0");
  },

  async "watching can be paused"(visit) {
    const v = await visit("first=take-one&second=take-one&piles=4999");
    await v.button("Watch").click();
    await v.page.waitForFunction(() => location.hash.includes("&moves="));
    // At this pace the toolbar may never hold still for a pointer.
    await v.button("Pause").press("Enter");
    await v.sees("#headline", /to move/);
    assert.ok(await v.button("Watch").isVisible());
  },

  async "long thought leaves the page alive, and can be stopped and resumed"(visit) {
    const v = await visit(ENDLESS);
    await v.button("Stop thinking").waitFor();
    await v.button("Explain").click();
    await v.sees("#steps", /The player to move/);
    assert.equal(await v.text("#headline"), "MCTS is thinking");
    assert.ok(v.page.workers().every((worker) => worker.url().startsWith("blob:")));

    const ended = Promise.any(
      v.page.workers().map((worker) => new Promise((done) => worker.once("close", done))),
    );
    await v.button("Stop thinking").click();
    assert.equal(await v.text("#headline"), "MCTS to move");
    await ended;
    await v.button("Resume").click();
    assert.equal(await v.text("#headline"), "MCTS is thinking");
    await v.page.selectOption("#seat-0", "greedy");
    await v.sees("#detail", /by Greedy: take 903 stones/);
  },
});
