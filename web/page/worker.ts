// What runs in a worker: an engine that answers one request after another.
import { Engine } from "./engine";

let engine: Promise<Engine> | undefined;

onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; request: string }>) => {
  engine ??= Engine.start(data.module);
  engine.then((started) => postMessage(started.call(data.request))).catch(reportError);
};
