import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAnswerExport, writeAnswerExport } from './answer-export.ts';

const stored = readFileSync(new URL('fixtures/answer-export-v1.json', import.meta.url), 'utf8');
const changed = (change) => JSON.stringify({ ...JSON.parse(stored), ...change });

test('a version 1 export opens, and writing it back loses nothing', () => {
  const contents = readAnswerExport(stored);
  expect(contents.answers['tick-vs-promise'].text).toBe('tick\npromise');
  expect(JSON.parse(writeAnswerExport(contents))).toEqual(JSON.parse(stored));
});

test('scores written into an export are not read', () => {
  const answer = { text: 'x', savedAt: '2026-03-02T10:05:00Z' };
  const contents = readAnswerExport(changed({ score: 9, answers: { a: { ...answer, score: 1 } } }));
  expect(contents).not.toHaveProperty('score');
  expect(contents.answers).toEqual({ a: answer });
});

test.each([
  [changed({ version: 2 }), /version 2.*Update looplab/],
  [changed({ format: 'other' }), /not a looplab export/],
  [changed({ answers: { a: 'tick' } }), /the answer to "a"/],
  [changed({ exportedAt: 'soon' }), /"exportedAt"/],
  [stored.slice(0, 80), /not valid JSON/],
])('a bad export is refused with its cause (%#)', (text, cause) => {
  expect(() => readAnswerExport(text)).toThrow(cause);
});
