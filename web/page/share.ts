// The "Share" dialog: this game's link to copy, and a place to paste someone else's.
import { addressOf, linkIn } from "./address";
import { byId, setText } from "./dom";
import { freshSeed } from "./protocol";
import type { Session } from "./session";
import { cannotOpen } from "./words";

export class ShareDialog {
  private readonly dialog = byId("sharing", HTMLDialogElement);
  private readonly address = byId("share-address", HTMLInputElement);
  private readonly pasted = byId("share-pasted", HTMLInputElement);
  private readonly status = byId("share-status");
  private readonly fault = byId("share-fault");

  constructor(private readonly session: Session) {
    byId("share-local").hidden = location.protocol !== "file:";
    byId("share-copy").onclick = () => void this.copy();
    byId("share-close").onclick = () => this.dialog.close();
    this.address.onfocus = () => this.address.select();
    byId("share-form").onsubmit = (event) => {
      event.preventDefault();
      this.openPasted();
    };
  }

  open(): void {
    this.address.value = addressOf(this.session.view);
    this.pasted.value = "";
    setText(this.status, "");
    setText(this.fault, "");
    this.dialog.showModal();
  }

  /** A link that cannot be opened stays in its field, and the game goes on. */
  private openPasted(): void {
    // Mail programs break long lines, and a link that the page wrote has no white space of its
    // own. One written by hand may have: "piles=3 4 5".
    const joined = this.pasted.value.replace(/\s/g, "");
    const text = joined.includes("check=") ? joined : this.pasted.value.trim();
    try {
      this.session.go(this.session.engine.ask("open", linkIn(text) || text, freshSeed()), true);
      this.dialog.close();
    } catch (error) {
      setText(this.fault, cannotOpen(error));
    }
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.address.value);
      setText(this.status, "Copied.");
    } catch {
      this.address.focus();
      setText(this.status, "This browser will not let the page copy. The link is selected.");
    }
  }
}
