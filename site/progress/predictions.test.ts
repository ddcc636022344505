import { expect, test } from 'vitest';
import { misconceptionsIn } from './advice.ts';
import { journalFact } from './journal.ts';
import { lastPrediction, PREDICTIONS } from './predictions.ts';

const predicted = (example, text, misconception = null) =>
  journalFact(PREDICTIONS, { example, text, misconception });
const stored = (value) => ({ kind: 'setting', name: 'prediction', value });

test('a misconception counts once for each example, even after a right answer', () => {
  const entries = [
    predicted('a.cjs', 'x', 'one-queue'),
    predicted('a.cjs', 'y', 'one-queue'),
    predicted('a.cjs', 'right'),
    predicted('b.cjs', 'x', 'one-queue'),
  ];
  expect(misconceptionsIn(entries)).toEqual([
    { misconception: 'one-queue', exercises: [], count: 2 },
  ]);
  expect(lastPrediction(entries, 'a.cjs').text).toBe('right');
});

test('a prediction of version 1 opens, and a damaged or newer one is passed over', () => {
  const entries = [
    '{"version":1,"example":"a.cjs","text":"kept","misconception":null}',
    '{"version":2,"example":"a.cjs","text":"newer","misconception":null}',
    '{"version":1,"example":"a.cjs","text":7,"misconception":null}',
    'null',
    '{',
  ].map(stored);
  expect(lastPrediction(entries, 'a.cjs').text).toBe('kept');
});
