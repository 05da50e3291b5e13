// Thinking away from the page's own thread. A worker keeps what its solver has worked out, so it is
// kept for the next request; to cancel one, the worker is thrown away.
import { type Arguments, type Command, decode, encode, type Reply } from "./protocol";

/** worker.ts, bundled. A worker made from a Blob starts even if the page is a local file. */
declare const WORKER_SOURCE: string;

export class Thinkers {
  private readonly source = URL.createObjectURL(
    new Blob([WORKER_SOURCE], { type: "text/javascript" }),
  );
  private readonly idle: Worker[] = [];

  constructor(private readonly module: WebAssembly.Module) {}

  async ask<C extends Command>(
    signal: AbortSignal,
    command: C,
    link: string,
    rest: Arguments<C>,
  ): Promise<Reply<C>> {
    const worker = this.idle.pop() ?? new Worker(this.source);
    let cancel = (): void => undefined;
    const reply = await new Promise<string>((resolve, reject) => {
      const fail = (error: Error): void => {
        worker.terminate();
        reject(error);
      };
      cancel = () => fail(new Error("cancelled"));
      signal.addEventListener("abort", cancel);
      worker.onmessage = ({ data }: MessageEvent<string>) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        fail(new Error(`the solver failed (${event.message})`));
      };
      worker.postMessage({ module: this.module, request: encode(command, link, rest) });
    }).finally(() => signal.removeEventListener("abort", cancel));
    this.idle.push(worker);
    return decode<C>(reply);
  }
}
