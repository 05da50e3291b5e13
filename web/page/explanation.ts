// Drawing the library's explanation: its binary columns beside the piles, and its steps in a panel.
import type { Board } from "./board";
import { byId, make } from "./dom";
import type { Row, Step } from "./protocol";
import { forPage } from "./words";

/** Wider columns would crowd out the stones, so they stay in the panel. */
const MAX_BITS_BESIDE = 8;

/** Each binary digit in a box. The ones of a column whose sum is not 0 stand out. */
function drawBits(bits: string, sum = ""): HTMLElement {
  const digits = Array.from(bits, (bit, place) => {
    const one = (sum[place] ?? "0") === "0" ? "one" : "one odd";
    return make("span", { class: bit === "0" ? "zero" : one }, bit);
  });
  return make("span", { class: bits.length > MAX_BITS_BESIDE ? "bits long" : "bits" }, ...digits);
}

const bitsColumn = (step: Step): number => step.columns.findIndex(({ kind }) => kind === "bits");

const sumRow = (step: Step): Row | undefined => step.rows.find(({ kind }) => kind === "sum");

function drawTable(step: Step): HTMLElement {
  const headings = step.columns.map(({ heading, kind }) =>
    make("th", { scope: "col", class: `is-${kind}` }, heading),
  );
  const rows = step.rows.map((row) => {
    const cells = step.columns.map(({ kind }, i) => {
      const text = row.cells[i] ?? "";
      const content = kind === "bits" ? drawBits(text, sumRow(step)?.cells[i]) : text;
      return make(i === 0 ? "th" : "td", { class: `is-${kind}` }, content);
    });
    return make("tr", { class: row.kind }, ...cells);
  });
  const head = make("thead", {}, make("tr", {}, ...headings));
  const table = make("table", {}, head, make("tbody", {}, ...rows));
  return make("div", { class: "table", role: "group", "aria-label": step.title }, table);
}

/** Whether the step's table is a short binary number for each pile that it names, and their sum. */
function fitsBeside(step: Step): boolean {
  const sum = sumRow(step)?.cells[bitsColumn(step)];
  const aboutPiles = step.rows.every(({ pile, kind }) => pile !== null || kind === "sum");
  return step.topic === "columns" && aboutPiles && !!sum && sum.length <= MAX_BITS_BESIDE;
}

function drawBeside(board: Board, step: Step | undefined): void {
  const [head, foot] = [byId("working-head"), byId("working-foot")];
  for (const cell of [head, foot, ...board.rows.map((row) => row.working)]) cell.replaceChildren();
  head.hidden = foot.hidden = !step;
  byId("board").classList.toggle("worked", !!step);
  if (!step) return;

  const column = bitsColumn(step);
  const sum = sumRow(step)?.cells[column] ?? "";
  const cellsOf = ({ cells }: Row) => [
    make("span", { class: "value" }, cells[column - 1] ?? ""),
    drawBits(cells[column] ?? "", sum),
  ];
  for (const row of step.rows) {
    if (row.pile !== null) board.rows[row.pile]?.working.append(...cellsOf(row));
    else foot.replaceChildren(make("span", { class: "name" }, row.cells[0] ?? ""), ...cellsOf(row));
  }
  const places = Array.from(sum, (_, i) => make("span", {}, String(2 ** (sum.length - 1 - i))));
  const heading = make("span", { class: "name" }, step.columns[column - 1]?.heading ?? "");
  head.replaceChildren(heading, make("span", { class: "bits" }, ...places));
  byId("board").style.setProperty("--places", String(sum.length));
}

export function drawExplanation(board: Board, steps: Step[]): void {
  const beside = steps.find(fitsBeside);
  drawBeside(board, beside);
  const items = steps.map((step) => {
    const item = make("li", { class: step.topic }, make("h3", {}, step.title));
    item.append(make("p", {}, forPage(step.text)));
    if (step.columns.length === 0) return item;
    // A screen reader gets the table that others see beside the piles.
    const table = drawTable(step);
    if (step === beside) table.className = "unseen";
    else table.tabIndex = 0; // so that it can be scrolled
    item.append(table);
    return item;
  });
  byId("steps").replaceChildren(...items);
}
