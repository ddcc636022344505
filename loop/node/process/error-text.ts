/** How Node itself writes out what a program threw, or left rejected. */

import { defineHidden } from '../base/errors.ts';
import type { NodeRuntime } from '../base/runtime.ts';
import { emitterThatThrew } from '../modules/events/emitter.ts';
import { inspect } from '../printing/inspect.ts';

const CRASH_DEPTH = 5;

export function hasOwnStack(value: unknown): value is { stack: unknown } {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, 'stack');
}

/** The loop words the errors of Node and V8 as Node 20 and later do. */
export function doubtOldWording(node: NodeRuntime, error: unknown): void {
  const { major } = node.profile;
  if (major >= 20 || !(error instanceof Error)) return;
  const isBuiltIn = 'code' in error || /^(Type|Range|Reference|Syntax)Error$/.test(error.name);
  if ('cause' in error || (isBuiltIn && !node.mainSource.includes(error.message))) {
    node.unseen(`how Node ${major} words this error`, node.language.programLine(error));
  }
}

export function describeCrash(node: NodeRuntime, error: unknown): string {
  doubtOldWording(node, error);
  if (typeof error === 'symbol') return '';
  if (Object(error) !== error) return String(error);
  const emitter = emitterThatThrew(error);
  if (emitter !== undefined && hasOwnStack(error)) {
    const where = emitter === 'EventEmitter' ? '' : `on ${emitter} instance `;
    defineHidden(
      error,
      'stack',
      `${error.stack}\nEmitted 'error' event ${where}at:\n    at emit (node:events)`,
    );
  }
  if (node.profile.runtime.crashShowsProperties) {
    return inspect(error, { customInspect: false, depth: CRASH_DEPTH });
  }
  return hasOwnStack(error) ? String(error.stack) : Object.prototype.toString.call(error);
}
