import { element } from '../../shared/dom.ts';
import type { Reply } from './serve-walled.ts';

/**
 * The wall has two parts. The sandboxed frame has an origin of its own, so its worker has none of
 * the page's storage. The frame's policy, which the worker inherits, closes the network.
 */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
addEventListener('message', ({ data, ports }) => {
  const worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: 'text/javascript' })));
  worker.onerror = (event) => ports[1].postMessage({ error: event.message ?? 'The worker did not start.' });
  worker.postMessage(data.input, [ports[0]]);
}, { once: true });
</script>`;

/** A script is over a megabyte. As a blob it is encoded once, and reaches each frame uncopied. */
const blobs = new Map<string, Blob>();

interface WalledOptions {
  /** Aborting it ends the worker, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly timeLimitMs?: number;
}

export class TimeLimitError extends Error {
  constructor(ms: number) {
    super(`The program was stopped after ${ms / 1000} seconds. Look for a loop that never ends.`);
  }
}

/**
 * Runs `script` in a fresh worker that cannot reach the page, its storage or the network. It is a
 * module that calls `serveWalled`, imported with `?script`. It shares the worker with a reader's
 * code, which could forge its output, so show that only as text.
 */
export async function runWalled<Output>(
  script: string,
  input: unknown,
  { signal, timeLimitMs = 30_000 }: WalledOptions = {},
): Promise<Output> {
  const blob = blobs.get(script) ?? new Blob([script]);
  blobs.set(script, blob);
  const frame = element('iframe', { sandbox: 'allow-scripts', srcdoc: FRAME, hidden: '' });
  const channels = [new MessageChannel(), new MessageChannel()];
  const ended = new AbortController();
  let timer: ReturnType<typeof setTimeout>;

  return new Promise<Output>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: ended.signal });
    timer = setTimeout(() => reject(new TimeLimitError(timeLimitMs)), timeLimitMs);
    for (const { port1 } of channels) {
      port1.onmessage = ({ data }: MessageEvent<Reply<Output>>) =>
        'output' in data ? resolve(data.output) : reject(new Error(data.error));
    }
    const ports = channels.map(({ port2 }) => port2);
    frame.onload = () => frame.contentWindow?.postMessage({ script: blob, input }, '*', ports);
    document.body.append(frame);
  }).finally(() => {
    ended.abort();
    clearTimeout(timer);
    for (const { port1 } of channels) port1.close();
    // A worker ends with the frame that owns it.
    frame.remove();
  });
}
