/** A search never yields, so it runs in this thread, and the main one is free to hear Ctrl+C. */
import { getHeapStatistics } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { findFailure, findOrders } from '../../../library/loop.ts';
import { compileEngine } from '../../../library/realm.ts';
import { BOUNDS } from '../../../loop/core/bounds.ts';
import type { SearchProgress } from '../../../loop/core/orders.ts';
import type { SearchJob, SearchNews, ThreadData } from './protocol.ts';

const QUIET_MS = 2000;
const MOST_OF_HEAP = 0.7;

const { interrupted }: ThreadData = workerData;
const send = (news: SearchNews): void => parentPort?.postMessage(news);

parentPort?.on('message', ({ search, program, options, deadline }: SearchJob) => {
  let lastSaid = Date.now();
  const onProgress = (progress: SearchProgress): string | undefined => {
    const now = Date.now();
    if (Atomics.load(interrupted, 0)) return 'it was interrupted';
    if (now > (deadline ?? Infinity)) return BOUNDS.budget;
    if (now - lastSaid < QUIET_MS) return undefined;
    lastSaid = now;
    send({ progress });
    const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
    return used > MOST_OF_HEAP * limit ? 'it ran out of memory' : undefined;
  };
  const unbounded = deadline !== undefined;
  const find = search === 'findFailure' ? findFailure : findOrders;
  send({ result: find(program, { ...options, onProgress, unbounded }) });
});
// The command is still reading the program.
compileEngine();
