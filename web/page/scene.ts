// A mode (play, review or practice) says what to show as a Scene, and the screen draws it.
import type { Move, Remark, Seat, View } from "./protocol";

/** Stones to pick out: those that a move takes, would take, or should have taken. */
export interface Mark {
  move: Move;
  kind: "take" | "peek" | "better";
}

/** The ids of the toolbar's buttons. */
export const ACTIONS = [
  ...["undo", "redo", "hint", "step", "watch", "pause", "review", "again"],
  ...["previous", "next", "next-thrown", "leave", "skip", "puzzle", "stop", "resume"],
] as const;

/** An action that is absent is hidden, and one that is false is greyed. */
export type Actions = Partial<Record<(typeof ACTIONS)[number], (() => void) | false>>;

export interface Scene {
  /** What the board shows. */
  view: View;
  headline: string;
  detail: string;
  /** The headline's colour. */
  tone: Seat | "good" | "bad";
  actions: Actions;
  /** Whether the person may pick stones. */
  movable?: boolean;
  marks?: Mark[];
  /** A move that one press plays. */
  offer?: Move | null;
  remarks?: Remark[];
}

export interface Mode {
  /** Starts the thinking that the session's new view calls for. */
  enter(): void;
  scene(): Scene;
}
