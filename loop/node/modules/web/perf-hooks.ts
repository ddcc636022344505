/** `performance`: the virtual clock, marks and measures. Observers are told from an immediate. */
import { validateFunction } from '../../base/errors.ts';
import type { NodeRuntime } from '../../base/runtime.ts';
import { withUnmodelled, withUnmodelledValues } from '../../base/unmodelled.ts';
import { describeClass } from './describe.ts';
import { createDomException } from './dom-exception.ts';

interface Entry {
  readonly name: string;
  readonly entryType: 'mark' | 'measure';
  readonly startTime: number;
  readonly duration: number;
  readonly detail: unknown;
}

/** A time, or the name of a mark. */
type Moment = number | string | undefined;

interface MeasureOptions {
  readonly start?: Moment;
  readonly end?: Moment;
  readonly duration?: number;
  readonly detail?: unknown;
}

interface ObserveOptions {
  readonly entryTypes?: readonly string[];
  readonly type?: string;
  readonly buffered?: boolean;
}

type PerfHooks = Record<
  | 'performance'
  | 'PerformanceEntry'
  | 'PerformanceMark'
  | 'PerformanceMeasure'
  | 'PerformanceObserver',
  object
>;

function queriesOver(entries: () => readonly Entry[]): object {
  const getEntries = (): Entry[] => entries().toSorted((a, b) => a.startTime - b.startTime);
  return {
    getEntries,
    getEntriesByType: (type: string) => getEntries().filter((entry) => entry.entryType === type),
    getEntriesByName: (name: string, type?: string) =>
      getEntries().filter(
        (entry) => entry.name === name && entry.entryType === (type ?? entry.entryType),
      ),
  };
}

export function createPerfHooks(runtime: NodeRuntime): PerfHooks {
  const now = (): number => runtime.clock.performanceNow();
  let timeline: Entry[] = [];
  const observers = new Map<PerformanceObserver, { types: Set<string>; unseen: Entry[] }>();
  const callbacks = new WeakMap<object, (list: object, observer: object) => void>();
  let toTell: Set<PerformanceObserver> | undefined;

  class PerformanceEntry {
    toJSON(): object {
      return { ...this };
    }
  }
  class PerformanceMark extends PerformanceEntry {}
  class PerformanceMeasure extends PerformanceEntry {}

  class PerformanceObserver {
    constructor(callback: (list: object, observer: object) => void) {
      validateFunction(callback, 'callback');
      callbacks.set(this, callback);
    }

    observe({ entryTypes, type, buffered }: ObserveOptions): void {
      const { types, unseen = [] } = observers.get(this) ?? {};
      const wanted = new Set(entryTypes ?? [...(types ?? []), String(type)]);
      for (const name of wanted) {
        if (name !== 'mark' && name !== 'measure')
          runtime.unmodelled(`observing '${name}' entries`);
      }
      observers.set(this, { types: wanted, unseen });
      if (!type || !buffered) return;
      unseen.push(...timeline.filter((entry) => entry.entryType === type));
      tellSoon(this);
    }

    disconnect(): void {
      observers.delete(this);
      toTell?.delete(this);
    }

    takeRecords(): Entry[] {
      return observers.get(this)?.unseen.splice(0) ?? [];
    }
  }

  function tellSoon(observer: PerformanceObserver): void {
    if (!toTell) runtime.timers.internalImmediate(tellObservers, 'PerformanceObserver');
    toTell = (toTell ?? new Set()).add(observer);
  }

  function tellObservers(): void {
    const waiting = toTell ?? [];
    toTell = undefined;
    for (const observer of waiting) {
      const entries = observer.takeRecords();
      callbacks.get(observer)?.call(
        observer,
        queriesOver(() => entries),
        observer,
      );
    }
  }

  function record(blank: PerformanceEntry, fields: Entry): Entry {
    const entry = Object.assign(blank, fields);
    timeline.push(entry);
    for (const [observer, { types, unseen }] of observers) {
      if (!types.has(entry.entryType)) continue;
      unseen.push(entry);
      tellSoon(observer);
    }
    return entry;
  }

  function timeOf(moment: Moment): number | undefined {
    if (typeof moment !== 'string') return moment;
    const found = timeline.findLast((entry) => entry.entryType === 'mark' && entry.name === moment);
    if (found) return found.startTime;
    const DOMException = runtime.use(createDomException);
    throw new DOMException(`The "${moment}" performance mark has not been set`, 'SyntaxError');
  }

  function mark(name: string, options?: { startTime?: number; detail?: unknown }): Entry {
    const { startTime = now(), detail = null } = options ?? {};
    const fields = { name: `${name}`, entryType: 'mark', startTime, duration: 0, detail } as const;
    return record(new PerformanceMark(), fields);
  }

  function measure(name: string, from?: Moment | MeasureOptions, to?: Moment): Entry {
    const options: MeasureOptions = typeof from === 'object' ? { ...from } : { start: from };
    const { duration, detail = null } = options;
    const start = timeOf(options.start);
    const implied = start === undefined || duration === undefined ? undefined : start + duration;
    const end = timeOf(to ?? options.end) ?? implied ?? now();
    const startTime = start ?? (duration === undefined ? 0 : end - duration);
    const fields = {
      name,
      entryType: 'measure',
      startTime,
      duration: end - startTime,
      detail,
    } as const;
    return record(new PerformanceMeasure(), fields);
  }

  const clearing = (type: Entry['entryType']) => (name?: string) => {
    timeline = timeline.filter(
      (entry) => entry.entryType !== type || entry.name !== (name ?? entry.name),
    );
  };

  const performance = {
    get timeOrigin(): number {
      return runtime.clock.origin;
    },
    now,
    mark,
    measure,
    clearMarks: clearing('mark'),
    clearMeasures: clearing('measure'),
    ...queriesOver(() => timeline),
  };
  withUnmodelledValues(runtime, 'performance', performance, ['nodeTiming']);
  withUnmodelled(runtime, 'performance', performance, [
    ...['eventLoopUtilization', 'timerify', 'toJSON', 'addEventListener', 'removeEventListener'],
    ...['markResourceTiming', 'clearResourceTimings', 'setResourceTimingBufferSize'],
  ]);

  const classes = { PerformanceEntry, PerformanceMark, PerformanceMeasure, PerformanceObserver };
  for (const [name, Class] of Object.entries(classes)) describeClass<object>(Class, name);
  const exports = withUnmodelledValues(runtime, 'perf_hooks', { performance, ...classes }, [
    'constants',
  ]);
  return withUnmodelled(runtime, 'perf_hooks', exports, [
    ...['monitorEventLoopDelay', 'eventLoopUtilization', 'timerify', 'createHistogram'],
    ...['Performance', 'PerformanceObserverEntryList', 'PerformanceResourceTiming'],
  ]);
}
