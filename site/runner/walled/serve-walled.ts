export type Reply<Output> = { readonly output: Output } | { readonly error: string };

/** With these a program could flood the frame with messages, or the machine with threads. */
const REMOVED_GLOBALS = ['postMessage', 'Worker', 'BroadcastChannel', 'reportError'];

/** The worker's side of `runWalled`: answers one input with `job`. Both are plain data. */
export function serveWalled<Input, Output>(job: (input: Input) => Output): void {
  const answer = ({ data, ports: [port] }: MessageEvent<Input>): void => {
    if (!port) return;
    // Bound first, so that the program cannot get at the port through its prototype.
    const reply: (reply: Reply<Output>) => void = port.postMessage.bind(port);
    const end = close.bind(globalThis);
    for (const name of REMOVED_GLOBALS) Reflect.deleteProperty(globalThis, name);
    try {
      reply({ output: job(data) });
    } catch (error) {
      reply({ error: error instanceof Error ? error.message : String(error) });
    }
    end();
  };
  // Out of the message event, where `globalThis.event` would hand the port to the program.
  addEventListener('message', (event) => setTimeout(answer, 0, event), { once: true });
}
