import { expect, test } from 'vitest';
import { simulate } from '../index.ts';
import { script } from '../testing/programs.ts';

const limits = { steps: 1_000_000, jobsPerDrain: 1000, callbacks: 1000, outputLines: 50 };
const run = (source) => simulate(script(`console.log('before');\n${source}`), { limits });

test.each([
  ['endless-loop', 'while (true) {}'],
  ['endless-loop', 'for (;;) try { for (;;); } catch {} finally { console.log("finally"); }'],
  ['endless-ticks', '(function again() { process.nextTick(again); })()'],
  ['endless-ticks', '(function again() { process.nextTick(() => queueMicrotask(again)); })()'],
  ['endless-microtasks', '(async () => { for (;;) await 0; })()'],
  ['endless-callbacks', 'setInterval(() => {}, 1000)'],
  ['endless-callbacks', '(function again() { setImmediate(again); })()'],
  ['still-listening', "require('net').createServer().listen(0)"],
])('%s ends the run and keeps the output so far: %s', (kind, source) => {
  expect(run(source)).toMatchObject({ stop: { kind }, lines: ['before'], exitCode: null });
});

test('endless output is kept up to the limit', () => {
  const { stop, lines } = run("setInterval(() => console.log('again'))");
  expect(stop.kind).toBe('endless-output');
  expect(lines).toHaveLength(50);
});

test.each(['Array.prototype.push = null', 'Map.prototype.get = () => console.log("called")'])(
  'a program that replaces a method which the loop calls is refused: %s',
  (source) => {
    const { stop, lines } = run(`${source}; setTimeout(() => {});`);
    expect({ api: stop.api, lines }).toEqual({
      api: `replacing ${source.split(' ')[0]}`,
      lines: [],
    });
  },
);

test('an endless loop is reported with its line', () => {
  expect(run('\nwhile (true) {}').stop.line).toBe(3);
});

test.each([
  ["require('child_process')", 'child_process'],
  ['fetch("http://127.0.0.1/")', 'fetch'],
  ["require('lodash')", "the module 'lodash'"],
  ['process.stdin.resume()', 'process.stdin'],
])('%s stops the run by name and line, and no catch hides that', (source, api) => {
  expect(run(`try { ${source} } catch {} console.log('after')`)).toMatchObject({
    stop: { kind: 'unmodelled', api, line: 2 },
    lines: ['before'],
  });
});
