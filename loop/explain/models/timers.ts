/** Wrong models of timers and immediates. */

import type { Callback } from '../../node/base/callback.ts';
import type { TimeoutRef } from '../../node/base/timer-api.ts';
import type { SimulatedNode } from '../../node/simulated-node.ts';
import { type WrongModel, wrap } from './model.ts';

const LONGEST_DELAY = 2 ** 31 - 1;

interface Waiting {
  readonly rank: number;
  readonly timeout: TimeoutRef;
  readonly run: () => void;
}

/** Timeouts fire at the same moments, but each firing runs the waiting callback of lowest rank. */
function sortTimeouts(node: SimulatedNode, rankOf: (delay: number) => number): void {
  let waiting: Waiting[] = [];
  const runFirst = (): void =>
    waiting
      .sort((a, b) => a.rank - b.rank)
      .shift()
      ?.run();
  wrap(node.timers, 'setTimeout', (setTimeout) => (callback, delay, ...args) => {
    const written = Number(delay) || 0;
    const timeout = setTimeout(runFirst, delay);
    waiting.push({
      rank: rankOf(written),
      timeout,
      run: () => Reflect.apply(callback, timeout, args),
    });
    return timeout;
  });
  wrap(node.timers, 'clearTimeout', (clearTimeout) => (timer) => {
    if (waiting.some(({ timeout }) => timeout === timer)) clearTimeout(timer);
    waiting = waiting.filter(({ timeout }) => timeout !== timer);
  });
}

/** Callbacks of one kind, once they are ready, run ahead of any of another kind. */
function letJumpAhead(node: SimulatedNode, favoured: 'timeouts' | 'immediates'): void {
  const ready = new Set<() => void>();
  const favour = (callback: Callback, args: unknown[]): (() => void) => {
    const run = (): void => {
      if (ready.delete(run)) Reflect.apply(callback, undefined, args);
    };
    ready.add(run);
    return run;
  };
  const giveWay = (callback: Callback, args: unknown[]) => (): void => {
    for (const run of [...ready]) {
      run();
      node.entries.drain();
    }
    Reflect.apply(callback, undefined, args);
  };
  const { timers } = node;
  const handles = new Map<unknown, () => void>();
  const start = <Handle>(
    isFavoured: boolean,
    callback: Callback,
    args: unknown[],
    set: (run: () => void) => Handle,
  ): Handle => {
    const run = (isFavoured ? favour : giveWay)(callback, args);
    const handle = set(run);
    handles.set(handle, run);
    return handle;
  };
  wrap(
    timers,
    'setImmediate',
    (setImmediate) =>
      (callback, ...args) =>
        start(favoured === 'immediates', callback, args, setImmediate),
  );
  wrap(
    timers,
    'setTimeout',
    (setTimeout) =>
      (callback, delay, ...args) =>
        favoured === 'timeouts' && coerced(Number(delay)) > 1
          ? setTimeout(callback, delay, ...args)
          : start(favoured === 'timeouts', callback, args, (run) => setTimeout(run, delay)),
  );
  for (const name of ['clearTimeout', 'clearImmediate'] as const) {
    wrap(timers, name, (clear) => (handle) => {
      const run = handles.get(handle);
      if (run) ready.delete(run);
      clear(handle);
    });
  }
}

function takeDelaysAsWritten(node: SimulatedNode): void {
  sortTimeouts(node, (delay) => node.choices.elapsed + delay);
  wrap(node.timers, 'setTimeout', (setTimeout) => (callback, delay, ...args) => {
    if (!(Number(delay) > LONGEST_DELAY)) return setTimeout(callback, delay, ...args);
    return setTimeout(Number(delay) === Infinity ? () => {} : callback, LONGEST_DELAY, ...args);
  });
}

/** Each round that the grid has passed is run, however late. */
function keepIntervalsToGrid({ timers, choices }: SimulatedNode): void {
  wrap(timers, 'setInterval', (setInterval) => (callback, delay, ...args) => {
    const period = Math.max(1, Math.trunc(Number(delay)) || 1);
    let due = choices.elapsed + period;
    const interval: TimeoutRef = setInterval(() => {
      if (choices.elapsed < due) return;
      due += period;
      Reflect.apply(callback, interval, args);
    }, 1);
    return interval;
  });
}

export const TIMER_MODELS: readonly WrongModel[] = [
  { id: 'zero-timer-goes-first', rewire: (node) => letJumpAhead(node, 'timeouts') },
  { id: 'immediate-goes-first', rewire: (node) => letJumpAhead(node, 'immediates') },
  {
    id: 'timers-are-sorted',
    rewire: (node) => sortTimeouts(node, (delay) => node.choices.elapsed + coerced(delay)),
  },
  { id: 'timers-are-sorted', rewire: (node) => sortTimeouts(node, coerced) },
  { id: 'delay-as-written', rewire: takeDelaysAsWritten },
  {
    // The same belief, in someone who has read the warning and still expects it.
    id: 'delay-as-written',
    rewire: (node) => {
      const { setTimeout: real, clearTimeout } = node.timers;
      takeDelaysAsWritten(node);
      wrap(node.timers, 'setTimeout', (setTimeout) => (callback, delay, ...args) => {
        clearTimeout(real(callback, delay));
        return setTimeout(callback, delay, ...args);
      });
    },
  },
  { id: 'interval-keeps-to-grid', rewire: keepIntervalsToGrid },
];

function coerced(delay: number): number {
  return delay >= 1 && delay <= LONGEST_DELAY ? Math.trunc(delay) : 1;
}
