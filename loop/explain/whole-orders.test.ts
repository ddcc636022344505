import { describe, expect, test } from 'vitest';
import { analyse, findOrders } from '../index.ts';
import { script } from '../testing/programs.ts';
import { diagnose, explainAnswer } from './answer.ts';
import { describeOrders } from './races.ts';

const race = (timeout, immediate) =>
  script(`let n = 0; setTimeout(() => { ${timeout} }); setImmediate(() => { ${immediate} });`);

describe('a race in words', () => {
  test.each([
    [
      "console.error('t')",
      "console.error('i')",
      '"t" on stderr races with "i" on stderr: it comes first',
    ],
    ["console.error('x')", "console.log('x')", '"x" on stderr races with "x": it comes first'],
    ['process.exitCode = n ? 0 : 3', 'n++', 'The process exits with status 3'],
    ['process.exitCode = n ? 3 : 0', 'n++', 'The process exits with status 0 instead of 3'],
    [
      "if (!n) throw new Error('early')",
      'n++',
      '"Error: early" on stderr is printed as well, and the process exits with status 1',
    ],
    ["if (n) console.log('late')", 'n++', '"late" is not printed'],
    ["if (n) console.log('x')", "n++; console.log('x')", '"x" is not printed again'],
    ['console.error(n)', 'n++', '"0" on stderr is printed in place of "1" on stderr'],
    ["if (!n) require('net').createServer().listen(3000)", 'n++', 'The process never ends'],
  ])('of %s and %s: %s', (timeout, immediate, words) => {
    expect(describeOrders(findOrders(race(timeout, immediate)))).toEqual([
      `${words} if the main thread stalls for 1 ms before the loop first checks its timers (cost 1 ms).`,
    ]);
  });

  test('among many orders still names stderr and the exit status', () => {
    const source = `for (const n of 'abcd') require('fs').stat('.', () => {
      console.error(n);
      process.exitCode = n === 'a' ? 1 : 0;
    });`;
    const sentences = describeOrders(findOrders(script(source)));
    expect(sentences[0]).toContain('exits with status 1');
    expect(sentences).toContain('"c" on stderr can come before or after "d" on stderr.');
  });
});

describe('a prediction is about stdout', () => {
  const analysis = analyse(race("console.error('t')", "console.log('i'); console.log('j')"));

  test('so a race outside it leaves one right answer, with one story', () => {
    expect(analysis.orders).toHaveLength(2);
    expect(diagnose(analysis, ['i', 'j'])).toBeNull();
    expect(analysis.reasons.stories).toHaveLength(1);
  });

  test('so a line of stderr is said to be there, and not to be missing', () => {
    expect(explainAnswer(analysis, ['i', 'j'], ['i', 'j', 't']).text).toBe(
      '"t" goes to stderr, and a prediction is about stdout alone.',
    );
  });
});

test('a line is never printed only if a complete search has it in no order', () => {
  const analysis = analyse(race("if (!n) console.log('early')", "n++; console.log('i')"));
  const explain = (known, line) => explainAnswer(known, ['i'], ['i', line]).text;
  expect(explain(analysis, 'other')).toContain('Node never prints "other"');
  expect(explain(analysis, 'early')).toContain('In this order, Node does not print "early"');
  expect(explain({ ...analysis, complete: false }, 'other')).not.toContain('never');
});
