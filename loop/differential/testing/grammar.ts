/** Code that mixes promises, async forms, ticks, timers, errors, files, stderr and exit codes. */
import fc from 'fast-check';
import { type Code, code, lines, pick, sometimes, weighted } from './templates.ts';

const LOG = pick('log(§);');
const SLOT = pick('0', '1');
const DELAY = pick('0', '0', '1', '2', '5');

/** The parts of a program, at one depth of nesting. */
export interface Grammar {
  readonly block: Code;
  readonly asyncBlock: Code;
  readonly promise: Code;
  readonly value: Code;
}

/** What shows on stderr, or in the exit status. */
const BEYOND_STDOUT = fc.oneof(
  weighted(
    6,
    pick('console.error(§);', "console.warn('w', §);", "process.stderr.write('w§\\n');"),
    pick("process.emitWarning('w§');", "console.error(new Error('e§'));", 'process.exitCode = §;'),
  ),
  weighted(1, pick('process.exit();', 'process.exit(§);', 'assert.strictEqual(§, §);')),
);

const TYPES = pick(
  '«interface Shape§ { readonly size: number }»',
  '«type Pair§<T> = [T, T];»',
  '«declare const absent§: number;»',
  '«namespace Types§ { export type Id = string; }»',
  '{ «abstract »class Box«<T>» { «declare hidden: T; private »size«: number» = §; empty«?: T»; } log(Object.keys(new Box«<string>»())); }',
  'log((§« satisfies number»)«!»« as unknown»);',
);

const SIMPLE_PROMISE = fc.oneof(
  weighted(6, pick('Promise.resolve(§)')),
  weighted(
    2,
    code`gates[${SLOT}].promise`,
    pick('Sub.resolve(§)', 'shared.next()', 'shared.return(§)'),
  ),
  weighted(1, pick("Promise.reject(new Error('e§'))")),
);

const LEAVES: Grammar = {
  block: LOG,
  asyncBlock: fc.oneof(LOG, pick('await null; log(§);')),
  promise: SIMPLE_PROMISE,
  value: fc.oneof(pick('§'), SIMPLE_PROMISE),
};

function iterables({ asyncBlock, value }: Grammar): Code {
  return fc.oneof(
    code`[${value}, ${value}]`,
    code`(function* () { try { yield ${value}; } finally { log(§); } })()`,
    code`(async function* () { ${asyncBlock} yield ${value}; log(§); return ${value}; })()`,
    code`(async function* () { try { yield* [${value}]; yield* shared; } finally { ${asyncBlock} } })()`,
    pick('shared'),
  );
}

function promises(inner: Grammar, usesFiles: boolean): Code {
  const { block, asyncBlock, promise, value } = inner;
  const combinator = pick('all', 'race', 'any', 'allSettled');
  return fc.oneof(
    weighted(3, SIMPLE_PROMISE),
    weighted(
      6,
      code`${promise}.then(() => { ${block} return ${value}; })`,
      code`${promise}.${pick('catch', 'finally')}(() => { ${block} return ${value}; })`,
      code`(async ()«: Promise<unknown>» => { ${asyncBlock} return ${value}; })()`,
    ),
    weighted(
      4,
      code`new Promise«<unknown>»((resolve) => { ${block} resolve(${value}); })`,
      code`new Promise((resolve) => ${pick('setImmediate', 'process.nextTick', 'setTimeout')}(resolve))`,
      code`Promise.${combinator}([${value}, ${value}]).then(() => §, () => §)`,
      code`new (class extends Object { async method() { ${asyncBlock} return super.hasOwnProperty(§); } })().method()`,
      code`(async function* () { yield* ${iterables(inner)}; })().next()`,
    ),
    weighted(usesFiles ? 1 : 0, code`fs.promises.${pick('stat', 'readFile')}(self).then(() => §)`),
  );
}

function statements({ block }: Grammar, promise: Code, value: Code, usesFiles: boolean): Code {
  return fc.oneof(
    weighted(3, LOG, code`${TYPES} log(§);`),
    weighted(1, BEYOND_STDOUT),
    weighted(
      6,
      code`${promise}.then((value«: unknown») => log(§, value), (error) => log(§, error));`,
      code`${promise}.then(() => { ${block} });`,
    ),
    weighted(5, code`${pick('process.nextTick', 'queueMicrotask')}(() => { ${block} });`),
    weighted(
      4,
      code`handles[${SLOT}] = setImmediate(() => { ${block} });`,
      code`handles[${SLOT}] = setTimeout(() => { ${block} }, ${DELAY});`,
    ),
    weighted(
      2,
      code`gates[${SLOT}].resolve(${value});`,
      code`gates[${SLOT}].reject(new Error('e§'));`,
      code`handles[${SLOT}]?.${pick('unref', 'ref')}();`,
      code`{ const handle = handles[${SLOT}]; (handle?.refresh ? clearTimeout : clearImmediate)(handle); }`,
      code`{ let runs = 0; const timer = setTimeout(() => { if (runs++ === 0) timer.refresh(); log(§); }, ${DELAY}); }`,
      code`{ let runs = 0; const timer = setInterval(() => { if (++runs === 2) clearInterval(timer); ${block} }, ${DELAY}); }`,
    ),
    weighted(
      usesFiles ? 2 : 0,
      code`fs.${pick('stat', 'readFile')}(${pick('self', 'self', "'missing'")}, () => { ${block} });`,
    ),
  );
}

function blockOf(statement: Code, minLength: number, maxLength: number): Code {
  const ending = sometimes(21, pick("\nthrow new Error('e§');"));
  return code`${lines(statement, minLength, maxLength)}${ending}`;
}

function deepen(inner: Grammar, usesFiles: boolean, minLength: number, maxLength: number): Grammar {
  const promise = promises(inner, usesFiles);
  const thenable = code`({ then(resolve) { ${inner.block} resolve(${inner.value}); } })`;
  const value = fc.oneof(weighted(3, pick('§')), weighted(3, promise), weighted(1, thenable));
  const statement = statements(inner, promise, value, usesFiles);
  const asyncStatement = fc.oneof(
    weighted(4, statement),
    weighted(
      3,
      code`log(§, await ${value});`,
      code`try { await ${value}; ${inner.asyncBlock} } catch (error) { log(§, error); } finally { log(§); }`,
    ),
    weighted(
      1,
      code`for await (const item of ${iterables(inner)}) { log(§, item); ${pick('', 'break;')} }`,
    ),
  );
  return {
    block: code`log(§); ${blockOf(statement, minLength, maxLength)}`,
    asyncBlock: code`log(§); ${blockOf(asyncStatement, minLength, maxLength)}`,
    promise,
    value,
  };
}

export function bodies(usesFiles: boolean): Grammar {
  const nested = deepen(deepen(LEAVES, usesFiles, 0, 2), usesFiles, 0, 2);
  return deepen(nested, usesFiles, 2, 5);
}

/** A statement or two to stand beside a scene. Nothing here throws at once, which could strand it. */
export const ASIDE: Code = lines(
  statements(LEAVES, promises(LEAVES, false), LEAVES.value, false),
  0,
  2,
).filter((text) => !text.includes('assert.'));

/** What a scene's callback does besides its own job: it marks its place among the queues. */
export const HOOK: Code = fc.oneof(
  weighted(10, LOG),
  weighted(
    8,
    code`log(§); ${pick('process.nextTick', 'queueMicrotask', 'setImmediate')}(() => log(§));`,
    pick('log(§); Promise.resolve().then(() => log(§)).then(() => log(§));'),
  ),
  weighted(1, code`process.nextTick(() => { ${BEYOND_STDOUT} });`),
  weighted(1, pick('setTimeout(() => log(§), 0);', 'fs.stat(self, () => log(§));')),
);
