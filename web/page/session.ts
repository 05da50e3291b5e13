// The state on show, and the thinking that is under way about it. The state is a link: every change
// is the engine's, which takes a link and gives the next one, with all that is needed to draw it.
import { remember } from "./address";
import type { Engine } from "./engine";
import type { Arguments, Command, Reply, View } from "./protocol";
import type { Thinkers } from "./thinkers";
import { messageOf, sentence } from "./words";

/** Thinking that is done sooner than this never shows a Stop button. */
const PATIENCE_MS = 400;

type Change = "play" | "undo" | "redo" | "inspect" | "resume" | "seat" | "again";

/** A request to a worker that has not been answered. */
interface Thought {
  run(signal: AbortSignal): Promise<void>;
  slow: boolean;
}

export class Session {
  /** What went wrong, until the next change. */
  trouble = "";
  onenter = (): void => undefined;
  ondraw = (): void => undefined;

  private thinking = new AbortController();
  private readonly thoughts = new Set<Thought>();
  private readonly timers: number[] = [];

  constructor(
    public view: View,
    readonly engine: Engine,
    private readonly thinkers: Thinkers,
  ) {}

  /** Whether thinking was stopped, or failed, and can be resumed. */
  get stopped(): boolean {
    return this.thinking.signal.aborted;
  }

  get busy(): boolean {
    return !this.stopped && [...this.thoughts].some(({ slow }) => slow);
  }

  /** Shows a view, and drops all that was under way for the last. */
  show(view: View, trouble = ""): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
    this.thinking.abort();
    this.thinking = new AbortController();
    this.thoughts.clear();
    this.view = view;
    this.trouble = trouble;
    this.onenter();
    this.ondraw();
  }

  /** Shows a view and saves it. Back returns to the last if this is `fresh`, or in another mode. */
  go(view: View, fresh = false): void {
    remember(view, fresh || view.mode !== this.view.mode || this.trouble !== "");
    this.show(view);
  }

  change<C extends Change>(command: C, ...rest: Arguments<C>): void {
    try {
      this.go(this.engine.ask(command, this.view.link, ...rest), command === "again");
    } catch (error) {
      this.report(error);
    }
  }

  /** The one change that leaves the game alone, so thinking about it goes on. */
  toggleExplanation(): void {
    this.view = this.engine.ask("toggle", this.view.link);
    remember(this.view);
    this.ondraw();
  }

  /** Asks a worker, and hands the reply to `use` unless the view has changed by then. */
  think<C extends Command>(
    use: (reply: Reply<C>) => void,
    command: C,
    ...rest: Arguments<C>
  ): void {
    this.thinkAbout(this.view.link, use, command, ...rest);
  }

  thinkAbout<C extends Command>(
    link: string,
    use: (reply: Reply<C>) => void,
    command: C,
    ...rest: Arguments<C>
  ): void {
    const run = async (signal: AbortSignal): Promise<void> => {
      const reply = await this.thinkers.ask(signal, command, link, rest);
      signal.throwIfAborted();
      this.thoughts.delete(thought);
      use(reply);
      this.ondraw();
    };
    const thought = { run, slow: false };
    this.thoughts.add(thought);
    this.after(PATIENCE_MS, () => (thought.slow = true));
    if (this.stopped) this.resume();
    else this.start(thought);
  }

  /** Does something later, unless the view has changed by then. */
  after(milliseconds: number, action: () => void): void {
    const act = (): void => {
      action();
      this.ondraw();
    };
    this.timers.push(window.setTimeout(act, milliseconds));
  }

  stop(): void {
    this.thinking.abort();
  }

  resume(): void {
    this.thinking = new AbortController();
    this.trouble = "";
    for (const thought of this.thoughts) this.start(thought);
  }

  private start(thought: Thought): void {
    const { signal } = this.thinking;
    thought.run(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.stop();
      this.report(error);
    });
  }

  private report(error: unknown): void {
    this.trouble = sentence(messageOf(error));
    this.ondraw();
  }
}
