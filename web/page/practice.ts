// "Find the winning move": one move from a position that the engine has set.
import { Hinter } from "./hint";
import { freshSeed, type Remark } from "./protocol";
import { detailOf, marksOf } from "./review";
import type { Mode, Scene } from "./scene";
import type { Session } from "./session";

const JUDGEMENTS: Record<Remark["verdict"], string> = {
  kept: "Right: that move wins",
  thrown: "Not that one",
  lost: "No move wins here",
  unknown: "The solver cannot judge that move",
};

export function nextPuzzle(session: Session): void {
  session.think((view) => session.go(view), "puzzle", freshSeed());
}

export class Practice implements Mode {
  private readonly hinter: Hinter;
  private remark: Remark | undefined;
  /** The engine sets only positions that can be won, but a link may hold any. */
  private lost = false;

  constructor(private readonly session: Session) {
    this.hinter = new Hinter(session);
  }

  enter(): void {
    const { session } = this;
    this.hinter.forget();
    this.remark = undefined;
    this.lost = false;
    if (session.view.played > 0)
      session.think(({ remarks }) => ([this.remark] = remarks), "review");
    else session.think(({ outcome }) => (this.lost = outcome === "loss"), "outcome");
  }

  scene(): Scene {
    const { session, remark } = this;
    const { view } = session;
    const next = (): void => nextPuzzle(session);
    const actions = { puzzle: next };
    const over = view.winner !== null;
    if (view.played === 0 && (over || this.lost)) {
      const detail = over ? "No move is left." : "The player to move loses against best play.";
      return { view, headline: JUDGEMENTS.lost, detail, tone: 0, actions };
    }
    if (view.played === 0) {
      const detail = "Leave your opponent a position that is lost, however well they play.";
      const headline = "Find the winning move";
      return this.hinter.invite({ view, headline, detail, tone: 0, actions: { skip: next } });
    }
    if (!remark) return { view, headline: "Checking your move", detail: "", tone: 0, actions };
    const scene = { headline: JUDGEMENTS[remark.verdict], detail: detailOf(remark), actions };
    if (remark.verdict === "kept") return { ...scene, view, tone: "good" };
    const before = session.engine.ask("undo", view.link);
    return { ...scene, view: before, tone: "bad", marks: marksOf(remark) };
  }
}
