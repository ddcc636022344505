import type { NodeRuntime } from '../../base/runtime.ts';
import { createAbort } from './abort.ts';
import { createDomException } from './dom-exception.ts';
import { createEventClasses } from './event.ts';
import { createEventTargets } from './event-target.ts';
import { createChannels } from './message-channel.ts';
import { createPerfHooks } from './perf-hooks.ts';
import { createStructuredClone } from './structured-clone.ts';

type Globals = Record<string, (runtime: NodeRuntime) => unknown>;

function membersOf<Part>(create: (runtime: NodeRuntime) => Part, names: (keyof Part)[]): Globals {
  return Object.fromEntries(
    names.map((name) => [name, (runtime: NodeRuntime) => runtime.use(create)[name]]),
  );
}

/** The globals that Node shares with browsers. */
export const WEB_GLOBALS: Readonly<Globals> = {
  DOMException: (runtime) => runtime.use(createDomException),
  structuredClone: (runtime) => runtime.use(createStructuredClone),
  ...membersOf(createEventClasses, ['Event', 'CustomEvent', 'MessageEvent']),
  ...membersOf(createEventTargets, ['EventTarget']),
  ...membersOf(createAbort, ['AbortController', 'AbortSignal']),
  ...membersOf(createChannels, ['MessageChannel', 'MessagePort']),
  ...membersOf(createPerfHooks, ['performance', 'PerformanceEntry', 'PerformanceObserver']),
  ...membersOf(createPerfHooks, ['PerformanceMark', 'PerformanceMeasure']),
};
