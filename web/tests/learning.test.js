import assert from "node:assert/strict";

import { followHint, mouse } from "./hands.js";
import { nimsum, PHONE, suite, TERMINAL } from "./visit.js";

/** @param {import("./visit.js").Visitor} v */
const bitsBeside = (v) => v.page.locator(".pile .bits, #working-foot .bits").allTextContents();

suite("learning", {
  async "a hint rings the best move, or says that nothing wins"(visit) {
    const v = await visit("game=nim&piles=2,3,6");
    await v.button("Hint").click();
    await v.sees("#detail", /^You can win in 7 moves: take 5 stones from pile 3\.$/);
    assert.deepEqual(await v.marked("better"), ["3.2", "3.3", "3.4", "3.5", "3.6"]);
    await v.button("Take 5 stones from pile 3").click();
    assert.match((await v.link()).get("moves") ?? "", /^3 5/);
    await v.open("game=nim&piles=2,2");
    await v.button("Hint").click();
    await v.sees("#detail", /No move wins/);
  },

  async "the binary columns stand beside the piles, and follow the game"(visit) {
    const v = await visit("second=human");
    await v.button("Explain").click();
    await v.sees("#steps", /Keep the remainders.*play as if the last move won/);
    assert.deepEqual(await bitsBeside(v), ["11", "01", "11", "01"]);
    await v.stone(1, 1).click();
    await v.sees("#steps", /this is the moment to switch/);
    assert.deepEqual(await bitsBeside(v), ["00", "01", "11", "10"]);
    await v.button("Explain").click();
    assert.deepEqual(await bitsBeside(v), []);
  },

  async "the explanation is the command's, word for word"(visit) {
    const v = await visit();
    for (const game of ["classroom", "kayles", "wythoff", "moore:2", "staircase"]) {
      /** @type {{ text: string }[]} */
      const steps = JSON.parse(nimsum("solve", "--game", game, "--explain", "--json")).explanation;
      await v.open(`game=${game}&explain=1`);
      await v.page.waitForSelector('#explanation[aria-busy="false"]');
      const texts = steps.map(({ text }) => text);
      assert.deepEqual(await v.page.locator("#steps p").allTextContents(), texts);
    }
  },

  async "no advice is about the command line"(visit) {
    const v = await visit("game=kayles&last=loses&piles=11,40&explain=1");
    await v.sees("#steps", /monoid has order/);
    assert.doesNotMatch(await v.text("#steps"), TERMINAL);
    await v.open("take=squares&last=wins&piles=99999999999&explain=1");
    await v.button("Hint").click();
    await v.sees("#detail", /^No hint.*heap/);
    await v.sees("#steps", /heap/);
    assert.doesNotMatch(await v.text("main"), TERMINAL);
  },

  async "a move that is marked far down a phone's screen comes into sight"(visit) {
    const v = await visit("game=nim&piles=7,7,7,7,7,7,8", PHONE);
    await v.button("Hint").tap();
    await v.sees("#detail", /from pile 7/);
    const stone = await v.stone(7, 8).boundingBox();
    const dock = await v.page.locator("#dock").boundingBox();
    assert.ok(stone && dock && stone.y > 0 && stone.y + stone.height <= dock.y);
  },

  async "the explanation's tables fit beside the board on a small projector"(visit) {
    const v = await visit("game=wythoff&explain=1", { viewport: { width: 1024, height: 768 } });
    const table = v.page.locator("#steps .table").first();
    assert.equal(await table.evaluate((one) => one.scrollWidth - one.clientWidth), 0);
  },

  async "the review flags each thrown win, and shows the better move"(visit) {
    const v = await visit("game=nim&piles=2,4&second=human&moves=2+2/1+1/2+2/1+1");
    assert.equal(await v.text("#headline"), "Player 2 wins");
    await v.button("Review the game").click();
    await v.sees("#headline", /Move 1: Player 1 kept the win/);
    const badges = await v.page.locator(".badge").allTextContents();
    assert.deepEqual(badges, ["Winning", "", "Thrown win", "Winning"]);
    await v.button("Next thrown win").click();
    assert.equal(await v.text("#headline"), "Move 3: Player 1 threw away a win");
    assert.equal(await v.piles(), "1 2");
    assert.deepEqual(await v.marked("take"), ["2.1", "2.2"]);
    assert.deepEqual(await v.marked("better"), ["2.2"]);
    await v.page.reload();
    await v.sees("#detail", /Better: take 1 stone from pile 2/);
    await v.button("Previous").click();
    await v.sees("#headline", /Move 2: Player 2 had no winning move/);
    await v.page.locator("#remarks button").last().click();
    await v.button("Next").click();
    await v.sees("#detail", /1 win thrown away in 4 moves/);
    await v.button("Back to game").click();
    await v.button("Play again").click();
    assert.equal(await v.piles(), "2 4");
  },

  async "practice gets harder, and keeps the game that was in play"(visit) {
    const v = await visit("game=nim&second=human&moves=1+1");
    await v.button("Practise").click();
    const counts = [];
    for (let level = 1; level <= 6; level++) {
      await v.sees("#headline", /Find the winning move/);
      assert.equal(await v.text("#level"), `Level ${level}`);
      counts.push((await v.piles()).split(" ").length);
      await followHint(v, mouse);
      await v.sees("#headline", /Right/);
      await v.button("Next position").click();
    }
    assert.deepEqual(counts, [2, 2, 3, 3, 3, 4]);
    await v.sees("#level", /Level 7/);
    await v.button("Play").click();
    assert.equal(await v.piles(), "2 5 7");
    await v.button("Practise").click();
    assert.equal(await v.text("#level"), "Level 7");
  },

  async "practice does not ask for a winning move where a link has none"(visit) {
    const v = await visit("game=nim&piles=2,2&mode=practice");
    await v.sees("#headline", /No move wins here/);
    await v.open("piles=0&mode=practice");
    assert.equal(await v.text("#detail"), "No move is left.");
    await v.button("Next position").click();
    await v.sees("#headline", /Find the winning move/);
  },

  async "a hint that was stopped can be asked for again"(visit) {
    const v = await visit("game=nim&piles=2,3");
    // The first request never reaches its worker, so it is slow on any machine.
    await v.page.evaluate(() => {
      const send = Worker.prototype.postMessage;
      Worker.prototype.postMessage = () => void (Worker.prototype.postMessage = send);
    });
    await v.button("Hint").click();
    await v.button("Stop thinking").click();
    await v.button("Hint").click();
    await v.sees("#detail", /You can win/);
  },

  async "a wrong answer is shown the right one, and stays on its level"(visit) {
    const v = await visit("game=nim&piles=2,4&mode=practice&level=3");
    await v.stone(1, 1).click();
    await v.sees("#headline", /Not that one/);
    assert.deepEqual(await v.marked("better"), ["2.3", "2.4"]);
    await v.button("Next position").click();
    await v.sees("#headline", /Find the winning move/);
    assert.equal(await v.text("#level"), "Level 3");
  },
});
