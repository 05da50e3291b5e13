// The library, as WebAssembly.
import { type Arguments, type Command, decode, encode, type Reply } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  web_call(request: number): number;
}

/** Compiles the copy that is packed into the page. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  const packed = atob(document.getElementById("engine")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = packed.charCodeAt(i);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

export class Engine {
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();

  private constructor(private readonly c: Exports) {}

  static async start(module: WebAssembly.Module): Promise<Engine> {
    // The core reads the clock, to keep to its time limit. libc names a few file calls as well,
    // which nothing makes.
    const system: WebAssembly.ModuleImports = {};
    for (const { name } of WebAssembly.Module.imports(module)) {
      system[name] = () => {
        throw new Error(`the engine called ${name}`);
      };
    }
    system.clock_time_get = (_clock: number, _precision: bigint, address: number) => {
      const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
      new DataView(c.memory.buffer).setBigUint64(address >>> 0, nanoseconds, true);
      return 0;
    };
    const instance = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system });
    const c = instance.exports as unknown as Exports;
    c._initialize();
    return new Engine(c);
  }

  /** Throws a Refusal if the engine gives one. */
  ask<C extends Command>(command: C, link: string, ...rest: Arguments<C>): Reply<C> {
    return decode<C>(this.call(encode(command, link, rest)));
  }

  call(request: string): string {
    const bytes = this.encoder.encode(request + "\0");
    const address = this.c.malloc(bytes.length) >>> 0;
    if (address === 0) throw new Error("out of memory");
    new Uint8Array(this.c.memory.buffer).set(bytes, address);
    const start = this.c.web_call(address) >>> 0;
    this.c.free(address);
    const reply = new Uint8Array(this.c.memory.buffer, start);
    return this.decoder.decode(reply.subarray(0, reply.indexOf(0)));
  }
}
