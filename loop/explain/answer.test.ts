import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyse, profileFor } from '../index.ts';
import { block, corpusProgram, script } from '../testing/programs.ts';
import { diagnose, explainAnswer, explainStall } from './answer.ts';
import { MISCONCEPTIONS } from './models/misconceptions.ts';
import { describeOrders } from './races.ts';

const say = (text) => `() => console.log('${text}')`;
const programOf = (source) => (/\.[cm]js$/.test(source) ? corpusProgram(source) : script(source));
/** As it comes back from stored evidence. */
const stored = (source) => JSON.parse(JSON.stringify(analyse(programOf(source))));

const BELIEFS = [
  [
    'one-queue',
    'promise-executor-and-chains.cjs',
    "executor begins|executor ends|Promise { 'soup' }|timeout|cook soup|bill soup|serve|tip",
  ],
  ['one-right-answer', 'core-timeout-vs-immediate.cjs', 'timeout is here|immediate is here'],
  [
    'zero-timer-goes-first',
    'io-schedule-from-read.cjs',
    'requested|read null true|tick|promise|timeout|immediate',
  ],
  ['immediate-goes-first', 'core-busy-wait-then-loop.cjs', 'finished spinning|immediate|timeout'],
  [
    'microtasks-wait-for-phase',
    'core-drain-between-timers.cjs',
    'north timer|south timer|north tick|south tick|north promise|south promise',
  ],
  ['tick-always-first', 'core-tick-inside-microtask.cjs', 'outer microtask|tick|nested microtask'],
  ['module-is-like-script', 'esm-tick-vs-promise.mjs', 'module body|tick|promise 1|promise 2'],
  [
    'promises-before-ticks',
    `process.nextTick(${say('t')}); Promise.resolve().then(${say('p')});`,
    'p|t',
  ],
  [
    'ticks-are-microtasks',
    `queueMicrotask(${say(1)}); process.nextTick(${say(2)}); queueMicrotask(${say(3)});`,
    '1|2|3',
  ],
  [
    'tick-is-next-turn',
    'core-recursive-tick-vs-immediate.cjs',
    'imm-a 2|tick 3|imm-b 2|imm-a 1|tick 2|imm-b 1|imm-a done|tick 1|imm-b done|tick done',
  ],
  ['timers-are-sorted', 'core-timer-lists-after-block.cjs', 'unblocked|first 10|only 20|second 10'],
  [
    'timers-are-sorted',
    'core-overdue-long-and-short.cjs',
    'set late, no delay|set early, long delay',
  ],
  ['delay-as-written', 'core-delay-overflow.cjs', 'scheduled|promise|short|thirty days'],
  [
    'interval-keeps-to-grid',
    `let n = 0; const beat = setInterval(() => { console.log(++n); if (n === 1) { ${block(250)} } }, 100); setTimeout(() => clearInterval(beat), 430);`,
    '1|2|3|4',
  ],
  ['read-is-one-event', 'io-read-after-block.cjs', 'file read|immediate'],
  [
    'jobs-finish-in-order',
    `require('crypto').pbkdf2('a', 'b', 1e5, 8, 'sha512', ${say('hash')}); require('fs').stat('.', ${say('stat')});`,
    'hash|stat',
  ],
  [
    'close-is-close-phase',
    'io-listen-and-close.cjs',
    'address now: null|tick, bound: true|listening|promise|immediate|server close',
  ],
  ['returned-promise-is-free', 'promise-async-return-kinds.cjs', 'passOn 7|plain 7|unwrap 7'],
  [
    'then-outranks-await',
    'promise-await-vs-then.cjs',
    'boot begins|reading config|main ends|splash 1|splash 2|splash 3|boot resumes|boot ends|booted',
  ],
  [
    'await-turns-the-loop',
    'promise-await-loop-vs-timer.cjs',
    "chunk 0|timer fired|{ winner: 'deadline' }|chunk 1|chunk 2",
  ],
  ['executor-is-deferred', `new Promise(${say('executor')}); console.log('end');`, 'end|executor'],
  [
    'settled-is-synchronous',
    `Promise.resolve().then(${say('then')}); console.log('end');`,
    'then|end',
  ],
  ['anything-keeps-alive', 'promise-never-settles.cjs', 'waiting for the lock'],
  ['handler-is-in-time', 'error-throw-from-timer-in-try.cjs', 'catch() burnt toast'],
  [
    'handler-is-in-time',
    'error-await-in-sequence.cjs',
    'profile { id: 1 }|caught no avatar|main done',
  ],
  [
    'events-are-queued',
    `const bus = new (require('events'))(); bus.emit('x'); bus.on('x', ${say('heard')}); console.log('end');`,
    'end|heard',
  ],
];

describe('diagnosis', () => {
  test.each(BELIEFS)('%s is named when its model prints the answer', (id, source, answer) => {
    expect(diagnose(stored(source), answer.split('|'))?.id).toBe(id);
  });

  test('every misconception has a case above', () => {
    expect(new Set(BELIEFS.map(([id]) => id))).toEqual(new Set(MISCONCEPTIONS.map(({ id }) => id)));
  });

  test('nothing is named for the right answer, nor for one that no model prints', () => {
    const analysis = stored('core-drain-between-timers.cjs');
    const [{ lines }] = analysis.orders;
    expect(diagnose(analysis, lines)).toBeNull();
    expect(diagnose(analysis, lines.toReversed())).toBeNull();
    expect(diagnose(analysis, [])).toBeNull();
  });
});

describe('an explanation', () => {
  const explain = (source, predicted) => {
    const analysis = stored(source);
    return explainAnswer(analysis, analysis.orders[0].lines, predicted);
  };

  test('names the line and the queue of both callbacks, the rule and its lesson', () => {
    const source = `Promise.resolve().then(${say('job')});\nprocess.nextTick(${say('tick')});`;
    expect(explain(source, ['job', 'tick'])).toMatchObject({
      text:
        '"tick" comes from the process.nextTick callback of line 2 (a tick). ' +
        '"job" comes from the then callback of line 1 (a microtask). ' +
        'Node empties the tick queue, with any ticks that join it meanwhile, before it turns to the microtask queue.',
      lesson: 'ticks-and-microtasks',
    });
  });

  test.each([
    [
      'From the poll phase, it reaches check before timers',
      `require('fs').stat('.', () => { setTimeout(${say('b')}); setImmediate(${say('a')}); });`,
    ],
    [
      'the first is due at 10 ms and the second at 50 ms',
      `setTimeout(${say('b')}, 50); setTimeout(${say('a')}, 10);`,
    ],
    ['any delay below 1 ms', `setTimeout(${say('a')}, 1); setTimeout(${say('b')}, 0);`],
    ['never interrupted', `process.nextTick(${say('b')}); console.log('a');`],
    ['as the code reaches them', "console.log('a'); console.log('b');"],
    [
      '4 trips to the thread pool',
      `require('fs').readFile(__filename, ${say('b')}); setImmediate(${say('a')});`,
    ],
    [
      'not even queued',
      `Promise.resolve().then(${say('a')}); setImmediate(() => process.nextTick(${say('b')}));`,
    ],
    [
      'reports an unhandled rejection as soon as ticks and microtasks have run out',
      `process.on('unhandledRejection', ${say('a')}); Promise.reject(); setImmediate(${say('b')});`,
    ],
    [
      'reports an unhandled rejection only once the running code has ended',
      `process.on('unhandledRejection', ${say('b')}); Promise.reject(); queueMicrotask(${say('a')});`,
    ],
    [
      'before it runs what their listeners queue',
      `process.on('unhandledRejection', (n) => (n ? console.log('a') : process.nextTick(${say('b')}))); Promise.reject(0); Promise.reject(1);`,
    ],
    [
      'it must wait for the 50 ms timer callback of line 2',
      `process.on('uncaughtException', ${say('b')}); setImmediate(${say('a')});\nsetTimeout(() => { throw 1; }, 50);`,
    ],
    [
      'an uncaught exception made Node skip them',
      `process.on('uncaughtException', () => {}); setImmediate(() => { process.nextTick(${say('b')}); throw 1; }); setImmediate(${say('a')});`,
    ],
    [
      'does not skip ahead to a timer, even one that is due',
      `require('fs').stat('.', () => { setTimeout(${say('b')}, 20); setImmediate(${say('a')}); ${block(30)} });`,
    ],
    [
      'Both are due at 40 ms',
      `setTimeout(${say('a')}, 40); setTimeout(() => setTimeout(${say('b')}, 30), 10);`,
    ],
    [
      'the 40 ms list came up first',
      `setTimeout(() => {}, 40); setTimeout(${say('b')}, 60); ${block(40)} setTimeout(${say('a')}, 40); ${block(60)}`,
    ],
    [
      'The former follows from the 10 ms timer callback',
      `setTimeout(${say('b')}, 50); setTimeout(() => queueMicrotask(${say('a')}), 10);`,
    ],
  ])('says "%s"', (words, source) => {
    expect(explain(source, ['b', 'a']).text).toContain(words);
  });

  test('of a line that is left out says where it comes from, and gives no rule of order', () => {
    expect(explain(`console.log('a');\nsetImmediate(${say('b')});`, ['b']).text).toBe(
      'Your answer leaves out a line: "a" comes from line 1, in the main script.',
    );
  });

  test('from an analysis of the first release says no more than that holds', () => {
    const file = new URL(
      '../../grader/course/fixtures/course-v1/race/program.cjs.evidence.json',
      import.meta.url,
    );
    const [{ analysis }] = JSON.parse(readFileSync(file, 'utf8')).models;
    const { lines } = analysis.orders[0];
    const explained = (predicted) => explainAnswer(analysis, lines, predicted).text;
    expect(explained(lines.toReversed())).toMatch(/^("[^"]+" comes from [^.]+ phase\)\. ?){2}$/);
    expect(explained(lines.slice(1))).toContain('leaves out a line');
    expect(explained([...lines, 'x'])).toBe('Node never prints "x".');
  });

  test('of an unlikely order says what stall it would take', () => {
    const { orders } = stored(`setTimeout(${say('slow')}, 100);\nsetTimeout(${say('quick')}, 50);`);
    expect(explainStall(orders[1])).toContain(
      'the main thread stalls for 50 ms just before line 2',
    );
  });
});

describe('the orders in words', () => {
  test('a race names its two lines and what decides it', () => {
    expect(describeOrders(stored('core-timeout-vs-immediate.cjs'))).toEqual([
      '"timeout is here" races with "immediate is here": it comes first if the main thread stalls for 1 ms before the loop first checks its timers (cost 1 ms).',
    ]);
  });

  test('too many orders become the pairs that are fixed and those that are not', () => {
    const source = `for (const n of 'abcd') require('fs').stat('.', () => console.log(n)); console.log('go');`;
    const sentences = describeOrders(stored(source));
    expect(sentences).toContain('"go" always comes before "a", "b", "c" and "d".');
    expect(sentences).toContain('"c" can come before or after "d".');
  });
});

test("a line of the test report is not put down to an exit listener, but a listener's own is", () => {
  const analysis = stored(
    `require('node:test')('one', () => {}); process.on('exit', ${say('✔ mine')}); console.log('a');`,
  );
  const why = (...predicted) => explainAnswer(analysis, ['a', '✔ one', '✔ mine'], predicted).text;
  expect(why('✔ one', 'a', '✔ mine')).toContain('"✔ one" comes from the test report');
  expect(why('✔ mine', 'a', '✔ one')).toContain("in a process.on('exit') listener");
});

test.each([20, 22, 24, 26])("on Node %i a test's body is put down to the test runner", (major) => {
  const source = `require('node:test')('one', ${say('body')}); console.log('main');`;
  const analysis = analyse(script(source), { profile: profileFor(major) });
  expect(explainAnswer(analysis, ['main', 'body'], ['body', 'main']).text).toContain(
    '"body" comes from line 1, in a microtask of the test runner',
  );
});
