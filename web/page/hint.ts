// The Hint button, which play and practice share.
import type { Hint } from "./protocol";
import type { Scene } from "./scene";
import type { Session } from "./session";
import { counted, forPage } from "./words";

function adviceOf({ outcome, reason, distance, move }: Hint): string {
  if (outcome === "unknown" || !move)
    return `No hint. The outcome is unknown: ${forPage(reason)}.`;
  if (outcome === "loss") return `No move wins against best play. To hold out, ${move.words}.`;
  return `You can win${distance && ` in ${counted(distance, "move")}`}: ${move.words}.`;
}

export class Hinter {
  private hint: Hint | null = null;
  private asked = false;

  constructor(private readonly session: Session) {}

  forget(): void {
    this.hint = null;
    this.asked = false;
  }

  /** Makes a scene the person's turn: they may move, or ask for a hint. */
  invite(scene: Scene): Scene {
    const { hint, session } = this;
    const ask = (): void => {
      if (!this.asked) session.think((reply) => (this.hint = reply), "hint");
      else if (!hint && session.stopped) session.resume();
      this.asked = true;
    };
    return {
      ...scene,
      movable: true,
      actions: { ...scene.actions, hint: ask },
      detail: hint ? adviceOf(hint) : scene.detail,
      marks: hint?.move ? [{ move: hint.move, kind: "better" }] : [],
      offer: hint?.move,
    };
  }
}
