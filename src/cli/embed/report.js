// The report's moving parts: finding a player, and stepping through games. It knows no rules, and
// puts text in the page only as text nodes, since names and reasons come from bots.

/** @typedef {[piles: string, move: string, words: string, outcome: string, missed: string]} Step */
/**
 * @typedef {object} Game
 * @property {number[]} seats Places in the standings, from 0.
 * @property {number} winner A seat.
 * @property {Step[]} steps
 * @property {string} end The last position.
 * @property {string} forfeit The reason, or "".
 */

const MAX_STONES_DRAWN = 24;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function find(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const standings = [...find("#standings tbody", HTMLTableSectionElement).rows];
const crossBody = find("#cross tbody", HTMLTableSectionElement);
const crossRows = [...crossBody.rows];
const names = standings.map((row) => row.querySelector("a")?.textContent ?? "");
/** @type {unknown} */
const replays = JSON.parse(find("#replays", HTMLScriptElement).text);
const games = /** @type {Game[]} */ (replays);

const viewer = find("#viewer", HTMLElement);
const playerMenu = find("#player", HTMLSelectElement);
const opponentMenu = find("#opponent", HTMLSelectElement);
const gameMenu = find("#game", HTMLSelectElement);
const moveList = find("#moves", HTMLElement);
const back = find("#back", HTMLElement);
const forward = find("#forward", HTMLElement);
let stepShown = 0;

/** @param {Game} game @param {number} turn */
const nameAt = (game, turn) => names[game.seats[turn % 2] ?? 0] ?? "";
/** @param {...number} places */
const gamesOf = (...places) => games.filter((game) => places.every((p) => game.seats.includes(p)));
const chosenGames = () => gamesOf(Number(playerMenu.value), Number(opponentMenu.value));
const chosenGame = () => chosenGames()[gameMenu.selectedIndex];

/**
 * Draws the piles, with the stones that the move is about to take left hollow.
 * @param {string} piles
 * @param {string} move
 */
function drawBoard(piles, move) {
  const parts = move.split(",").map((part) => part.trim().split(" ").map(Number));
  const sizes = piles.split(" ").filter((word) => /^\d+$/.test(word));
  const rows = sizes.map((size, index) => {
    const count = Number(size);
    const [, take = 0, left = count - take] = parts.find(([pile]) => pile === index + 1) ?? [];
    const stones = Array.from({ length: count <= MAX_STONES_DRAWN ? count : 0 }, (_, stone) =>
      make("i", stone >= left && stone < left + take ? "taken" : ""),
    );
    const label = make("span", "faint", `Pile ${String(index + 1)}`);
    return make("div", "", label, make("b", "", size), make("span", "stones", ...stones));
  });
  find("#board", HTMLElement).replaceChildren(...rows);
}

/** @param {Step} step */
function judgement([, , , outcome, missed]) {
  if (missed) return make("span", "bad", `This throws away a win. Winning: ${missed}`);
  if (outcome === "unknown") return make("span", "faint", "The solver does not know who wins.");
  return make("span", "faint", outcome === "win" ? "The position is won." : "The position is lost.");
}

/** @param {Game} game */
function ending(game) {
  const winner = `${nameAt(game, game.winner)} wins.`;
  return game.forfeit ? `${winner} ${nameAt(game, game.winner + 1)} forfeits: ${game.forfeit}` : winner;
}

/** @param {number} number Of moves made so far. */
function showStep(number) {
  const game = chosenGame();
  if (!game || number < 0 || number > game.steps.length) return;
  stepShown = number;
  const step = game.steps[number];
  drawBoard(step ? step[0] : game.end, step ? step[1] : "");
  const caption = step
    ? [make("b", "", nameAt(game, number)), `: ${step[2]}.`, make("br", ""), judgement(step)]
    : [ending(game)];
  find("#caption", HTMLElement).replaceChildren(...caption);
  find("#count", HTMLElement).textContent = step
    ? `Move ${String(number + 1)} of ${String(game.steps.length)}`
    : "The end";
  back.ariaDisabled = String(number === 0);
  forward.ariaDisabled = String(!step);
  moveList.querySelectorAll("button").forEach((button, index) => {
    button.ariaCurrent = index === number ? "step" : "false";
    if (index === number) moveList.scrollTop = button.offsetTop - moveList.clientHeight / 2;
  });
}

function showGame() {
  const game = chosenGame();
  if (!game) return;
  const lines = game.steps.map(([, , words, , missed], turn) => [
    make("span", "faint", `${String(turn + 1)}. `),
    `${nameAt(game, turn)}: ${words} `,
    missed ? make("span", "verdict broken", "blunder") : "",
  ]);
  const items = [...lines, [make("b", "", ending(game))]].map((line, number) => {
    const button = make("button", "", ...line);
    button.addEventListener("click", () => {
      showStep(number);
    });
    return make("li", "", button);
  });
  moveList.replaceChildren(...items);
  showStep(0);
}

function showPairing() {
  const labels = chosenGames().map(
    (game) => `${game.steps[0]?.[0] ?? game.end}, ${nameAt(game, 0)} first`,
  );
  gameMenu.replaceChildren(...labels.map((label) => new Option(label)));
  showGame();
}

/** @param {HTMLSelectElement} menu @param {number[]} places */
function offerPlayers(menu, places) {
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  menu.replaceChildren(...sorted.map((place) => new Option(names[place], String(place))));
}

function showPlayer() {
  const player = Number(playerMenu.value);
  const everyone = gamesOf(player).flatMap((game) => game.seats);
  offerPlayers(opponentMenu, everyone.filter((place) => place !== player));
  showPairing();
}

function setUpViewer() {
  viewer.hidden = games.length === 0;
  find("#no-games", HTMLElement).hidden = games.length > 0;
  offerPlayers(playerMenu, games.flatMap((game) => game.seats));
  playerMenu.addEventListener("change", showPlayer);
  opponentMenu.addEventListener("change", showPairing);
  gameMenu.addEventListener("change", showGame);
  back.addEventListener("click", () => {
    showStep(stepShown - 1);
  });
  forward.addEventListener("click", () => {
    showStep(stepShown + 1);
  });
  viewer.addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLSelectElement) return;
    if (event.key === "ArrowLeft") showStep(stepShown - 1);
    if (event.key === "ArrowRight") showStep(stepShown + 1);
  });
  showPlayer();
}

/**
 * The places of the two players whose cell the event is on.
 * @param {Event} event
 * @returns {[number, number] | undefined}
 */
function pairingUnder({ target }) {
  if (!(target instanceof HTMLTableCellElement) || !target.className) return undefined;
  return [crossRows.findIndex((row) => row === target.parentElement), target.cellIndex - 1];
}

/** @param {number} row @param {number} column */
const cellAt = (row, column) => crossRows[row]?.cells[column + 1];

function setUpCrossTable() {
  const overview = find("#overview", HTMLInputElement);
  find("#cross label", HTMLElement).hidden = false;
  overview.addEventListener("change", () => {
    find("#cross", HTMLElement).classList.toggle("overview", overview.checked);
  });
  for (const { seats: [a = 0, b = 0] } of games) {
    cellAt(a, b)?.classList.add("has-games");
    cellAt(b, a)?.classList.add("has-games");
  }
  crossBody.addEventListener("pointerover", (event) => {
    const pairing = pairingUnder(event);
    if (!pairing) return;
    const [a, b] = pairing;
    const score = [cellAt(a, b), cellAt(b, a)].map((cell) => cell?.textContent?.trim());
    find("#pairing", HTMLElement).textContent = [names[a], score.join(" – "), names[b]].join("  ");
  });
  crossBody.addEventListener("click", (event) => {
    const pairing = pairingUnder(event);
    if (!pairing || gamesOf(...pairing).length === 0) return;
    playerMenu.value = String(pairing[0]);
    showPlayer();
    opponentMenu.value = String(pairing[1]);
    showPairing();
    find("#games", HTMLElement).scrollIntoView();
    forward.focus({ preventScroll: true });
  });
}

function setUpSearch() {
  const box = find("#find", HTMLInputElement);
  const cards = [...document.querySelectorAll("details")];
  box.hidden = false;
  box.addEventListener("input", () => {
    const wanted = box.value.trim().toLowerCase();
    for (const list of [standings, crossRows, cards])
      list.forEach((item, place) => {
        item.hidden = !names[place]?.toLowerCase().includes(wanted);
      });
  });
  standings.forEach((row, place) => {
    row.querySelector("a")?.addEventListener("click", () => cards[place]?.setAttribute("open", ""));
  });
}

setUpSearch();
setUpCrossTable();
setUpViewer();
