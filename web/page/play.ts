// Playing a game, or watching one.
import { Hinter } from "./hint";
import { freshSeed, type Move, type Reply, type View } from "./protocol";
import type { Actions, Mode, Scene } from "./scene";
import type { Session } from "./session";
import { isYou, nameOf, otherSeat, resultOf } from "./words";

/** A strategy waits a moment, and then shows its stones for a while before it takes them. */
const WAIT_MS = 350;
const SHOW_MS = 1000;

const isWatched = (view: View): boolean => view.players.every((player) => !player.person);

function lastMove(view: View): string {
  const [move] = view.recent;
  const seat = otherSeat(view.turn);
  const other = isYou(view, seat) ? "you" : nameOf(view, seat);
  return move ? `Last move, by ${other}: ${move.words}.` : `The first move, against ${other}.`;
}

export class Play implements Mode {
  private readonly hinter: Hinter;
  /** Whether two strategies go on by themselves. Any change but their own moves pauses them. */
  private running = false;
  private ownMove = false;
  private moving = false;
  private choice: Reply<"choose"> | null = null;

  constructor(private readonly session: Session) {
    this.hinter = new Hinter(session);
  }

  enter(): void {
    const { view } = this.session;
    this.hinter.forget();
    this.choice = null;
    this.moving = false;
    this.running &&= this.ownMove && view.winner === null;
    const strategyToMove = view.winner === null && !view.players[view.turn].person;
    if (strategyToMove && (this.running || !isWatched(view))) this.move(WAIT_MS);
  }

  scene(): Scene {
    const { session } = this;
    const { view } = session;
    const name = nameOf(view, view.turn);
    const actions: Actions = {
      undo: view.canUndo && (() => session.change("undo")),
      redo: view.canRedo && (() => session.change("redo")),
    };
    const scene: Scene = { view, headline: "", detail: lastMove(view), tone: view.turn, actions };

    if (view.winner !== null) {
      actions.review = view.played > 0 && (() => session.change("inspect", 0));
      actions.again = () => session.change("again", freshSeed());
      const detail = `${view.played > 0 ? scene.detail : ""} No move is left.`;
      return { ...scene, headline: resultOf(view, view.winner), detail, tone: view.winner };
    }
    if (view.players[view.turn].person) {
      const headline = isYou(view, view.turn) ? "Your turn" : `${name} to move`;
      return this.hinter.invite({ ...scene, headline });
    }
    Object.assign(actions, isWatched(view) ? this.watchActions() : { hint: false });
    const thinking = this.moving && !session.stopped;
    if (!this.choice)
      return { ...scene, headline: name + (thinking ? " is thinking" : " to move") };
    const { move, unsure } = this.choice;
    const doubt = unsure ? " The solver has no answer here, so this is a guess." : "";
    const detail = `It will ${move.words}.${doubt}`;
    return { ...scene, headline: `${name} moves`, detail, marks: [{ move, kind: "take" }] };
  }

  private watchActions(): Actions {
    if (this.session.stopped) return {};
    const step = (): void => {
      if (this.choice) this.play(this.choice.move);
      else if (!this.moving) this.move(0);
    };
    const watch = (): void => {
      this.running = true;
      if (!this.moving) this.move(0);
    };
    return this.running ? { step, pause: () => (this.running = false) } : { step, watch };
  }

  private move(wait: number): void {
    const { session } = this;
    const show = (choice: Reply<"choose">): void => {
      this.choice = choice;
      session.after(SHOW_MS, () => this.play(choice.move));
    };
    this.moving = true;
    session.think((choice) => session.after(wait, () => show(choice)), "choose");
  }

  private play(move: Move): void {
    this.ownMove = true;
    this.session.change("play", move.text);
    this.ownMove = false;
  }
}
