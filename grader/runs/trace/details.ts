import type { TaskDetails } from '../../../loop/core/trace.ts';
import { nameOfKind, QUEUES } from './callback-kinds.ts';
import type { CallingLine } from './draft.ts';
import type { Made, Site, Started } from './log-line.ts';

interface Described {
  readonly made: Made & { readonly site?: Site };
  readonly origin: CallingLine | undefined;
  readonly settled?: unknown;
}

const PROGRAMS_OWN_REACTION = /^(await|then|catch|finally|queueMicrotask)$/;

/** Names a resource's next callback, and tells the program's from Node's housekeeping. */
export function detailsOf(resource: Described, time: number, state: Started['state']): TaskDetails {
  const { made, origin, settled } = resource;
  const { type, site, delay, name = '' } = made;
  const queue = QUEUES[type];
  const api = origin?.api || 'Node';
  const nodes = { internal: true } as const;
  if (queue === undefined) {
    const details = { api, name: nameOfKind(type, state), ...(!origin && nodes) };
    return { queue: state === 'closed' ? 'close' : 'poll', ...details };
  }
  if (queue === 'microtask') {
    // A promise that runs a job after it was resolved is taking on another's result.
    if (settled) return { queue, api: 'adopt', name: '', ...nodes };
    const called = type === 'PROMISE' ? (site?.api ?? 'await') : type;
    const isOwn = site?.directlyIn !== undefined && PROGRAMS_OWN_REACTION.test(called);
    if (!isOwn) return { queue, api, name, ...nodes };
    return { queue, api: called, name: called === 'await' ? (site.directlyIn ?? '') : name };
  }
  const isOwn = queue === 'tick' ? site?.api === 'process.nextTick' : site !== undefined;
  const due = delay === undefined ? {} : { delay, deadline: Math.round((time + delay) * 10) / 10 };
  return { queue, api, name, ...due, ...(!isOwn && nodes) };
}
