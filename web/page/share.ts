// The "Share" dialog: this game's link to copy, and a place to paste someone else's.
import { addressOf } from "./address";
import { byId, setText } from "./dom";
import type { View } from "./protocol";

export class ShareDialog {
  private readonly dialog = byId("sharing", HTMLDialogElement);
  private readonly address = byId("share-address", HTMLInputElement);
  private readonly pasted = byId("share-pasted", HTMLInputElement);
  private readonly status = byId("share-status");

  constructor() {
    byId("share-local").hidden = location.protocol !== "file:";
    byId("share-copy").onclick = () => void this.copy();
    byId("share-close").onclick = () => this.dialog.close();
    this.address.onfocus = () => this.address.select();
    byId("share-form").onsubmit = (event) => {
      event.preventDefault();
      // Mail programs break long lines, and a link that the page wrote has no white space of its
      // own. One written by hand may have: "piles=3 4 5".
      const joined = this.pasted.value.replace(/\s/g, "");
      const text = joined.includes("&check=") ? joined : this.pasted.value.trim();
      this.dialog.close();
      location.hash = text.slice(text.indexOf("#") + 1);
    };
  }

  open(view: View): void {
    this.address.value = addressOf(view);
    this.pasted.value = "";
    setText(this.status, "");
    this.dialog.showModal();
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
