import type { Queue } from '../core/trace.ts';
import type { CallbackStory } from './analysis.ts';

const LONGEST_QUOTE = 80;

export function quoted(line: string): string {
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}"`;
}

const WAITS_IN: Record<Queue, string> = {
  main: '',
  process: '',
  tick: 'in the tick queue',
  microtask: 'in the microtask queue',
  timer: 'in the timer lists',
  immediate: 'in the immediate queue',
  pending: 'in the pending queue',
  poll: 'in line for the poll phase',
  close: 'in the close queue',
};

/** "the `then` callback that line 4 put in the microtask queue" */
export function describeCallback({ queue, api, line, delay }: CallbackStory): string {
  if (queue === 'main') return api === 'script' ? 'the main script' : "the module's body";
  if (queue === 'process') return `a ${api} listener`;
  if (api === 'await') {
    return `the code after the await${line > 0 ? ` on line ${line}` : ''}, which resumes from the microtask queue`;
  }
  if (api === 'adopt') return 'a microtask in which one promise adopts the state of another';
  const what = delay === undefined ? `${api} callback` : `${delay} ms ${api} callback`;
  return `the ${what} that ${line > 0 ? `line ${line}` : 'Node'} put ${WAITS_IN[queue]}`;
}
