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

export class Board {
  readonly element = byId("piles");
  rows: PileRow[] = [];
  private view: View | undefined;
  private drawn = "";

  /** Returns whether the buttons are new. */
  draw(view: View): boolean {
    const last = view.mode === "review" ? undefined : view.recent[0];
    const picture = JSON.stringify([view.rules, view.piles, view.widest, view.played, last]);
    this.view = view;
    if (picture === this.drawn) return false;
    this.drawn = picture;
    this.rows = view.piles.map((pile, index) => makeRow(view, pile, index));
    for (const part of last?.parts ?? []) this.drawTrace(view, part);
    this.element.replaceChildren(...this.rowsFromTop().map((row) => row.element));

    const lengths = this.rows.map((row) => row.element.querySelectorAll(".stone, .ghost").length);
    const hasGaps = view.piles.some((pile) => pile.gaps.length > 0);
    this.element.style.setProperty("--widest", String(Math.max(view.widest, ...lengths)));
    this.element.style.setProperty("--rows", String(this.rows.length));
    this.element.classList.toggle("stairs", view.shape.descends);
    this.element.classList.toggle("gapped", hasGaps);
    this.element.dataset.seat = String(view.turn);
    return true;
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

  /** Shows what the last move did: outlines where stones were, and where any went. */
  private drawTrace(view: View, part: Part): void {
    const seat = String(view.mode === "practice" ? 0 : otherSeat(view.turn));
    const touched = [this.rows[part.pile]];
    if (part.left !== "0") touched.push(this.rows[part.pile + 1]);
    for (const row of touched) row?.element.setAttribute("data-moved", seat);

    const count = Number(part.take);
    const ghosts = Array.from({ length: count <= MAX_GHOSTS ? count : 0 }, () =>
      make("span", { class: "ghost" }),
    );
    touched[0]?.element.querySelector(".stones")?.append(...ghosts);
    const below = view.shape.descends ? this.rows[part.pile - 1] : undefined;
    for (const stone of below?.stones.slice(-count) ?? []) stone.dataset.arrived = seat;
  }
}
