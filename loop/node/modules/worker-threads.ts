import type { NodeRuntime } from '../base/runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../base/unmodelled.ts';
import { createChannels } from './web/message-channel.ts';

/** The program is always the main thread, and can start no other. */
export function createWorkerThreads(runtime: NodeRuntime): object {
  const exports = {
    isMainThread: true,
    isInternalThread: false,
    parentPort: null,
    workerData: null,
    threadId: 0,
    threadName: '',
    resourceLimits: {},
    SHARE_ENV: Symbol.for('nodejs.worker_threads.SHARE_ENV'),
    ...runtime.use(createChannels),
  };
  withUnmodelledValues(runtime, 'worker_threads', exports, ['locks']);
  return withUnmodelled(runtime, 'worker_threads', exports, [
    ...['Worker', 'BroadcastChannel', 'getEnvironmentData', 'setEnvironmentData'],
    ...['markAsUncloneable', 'markAsUntransferable', 'isMarkedAsUntransferable'],
    ...['moveMessagePortToContext', 'postMessageToThread'],
  ]);
}
