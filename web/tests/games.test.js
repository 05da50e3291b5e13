import assert from "node:assert/strict";

import { finger, keyboard, mouse, playOut } from "./hands.js";
import { nimsum, PHONE, suite } from "./visit.js";

/** Each kind of move, from a start that is small and won for the first player. */
const STARTS = {
  classroom: "3,5,7",
  kayles: "3,5",
  treblecross: "4,6",
  grundy: "5,7",
  lasker: "1,2,3",
  wythoff: "5,7",
  "moore:2": "2,2,3",
  staircase: "1,2,2",
};

/**
 * @param {import("./visit.js").Visitor} visitor
 * @param {import("./hands.js").Hand} hand
 */
async function winEveryGame(visitor, hand) {
  for (const [game, piles] of Object.entries(STARTS)) {
    const { outcome, distance } = JSON.parse(nimsum("solve", piles, "--game", game, "--json"));
    assert.equal(outcome, "win", game);
    await visitor.open(`game=${game}&piles=${piles}`);
    assert.equal(await playOut(visitor, hand), "You win", game);
    assert.equal((await visitor.link()).get("moves")?.split("/").length, distance, game);
  }
}

suite("whole games, as long as the command says that they last", {
  "by mouse": async (visit) => winEveryGame(await visit(), mouse),
  "by touch, on a phone": async (visit) => winEveryGame(await visit("", PHONE), finger),
  "by keyboard": async (visit) => winEveryGame(await visit(), keyboard),
});
