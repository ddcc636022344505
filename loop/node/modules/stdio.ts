import type { NodeRuntime } from '../base/runtime.ts';
import { toText } from './buffer/buffer.ts';
import { createStream } from './stream/stream.ts';
import type { Writable } from './stream/types.ts';

export type OutputName = 'stdout' | 'stderr';

/** The streams that the program has asked for. Until it has, `console` can print without one. */
export function openedStdio(): Partial<Record<OutputName, Writable>> {
  return {};
}

/** `process.stdout` or `process.stderr`, redirected to a file: every write completes at once. */
export function createStdio(runtime: NodeRuntime, name: OutputName): Writable {
  const opened = runtime.use(openedStdio);
  opened[name] ??= Object.assign(
    new (runtime.use(createStream).Writable)({
      write(chunk: Uint8Array, _encoding, done) {
        runtime.print(name, toText(chunk));
        done();
      },
    }),
    { fd: name === 'stdout' ? 1 : 2, _isStdio: true },
  );
  return opened[name];
}
