/** Random programs that mix promises, async forms, ticks, timers, errors and files. */
import fc, { type Arbitrary } from 'fast-check';
import type { Program } from '../../core/program.ts';

type Code = Arbitrary<string>;

/** In a template, `§` becomes a number that no other place in the program has. */
function code(parts: TemplateStringsArray, ...holes: Code[]): Code {
  return fc.tuple(...holes).map((texts) => String.raw(parts, ...texts));
}

const pick = (...texts: string[]): Code => fc.constantFrom(...texts);
const weighted = (weight: number, ...choices: Code[]): fc.WeightedArbitrary<string> => ({
  weight,
  arbitrary: fc.oneof(...choices),
});

const LOG = pick('log(§);');
const SLOT = pick('0', '1');
const DELAY = pick('0', '0', '1', '2', '5');

const PRELUDE = `const log = (...values) => console.log(values.map((value) => JSON.stringify(value?.message ?? value)).join(' '));
class Sub extends Promise {}
const gates = [0, 1].map(() => { const gate = {}; gate.promise = new Promise((...settle) => [gate.resolve, gate.reject] = settle); return gate; });
const handles = [];
const shared = (async function* () { try { yield 1; yield Promise.resolve(2); } finally { log('closed'); } })();`;

const LISTENERS = [
  "process.on('uncaughtException', (error) => log('uncaught', error));",
  "process.on('unhandledRejection', (error) => log('unhandled', error));",
  "process.on('rejectionHandled', () => log('handled late'));",
  "process.once('beforeExit', () => { log('beforeExit'); setImmediate(() => log('revived')); });",
  "process.on('exit', (code) => { log('exit', code); Promise.resolve().then(() => log('after exit')); });",
];

/** The parts of a program, at one depth of nesting. */
interface Grammar {
  readonly block: Code;
  readonly asyncBlock: Code;
  readonly promise: Code;
  readonly value: Code;
}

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
      code`(async () => { ${asyncBlock} return ${value}; })()`,
    ),
    weighted(
      4,
      code`new Promise((resolve) => { ${block} resolve(${value}); })`,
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
    weighted(3, LOG),
    weighted(
      6,
      code`${promise}.then((value) => log(§, value), (error) => log(§, error));`,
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
  const ending = fc.oneof(weighted(20, pick('')), weighted(1, pick("\nthrow new Error('e§');")));
  return code`${fc.array(statement, { minLength, maxLength }).map((list) => list.join('\n'))}${ending}`;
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

function bodies(usesFiles: boolean): Grammar {
  const nested = deepen(deepen(LEAVES, usesFiles, 0, 2), usesFiles, 0, 2);
  return deepen(nested, usesFiles, 2, 5);
}

function program(filename: string, header: string, body: Code): Arbitrary<Program> {
  return code`${fc.subarray(LISTENERS).map((lines) => lines.join('\n'))}${pick('\n')}${body}`.map(
    (text) => {
      let label = 0;
      return {
        filename,
        source: `${header}\n${PRELUDE}\n${text.replaceAll('§', () => `${++label}`)}\n`,
      };
    },
  );
}

/** Every program ends, and runs on Node 20 and later. */
export const programs: Arbitrary<Program> = fc.oneof(
  ...[false, false, true].flatMap((usesFiles) => {
    const { block, asyncBlock } = bodies(usesFiles);
    return [
      program(
        'main.cjs',
        usesFiles ? "const fs = require('node:fs'), self = __filename;" : '',
        block,
      ),
      program(
        'main.mjs',
        usesFiles ? "import fs from 'node:fs'; const self = process.argv[1];" : '',
        asyncBlock,
      ),
    ];
  }),
);

export function programFor(seed: number): Program {
  return fc.sample(programs, { seed, numRuns: 1, unbiased: true })[0] as Program;
}
