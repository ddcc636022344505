import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PHASES } from '../core/trace.ts';
import { simulate } from '../index.ts';
import { corpusNames, corpusProgram, script } from '../testing/programs.ts';

const race = corpusProgram('core-timeout-vs-immediate.cjs');
const scheduleOf = (...departures) => ({ version: 1, departures });

test('an iteration passes through the seven phases, with the timers last', () => {
  const { trace } = simulate(script('setImmediate(() => {})'), { trace: true });
  const phases = trace.filter(({ type }) => type === 'phase').map(({ phase }) => phase);
  expect(phases).toEqual(['startup', 'timers', ...PHASES.slice(1), 'timers', 'exit']);
});

test('a printed line leads back through the tasks that caused it', () => {
  const source = "setTimeout(() => {\n process.nextTick(() =>\n console.log('deep'));\n}, 5);";
  const { trace } = simulate(script(source), { trace: true });
  const chain = [];
  let event = trace.find(({ type }) => type === 'printed');
  expect(event).toMatchObject({ line: 3, time: 5 });
  while (event.cause) {
    event = trace.find(({ type, task }) => type === 'queued' && task === event.cause);
    chain.push(`${event.queue} ${event.line}`);
  }
  expect(chain).toEqual(['tick 2', 'timer 1', 'main 0']);
});

test('tracing changes no output', () => {
  for (const name of corpusNames()) {
    const program = corpusProgram(name);
    expect(simulate(program, { trace: true }).stdout, name).toBe(simulate(program).stdout);
  }
});

test('one of the openings of a race gives its other order', () => {
  const { openings, lines } = simulate(race, { trace: true });
  const others = openings.map(
    ({ departure }) => simulate(race, { schedule: scheduleOf(departure) }).lines,
  );
  expect(others).toContainEqual(lines.toReversed());
});

test('a departure that the run never comes to is pointed out', () => {
  const schedule = scheduleOf({ kind: 'stall', before: 'timer-start', occurrence: 9, ms: 1 });
  expect(simulate(race, { schedule }).notes).toEqual([expect.stringContaining('timer-start 9')]);
});

test('a stored version 1 schedule still gives its order', () => {
  const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  const schedule = JSON.parse(read('schedule-v1.json'));
  const { lines, notes } = simulate(script(read('program.cjs')), { schedule });
  expect({ lines, notes }).toEqual({
    lines: ['true', 'timeout', 'second', 'first', 'made'],
    notes: [],
  });
});

test('a schedule of a later version is refused', () => {
  expect(() => simulate(race, { schedule: { version: 2, departures: [] } })).toThrow(
    'version 1, not 2',
  );
});

test.each([
  [
    'an interval',
    'let n = 0; const id = setInterval(() => log(++n) || n < 4 || clearInterval(id), 3)',
  ],
  ['a tick', 'setTimeout(() => process.nextTick(log, 1), 2); setTimeout(log, 9, 2)'],
  ["an unref'd timer", 'setTimeout(log, 2, 1); setTimeout(log, 9, 2).unref()'],
  [
    "an unref'd immediate",
    'setTimeout(() => setImmediate(log, 1).unref(), 2); setTimeout(log, 9, 2); setTimeout(log, 20, 3)',
  ],
  [
    'an overdue timer',
    'setTimeout(() => { for (const end = Date.now() + 9; Date.now() < end; ); }, 2); setTimeout(log, 5, 1)',
  ],
  [
    'a later job',
    "setTimeout(log, 2, 1); setTimeout(() => { require('fs').stat('.', () => log(2)); setImmediate(log, 3); }, 5)",
  ],
  [
    'a port',
    "const { port1, port2 } = new MessageChannel(); port1.on('message', log); port1.unref(); setTimeout(() => port2.postMessage(1), 2); setTimeout(log, 9, 2)",
  ],
])('tracing changes no output and no time, with %s', (_, source) => {
  const program = script(`const log = (n) => console.log(n, performance.now());\n${source}`);
  const { trace, traceTruncated, openings, ...traced } = simulate(program, { trace: true });
  expect(traced).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^1 /) });
  expect(simulate(program)).toEqual(traced);
});
