/** Logs which bytes of stdout and stderr the main thread writes. Both are plain files. */
import { fstatSync } from 'node:fs';
import { intercept } from '../../preload/wrap.ts';
import { internalBinding } from './internals.ts';
import { frames, isRelaying } from './stack.ts';
import { guarded, type TraceLog } from './trace-log.ts';

const WRITES = ['writeBuffer', 'writeBuffers', 'writeString', 'writeFileUtf8'];

const stat = fstatSync;
/** Node hands every result of a `stat` over in this one array, and may not have read the last yet. */
const statValues: Float64Array = Reflect.get(internalBinding('fs'), 'statValues') as never;
const saved = new Float64Array(statValues.length);

function sizeOf(descriptor: 1 | 2): number {
  saved.set(statValues);
  try {
    return stat(descriptor).size;
  } catch {
    // The program has closed it.
    return 0;
  } finally {
    statValues.set(saved);
  }
}

/** Returns a function that looks for what a child or a worker has written meanwhile. */
export function logOutput(log: TraceLog): () => void {
  const known = { 1: 0, 2: 0 };
  const lookForOthers = guarded(log, () => {
    const sizes = [sizeOf(1), sizeOf(2)] as const;
    if (sizes[0] <= known[1] && sizes[1] <= known[2]) return;
    [known[1], known[2]] = sizes;
    log.write({ is: 'grew', sizes });
  });
  const logWrite = guarded(log, (descriptor: 1 | 2, length: number) => {
    const [from, to] = [known[descriptor], sizeOf(descriptor)];
    // Otherwise someone else wrote at the same moment, and whose bytes are whose is not known.
    if (to - from !== length) return;
    known[descriptor] = to;
    const stack = frames();
    const relayed = isRelaying(stack) || undefined;
    log.writeWithSite({ is: 'wrote', descriptor, from, to, relayed }, stack);
  });

  for (const name of WRITES) {
    intercept(internalBinding('fs'), name, (original, self, args) => {
      const [descriptor, data] = args;
      if (descriptor !== 1 && descriptor !== 2) return original.apply(self, args);
      lookForOthers();
      const written = original.apply(self, args);
      // An asynchronous write returns no length, and is made later by a pool thread.
      const length = name === 'writeFileUtf8' ? Buffer.byteLength(String(data)) : written;
      if (typeof length === 'number') logWrite(descriptor, length);
      return written;
    });
  }
  return lookForOthers;
}
