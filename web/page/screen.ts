// Drawing a scene: the headline, the board, the toolbar and the panels.
import { tabOf } from "./address";
import { Board, ROWS_AT_ONCE } from "./board";
import { Cursor } from "./cursor";
import { byId, make, setEnabled, setText } from "./dom";
import { drawExplanation } from "./explanation";
import { Picker } from "./picker";
import type { Remark, Step, View } from "./protocol";
import { ACTIONS, type Actions, type Scene } from "./scene";
import type { Session } from "./session";
import { capital, nameOf, titleOf } from "./words";

const BADGES: Record<Remark["verdict"], string> = {
  thrown: "Thrown win",
  kept: "Winning",
  lost: "",
  unknown: "Unknown",
};

function drawHeading({ setup, rules, mode, level }: View): void {
  const ending = !setup.named && setup.misere ? ", misère" : "";
  const game = setup.named || !setup.take ? titleOf(setup.game) + ending : "Your own rules";
  setText(byId("game"), game);
  setText(byId("rules"), rules);
  setText(byId("level"), `Level ${level}`);
  byId("level").hidden = mode !== "practice";
  document.title = `${game} · nimsum`;
}

export class Screen {
  private readonly board = new Board();
  private readonly cursor = new Cursor(this.board);
  private readonly picker: Picker;
  private actions: Actions = {};
  private steps: Step[] | undefined;
  private remarks: Remark[] | undefined;
  private nextDrawing: number | undefined;

  constructor(private readonly session: Session) {
    this.picker = new Picker(this.board, session);
    for (const id of ACTIONS) byId(id).onclick = () => this.act(id);
  }

  /** Does what a button of the toolbar does, if it can be done. */
  act(id: keyof Actions): void {
    const action = this.actions[id];
    if (!action) return;
    action();
    this.session.ondraw();
  }

  /** `steps` is null while the explanation is being worked out. */
  draw(scene: Scene, steps: Step[] | null): void {
    const { view, trouble, busy } = this.session;
    const focused = document.activeElement;
    drawHeading(view);
    for (const tab of ["play", "practice"]) {
      byId(`tab-${tab}`).setAttribute("aria-pressed", String(tab === tabOf(view)));
    }
    setText(byId("trouble"), trouble);
    setText(byId("headline"), scene.headline);
    setText(byId("detail"), scene.detail);
    setText(byId("position"), `Piles: ${scene.view.piles.map(({ size }) => size).join(", ")}.`);
    byId("table").dataset.tone = String(scene.tone);
    byId("table").classList.toggle("busy", busy);

    const fresh = this.board.draw(scene.view);
    if (fresh) this.cursor.settle();
    this.board.setMovable(scene.movable ?? false);
    this.picker.show(scene, fresh);
    this.drawActions(scene);
    this.drawSteps(view.explain ? steps : [], fresh);
    this.drawRemarks(scene);
    byId("side").hidden = !document.body.classList.toggle("wide", view.explain || !!scene.remarks);
    if (focused instanceof HTMLElement && focused !== document.body) this.keepFocus(focused, scene);
    this.board.reveal(scene.marks?.[0]?.move);

    clearTimeout(this.nextDrawing);
    if (!this.board.complete || byId("remarks").childElementCount < (scene.remarks?.length ?? 0))
      this.nextDrawing = window.setTimeout(() => this.session.ondraw());
  }

  private drawActions(scene: Scene): void {
    const { session } = this;
    this.actions = { ...scene.actions };
    if (session.busy) this.actions.stop = () => session.stop();
    if (session.stopped) this.actions.resume = () => session.resume();
    for (const id of ACTIONS) {
      byId(id).hidden = this.actions[id] === undefined;
      setEnabled(byId(id), Boolean(this.actions[id]));
    }
  }

  /** The old steps stay, greyed, until the new ones come, so that the layout holds still. */
  private drawSteps(steps: Step[] | null, fresh: boolean): void {
    const { explain } = this.session.view;
    byId("explain").setAttribute("aria-pressed", String(explain));
    byId("explanation").hidden = !explain;
    byId("explanation").setAttribute("aria-busy", String(!steps));
    byId("board").classList.toggle("stale", !steps);
    if (!steps || (steps === this.steps && !fresh)) return;
    this.steps = steps;
    drawExplanation(this.board, steps);
  }

  private drawRemarks({ view, remarks }: Scene): void {
    const list = byId("remarks");
    byId("moves").hidden = !remarks;
    if (remarks !== this.remarks) list.replaceChildren();
    this.remarks = remarks;
    const first = list.childElementCount;
    const added = remarks?.slice(first, first + ROWS_AT_ONCE) ?? [];
    list.append(...added.map((remark, i) => this.makeRemark(remark, first + i)));
    const [before, now] = [list.querySelector("[aria-current]"), list.children[view.played]];
    if (before === (now ?? null)) return;
    before?.removeAttribute("aria-current");
    now?.setAttribute("aria-current", "step");
    if (now instanceof HTMLElement) list.scrollTop = now.offsetTop - list.clientHeight / 2;
  }

  private makeRemark({ seat, verdict, move }: Remark, index: number): HTMLElement {
    const button = make(
      "button",
      { type: "button", "data-seat": String(seat) },
      make("span", { class: "who" }, `${index + 1}. ${nameOf(this.session.view, seat)} `),
      make("span", { class: "what" }, `${capital(move.words)} `),
      make("span", { class: `badge ${verdict}` }, BADGES[verdict]),
    );
    button.onclick = () => this.session.change("inspect", index);
    return make("li", {}, button);
  }

  /** When the focused control goes away, the focus moves to the likeliest next thing to do. */
  private keepFocus(focused: HTMLElement, { view, movable }: Scene): void {
    if (focused.getClientRects().length > 0) return;
    const primary = document.querySelector<HTMLElement>("#tools .primary:not([hidden])");
    const board = movable || (!primary && view.mode === "play") ? this.cursor.target() : null;
    (board ?? primary ?? byId("explain")).focus({ preventScroll: true });
  }
}
