import type { NodeRuntime } from '../../base/runtime.ts';
import { bytesOf } from './buffer.ts';

const CHANGED = 'when a thread reads a buffer that is changed before its call has ended';

export interface Loan {
  /** Returns a test of whether `part`, a range of the one buffer that was lent, has changed since. */
  watch(part: Uint8Array): () => boolean;
  /** Call when the job has ended. */
  giveBack(): void;
}

/**
 * Call as the program hands buffers to a pool thread. A real thread may read them at any instant
 * until the job ends, even in the middle of a callback.
 */
export function lend(runtime: NodeRuntime, data: unknown): Loan {
  const views = [data].flat().filter(ArrayBuffer.isView).map(bytesOf);
  const lent = views.map((view) => ({ view, copy: view.slice() }));
  const line = runtime.tracer?.line ?? 0;
  return {
    watch(part) {
      const start = part.byteOffset - (views[0]?.byteOffset ?? 0);
      const { length } = part;
      return () => lent.some(({ copy }) => differs(part, copy.subarray(start, start + length)));
    },
    giveBack() {
      if (lent.some(({ view, copy }) => differs(view, copy))) runtime.unseen(CHANGED, line);
    },
  };
}

const differs = (view: Uint8Array, copy: Uint8Array): boolean =>
  copy.some((byte, at) => byte !== view[at]);
