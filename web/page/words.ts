// The page's own wording. Rules, moves and explanations are put into words by the library.
import type { Exact, Seat, View } from "./protocol";

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string): string => capital(text) + (/[.?]$/.test(text) ? "" : ".");

export const counted = (count: Exact | number, noun: string): string =>
  `${count} ${noun}${String(count) === "1" ? "" : "s"}`;

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** Without the library's pointers to the terminal's lists: the page has its menus. */
export const messageOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).replace(
    / 'nimsum \w+' lists them.?$/,
    "",
  );

/** A game's or a strategy's name, as a title. One without a vowel is initials. */
export const titleOf = (name: string): string =>
  /[aeiou]/.test(name) ? capital(name) : name.toUpperCase();

export function isYou(view: View, seat: Seat): boolean {
  return view.players[seat].person && !view.players[otherSeat(seat)].person;
}

export function nameOf(view: View, seat: Seat): string {
  const { name, person } = view.players[seat];
  if (isYou(view, seat)) return "You";
  if (person) return `Player ${seat + 1}`;
  return titleOf(name) + (name === view.players[otherSeat(seat)].name ? ` ${seat + 1}` : "");
}

export function resultOf(view: View, winner: Seat): string {
  return isYou(view, winner) ? "You win" : `${nameOf(view, winner)} wins`;
}
