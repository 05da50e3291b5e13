// Three ways to press a button, and a whole game played with one of them.
import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {(target: Locator) => Promise<void>} Hand */

/** @type {Hand} */
export const mouse = (target) => target.click();

/** @type {Hand} */
export const finger = (target) => target.tap();

/** Runs in the page: the keys that bring the focus nearer. @param {Element} target */
function keysTowards(target) {
  const here = document.activeElement ?? document.body;
  if (here === target) return [];
  const ahead = here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const [from, to] = [here.closest(".stones"), target.closest(".stones")];
  if (!from || !to) return [ahead ? "Tab" : "Shift+Tab"];
  if (from !== to) return [ahead ? "ArrowDown" : "ArrowUp"];
  const steps = [...to.children].indexOf(target) - [...to.children].indexOf(here);
  return Array.from({ length: Math.abs(steps) }, () => (ahead ? "ArrowRight" : "ArrowLeft"));
}

/** @type {Hand} */
export async function keyboard(target) {
  const element = await target.elementHandle();
  const keys = target.page().keyboard;
  for (let tries = 0; tries < 30; tries++) {
    const way = (await element?.evaluate(keysTowards)) ?? [];
    if (way.length === 0) return keys.press("Enter");
    for (const key of way) await keys.press(key);
  }
  assert.fail(`the keyboard cannot reach ${target}`);
}

/**
 * Makes the move that the board rings, by its stones and not by the button that offers it.
 * @param {import("./visit.js").Visitor} visitor
 * @param {Hand} press
 */
export async function followHint(visitor, press) {
  const { page } = visitor;
  await press(page.locator("#hint"));
  await page.locator(".better, .better-cut").first().waitFor();
  const wanted = await visitor.marked("better");
  const before = (await visitor.link()).get("moves");
  const played = async () => (await visitor.link()).get("moves") !== before;

  let last = page.locator(".better-cut + .gap, .better-cut:not(:has(+ .gap))");
  if (wanted.length === 0) await press(last);
  for (const name of wanted) {
    if ((await visitor.marked("take")).includes(name) && (await page.isVisible("#clear"))) continue;
    const [pile = 0, number = 0] = name.split(".").map(Number);
    await press((last = visitor.stone(pile, number)));
    if (await played()) return;
  }
  if (await played()) return;
  assert.deepEqual(await visitor.marked("take"), wanted);
  await press(last);
}

/**
 * Follows the hints to the end of the game, and returns the result.
 * @param {import("./visit.js").Visitor} visitor
 * @param {Hand} press
 */
export async function playOut(visitor, press) {
  for (;;) {
    await visitor.sees("#headline", /Your turn| wins?$/);
    const headline = await visitor.text("#headline");
    if (headline !== "Your turn") return headline;
    await followHint(visitor, press);
  }
}
