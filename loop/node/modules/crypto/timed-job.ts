import type { Trips } from '../../../libuv/job.ts';
import type { Callback } from '../../base/callback.ts';
import type { NodeRuntime } from '../../base/runtime.ts';

function* busyFor(ms: number): Trips<void> {
  yield { duration: Math.floor(ms) };
}

/** Holds a pool thread for `ms`, then calls `callback(null, result())`. */
export function submitTimed(
  runtime: NodeRuntime,
  api: string,
  ms: number,
  result: () => unknown,
  callback: Callback,
): void {
  const done = (): void => Reflect.apply(callback, undefined, [null, result()]);
  runtime.submit({ api, trips: busyFor(ms) }, done, callback);
}
