// The two seats above the board. Either can change hands in the middle of a game.
import { byId, make } from "./dom";
import type { Catalog, Strategy, View } from "./protocol";
import type { Session } from "./session";
import { titleOf } from "./words";

export const SEATS = [0, 1] as const;

/** People first. */
export function strategyOptions({ strategies }: Catalog): HTMLOptionElement[] {
  const option = ({ name, person }: Strategy) =>
    make("option", { value: name }, person ? "A person" : titleOf(name));
  return [...strategies].sort((a, b) => Number(b.person) - Number(a.person)).map(option);
}

export class Seats {
  constructor(session: Session, catalog: Catalog) {
    for (const seat of SEATS) {
      const select = byId(`seat-${seat}`, HTMLSelectElement);
      select.append(...strategyOptions(catalog));
      select.onchange = () => session.change("seat", seat, select.value);
    }
  }

  draw({ players, turn, winner, mode }: View): void {
    byId("seats").hidden = mode !== "play";
    for (const seat of SEATS) {
      const select = byId(`seat-${seat}`, HTMLSelectElement);
      if (select.value !== players[seat].name) select.value = players[seat].name;
      select.title = players[seat].spec;
      select.parentElement?.classList.toggle("active", seat === (winner ?? turn));
    }
  }
}
