import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerReader } from './typed-answer.ts';

const LINES = ['start', 'next tick', 'timer 1'];
const read = (text, ...known) => answerReader(known.length > 0 ? known : [LINES])(text);

test.each([
  '1. start\n2. next tick\n3. timer 1',
  '1) start\r\n2) next tick\r\n3) timer 1\r\n',
  '1.start\n2.next tick\n3.timer 1',
  '(1) start\n(2) next tick\n(3) timer 1',
  '1: start\n2: next tick\n3: timer 1',
  '1 start\n2 next tick\n3 timer 1',
  'a. start\nb. next tick\nc. timer 1',
  '- start\n- next tick\n- timer 1',
  '•\tstart\n•\tnext tick\n•\ttimer 1',
  '> start\n> next tick\n> timer 1',
  '"start"\n"next tick"\n"timer 1"',
  '“start”\n‘next tick’\n`timer 1`',
  '1. "start",\n2. "next tick",\n3. "timer 1"',
  '"start\nnext tick\ntimer 1"',
  '```\nstart\nnext tick\ntimer 1\n```',
  'start,\nnext tick,\ntimer 1',
  'start, next tick, timer 1',
  'start,next tick,timer 1',
  'start, next tick, timer 1.',
  '"start, next tick, timer 1"',
  'start, next tick, and then timer 1',
  'start;next tick;timer 1;',
  'start next tick timer 1',
  'start -> next tick -> timer 1',
  'start→next tick→timer 1',
  'start => next tick => timer 1',
  'start > next tick > timer 1',
  'start\tnext tick\ttimer 1',
  'start\\nnext tick\\ntimer 1',
  "'start' 'next tick' 'timer 1'",
  '["start", "next tick", "timer 1"]',
  '[\n  "start",\n  "next tick",\n  "timer 1"\n]',
  '1. start 2. next tick 3. timer 1',
  '1) start, 2) next tick, 3) timer 1',
  'start, next tick\ntimer 1',
  '1: start, 2: next tick, 3: timer 1',
  '1.start 2.next tick 3.timer 1',
  '1. start -> 2. next tick -> 3. timer 1',
  '1.) start\n2.) next tick\n3.) timer 1',
  '#1 start\n#2 next tick\n#3 timer 1',
  '[1] start\n[2] next tick\n[3] timer 1',
  'i. start\nii. next tick\niii. timer 1',
  '1st start\n2nd next tick\n3rd timer 1',
  'start.\nnext tick.\ntimer 1.',
  '(start, next tick, timer 1)',
  'start — next tick — timer 1',
  'start-next tick-timer 1',
  'Output:\nstart\nnext tick\ntimer 1',
  'Answer: start, next tick, timer 1',
])('%j is read as three lines', (typed) => {
  expect(read(typed).text).toBe(LINES.join('\n'));
});

test.each([
  'a, b\n---\nb, a',
  'a b --- b a',
  'a, b or b, a',
  'a, b\nb, a',
  '1. a, b\n2. b, a',
  'a\nb\nOR\nb\na',
  'a\nb\n—\nb\na',
  'a;b;---;b;a',
  'a\r\nb\r\n\r\nb\r\na',
  '1. a\n2. b\n\n1. b\n2. a',
  'a, b; b, a',
  'a -> b, b -> a',
  'a b / b a',
  'ab or ba',
  'either a, b or b, a',
  'a, b\nor b, a',
  '[a, b] or [b, a]',
  '(a, b), (b, a)',
  '"a", "b", "---", "b", "a"',
  'Order 1: a, b\nOrder 2: b, a',
  'Order 1:\n1. a\n2. b\nOrder 2:\n1. b\n2. a',
])('%j is read as two orders', (typed) => {
  expect(read(typed, ['a', 'b'], ['b', 'a']).text).toBe('a\nb\n---\nb\na');
});

test.each([
  ['a\nb\n\na\nb', 'a\nb\na\nb'],
  ['a\n\nb', 'a\nb'],
  ['a, b, b, a', 'a\nb\nb\na'],
  ['a — b', 'a\nb'],
])('%j is one order', (typed, text) => {
  expect(read(typed, ['a', 'b'], ['b', 'a']).text).toBe(text);
});

test('characters are taken for lines only when they make a whole order', () => {
  expect(read('1324', ['1', '2', '3', '4']).text).toBe('1\n3\n2\n4');
  expect(read('13', ['1', '2', '3', '4']).text).toBe('13');
});

test("a label or a full stop that the program prints is the program's", () => {
  expect(read('output: 1\nend.', ['output: 1', 'end.', '1', 'end']).steps).toEqual([]);
});

test("a program's own numbers, commas and quotes are kept", () => {
  const lines = ['1. sync', 'a, b', "got 'x'", '- done', '{ a: 1, b: 2 }'];
  expect(read(lines.join('\n'), lines)).toEqual({ text: lines.join('\n'), steps: [] });
  expect(read(lines.join(', '), lines).text).toBe(lines.join('\n'));
  expect(read(lines.map((line, n) => `${n + 1}. "${line}"`).join('\n'), lines).text).toBe(
    lines.join('\n'),
  );
});

test('a wrapped object is not taken for a list', () => {
  const lines = ['[', '  1,', '  2', ']', '1', '2'];
  expect(read(lines.join('\n'), lines).steps).toEqual([]);
});

test.each(['-5\n6', '1.5\n6'])('the wrong value in %j is not mended', (typed) => {
  expect(read(typed, ['5', '6']).text).toBe(typed);
});

test('an unknown line does not stop a plain split', () => {
  expect(read('start, nothing much, timer 1').text).toBe('start\nnothing much\ntimer 1');
});

test('how often each line prints can settle a split', () => {
  expect(read('a b a c b', ['a', 'a c', 'b', 'b'], ['c']).text).toBe('a\nb\na c\nb');
});

test.each([
  ['a b a b', ['a', 'b', 'a b'], /could be .* or /],
  ['start next turn timer 1', LINES, /hold spaces/],
])('%j is ambiguous, and is left as typed', (text, lines, cause) => {
  expect(read(text, lines)).toEqual({ text, steps: [], doubt: expect.stringMatching(cause) });
});

test('a split never rearranges what was typed', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^x[a-z]{1,5}( y[a-z]{1,3})?$/), { minLength: 2 });
  const separator = fc.constantFrom(', ', ';', ' ', ' -> ');
  const property = fc.property(words, separator, (lines, between) => {
    const typed = lines.toReversed();
    expect(read(typed.join(between), lines).text).toBe(typed.join('\n'));
  });
  fc.assert(property, { seed: 7 });
});

test('a run of a million spaces is one space', () => {
  expect(read(`start,${' '.repeat(1e6)}next tick, timer 1`).text).toBe(LINES.join('\n'));
});

test('a line far longer than the output is left whole', () => {
  expect(read('a '.repeat(2000), ['a', 'a a']).steps).toEqual([]);
});

test.each(['</x>', 'I think a goes first'])('%j is not a list of lines', (typed) => {
  expect(read(typed, ['a', 'b']).text).toBe(typed);
});
