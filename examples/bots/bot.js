// Plays Nim by the nim-sum.
//   nimsum grade bot.js --game nim
// A pile can pass 2^53, and ^ on a Number keeps only 32 bits, so sizes are BigInts.

/**
 * @param {bigint[]} piles
 * @returns {string}
 */
function choose(piles) {
  const sum = piles.reduce((a, b) => a ^ b);
  const index = piles.findIndex((pile) => (pile ^ sum) < pile);
  if (index < 0) return `${piles.findIndex((pile) => pile > 0n) + 1} 1`;
  return `${index + 1} ${piles[index] - (piles[index] ^ sum)}`;
}

import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => {
    const [word, ...rest] = line.split(" ");
    if (word === "position") console.log(choose(rest.map(BigInt)));
  });
});
