// Picking a move by mouse, touch or keyboard. The engine turns each gesture into a draft.
//
// Nothing is taken unseen. Pointing at a stone shows its move, and where one press is a whole move,
// a click or Enter plays it. A finger cannot point, and some moves take several presses: then a
// press marks stones, and pressing the same stone again, or the button below, plays the move.
import type { Board, PileRow, Spot } from "./board";
import { byId, setText } from "./dom";
import { type Draft, type Gesture, Refusal, type View } from "./protocol";
import type { Mark, Scene } from "./scene";
import type { Session } from "./session";
import { capital, sentence } from "./words";

const NO_DRAFT: Draft = { move: null, joins: [] };

function instructionsFor({ shape, piles }: View): string {
  if (piles.every((pile) => pile.stones.length === 0)) return "Type your move beside a pile.";
  if (shape.several) return "Pick stones in one pile, then in another if you wish.";
  if (shape.runs) return "Pick a stone, then a neighbour to take more.";
  if (!shape.takes) return "Pick the stone to split a pile after.";
  if (shape.splits) return "Pick a stone to take from there, or a gap to split the pile.";
  return `Pick a stone to ${shape.descends ? "move" : "take"} it and those to its right.`;
}

export class Picker {
  private readonly prompt = byId("prompt");
  private readonly confirm = byId("confirm");
  private readonly clear = byId("clear");
  private readonly spots = new WeakMap<EventTarget, Spot>();

  private scene: Scene | undefined;
  private draft = NO_DRAFT;
  private pressed: Spot | undefined;
  private pointed: Spot | undefined;
  private fault = "";
  /** Whether the fault is in a field. Then it stands until the draft changes. */
  private mistyped = false;
  private byFinger = false;
  /** How many of the board's rows are listened to. */
  private adopted = 0;

  constructor(
    private readonly board: Board,
    private readonly session: Session,
  ) {
    const { element } = board;
    const spotOf = ({ target }: Event) => (target ? this.spots.get(target) : undefined);
    element.addEventListener("pointerdown", (e) => (this.byFinger = e.pointerType !== "mouse"));
    element.addEventListener("pointerover", (e) => {
      if (e.pointerType === "mouse") this.point(spotOf(e));
    });
    element.addEventListener("pointerleave", () => this.point(undefined));
    element.addEventListener("focusin", (e) => {
      if (spotOf(e)?.button.matches(":focus-visible")) this.point(spotOf(e));
    });
    element.addEventListener("focusout", () => this.point(undefined));
    element.addEventListener("click", (e) => this.click(spotOf(e), e.detail));
    element.addEventListener("keydown", (e) => {
      if (e.key === "Escape") this.dropDraft();
      if (e.key !== "Enter") return;
      // A key that is held down would go on to play moves that nobody has seen.
      if (e.repeat) e.preventDefault();
      else if (e.target instanceof HTMLInputElement) this.enter(e.target);
    });
    this.confirm.onclick = () => this.play();
    this.clear.onclick = () => this.dropDraft();
  }

  /** `fresh` says that the board's buttons are new. */
  show(scene: Scene, fresh: boolean): void {
    this.scene = scene;
    if (fresh) {
      this.pointed = undefined;
      this.adopted = 0;
    }
    for (const row of this.board.rows.slice(this.adopted)) this.adopt(row, this.adopted++);
    if (fresh || !scene.movable) this.dropDraft();
    else this.draw();
  }

  private adopt({ spots, fields }: PileRow, index: number): void {
    for (const spot of spots) this.spots.set(spot.button, spot);
    for (const field of Object.values(fields)) {
      field.oninput = () => {
        const [take = "", left = ""] = [fields.take?.value, fields.left?.value];
        this.pressed = undefined;
        const draft = this.ask("type", index, take, left);
        if (typeof draft === "string") this.refuse(draft);
        else this.setDraft(draft, index);
      };
    }
  }

  /** The draft that a gesture leads to, or else why there is none. */
  private ask(gesture: Gesture, pile: number, number: string, left = ""): Draft | string {
    const { engine, view } = this.session;
    try {
      return engine.ask(
        "pick",
        view.link,
        this.draft.move?.text ?? "",
        gesture,
        pile,
        number,
        left,
      );
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  private askAt({ gesture, pile, number }: Spot): Draft | string {
    return this.ask(gesture, pile, String(number));
  }

  private point(spot: Spot | undefined): void {
    if (spot === this.pointed) return;
    this.pointed = spot;
    if (!this.mistyped) this.fault = "";
    this.draw();
  }

  /** `count` is 2 for the second half of a double click, and 0 if the keyboard made the click. */
  private click(spot: Spot | undefined, count: number): void {
    // The first half made a move or closed a dialog, and this stone has come under the mouse since.
    const stray = count > 1 && !this.byFinger && spot !== this.pressed;
    if (!stray) this.press(spot, this.byFinger && count > 0);
  }

  private enter(field: HTMLInputElement): void {
    if (this.draft.move || this.fault || field.value.trim() === "") this.play();
    else this.refuse("a move needs a number above 0");
  }

  private press(spot: Spot | undefined, byFinger: boolean): void {
    if (!spot || !this.scene?.movable) return;
    if (spot === this.pressed) {
      this.play();
      return;
    }
    const draft = this.askAt(spot);
    const { runs, several } = this.session.view.shape;
    const whole = spot.gesture === "gap" || !(runs || several);
    this.pressed = typeof draft === "string" ? undefined : spot;
    this.setDraft(draft);
    if (this.pressed && whole && !byFinger) this.play();
  }

  private play(): void {
    const move = this.draft.move ?? this.scene?.offer;
    if (move?.legal && !this.fault) this.session.change("play", move.text);
  }

  /** A slip in one field leaves what was typed or picked in other piles. */
  private refuse(fault: string): void {
    this.fault = fault;
    this.mistyped = true;
    this.draw();
  }

  private dropDraft(): void {
    this.pressed = undefined;
    this.setDraft(NO_DRAFT);
  }

  /** The fields follow the draft, but for those of the pile where the person is typing. */
  private setDraft(draft: Draft | string, typing?: number): void {
    this.fault = typeof draft === "string" ? draft : "";
    this.mistyped = false;
    this.draft = typeof draft === "string" ? NO_DRAFT : draft;
    this.board.rows.forEach(({ fields }, index) => {
      const part = this.draft.move?.parts.find(({ pile }) => pile === index);
      for (const name of ["take", "left"] as const) {
        const number = part?.[name] ?? "0";
        if (fields[name] && index !== typing) fields[name].value = number === "0" ? "" : number;
      }
    });
    this.draw();
  }

  private draw(): void {
    if (!this.scene) return;
    const { movable = false, marks = [], offer, view } = this.scene;
    const { move, joins } = this.draft;
    const pointed = movable && this.pointed !== this.pressed ? this.pointed : undefined;
    const peek = pointed && this.askAt(pointed);
    const peeked = typeof peek === "object" ? peek.move : null;

    const own: Mark[] = move ? [{ move, kind: "take" }] : [];
    if (peeked) own.push({ move: peeked, kind: move ? "peek" : "take" });
    this.board.mark([...marks, ...own], joins);

    const fault = this.fault || (move && !move.legal ? move.words : "");
    const ready = fault ? null : (move ?? offer);
    const aside = typeof peek === "string" ? peek : peeked?.words;
    const words = fault || (ready ? "" : (aside ?? instructionsFor(view)));
    setText(this.prompt, movable && words ? sentence(words) : "");
    this.prompt.classList.toggle("fault", fault !== "");
    setText(byId("marked"), fault || (move ? `Marked: ${move.words}. Press again to play.` : ""));
    setText(this.confirm, capital(ready?.words ?? ""));
    this.confirm.hidden = !ready;
    this.clear.hidden = !move && !this.mistyped;
  }
}
