import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { simulate } from '../../../library/index.ts';
import { chainOf, NEVER } from './lifetimes.ts';
import { narrate } from './narrate.ts';
import { LANES } from './panels.ts';
import { Playback } from './playback.ts';
import { Timeline } from './timeline.ts';

const play = (source, options = {}, filename = 'main.js') =>
  new Playback(simulate({ source, filename }, { trace: true, ...options }));
const story = (playback) =>
  playback.steps.map((at) => narrate(playback, at).replaceAll('\u00a0', ' '));
const printing = (playback, text) => playback.output.find((line) => line.text === text).event;
const stackAt = (playback, at) =>
  playback.stack.headAt(at, 9).items.map(({ name, task }) => name ?? task.queue);

const CORPUS = 'loop/corpus/programs';
const programs = readdirSync(CORPUS).filter((name) =>
  /^(core|promise|error|esm|fs|net|pool)-.*js$/.test(name),
);

test.each(programs)('every step of %s can be told and drawn', (name) => {
  const playback = play(
    readFileSync(`${CORPUS}/${name}`, 'utf8'),
    { limits: { traceEvents: 3000 } },
    name,
  );
  const printed = playback.output.filter(({ stream }) => stream === 'stdout');
  expect(printed.map(({ text }) => text)).toEqual(playback.result.lines);

  const flawed = (sentence) =>
    !/^[A-Z`].*\.$/.test(sentence) || /undefined|NaN/.test(sentence.replace(/prints `.*`/, ''));
  expect(story(playback).filter(flawed)).toEqual([]);

  for (const at of playback.eventsOf('started')) {
    const task = playback.taskOf(playback.trace[at]);
    expect(playback.stack.headAt(at, 1).items[0].task).toBe(task);
    if (task.queue === 'timer') {
      const [list] = playback.timerLists.headAt(at - 1, 1).items;
      expect(list.timers.headAt(at - 1, 1).items[0].id).toBe(task.id);
    }
    const isFirstInFirstOut = ['tick', 'microtask', 'immediate'].includes(task.queue);
    if (isFirstInFirstOut)
      expect(playback.queue(task.queue).headAt(at - 1, 1).items[0].id).toBe(task.id);
  }

  const { main, pool, places } = new Timeline(playback);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(
    [...main, ...pool.flat()].filter(
      ({ left, right }) => !(left >= 0 && left <= right && right <= 1),
    ),
  ).toEqual([]);
});

const listsAt = (playback, at) =>
  playback.timerLists
    .headAt(at, 9)
    .items.map(({ delay, timers }) =>
      [delay, ...timers.headAt(at, 9).items.map(({ name }) => name)].join(' '),
    );

test('timers wait in one list for each delay, in the order in which Node takes the lists', () => {
  const playback =
    play(`const block = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
    setTimeout(function b() { console.log('b'); }, 60);
    setTimeout(function a() { console.log('a'); }, 40);
    block(40);
    setTimeout(function c() { console.log('c'); }, 40);
    block(60);
    console.log('set');`);
  expect(playback.output.map(({ event }) => listsAt(playback, event))).toEqual([
    ['40 a c', '60 b'],
    ['40 c', '60 b'],
    ['40', '60 b'],
    ['60'],
  ]);
  expect(playback.mostTimerLists).toBe(2);
  expect(story(playback).join()).toContain(
    '`c` from line 5 runs, 20 ms late, ahead of an earlier deadline',
  );
});

test('a list keeps its place when its first timer is cleared, until Node has looked at it', () => {
  const playback = play(`const first = setTimeout(function a() {}, 30);
    setTimeout(function b() { console.log('b'); }, 40);
    setTimeout(() => {
      setTimeout(function c() {}, 30);
      clearTimeout(first);
      console.log('cleared');
    }, 20);`);
  expect(listsAt(playback, printing(playback, 'cleared'))).toEqual(['20', '30 c', '40 b']);
  expect(listsAt(playback, printing(playback, 'b'))).toEqual(['40', '30 c']);
  expect(story(playback)).toContain(
    'Poll may sleep for at most 10 ms, because Node has asked to look at its timers then.',
  );
});

test('a function is said to pause only at an await, and is then off the stack', () => {
  const playback = play(`async function inner() { await null; }
    async function outer() { await inner(); await new Promise(setImmediate); }
    outer();`);
  const leavings = playback.steps
    .filter((at) => playback.trace[at].type === 'returned')
    .map((at) => [narrate(playback, at).split(',')[0], ...stackAt(playback, at)].join(' | '));
  expect(leavings).toEqual([
    '`inner` pauses at an `await` | outer | main',
    '`outer` pauses at an `await` | main',
    '`inner` returns',
    '`outer` pauses at an `await`',
  ]);
});

test('a module that pauses is not said to be done', () => {
  const told = story(play('await null;', {}, 'main.mjs'));
  expect(told).toContain('The top level pauses at an `await`, and leaves the call stack.');
  expect(told.join()).not.toContain('body is done');
});

test.each([
  ['setTimeout(function f() { process.exit(3); });', '`process.exit()` will end the process'],
  ['setTimeout(function f() { throw 1; });', 'Nothing catches the exception from line 1'],
  ['setTimeout(async function f() { throw 1; });', 'Ticks and microtasks have run out'],
])('the end of %s is told as it happens, and nothing after it', (source, words) => {
  const told = story(play(source));
  expect(told.join()).toContain(words);
  expect(told.at(-1)).toContain('The process exits');
});

test('a cleared timer leaves its queue', () => {
  const playback = play(`setTimeout(() => {}, 30);
    const cleared = setTimeout(() => {}, 5);
    setTimeout(() => {}, 10);
    console.log('set');
    clearTimeout(cleared);
    console.log('cleared');`);
  const deadlines = (text) =>
    playback
      .queue('timer')
      .headAt(printing(playback, text), 9)
      .items.map((task) => task.deadline);
  expect(deadlines('set')).toEqual([5, 10, 30]);
  expect(deadlines('cleared')).toEqual([10, 30]);
  for (const { queue } of LANES)
    expect(playback.queue(queue).countAt(playback.trace.length)).toBe(0);
});

test('the stack holds the calls under way, and none that an exception left', () => {
  const playback = play(`process.on('uncaughtException', () => {});
    function inner() { console.log('in'); throw new Error(); }
    function outer() { inner(); }
    setTimeout(() => outer(), 1);
    setTimeout(() => console.log('after'), 9);`);
  expect(stackAt(playback, printing(playback, 'in'))).toEqual(['inner', 'outer', 'timer']);
  expect(stackAt(playback, printing(playback, 'after'))).toEqual(['timer']);
});

test("a line's causes lead back to the main script", () => {
  const playback = play(
    "setTimeout(() => setImmediate(() => process.nextTick(() => console.log('x'))));",
  );
  const printer = playback.taskOf(playback.trace[printing(playback, 'x')]);
  expect(chainOf(printer).map(({ queue }) => queue)).toEqual([
    'main',
    'timer',
    'immediate',
    'tick',
  ]);
});

test('the sentences give the reason that holds at that step', () => {
  const source = 'process.nextTick(function t() {});\nqueueMicrotask(function m() {});';
  expect(story(play(source))).toContain(
    '`t` from line 1 runs, because Node empties the tick queue before it turns to microtasks.',
  );
  expect(story(play(source, {}, 'main.mjs'))).toContain(
    '`m` from line 2 runs ahead of the ticks, because the microtask queue, once begun, is emptied to the end.',
  );
  expect(story(play('setTimeout(() => {}, 20);'))).toContain(
    'Poll may sleep for at most 20 ms, because the next timer is due then.',
  );
});

test('pieces of a line are joined, and output past a full trace is kept', () => {
  const playback = play(
    "process.stdout.write('a'); console.error('e'); console.log('b');\nfor (let i = 0; i < 50; i++) console.log(i);",
    { limits: { traceEvents: 30 } },
  );
  expect(playback.output.slice(0, 3).map(({ text }) => text)).toEqual(['ab', 'e', '0']);
  expect(playback.output.at(-1)).toEqual({ text: '49', stream: 'stdout', event: NEVER });
});

test('a long trace has a timeline of bounded size', () => {
  const { main } = new Timeline(
    play('let n = 0; const t = setInterval(() => ++n > 2000 && clearInterval(t), 1);'),
  );
  expect(main.length).toBeLessThanOrEqual(400);
  expect(main.at(-1).right).toBeGreaterThan(0.99);
});
