import assert from "node:assert/strict";

import axe from "axe-core";

import { PHONE, suite } from "./visit.js";

const SCREENS = [
  { link: "explain=1&moves=3+1/1+1", press: "#hint", awaited: ".better" },
  { link: "game=lasker&piles=4,9007199254740993&explain=1", awaited: ".bits.long" },
  {
    link: "game=staircase&piles=1,2,0&first=easy&second=hard&moves=2+1&explain=1",
    awaited: ".one",
  },
  { link: "game=nim&piles=2,4&moves=2+1/1+2/2+3&mode=review&at=0", awaited: ".thrown" },
  { link: "game=nim&piles=2,4&mode=practice&moves=1+1", awaited: ".better" },
  { link: "piles=1&moves=1+1", awaited: "#review" },
  { link: "damaged", awaited: "#trouble" },
  { link: "second=mcts", press: "#new", awaited: "#setup" },
  { link: "game=nim", press: "#share", awaited: "#sharing" },
];

/** Runs in the page, with axe-core loaded. */
async function audit() {
  const tool = /** @type {typeof axe} */ (Reflect.get(window, "axe"));
  const rules = { "target-size": { enabled: true } };
  const { violations } = await tool.run({ rules, resultTypes: ["violations"], preload: false });
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, "the page scrolls sideways"] : faults;
}

/** Runs in the page: what is wrong with the piles' layout. @param {Element[]} piles */
function crowding(piles) {
  return piles.flatMap((pile) => {
    const size = /** @type {Element} */ (pile.querySelector(".size"));
    const fields = [...pile.querySelectorAll("input")];
    for (const field of fields) field.value = size.textContent ?? "";
    const [label, body] = [...pile.children].map((part) => part.getBoundingClientRect());
    const faults = {
      "its number is broken": size.getClientRects().length > 1,
      "it sticks out": pile.scrollWidth > pile.clientWidth,
      "it is squeezed": !body || body.width < 100,
      "it is under its label": !body || !label || body.left < label.right - 1,
      "a field hides digits": fields.some((field) => field.scrollWidth > field.clientWidth),
    };
    return Object.entries(faults).flatMap(([fault, found]) => (found ? [fault] : []));
  });
}

/** @param {import("./visit.js").Visitor} v */
async function auditScreens(v) {
  await v.page.evaluate(axe.source);
  for (const { link, press, awaited } of SCREENS) {
    await v.open(link);
    if (press) await v.page.click(press);
    await v.page.waitForSelector(awaited);
    await v.page.waitForSelector('#explanation[aria-busy="false"]', { state: "attached" });
    assert.deepEqual(await v.page.evaluate(audit), [], link);
    await v.page.keyboard.press("Escape");
  }
}

suite("access", {
  async "axe-core finds nothing on a projector, in light"(visit) {
    await auditScreens(await visit("", { viewport: { width: 1920, height: 1080 } }));
  },

  async "axe-core finds nothing on a phone, in dark"(visit) {
    await auditScreens(await visit("", { ...PHONE, colorScheme: "dark" }));
  },

  async "numbers are whole and piles have room, on any screen"(visit) {
    const v = await visit("", PHONE);
    const largest = "9223372036854775807";
    const links = [
      `piles=${largest},5`,
      `game=kayles&piles=${largest},5`,
      "game=staircase&piles=3000000000000000000,2000000000000000000,5",
      "game=lasker&piles=7,100",
      "game=nim&piles=200,100,7",
    ];
    for (const link of links) {
      await v.open(`${link}&explain=1`);
      await v.page.waitForSelector('#explanation[aria-busy="false"]');
      for (const width of [320, 360, 600, 1100]) {
        await v.page.setViewportSize({ width, height: 700 });
        assert.deepEqual(await v.page.$$eval(".pile", crowding), [], `${link} at ${width}`);
        assert.equal(await v.page.evaluate(() => document.documentElement.scrollWidth), width);
      }
    }
  },

  async "every choice of ending can be read on a phone"(visit) {
    const v = await visit("", PHONE);
    await v.button("New game").tap();
    const spare = await v.page.$eval("#setup-last", (select) => {
      const room = select.clientWidth;
      select.style.width = "max-content";
      return room - select.clientWidth;
    });
    assert.ok(spare >= 0, `${-spare} pixels are cut off`);
  },

  async "a screen reader is told each stone's move, and each new position"(visit) {
    const v = await visit("second=take-one&piles=2,4");
    const pile = v.page.getByRole("group", { name: "Pile 2: 4 stones" });
    assert.match(await pile.ariaSnapshot(), /"Stone 1 of 4: no move starts here".* \[disabled\]/);
    await pile.getByRole("button", { name: "take 3 stones from pile 2" }).dispatchEvent("click");
    await v.sees("#table [role=status]", /Your turn\s+Last move, by Take-one.*\s+Piles: \d, \d\./);
  },

  async "the stones are one stop for Tab, and the focus is never lost"(visit) {
    const v = await visit("second=take-one&piles=3");
    const focus = () => v.page.locator(":focus");
    await v.page.focus("#seat-1");
    await v.page.keyboard.press("Tab");
    await v.page.keyboard.press("Home");
    assert.deepEqual(await v.marked("take"), ["1.1", "1.2", "1.3"]);
    await v.page.keyboard.press("Tab");
    assert.equal(await focus().textContent(), "Undo");
    for (const key of ["Shift+Tab", "End", "Space"]) await v.page.keyboard.press(key);
    await v.sees("#detail", /by Take-one/);
    assert.match((await focus().getAttribute("aria-label")) ?? "", /Stone 1 of 1/);
    await v.page.keyboard.press("Enter");
    assert.equal(await focus().textContent(), "Review the game");
  },

  async "nothing moves if motion is to be reduced"(visit) {
    const v = await visit("moves=1+1/2+1", { reducedMotion: "reduce" });
    const animation = () =>
      v.page.$eval(".ghost", (g) => getComputedStyle(g, "::before").animationName);
    assert.equal(await animation(), "none");
    await v.page.emulateMedia({ reducedMotion: "no-preference" });
    assert.equal(await animation(), "leave");
  },
});
