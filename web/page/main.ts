// Starts the engine, and joins the parts of the page.
import { currentLink, remember, savedTabs, tabOf } from "./address";
import { byId, setText } from "./dom";
import { compileEngine, Engine } from "./engine";
import { Play } from "./play";
import { nextPuzzle, Practice } from "./practice";
import { freshSeed, type Step, type View } from "./protocol";
import { Review } from "./review";
import { Screen } from "./screen";
import { Seats } from "./seats";
import { Session } from "./session";
import { SetupForm } from "./setup";
import { ShareDialog } from "./share";
import { Thinkers } from "./thinkers";
import { cannotOpen, messageOf } from "./words";

/** The game in the address bar. A damaged link stays there, so that it can be looked at. */
function readAddress(engine: Engine): [view: View, trouble: string] {
  try {
    const view = engine.ask("open", currentLink(), freshSeed());
    remember(view);
    return [view, ""];
  } catch (error) {
    const trouble = `${cannotOpen(error)} Here is a new game instead.`;
    return [engine.ask("open", "", freshSeed()), trouble];
  }
}

/** Returns to where the tab was left. Practice starts afresh if the rules have changed since. */
function openTab(session: Session, tab: "play" | "practice"): void {
  const { engine, view } = session;
  if (tab === tabOf(view)) return;
  const link = savedTabs()[tab];
  const saved = link === undefined ? null : engine.ask("open", link, freshSeed());
  if (saved && (tab === "play" || saved.rules === view.rules)) session.go(saved);
  else if (tab === "play") session.change("again", freshSeed());
  else nextPuzzle(session);
}

function listenForShortcuts(screen: Screen): void {
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement || document.querySelector("[open]");
    const key = event.key.toLowerCase();
    if (typing || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    screen.act(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

async function start(): Promise<void> {
  const module = await compileEngine();
  const engine = await Engine.start(module);
  const catalog = engine.ask("list", "");
  const [view, trouble] = readAddress(engine);
  const session = new Session(view, engine, new Thinkers(module));
  const screen = new Screen(session);
  const seats = new Seats(session, catalog);
  const setup = new SetupForm(session, catalog);
  const sharing = new ShareDialog(session);
  const modes = {
    play: new Play(session),
    review: new Review(session),
    practice: new Practice(session),
  };

  // The explanation is of the position on the board, which a mode may change without a new view.
  let explained = "";
  let steps: Step[] | null = null;
  const explain = ({ link }: View): void => {
    if (link === explained || !session.view.explain) return;
    explained = link;
    steps = null;
    session.thinkAbout(link, (reply) => link === explained && (steps = reply.steps), "explain");
  };

  session.onenter = () => {
    explained = "";
    modes[session.view.mode].enter();
  };
  session.ondraw = () => {
    const scene = modes[session.view.mode].scene();
    explain(scene.view);
    seats.draw(session.view);
    screen.draw(scene, steps);
  };

  byId("new").onclick = () => setup.open();
  byId("share").onclick = () => sharing.open();
  byId("tab-play").onclick = () => openTab(session, "play");
  byId("tab-practice").onclick = () => openTab(session, "practice");
  byId("explain").onclick = () => session.toggleExplanation();
  addEventListener("hashchange", () => session.show(...readAddress(engine)));
  listenForShortcuts(screen);

  session.show(view, trouble);
  document.body.classList.remove("loading");
  requestAnimationFrame(() => setTimeout(() => performance.mark("playable")));
}

start().catch((error: unknown) => {
  const needs = "It needs Chrome 111, Firefox 113 or Safari 16.4, or a later one.";
  setText(byId("trouble"), `This page cannot start (${messageOf(error)}). ${needs}`);
});
