// The keyboard's place on the board. The stones are one stop for Tab, and arrows move among them.
import type { Board, Spot } from "./board";

export class Cursor {
  private spot: Spot | undefined;
  /** The pile that had the focus last. */
  private pile: number | undefined;

  constructor(private readonly board: Board) {
    board.element.addEventListener("focusin", ({ target }) => {
      const pile = board.rows.findIndex(({ element }) => element.contains(target as Node));
      this.rest(board.rows[pile]?.spots.find(({ button }) => button === target) ?? this.spot);
      this.pile = pile;
    });
    board.element.addEventListener("keydown", (event) => {
      if (event.target !== this.spot?.button || event.altKey || event.metaKey) return;
      const next = this.after(event.key, this.spot);
      if (!next) return;
      event.preventDefault();
      next.button.focus();
    });
  }

  /** On a new board, goes to the last open spot of the pile that is nearest the one it was on. */
  settle(): void {
    const was = this.pile ?? this.lines()[0]?.[0]?.pile ?? 0;
    const spots = this.lines().flat().reverse();
    const distance = (spot: Spot) =>
      Math.abs(spot.pile - was) + (spot.open ? 0 : this.board.rows.length);
    this.rest(spots.sort((a, b) => distance(a) - distance(b))[0]);
  }

  /** What to focus for the person to make a move. */
  target(): HTMLElement | null {
    const field = this.board.rows[this.pile ?? -1]?.element.querySelector("input");
    return field ?? this.spot?.button ?? this.board.element.querySelector("input");
  }

  private rest(spot: Spot | undefined): void {
    if (this.spot) this.spot.button.tabIndex = -1;
    this.spot = spot;
    if (spot) spot.button.tabIndex = 0;
  }

  private lines(): Spot[][] {
    return this.board
      .rowsFromTop()
      .map((row) => row.spots)
      .filter((spots) => spots.length > 0);
  }

  /** Up and down keep the distance from the pile's end, which is the number of stones taken. */
  private after(key: string, from: Spot): Spot | undefined {
    const lines = this.lines();
    const row = lines.findIndex((spots) => spots.includes(from));
    const line = lines[row] ?? [];
    const column = line.indexOf(from);
    const level = (spots = line) => spots[Math.max(0, spots.length - line.length + column)];
    const places: Record<string, Spot | undefined> = {
      ArrowLeft: line[column - 1] ?? from,
      ArrowRight: line[column + 1] ?? from,
      ArrowUp: level(lines[row - 1]),
      ArrowDown: level(lines[row + 1]),
      Home: line[0],
      End: line.at(-1),
    };
    return places[key];
  }
}
