import assert from "node:assert/strict";

import { PHONE, suite } from "./visit.js";

suite("picking a move", {
  async "the page opens on the classroom game"(visit) {
    const v = await visit();
    const rules = "Take 1 to 3 stones from one pile; whoever takes the last stone loses.";
    assert.equal(await v.text("#rules"), rules);
    assert.equal(await v.text("#headline"), "Your turn");
    assert.equal(await v.piles(), "3 5 7");
    assert.equal(await v.page.locator("button.stone").count(), 15);
  },

  async "the mouse shows a move before it is made, and says why a stone cannot go"(visit) {
    const v = await visit("second=human");
    await v.stone(3, 6).hover();
    assert.deepEqual(await v.marked("take"), ["3.6", "3.7"]);
    assert.equal(await v.text("#prompt"), "Take 2 stones from pile 3.");
    await v.stone(3, 1).click({ force: true });
    await v.sees("#prompt.fault", /3/);
    assert.deepEqual(await v.marked("take"), []);
    assert.equal(await v.piles(), "3 5 7");
    await v.stone(3, 6).click();
    assert.equal(await v.piles(), "3 5 5");
    assert.equal(await v.text("#headline"), "Player 2 to move");
  },

  async "a double click, or a key that is held down, makes one move"(visit) {
    const v = await visit("game=staircase&piles=0,0,9&second=human");
    const played = async () => (await v.link()).get("moves");
    await v.stone(3, 9).focus();
    for (let repeats = 0; repeats < 3; repeats++) await v.page.keyboard.down("Enter");
    await v.page.keyboard.up("Enter");
    assert.equal(await played(), "3 1");
    await v.stone(3, 8).dispatchEvent("click", { detail: 2 });
    assert.equal(await played(), "3 1");
    await v.open("game=grundy&piles=12,9&second=human");
    await v.stone(1, 4).dblclick();
    assert.equal(await v.piles(), "4 8 9");
    assert.equal(await v.page.locator("#prompt.fault").count(), 0);
    await v.open("game=kayles&piles=9&second=human");
    await v.stone(1, 4).dblclick();
    assert.equal(await v.piles(), "3 5");
  },

  async "a first tap only marks"(visit) {
    const v = await visit("second=human", PHONE);
    await v.stone(1, 1).tap();
    await v.stone(2, 4).tap();
    assert.deepEqual(await v.marked("take"), ["2.4", "2.5"]);
    assert.equal(await v.piles(), "3 5 7");
    await v.button("Take 2 stones from pile 2").tap();
    assert.equal(await v.piles(), "3 3 7");
  },

  async "the opponent marks its stones, takes them, and leaves their outlines"(visit) {
    const v = await visit("second=greedy&piles=1,7");
    const seen = await v.page.evaluateHandle(() => {
      const states = new Set();
      const note = () => {
        const marked = document.querySelectorAll('[data-seat="1"] .take').length;
        states.add(`${document.getElementById("detail")?.textContent} ${marked}`);
      };
      new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
      return states;
    });
    await v.stone(1, 1).click();
    await v.sees("#detail", /Last move, by Greedy: take 3 stones from pile 2/);
    assert.ok(await seen.evaluate((states) => states.has("It will take 3 stones from pile 2. 3")));
    assert.equal(await v.page.locator('[data-pile="2"] .ghost').count(), 3);
  },

  async "stones from the middle of a row split it"(visit) {
    const v = await visit("game=kayles&piles=7&second=human");
    await v.stone(1, 4).click();
    await v.stone(1, 3).click();
    assert.deepEqual(await v.marked("take"), ["1.3", "1.4"]);
    await v.page.keyboard.press("Escape");
    assert.ok(await v.page.isHidden("#confirm"));
    await v.stone(1, 5).click();
    await v.stone(1, 6).click();
    await v.page.click("#confirm");
    assert.equal(await v.piles(), "4 1");
  },

  async "a move on two piles shows the stone that joins it"(visit) {
    const v = await visit("game=wythoff&piles=4,6&second=human");
    await v.stone(1, 3).click();
    assert.deepEqual(await v.marked("joins"), ["2.5"]);
    await v.stone(2, 5).click();
    await v.button("Take 2 stones from pile 1 and 2 stones from pile 2").click();
    assert.equal(await v.piles(), "2 4");
  },

  async "stones go down a staircase"(visit) {
    const v = await visit("game=staircase&piles=1,1,3&second=human");
    const [top, bottom] = [await v.stone(3, 1).boundingBox(), await v.stone(1, 1).boundingBox()];
    assert.ok(top && bottom && top.y < bottom.y);
    await v.stone(3, 2).click();
    assert.equal(await v.piles(), "1 3 1");
  },

  async "huge piles are typed, and stay exact"(visit) {
    const v = await visit("game=nim&piles=9223372036854775807,9007199254740993");
    const field = v.page.getByLabel("Take, pile 2");
    await field.fill("9007199254740994");
    await v.sees("#prompt", /has only 9007199254740993 stones/);
    await field.fill("two");
    await field.press("Enter");
    await v.sees("#prompt.fault", /two/);
    await field.fill("2");
    await field.press("Enter");
    await v.sees("#detail", /by Perfect: take 9214364837600034816 stones from pile 1/);
    assert.equal(await v.piles(), "9007199254740991 9007199254740991");
    assert.ok(await field.evaluate((input) => input === document.activeElement));
  },

  async "huge piles can be split, and taken from together"(visit) {
    const v = await visit("game=kayles&piles=9007199254740995&second=human");
    await v.page.getByLabel("Take, pile 1").fill("1");
    await v.page.getByLabel("Split after, pile 1").fill("9007199254740993");
    await v.page.click("#confirm");
    assert.equal(await v.piles(), "9007199254740993 1");
    await v.open("game=wythoff&piles=100,200&second=human");
    await v.page.getByLabel("Take, pile 1").fill("70");
    await v.page.getByLabel("Take, pile 2").fill("70");
    await v.page.keyboard.press("Enter");
    assert.equal(await v.piles(), "30 130");
    assert.equal(await v.page.locator(".stone").count(), 30);
  },

  async "a slip in one field keeps the others, and plays nothing"(visit) {
    const v = await visit("game=moore:2&piles=100,200,3&second=human");
    const [first, second] = [v.page.getByLabel("Take, pile 1"), v.page.getByLabel("Take, pile 2")];
    await v.button("Hint").click();
    await v.sees("#detail", /You can win/);
    await first.fill("0");
    await first.press("Enter");
    assert.equal(await v.text("#prompt"), "A move needs a number above 0.");
    await first.fill("70");
    await second.fill("5");
    await second.fill("5o");
    assert.equal(await first.inputValue(), "70");
    await v.stone(3, 1).hover();
    await second.press("Enter");
    assert.equal(await v.piles(), "100 200 3");
    await second.fill("50");
    await second.press("Enter");
    assert.equal(await v.piles(), "30 150 3");
  },

  async "undo and redo go from one of the person's turns to another"(visit) {
    const v = await visit("second=take-one");
    await v.stone(3, 5).click();
    await v.sees("#detail", /by Take-one/);
    const after = await v.piles();
    await v.button("Undo").click();
    assert.equal(await v.piles(), "3 5 7");
    assert.ok(await v.button("Undo").isDisabled());
    await v.button("Redo").click();
    assert.equal(await v.piles(), after);
    await v.page.keyboard.press("Control+z");
    assert.equal(await v.piles(), "3 5 7");
    await v.page.keyboard.press("Control+Shift+Z");
    assert.equal(await v.piles(), after);
  },
});
