import { clipped } from '../../shared/words.ts';
import type { TracedTask } from './lifetimes.ts';

/** A task in a word or two, for a chip. */
export function shortName(task: TracedTask): string {
  return task.queue === 'main' ? 'main script' : clipped(task.name || task.api, 40);
}

/** A task inside a sentence. Backticks mark code. */
export function longName(task: TracedTask | undefined): string {
  if (!task) return 'a callback';
  if (task.queue === 'main') return 'the main script';
  const name = `\`${shortName(task)}\``;
  if (task.internal) return `Node's own ${name} step`;
  if (task.api === 'await') {
    return `the rest of ${task.name ? name : 'the code'}${task.line ? ` after line ${task.line}` : ''}`;
  }
  const origin = task.line ? ` from line ${task.line}` : '';
  return task.name ? `${name}${origin}` : `the ${name} callback${origin}`;
}
