// What the engine (../engine) is asked, and what it replies. Piles, stones and seats count from 0.

/** A whole number in decimal. It may pass 2^53, so the page shows it and does no sums with it. */
export type Exact = string;

export type Seat = 0 | 1;

export interface Part {
  pile: number;
  take: Exact;
  left: Exact;
  /** The stones that lie before those taken, or before the cut. */
  offset: Exact;
}

export interface Move {
  text: string;
  legal: boolean;
  /** "take 2 stones from pile 3", or what is wrong with the move. */
  words: string;
  parts: Part[];
}

export interface Pile {
  size: Exact;
  drawn: boolean;
  /** For each stone, and each gap between two, the move that starts there, in words. */
  stones: (string | null)[];
  gaps: (string | null)[];
}

export interface Player {
  spec: string;
  name: string;
  person: boolean;
}

interface Setup {
  game: string;
  /** Whether the rules are just those of `game`. */
  named: boolean;
  /** Empty if the game has moves of its own. */
  take: string;
  misere: boolean;
  piles: string;
}

export interface View {
  link: string;
  rules: string;
  mode: "play" | "review" | "practice";
  level: number;
  explain: boolean;
  played: number;
  canUndo: boolean;
  canRedo: boolean;
  setup: Setup;
  players: [Player, Player];
  turn: Seat;
  winner: Seat | null;
  shape: Record<"runs" | "takes" | "splits" | "descends" | "several", boolean>;
  /** The largest drawn pile at the start. */
  widest: number;
  piles: Pile[];
  /** The last move, and then the one before it. */
  recent: Move[];
}

export interface Strategy {
  name: string;
  summary: string;
  person: boolean;
  options: { name: string; help: string; initial: Exact }[];
}

export interface Catalog {
  games: { name: string; start: string; take: string; misere: boolean }[];
  strategies: Strategy[];
}

export interface Draft {
  move: Move | null;
  /** The stones that would add another pile to the move. */
  joins: [pile: number, stone: number][];
}

export interface Hint {
  outcome: "win" | "loss" | "unknown";
  reason: string;
  /** Empty if it is not known. */
  distance: Exact;
  move: Move | null;
}

export interface Row {
  pile: number | null;
  kind: "plain" | "winning" | "sum";
  cells: string[];
}

export interface Step {
  topic: "values" | "columns" | "ending" | "moves" | "theory" | "verdict";
  title: string;
  text: string;
  columns: { heading: string; kind: "text" | "number" | "bits" }[];
  rows: Row[];
}

export interface Remark {
  seat: Seat;
  verdict: "thrown" | "kept" | "lost" | "unknown";
  move: Move;
  better: Move | null;
}

export type Gesture = "stone" | "gap" | "type";

/** Each takes a link first, and then these arguments. */
interface Commands {
  open(seed: Exact): View;
  play(move: string): View;
  undo(): View;
  redo(): View;
  inspect(moves: number): View;
  resume(): View;
  seat(seat: Seat, spec: string): View;
  toggle(): View;
  again(seed: Exact): View;
  list(): Catalog;
  pick(draft: string, gesture: Gesture, pile: number, number: Exact, left: Exact): Draft;

  // These think, so they belong in a worker.
  puzzle(seed: Exact): View;
  choose(): { move: Move; unsure: boolean };
  outcome(): Pick<Hint, "outcome">;
  hint(): Hint;
  explain(): { steps: Step[] };
  review(): { remarks: Remark[] };
}

export type Command = keyof Commands;
export type Arguments<C extends Command> = Parameters<Commands[C]>;
export type Reply<C extends Command> = ReturnType<Commands[C]>;

/** The engine's answer to a request that it cannot meet. The message is for the user. */
export class Refusal extends Error {}

export function encode<C extends Command>(command: C, link: string, rest: Arguments<C>): string {
  return [command, link, ...rest].map((field) => String(field).replaceAll("\t", " ")).join("\t");
}

export function decode<C extends Command>(text: string): Reply<C> {
  const reply = JSON.parse(text) as { error?: string };
  if (reply.error !== undefined) throw new Refusal(reply.error);
  return reply as Reply<C>;
}

export function freshSeed(): Exact {
  return String(Math.floor(Math.random() * 1e9));
}
