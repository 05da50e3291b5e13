// The page's own wording. Rules, moves and explanations are put into words by the library.
import type { Exact, Seat, View } from "./protocol";

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const sentence = (text: string): string => capital(text) + (/[.?]$/.test(text) ? "" : ".");

export const counted = (count: Exact | number, noun: string): string =>
  `${count} ${noun}${String(count) === "1" ? "" : "s"}`;

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

/** The library's words, less its advice on commands and options, which only a terminal has. */
export const forPage = (text: string): string =>
  text
    .replace(/ 'nimsum \w+' [^.]*\.?/g, "")
    .replace(/(;|, or) [^;.]*--[a-z][^;.]*/g, "")
    .replace(/ --([a-z-]+)/g, (_, option: string) => ` ${option.replaceAll("-", " ")}`);

export const messageOf = (error: unknown): string =>
  forPage(error instanceof Error ? error.message : String(error));

export const cannotOpen = (error: unknown): string =>
  `This link cannot be opened. ${sentence(messageOf(error))}`;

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
