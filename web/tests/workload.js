// Seeded requests for the engine, which the tests and the benchmark put to both of its builds.
import { runNative } from "./browser.js";

/** Returns a generator of whole numbers from 1 to `most`. @param {number} seed */
export function dice(seed) {
  return (/** @type {number} */ most) => 1 + ((seed = (seed * 48271) % 2147483647) % most);
}

/** @returns {import("../page/protocol").Catalog} */
export const catalog = () => JSON.parse(runNative(["list"]).replies[0] ?? "");

/**
 * Plays the games to their ends, all together, and returns the requests that the page would have
 * made, game by game, and each game's last view.
 * @param {string[]} links each with two strategies and a seed
 */
export function playGames(links) {
  const games = links.map((link) => ({
    requests: [`open\t${link}`],
    view: /** @type {import("../page/protocol").View} */ ({}),
  }));
  /** @param {typeof games} some */
  const replies = (some) =>
    runNative(some.map(({ requests }) => requests.at(-1) ?? "")).replies.map((text) => {
      const reply = JSON.parse(text);
      if (reply.error) throw new Error(reply.error);
      return reply;
    });
  for (let going = games; ;) {
    const views = replies(going);
    going.forEach((game, i) => (game.view = views[i]));
    going = going.filter(({ view }) => view.winner === null);
    if (going.length === 0) break;
    for (const { requests, view } of going) requests.push(`choose\t${view.link}`);
    const choices = replies(going);
    going.forEach(({ requests, view }, i) =>
      requests.push(`play\t${view.link}\t${choices[i].move.text}`),
    );
  }
  for (const { requests, view } of games) requests.push(`review\t${view.link}`);
  return games;
}
