/**
 * The pieces that puzzles are made of.
 *
 * Ticks and promise jobs never race, so they may go anywhere. Timers and immediates can, so every
 * block of code has a lane, which says which of them it may set:
 *
 * - `quiet`: neither.
 * - `immediates`: only immediates, which are first in, first out.
 * - `zero-timers`: only zero timers, which share one list and are first in, first out too.
 * - `io`: both, since after poll every immediate precedes every timer. What those callbacks set in
 *   turn could race again, so they are in the `zero-timers` lane.
 */
export type Lane = 'quiet' | 'immediates' | 'zero-timers' | 'io';

/** What a construct may ask for while it is being written. */
export interface Writer {
  /** The statements of its next block. */
  block(): string[];
  /** A `console.log` call that will never run. */
  decoy(): string;
  /** Declares an async function at the top of the program, and returns its name. */
  asyncFunction(statements: readonly string[]): string;
  /** An unused variable name. */
  variable(stem: string): string;
}

export interface Construct {
  /** How many blocks it has. Each prints one line. */
  readonly blocks: number;
  /** The lanes it may be placed in, each with the lane of its blocks. Default: any, unchanged. */
  readonly lanes?: Partial<Record<Lane, Lane>>;
  write(writer: Writer): string;
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

function arrow(statements: readonly string[], parameters = ''): string {
  const [first = ''] = statements;
  return statements.length === 1
    ? `(${parameters}) => ${first.replace(/;$/, '')}`
    : `(${parameters}) => {\n${indent(statements.join('\n'))}\n}`;
}

function chain(head: string, ...links: string[]): string {
  return `${head}\n${indent(links.join('\n'))};`;
}

function then(statements: readonly string[]): string {
  return `.then(${arrow(statements)})`;
}

/** A call that takes one callback, then `rest`. */
export function call(callee: string, rest = ''): Construct {
  return { blocks: 1, write: (w) => `${callee}(${arrow(w.block())}${rest});` };
}

function cancelled(kind: 'Timeout' | 'Immediate', rest: string): Construct {
  return {
    blocks: 0,
    write(w) {
      const handle = w.variable(kind.toLowerCase());
      return `const ${handle} = set${kind}(${arrow([w.decoy()])}${rest});\nclear${kind}(${handle});`;
    },
  };
}

export const CONSTRUCTS = {
  tick: call('process.nextTick'),
  microtask: call('queueMicrotask'),
  resolved: call('Promise.resolve().then'),
  immediate: { ...call('setImmediate'), lanes: { immediates: 'immediates', io: 'zero-timers' } },
  zeroTimer: {
    ...call('setTimeout', ', 0'),
    lanes: { 'zero-timers': 'zero-timers', io: 'zero-timers' },
  },
  clearedTimer: cancelled('Timeout', ', 0'),
  clearedImmediate: cancelled('Immediate', ''),
  chain: {
    blocks: 2,
    write: (w) => chain('Promise.resolve()', then(w.block()), then(w.block())),
  },
  executor: {
    blocks: 2,
    write: (w) =>
      `new Promise(${arrow(['resolve();', ...w.block()], 'resolve')})${then(w.block())};`,
  },
  rejected: {
    blocks: 1,
    write: (w) =>
      chain("Promise.reject(new Error('no'))", then([w.decoy()]), `.catch(${arrow(w.block())})`),
  },
  neverSettled: { blocks: 0, write: (w) => `new Promise(() => {})${then([w.decoy()])};` },
  adopted: {
    blocks: 2,
    write: (w) =>
      chain(
        'Promise.resolve()',
        then([...w.block(), 'return Promise.resolve();']),
        then(w.block()),
      ),
  },
  finished: {
    blocks: 2,
    write: (w) => chain('Promise.resolve()', `.finally(${arrow(w.block())})`, then(w.block())),
  },
  awaitOnce: {
    blocks: 2,
    write: (w) => `${w.asyncFunction([...w.block(), 'await null;', ...w.block()])}();`,
  },
  awaitTwice: {
    blocks: 2,
    write: (w) =>
      `${w.asyncFunction(['await null;', ...w.block(), 'await Promise.resolve();', ...w.block()])}();`,
  },
  awaitCall: {
    blocks: 2,
    write(w) {
      const inner = w.asyncFunction(['await null;', ...w.block()]);
      return `${w.asyncFunction([`await ${inner}();`, ...w.block()])}();`;
    },
  },
  awaitForever: {
    blocks: 1,
    write: (w) =>
      `${w.asyncFunction([...w.block(), 'await new Promise(() => {});', w.decoy()])}();`,
  },
  asyncResult: {
    blocks: 2,
    write: (w) => `${w.asyncFunction(w.block())}()${then(w.block())};`,
  },
  asyncAdopted: {
    blocks: 2,
    write: (w) =>
      `${w.asyncFunction([...w.block(), 'return Promise.resolve();'])}()${then(w.block())};`,
  },
} satisfies Record<string, Construct>;

export type ConstructName = keyof typeof CONSTRUCTS;

export const FILE_CALL: Construct = {
  blocks: 1,
  write: (w) => `require('node:fs').stat(__filename, ${arrow(w.block())});`,
};
