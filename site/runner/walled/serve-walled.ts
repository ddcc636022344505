export type Reply<Output> = { readonly output: Output } | { readonly error: string };

/** With these a program could flood the frame with messages, or the machine with threads. */
const REMOVED_GLOBALS = ['postMessage', 'Worker', 'BroadcastChannel', 'reportError'];

/** The worker's side of `runWalled`: replies to one input. Input and output are plain data. */
export function serveWalled<Input, Output>(work: (input: Input) => Output): void {
  const serve = ({ data, ports: [port] }: MessageEvent<Input>): void => {
    if (!port) return;
    // Bound first, so that the program cannot get at the port through its prototype.
    const reply: (reply: Reply<Output>) => void = port.postMessage.bind(port);
    const end = close.bind(globalThis);
    for (const name of REMOVED_GLOBALS) Reflect.deleteProperty(globalThis, name);
    try {
      reply({ output: work(data) });
    } catch (error) {
      reply({ error: error instanceof Error ? error.message : String(error) });
    }
    end();
  };
  // In a timer, because during the message event `globalThis.event` would expose the port.
  addEventListener('message', (event) => setTimeout(serve, 0, event), { once: true });
}
