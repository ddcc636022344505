import { expect, test } from 'vitest';
import { analyse } from '../../library/index.ts';
import { loopKey } from './answer-key.ts';
import { markByLoop } from './prediction/mark-prediction.ts';

function withTimerOf(delay) {
  const source = `setTimeout(() => console.log('timeout'), ${delay});
setImmediate(() => console.log('immediate'));`;
  const program = { source, filename: 'main.cjs' };
  const analysis = analyse(program);
  return { analysis, verdict: (answer) => markByLoop(answer, analysis, { program }).verdict };
}

test('with no real run, a race is marked on the cheap orders of the loop', () => {
  const { analysis, verdict } = withTimerOf(0);
  expect(verdict('timeout\nimmediate\n---\nimmediate\ntimeout')).toBe('correct');
  expect(verdict('timeout\nimmediate')).toBe('possible');
  expect(verdict('timeout')).toBe('wrong');
  expect(loopKey(analysis).runtimes).toMatchObject([{ plainRuns: 0, observed: [] }]);
});

test('with no real run, an order that needs a stall is unlikely', () => {
  const { verdict } = withTimerOf(50);
  expect(verdict('immediate\ntimeout')).toBe('correct');
  expect(verdict('timeout\nimmediate')).toBe('unlikely');
});
