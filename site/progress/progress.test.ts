import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAnswerExport, writeAnswerExport } from '../../grader/marking/answer-export.ts';
import { fakeStorage } from '../storage/testing/fake-storage.ts';
import { misconceptionsIn, nextExercise, practiceTally } from './advice.ts';
import { answersToHandIn, totalOf } from './hand-in.ts';
import { journalFact } from './journal.ts';
import { puzzleStanding, REVEALS } from './puzzles.ts';
import { standings } from './standing.ts';
import { ProgressStore } from './store.ts';
import { exportProgress, importProgress } from './transfer.ts';

const storeOn = (storage = fakeStorage()) => new ProgressStore(() => storage);
const sample = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const draft = (exercise, text) => ({ kind: 'draft', exercise, text });
const attempt = (exercise, text, score, misconception = null) => {
  const verdict = score === 1 ? 'correct' : 'wrong';
  return { kind: 'attempt', exercise, text, verdict, score, misconception };
};
function storeWith(...facts) {
  const store = storeOn();
  for (const fact of facts) store.add(fact);
  return store;
}
const texts = (store) => store.entries.map(({ text }) => text).sort();

describe('the store', () => {
  test('keeps the work of two tabs, even on one exercise', () => {
    const storage = fakeStorage();
    const [left, right] = [storeOn(storage), storeOn(storage)];
    const start = left.add(draft('a', 'start'));
    left.add(draft('a', 'left'), start);
    right.add(draft('a', 'right'), start);
    right.add(attempt('b', 'other', 1));
    expect(texts(storeOn(storage))).toEqual(['left', 'other', 'right']);
  });

  test('when full, says so, keeps the old draft, and saves the new one once there is room', () => {
    const limit = { items: 1 };
    const storage = fakeStorage({}, limit);
    const store = storeOn(storage);
    store.add(draft('a', 'new'), store.add(draft('a', 'old')));
    expect(store.read().trouble).toBe('full');
    expect(texts(storeOn(storage))).toEqual(['old']);
    expect(readAnswerExport(exportProgress(store)).answers.a.text).toBe('new');

    limit.items = 10;
    store.add(draft('b', 'later'));
    expect(store.read().trouble).toBeUndefined();
    expect(texts(storeOn(storage)).filter(Boolean)).toEqual(['later', 'new', 'old']);
  });

  test('when blocked, says so and works from memory', () => {
    const store = new ProgressStore(() => {
      throw new Error('SecurityError');
    });
    store.add(attempt('a', 'x', 1), store.add(draft('a', 'w')));
    expect(store.read()).toMatchObject({ trouble: 'blocked', entries: [{ text: 'x' }] });
  });

  test.each([
    ['newer', '{"version":2,"entry":{}}'],
    ['damaged', '{"version":1,"entry":{"kind":"attempt"}}'],
    ['damaged', '{"vers'],
    ['damaged', 'null'],
  ])('reports an entry as %s and leaves it alone: %s', (trouble, text) => {
    const storage = fakeStorage({ 'looplab.progress.x': text, 'starlight-theme': 'dark' });
    const store = storeOn(storage);
    store.add(draft('a', 'mine'));
    expect(store.read()).toMatchObject({ trouble, entries: [{ text: 'mine' }] });
    expect(storage['looplab.progress.x']).toBe(text);
  });

  test('opens version 1', () => {
    const store = storeOn(fakeStorage(JSON.parse(sample('storage-v1.json'))));
    expect(store.read().trouble).toBeUndefined();
    expect(new Set(store.entries.map(({ kind }) => kind)).size).toBe(6);
    expect(Object.fromEntries(standings(store.entries))).toEqual({ a: 'solved', b: 'started' });
  });
});

describe('export and import', () => {
  test('lose nothing, and a second import adds nothing', () => {
    const from = storeOn(fakeStorage(JSON.parse(sample('storage-v1.json'))));
    const to = storeOn();
    importProgress(to, exportProgress(from));
    expect(to.entries).toEqual(from.entries);
    expect(importProgress(to, exportProgress(from))).toEqual([]);
  });

  test('version 1 opens', () => {
    const store = storeOn();
    expect(importProgress(store, sample('export-v1.json'))).toHaveLength(7);
    expect(store.setting('student')).toBe('s001');
  });

  test('the best attempt is handed in, or a draft if nothing was checked', () => {
    const store = storeWith(
      attempt('a', 'right', 1),
      attempt('a', 'worse', 0.2),
      draft('a', 'later'),
      draft('b', 'unchecked'),
      draft('c', ' '),
    );
    const { answers } = readAnswerExport(exportProgress(store));
    expect(answers).toEqual({
      a: { text: 'right', savedAt: expect.any(String) },
      b: { text: 'unchecked', savedAt: expect.any(String) },
    });
  });

  test("an import keeps this browser's own work and name", () => {
    const store = storeWith(attempt('b', 'mine', 1));
    store.set('student', 's002');
    importProgress(store, sample('export-v1.json'));
    expect(readAnswerExport(exportProgress(store))).toMatchObject({
      student: 's002',
      answers: { a: { text: 'tick\npromise' }, b: { text: 'mine' } },
    });
  });

  test("a learner's random id goes with their progress, and not to a classmate", () => {
    const learnerOf = (store) => readAnswerExport(exportProgress(store)).learner;
    const [laptop, namesake, phone, classmate] = [storeOn(), storeOn(), storeOn(), storeOn()];
    for (const store of [laptop, namesake]) store.set('student', 'Alex');
    classmate.set('student', 'Bo');
    for (const store of [phone, classmate]) importProgress(store, exportProgress(laptop));
    expect(learnerOf(phone)).toBe(learnerOf(laptop));
    expect(new Set([laptop, namesake, classmate].map(learnerOf)).size).toBe(3);
  });

  test('answers without progress come in once, unmarked', () => {
    const savedAt = '2026-03-02T10:00:00Z';
    const file = writeAnswerExport({
      student: '',
      exportedAt: savedAt,
      answers: { a: { text: 'x', savedAt } },
    });
    const store = storeOn();
    importProgress(store, file);
    importProgress(store, file);
    expect(store.entries).toMatchObject([draft('a', 'x')]);
  });

  test('an answer that was edited in the file comes in as the latest', () => {
    const store = storeOn();
    importProgress(store, sample('export-v1.json').replace('"timeout"', '"edited"'));
    const [original, edited] = store.entries.filter((entry) => entry.kind === 'draft');
    expect([original.text, edited.text]).toEqual(['timeout', 'edited']);
    expect(edited.at > original.at).toBe(true);
  });

  const changed = (change) => {
    const file = JSON.parse(sample('export-v1.json'));
    change(file);
    return JSON.stringify(file);
  };
  test.each([
    [/not valid JSON/, sample('export-v1.json').slice(0, 300)],
    [/not a looplab export/, '[]'],
    [/format version 2/, changed((file) => file.version++)],
    [/progress has version 2/, changed((file) => file.progress.version++)],
    [/list of entries/, changed((file) => delete file.progress.entries)],
    [/entry 7 of its progress/, changed((file) => delete file.progress.entries[6].at)],
  ])('a bad file changes nothing: %s', (message, text) => {
    const store = storeWith(draft('z', 'mine'));
    expect(() => importProgress(store, text)).toThrow(message);
    expect(texts(store)).toEqual(['mine']);
  });
});

describe('what is handed in', () => {
  const SCORES = { right: 1, 'right too': 1, half: 0.5, wrong: 0, 'still wrong': 0, starter: 0 };
  const rate = ({ text }) =>
    text in SCORES ? { score: SCORES[text], isStarter: text === 'starter' } : undefined;

  test.each([
    ['a draft that beats every attempt', 'right', attempt('a', 'half', 0.5), draft('a', 'right')],
    ['an attempt that beats the draft', 'half', attempt('a', 'half', 0.5), draft('a', 'wrong')],
    ["another tab's better draft", 'half', draft('a', 'half'), draft('a', 'wrong')],
    [
      'the later of two failures',
      'still wrong',
      attempt('a', 'wrong', 0),
      draft('a', 'still wrong'),
    ],
    ['the checked of two successes', 'right', attempt('a', 'right', 1), draft('a', 'right too')],
    ['a failure before the bare starter', 'wrong', attempt('a', 'wrong', 0), draft('a', 'starter')],
    ['the best by the course of today', 'half', attempt('a', 'wrong', 1), draft('a', 'half')],
    [
      'a checked answer before one that cannot be marked',
      '?',
      attempt('a', '?', 0.2),
      draft('a', '??'),
    ],
  ])('is %s', (_, text, ...facts) => {
    expect(answersToHandIn(storeWith(...facts).entries, rate).get('a').text).toBe(text);
  });

  test('earns part marks by the points of each exercise, and owns up to doubts', () => {
    const { entries } = storeWith(
      attempt('a', 'half', 0.5),
      draft('b', 'right'),
      draft('c', '?'),
      attempt('retired', 'right', 1),
    );
    const points = new Map(Object.entries({ a: 3, b: 1, c: 1, d: 1 }));
    expect(totalOf(entries, rate, points)).toEqual({
      score: 2.5,
      maxScore: 6,
      unchecked: 2,
      unsure: 1,
    });
  });
});

test('a revealed puzzle is tried and not solved, here and after an import', () => {
  const store = storeOn();
  importProgress(store, exportProgress(storeWith(journalFact(REVEALS, { puzzle: 'p' }))));
  expect(puzzleStanding(store.entries, 'p')).toBe('revealed');
  expect(puzzleStanding(store.entries, 'q')).toBe('open');
  expect(practiceTally(store.entries)).toEqual({ tried: 1, solved: 0 });
});

describe('advice', () => {
  const course = [{ id: 'a' }, { id: 'b' }, { id: 'c' }];
  const next = (...facts) => nextExercise(course, storeWith(...facts).entries)?.id;

  test('goes on from where the learner was, then back to what was skipped', () => {
    expect(next()).toBe('a');
    expect(next(attempt('b', '', 0))).toBe('b');
    expect(next(attempt('b', '', 1), attempt('b', '', 0), draft('retired', 'x'))).toBe('c');
    expect(next(attempt('b', '', 1), attempt('c', '', 1))).toBe('a');
    expect(next(...course.map(({ id }) => attempt(id, '', 1)))).toBeUndefined();
  });

  test('counts a misconception once for each exercise or puzzle', () => {
    const puzzle = {
      kind: 'practice',
      puzzle: 'p',
      verdict: 'wrong',
      score: 0,
      misconception: 'often',
    };
    const { entries } = storeWith(
      attempt('a', '', 0, 'rare'),
      attempt('a', '', 0, 'rare'),
      attempt('b', '', 0, 'often'),
      puzzle,
      puzzle,
    );
    expect(misconceptionsIn(entries)).toEqual([
      { misconception: 'often', exercises: ['b'], count: 2 },
      { misconception: 'rare', exercises: ['a'], count: 1 },
    ]);
    expect(practiceTally(entries)).toEqual({ tried: 1, solved: 0 });
  });
});
