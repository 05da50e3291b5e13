// The address bar holds the state, so a reload loses nothing and Back returns to the last game.
import type { View } from "./protocol";

/** The last link of each tab, so that practising does not lose the game in progress. */
type Tabs = Partial<Record<"play" | "practice", string>>;

let retry: number | undefined;

export const tabOf = (view: View): keyof Tabs => (view.mode === "practice" ? "practice" : "play");

export const savedTabs = (): Tabs => (history.state ?? {}) as Tabs;

/** The link in an address: what follows its `#`, or a `?` that was typed in place of that. */
export function linkIn(address: string): string {
  const start = /#|\?(?=(game|piles|take|last|rules|first|second|mode)=)(?!.*#)/i.exec(address);
  return start ? address.slice(start.index + 1) : "";
}

export const currentLink = (): string => linkIn(location.href);

export const addressOf = (view: View): string => new URL(`#${view.link}`, location.href).href;

export function remember(view: View, fresh = false): void {
  const tabs: Tabs = { ...savedTabs(), [tabOf(view)]: view.link };
  // Browsers ration these calls, and a key that is held down can use the ration up: Chromium then
  // ignores them, and Safari throws.
  clearTimeout(retry);
  try {
    history[fresh ? "pushState" : "replaceState"](tabs, "", addressOf(view));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
  if (currentLink() !== view.link) retry = window.setTimeout(() => remember(view, fresh), 500);
}
