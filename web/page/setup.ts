// The "New game" form. It writes a link, and the engine says what that means or what is wrong.
import { byId, make, setEnabled, setText } from "./dom";
import { type Catalog, freshSeed, type Seat, type View } from "./protocol";
import { SEATS, strategyOptions } from "./seats";
import type { Session } from "./session";
import { capital, messageOf, sentence, titleOf } from "./words";

const OTHER = "";

export class SetupForm {
  private readonly dialog = byId("setup", HTMLDialogElement);
  private readonly game = byId("setup-game", HTMLSelectElement);
  private readonly code = byId("setup-code", HTMLInputElement);
  private readonly take = byId("setup-take", HTMLInputElement);
  private readonly last = byId("setup-last", HTMLSelectElement);
  private readonly piles = byId("setup-piles", HTMLInputElement);

  constructor(
    private readonly session: Session,
    private readonly catalog: Catalog,
  ) {
    this.game.append(
      ...catalog.games.map(({ name }) => make("option", { value: name }, titleOf(name))),
      make("option", { value: OTHER }, "Another, by its code"),
    );
    this.game.oninput = () => this.fillFromGame();
    for (const seat of SEATS) {
      const select = this.playerField(seat);
      select.append(...strategyOptions(catalog));
      select.oninput = () => this.fillPlayer(seat, select.value, "");
    }
    const form = byId("setup-form");
    form.oninput = () => this.check();
    form.onsubmit = (event) => {
      event.preventDefault();
      const view = this.check();
      if (!view) return;
      this.dialog.close();
      session.go(view, true);
    };
    byId("setup-cancel").onclick = () => this.dialog.close();
  }

  open(): void {
    const { setup, players } = this.session.view;
    const listed = this.catalog.games.some(({ name }) => name === setup.game);
    this.game.value = listed ? setup.game : OTHER;
    this.code.value = listed ? "" : setup.game;
    this.fillRules(setup.take, setup.misere, setup.piles);
    for (const seat of SEATS) this.fillPlayer(seat, players[seat].name, players[seat].spec);
    this.check();
    this.dialog.showModal();
  }

  private playerField(seat: Seat): HTMLSelectElement {
    return byId(`setup-seat-${seat}`, HTMLSelectElement);
  }

  private fillFromGame(): void {
    const game = this.catalog.games.find(({ name }) => name === this.game.value);
    this.fillRules(game?.take ?? "", game?.misere ?? false, game?.start ?? this.piles.value);
  }

  private fillRules(take: string, misere: boolean, piles: string): void {
    byId("setup-code-field").hidden = this.game.value !== OTHER;
    byId("setup-take-field").hidden = take === "";
    this.take.value = take;
    this.last.value = misere ? "loses" : "wins";
    this.piles.value = piles;
  }

  private fillPlayer(seat: Seat, name: string, spec: string): void {
    const strategy = this.catalog.strategies.find((candidate) => candidate.name === name);
    const given = new URLSearchParams(spec.replace(/[:,]/g, "&"));
    const fields = (strategy?.options ?? []).map((option) => {
      const input = make("input", { name: option.name, inputmode: "numeric" });
      input.placeholder = option.initial;
      input.value = given.get(option.name) ?? "";
      const help = make("small", {}, sentence(option.help));
      return make("label", { class: "field" }, make("span", {}, capital(option.name)), input, help);
    });
    this.playerField(seat).value = name;
    byId(`setup-options-${seat}`).replaceChildren(
      make("small", {}, strategy?.person ? "" : (strategy?.summary ?? "")),
      ...fields,
    );
  }

  private specOf(seat: Seat): string {
    const inputs = [...byId(`setup-options-${seat}`).querySelectorAll("input")];
    const settings = inputs.filter(({ value }) => value.trim()).map((i) => `${i.name}=${i.value}`);
    return [this.playerField(seat).value, ...settings].join(":");
  }

  /** Shows the rules in words and returns the game, or shows what is wrong. */
  private check(): View | null {
    const game = this.game.value || this.code.value.trim();
    const link = new URLSearchParams({
      game,
      take: this.take.value.trim(),
      last: this.last.value,
      piles: this.piles.value.trim(),
      first: this.specOf(0),
      second: this.specOf(1),
      explain: this.session.view.explain ? "1" : "",
    });
    let view: View | null = null;
    let words = "Give an octal code, such as 0.34, or a name, such as moore:3.";
    try {
      if (game) view = this.session.engine.ask("open", link.toString(), freshSeed());
    } catch (error) {
      words = sentence(messageOf(error));
    }
    setText(byId("setup-rules"), view?.rules ?? words);
    byId("setup-rules").classList.toggle("fault", !view);
    setEnabled(byId("setup-start"), view !== null);
    return view;
  }
}
