// A suite of tests in one browser, and a visitor who uses the page as a person would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, describe, it } from "node:test";

import { launch, PAGE_URL, program } from "./browser.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Options */
/** @typedef {(link?: string, options?: Options) => Promise<Visitor>} Visit */

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };

/** The command's options and subcommands, which mean nothing in the page. */
export const TERMINAL = /--[a-z]|'nimsum /;

/** @param {string[]} words */
export const nimsum = (...words) => execFileSync(program("nimsum"), words, { encoding: "utf8" });

/** Runs in the page: a strategy's pauses pass twenty times as fast. */
function hurry() {
  const wait = window.setTimeout.bind(window);
  /** @type {(action: () => void, milliseconds?: number) => number} */
  const waitLess = (action, milliseconds = 0) => wait(action, milliseconds / 20);
  Object.assign(window, { setTimeout: waitLess });
}

export class Visitor {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
  }

  async ready() {
    await this.page.waitForSelector("body:not(.loading)");
    return this;
  }

  /** Opens a link in the page that is loaded. @param {string} link */
  async open(link) {
    await this.page.evaluate(async (hash) => {
      const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = hash;
      await changed;
    }, link);
  }

  /** Waits for an element to have this text. @param {string} selector @param {RegExp} pattern */
  async sees(selector, pattern) {
    const element = this.page.locator(selector);
    try {
      await element.filter({ hasText: pattern }).first().waitFor({ state: "attached" });
    } catch {
      assert.fail(`${selector} has "${(await element.allTextContents()).join()}", not ${pattern}`);
    }
  }

  /** @param {string} selector */
  async text(selector) {
    return (await this.page.textContent(selector)) ?? "";
  }

  /** The sizes that the board shows: "3 5 7". */
  piles() {
    return this.page.$$eval(".pile", (piles) =>
      piles
        .sort((a, b) => Number(a.dataset.pile) - Number(b.dataset.pile))
        .map((pile) => pile.querySelector(".size")?.textContent)
        .join(" "),
    );
  }

  /** Both count from 1. @param {number} pile @param {number} number */
  stone(pile, number) {
    return this.page.locator(`[data-pile="${pile}"] button.stone`).nth(number - 1);
  }

  /** The stones that have a class, as "PILE.NUMBER". @param {string} kind */
  marked(kind) {
    return this.page.evaluate(
      (selector) =>
        Array.from(document.querySelectorAll(selector), (stone) => {
          const pile = /** @type {HTMLElement} */ (stone.closest(".pile"));
          return `${pile.dataset.pile}.${[...pile.querySelectorAll(".stone")].indexOf(stone) + 1}`;
        }),
      `.stone.${kind}`,
    );
  }

  /** @param {string} name */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The fields of the link in the address bar. */
  async link() {
    return new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1)));
  }
}

/** Only a test that is failing waits this long, however slow the machine. */
export const PATIENCE_MS = 120_000;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} faults is told if the page throws, logs an error or asks the network
 * @param {Options} [options]
 */
async function newTab(browser, faults, options) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (log) => log.type() === "error" && faults.push(log.text()));
  page.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(PAGE_URL) && !/^(blob|data):/.test(url)) faults.push(url);
  });
  await page.addInitScript(hurry);
  return page;
}

/**
 * Every test fails if the page throws, logs an error or asks the network for anything.
 * A new tab costs more than most tests, so visits with no options load the page afresh in one tab.
 * @param {string} title
 * @param {Record<string, (visit: Visit) => Promise<void>>} tests
 */
export function suite(title, tests) {
  describe(title, () => {
    /** @type {import("playwright-core").Browser} */
    let browser;
    /** @type {import("playwright-core").Page | undefined} */
    let shared;
    /** @type {string[]} */
    const faults = [];
    let visits = 0;
    before(async () => void (browser = await launch()));
    after(() => browser.close());

    /** @type {Visit} */
    async function visit(link = "", options) {
      const page = options
        ? await newTab(browser, faults, options)
        : (shared ??= await newTab(browser, faults));
      await page.mouse.move(0, 0);
      // Without a query of its own, the address would differ only after the #, and load nothing.
      await page.goto(`${PAGE_URL}?${++visits}${link && "#"}${link}`);
      return new Visitor(page).ready();
    }

    for (const [name, test] of Object.entries(tests)) {
      it(name, async () => {
        faults.length = 0;
        try {
          await test(visit);
        } finally {
          const own = browser.contexts().filter((context) => context !== shared?.context());
          await Promise.all(own.map((context) => context.close()));
        }
        assert.deepEqual(faults, []);
      });
    }
  });
}
