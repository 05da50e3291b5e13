// Drawing the piles: a row of stone buttons for each, or its number and fields if it is too large.
import { byId, make, setEnabled } from "./dom";
import type { Move, Part, Pile, View } from "./protocol";
import type { Mark } from "./scene";
import { counted, otherSeat } from "./words";

/** A button on the board: a stone, or the gap that has `number` stones before it. */
export interface Spot {
  button: HTMLButtonElement;
  gesture: "stone" | "gap";
  pile: number;
  number: number;
  /** Whether a move starts here. */
  open: boolean;
}

export interface PileRow {
  element: HTMLElement;
  /** In the order in which they are drawn. */
  spots: Spot[];
  stones: HTMLButtonElement[];
  fields: Partial<Record<"take" | "left", HTMLInputElement>>;
  /** Beside the pile's size: what a marked move would do to it. */
  change: HTMLElement;
  /** Where the explanation writes its binary digits. */
  working: HTMLElement;
}

/** The most outlines that are drawn for the stones of the last move. */
const MAX_GHOSTS = 48;

/**
 * The most rows that one drawing adds to a list. A long game has thousands of piles and moves, and
 * the page must go on answering while they are drawn.
 */
export const ROWS_AT_ONCE = 200;

function makeSpot(gesture: Spot["gesture"], pile: number, number: number, label: string): Spot {
  const button = make("button", { type: "button", class: gesture, "aria-label": label });
  button.tabIndex = -1;
  return { button, gesture, pile, number, open: true };
}

function makeSpots({ stones, gaps }: Pile, index: number): Spot[] {
  return stones.flatMap((words, i) => {
    const label = `Stone ${i + 1} of ${stones.length}: ${words ?? "no move starts here"}`;
    const stone = { ...makeSpot("stone", index, i, label), open: words !== null };
    const gap = gaps[i];
    return gap ? [stone, makeSpot("gap", index, i + 1, `Gap: ${gap}`)] : [stone];
  });
}

function makeField(label: string, index: number): [HTMLLabelElement, HTMLInputElement] {
  const input = make("input", {
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
    "aria-label": `${label}, pile ${index + 1}`,
  });
  return [make("label", { class: "field" }, make("span", {}, label), input), input];
}

function makeRow(view: View, pile: Pile, index: number): PileRow {
  const spots = makeSpots(pile, index);
  const stones = spots.filter((spot) => spot.gesture === "stone").map((spot) => spot.button);
  const body = make("div", { class: "stones" }, ...spots.map((spot) => spot.button));
  const change = make("span", { class: "change" });
  const size = make("span", { class: "size" }, pile.size);
  const fields: PileRow["fields"] = {};
  if (!pile.drawn) {
    body.className = "numbers";
    body.style.setProperty("--digits", String(pile.size.length));
    body.append(make("div", { class: "heap" }, size, change));
    const wanted = { take: view.shape.takes && "Take", left: view.shape.splits && "Split after" };
    for (const name of ["take", "left"] as const) {
      if (!wanted[name]) continue;
      const [label, input] = makeField(wanted[name], index);
      body.append(label);
      fields[name] = input;
    }
  }
  const name = make("span", { class: "name" }, `Pile ${index + 1}`);
  const label = make("div", { class: "label", "aria-hidden": "true" }, name);
  if (pile.drawn) label.append(make("span", {}, size, change));
  const working = make("div", { class: "working", "aria-hidden": "true" });
  const element = make(
    "div",
    {
      class: pile.size === "0" ? "pile empty" : "pile",
      role: "group",
      "aria-label": `Pile ${index + 1}: ${counted(pile.size, "stone")}`,
      "data-pile": String(index + 1),
    },
    label,
    body,
    working,
  );
  element.style.setProperty("--step", String(index / view.piles.length));
  return { element, spots, stones, fields, change, working };
}

/** Shows what the last move did to a pile: outlines where stones were, and where any went. */
function drawTrace(view: View, part: Part, { element, stones }: PileRow, index: number): void {
  const seat = String(view.mode === "practice" ? 0 : otherSeat(view.turn));
  const count = Number(part.take);
  if (index === part.pile || (index === part.pile + 1 && part.left !== "0"))
    element.dataset.moved = seat;
  if (index === part.pile && count <= MAX_GHOSTS) {
    const ghosts = Array.from({ length: count }, () => make("span", { class: "ghost" }));
    element.querySelector(".stones")?.append(...ghosts);
  }
  if (index === part.pile - 1 && view.shape.descends)
    for (const stone of stones.slice(-count)) stone.dataset.arrived = seat;
}

export class Board {
  readonly element = byId("piles");
  rows: PileRow[] = [];
  private view: View | undefined;
  private drawn = "";
  private revealed = "";

  /** Until it is, each call of `draw` adds rows. */
  get complete(): boolean {
    return this.rows.length === this.view?.piles.length;
  }

  /** Returns whether the old buttons were thrown away. */
  draw(view: View): boolean {
    const last = view.mode === "review" ? undefined : view.recent[0];
    const picture = JSON.stringify([view.rules, view.piles, view.widest, view.played, last]);
    const fresh = picture !== this.drawn;
    this.view = view;
    this.drawn = picture;
    if (fresh) {
      // Keeping its height meanwhile keeps the place that the page is scrolled to.
      if (view.piles.length > ROWS_AT_ONCE)
        this.element.style.minHeight = `${this.element.offsetHeight}px`;
      this.element.replaceChildren();
      this.rows = [];
    }
    if (fresh || !this.complete) this.addRows(view, last);
    if (this.complete) this.element.style.minHeight = "";
    if (fresh) this.shape(view);
    return fresh;
  }

  private addRows(view: View, last: Move | undefined): void {
    const first = this.rows.length;
    const added = view.piles.slice(first, first + ROWS_AT_ONCE).map((pile, i) => {
      const row = makeRow(view, pile, first + i);
      for (const part of last?.parts ?? []) drawTrace(view, part, row, first + i);
      return row;
    });
    this.rows.push(...added);
    const elements = added.map((row) => row.element);
    if (view.shape.descends) this.element.prepend(...elements.reverse());
    else this.element.append(...elements);
  }

  /** Tells the style sheet what it needs to size the stones. */
  private shape(view: View): void {
    const lengths = this.rows.map((row) => row.element.querySelectorAll(".stone, .ghost").length);
    const hasGaps = view.piles.some((pile) => pile.gaps.length > 0);
    this.element.style.setProperty("--widest", String(Math.max(view.widest, ...lengths)));
    this.element.style.setProperty("--rows", String(view.piles.length));
    this.element.classList.toggle("stairs", view.shape.descends);
    this.element.classList.toggle("gapped", hasGaps);
    this.element.dataset.seat = String(view.turn);
  }

  /** A staircase is drawn with pile 1 at the bottom, so that its stones go down. */
  rowsFromTop(): PileRow[] {
    return this.view?.shape.descends ? [...this.rows].reverse() : this.rows;
  }

  setMovable(movable: boolean): void {
    this.element.classList.toggle("movable", movable);
    for (const { spots, fields } of this.rows) {
      for (const { button, open } of spots) setEnabled(button, movable && open);
      for (const field of Object.values(fields)) field.readOnly = !movable;
    }
  }

  /** Replaces all marks. `joins` are stones that could be added to the move. */
  mark(marks: Mark[], joins: [number, number][]): void {
    for (const { stones, change } of this.rows) {
      for (const stone of stones) stone.className = "stone";
      change.textContent = "";
    }
    for (const { move, kind } of marks) this.markMove(move, kind);
    for (const [pile, stone] of joins) this.rows[pile]?.stones[stone]?.classList.add("joins");
  }

  /** Scrolls to a move's pile, once, if it is off the screen or under the toolbar. */
  reveal(move: Move | undefined): void {
    const row = this.rows[move?.parts[0]?.pile ?? -1];
    const shown = row && move ? move.text + this.drawn : "";
    if (shown === this.revealed) return;
    this.revealed = shown;
    const dock = byId("dock").getBoundingClientRect();
    const readingBelow = dock.bottom < innerHeight / 2;
    if (!row || readingBelow) return;
    row.element.style.scrollMarginBottom = `${dock.height}px`;
    row.element.scrollIntoView({ block: "nearest" });
  }

  private markMove(move: Move, kind: Mark["kind"]): void {
    for (const part of move.legal ? move.parts : []) {
      // Only a drawn pile has stones, and its numbers are small.
      const stones = this.rows[part.pile]?.stones ?? [];
      const [first, count] = [Number(part.offset), Number(part.take)];
      for (const stone of stones.slice(first, first + count)) stone.classList.add(kind);
      if (count === 0) stones[first - 1]?.classList.add(`${kind}-cut`);
      if (count === 0 || kind !== "take") continue;
      this.rows[part.pile]?.change.append(`−${part.take}`);
      if (this.view?.shape.descends) this.rows[part.pile - 1]?.change.append(`+${part.take}`);
    }
  }
}
