// Stepping through a game's moves, with the solver's remark on each.
import type { Remark, View } from "./protocol";
import type { Mark, Mode, Scene } from "./scene";
import type { Session } from "./session";
import { counted, nameOf, resultOf, sentence } from "./words";

const VERDICTS: Record<Remark["verdict"], string> = {
  thrown: "threw away a win",
  kept: "kept the win",
  lost: "had no winning move",
  unknown: "made a move that the solver cannot judge",
};

/** The move that was made and, if there was one, the better move. */
export function marksOf({ move, better }: Remark): Mark[] {
  const marks: Mark[] = [{ move, kind: "take" }];
  return better ? [...marks, { move: better, kind: "better" }] : marks;
}

export function detailOf({ move, better }: Remark): string {
  return better ? `Played: ${move.words}. Better: ${better.words}.` : sentence(move.words);
}

export class Review implements Mode {
  private remarks: Remark[] | null = null;
  /** The game that the remarks are about: its link from the first move. */
  private game = "";

  constructor(private readonly session: Session) {}

  enter(): void {
    const { session } = this;
    const game = session.engine.ask("inspect", session.view.link, 0).link;
    if (game === this.game && this.remarks) return;
    this.game = game;
    this.remarks = null;
    session.think(({ remarks }) => (this.remarks = remarks), "review");
  }

  scene(): Scene {
    const { session, remarks } = this;
    const { view } = session;
    const goTo = (index: number) => () => session.change("inspect", index);
    const thrown =
      remarks?.findIndex((remark, i) => i > view.played && remark.verdict === "thrown") ?? -1;
    const actions = {
      previous: view.played > 0 && goTo(view.played - 1),
      next: view.canRedo && goTo(view.played + 1),
      "next-thrown": thrown >= 0 && goTo(thrown),
      leave: () => session.change("resume"),
    };
    const scene = { view, actions, tone: view.turn, remarks: remarks ?? [] };
    if (!remarks) return { ...scene, headline: "Reviewing the game", detail: "" };
    const remark = remarks[view.played];
    if (!remark) return { ...scene, ...summaryOf(view, remarks) };
    return {
      ...scene,
      headline: `Move ${view.played + 1}: ${nameOf(view, remark.seat)} ${VERDICTS[remark.verdict]}`,
      detail: detailOf(remark),
      tone: remark.verdict === "thrown" ? "bad" : remark.seat,
      marks: marksOf(remark),
    };
  }
}

function summaryOf(view: View, remarks: Remark[]): Pick<Scene, "headline" | "detail" | "tone"> {
  const thrown = remarks.filter((remark) => remark.verdict === "thrown").length;
  return {
    headline: view.winner === null ? "The game so far" : resultOf(view, view.winner),
    detail: `${counted(thrown, "win")} thrown away in ${counted(remarks.length, "move")}.`,
    tone: view.winner ?? view.turn,
  };
}
