import { describe, expect, test } from 'vitest';
import { MISCONCEPTIONS } from '../../loop/explain/models/misconceptions.ts';
import { readOrders } from './answer.ts';
import { Knowledge, QUESTIONS } from './knowledge.ts';
import { nextQuestion, recheckOf } from './next-question.ts';
import { partingOf } from './parting.ts';
import { exposes, isRight, MODELS, PUZZLES, puzzleNamed, wrongAnswerOf } from './pool.ts';
import { holding, sit } from './testing/simulated-learner.ts';

const model = (id) => MODELS.indexOf(id);
const ONE_QUEUE = model('one-queue');
const answerBy = (learner, puzzle, recheck = null) => ({
  puzzle: puzzle.filename,
  orders: learner(puzzle),
  recheck,
});

test('every misconception has a model, and five or more programs expose each model', () => {
  expect(new Set(MODELS)).toEqual(new Set(MISCONCEPTIONS.map(({ id }) => id)));
  expect(new Set(PUZZLES.map(({ source }) => source)).size).toBe(PUZZLES.length);
  for (const [index, id] of MODELS.entries())
    expect(PUZZLES.filter((puzzle) => exposes(puzzle, index)).length, id).toBeGreaterThan(4);
});

describe('naming', () => {
  test('one answer names nothing, even if two tabs give it', () => {
    const answer = answerBy(holding(ONE_QUEUE), puzzleNamed('queues-1.cjs'));
    const knowledge = new Knowledge([answer, answer]);
    expect(knowledge.suspect.id).toBe('one-queue');
    expect(knowledge.findings.size).toBe(0);
  });

  test('right answers, skipped ones and backward ones name nothing, and are counted', () => {
    const backward = ({ right }) => [`${right[0].split(' ').reverse().join(' ')} again`];
    const found = (wrong) => ({ kind: 'nothing-found', asked: QUESTIONS, wrong });
    expect(sit(holding()).outcome).toEqual(found(0));
    expect(sit(() => []).outcome).toEqual(found(QUESTIONS));
    expect(sit(backward).outcome).toEqual(found(QUESTIONS));
  });

  test('a misconception that showed elsewhere is asked about within two questions', () => {
    const id = 'interval-keeps-to-grid';
    const isAskedEarly = (hints) => {
      const knowledge = new Knowledge();
      return [1, 2].some(() => {
        const { puzzle } = nextQuestion(knowledge, new Set(), hints);
        knowledge.learn(answerBy(holding(), puzzle));
        return exposes(puzzle, model(id));
      });
    };
    expect([isAskedEarly([]), isAskedEarly([id])]).toEqual([false, true]);
  });

  test('a second misconception is found while the first is still held', () => {
    const [first, second] = [model('promises-before-ticks'), model('events-are-queued')];
    const both = (puzzle) => holding(exposes(puzzle, first) ? first : second)(puzzle);
    const { knowledge, named } = sit(both);
    const later = sit(both, knowledge, new Set([named]));
    expect([named, later.named]).toEqual([MODELS[first], MODELS[second]]);
  });

  test('an answer to a puzzle that the pool lacks is passed over', () => {
    expect(new Knowledge([{ puzzle: 'gone.cjs', orders: ['a'], recheck: null }]).round).toEqual([]);
  });
});

describe('mending', () => {
  test.each([...MODELS.entries()])('model %i, %s, is mended only on a new program', (index, id) => {
    const { knowledge } = sit(holding(index));
    const stillHeld = sit(holding(index), knowledge);
    expect(stillHeld.outcome).toMatchObject({ kind: 'still-held', finding: { id, mended: false } });
    expect(sit(holding(), knowledge).outcome).toMatchObject({ kind: 'mended', finding: { id } });
    expect(new Set(knowledge.seen).size).toBe(knowledge.seen.length);
    expect(knowledge.held).toEqual([]);
  });

  test('a right answer to a program already met mends nothing', () => {
    const { knowledge, outcome } = sit(holding(ONE_QUEUE));
    const [{ puzzle }] = outcome.finding.evidence;
    expect(knowledge.learn(answerBy(holding(), puzzle, 'one-queue')).kind).toBe('not-yet');
  });

  test('many check-ups leave a new program for every model, and never run dry', () => {
    const knowledge = new Knowledge();
    for (let round = 0; round < 12; round++) sit(holding(), knowledge);
    for (const [index, id] of MODELS.entries())
      expect(recheckOf({ id, models: [index] }, knowledge), id).toBeDefined();
  });
});

describe('the step at which a model and Node part', () => {
  const partingIn = (filename, id) => {
    const puzzle = puzzleNamed(filename);
    return partingOf({ puzzle, orders: wrongAnswerOf(puzzle, model(id)) });
  };

  test('it says what each prints there, and where that comes from', () => {
    expect(partingIn('ticks-2.cjs', 'promises-before-ticks')).toMatchObject({
      at: 0,
      yours: { text: 'Prints "elk" (line 2).' },
      nodes: {
        text: 'Prints "ink" (line 3), from the tick queue. "elk" comes later, from the microtask queue.',
      },
    });
  });

  test('half of a race is set beside the other half', () => {
    const { yours, nodes } = partingIn('race-4.cjs', 'one-right-answer');
    expect(nodes.words).toEqual(yours.words.toReversed());
    expect(nodes.text).toMatch(/^Can also print/);
  });

  test('for every wrong answer, the two agree before it, differ at it, and cite its line', () => {
    for (const puzzle of PUZZLES) {
      for (const { orders } of puzzle.wrong) {
        expect(isRight(puzzle, orders)).toBe(false);
        const { at, yours, nodes } = partingOf({ puzzle, orders });
        expect(yours.words.slice(0, at)).toEqual(nodes.words.slice(0, at));
        expect(yours.words[at]).not.toBe(nodes.words[at]);
        for (const { words, line } of [yours, nodes].filter(({ words }) => at < words.length))
          expect(puzzle.source.split('\n')[line - 1]).toContain(`'${words[at]}'`);
      }
    }
  });
});

describe('reading an answer', () => {
  const race = puzzleNamed('race-4.cjs');

  test.each([
    ['oak\npea\n---\npea\noak', ['oak pea', 'pea oak']],
    ['Oak, pea—"pea" -> oak', ['oak pea', 'pea oak']],
    ['oak pea --- oak pea', ['oak pea']],
    ['(nothing)', ['']],
  ])('%j is read', (text, orders) => expect(readOrders(text, race)).toEqual(orders));

  test.each(['oak pae', '', '---', 'oak (nothing)'])('%j is handed back', (text) =>
    expect(readOrders(text, race)).toBeTypeOf('string'),
  );
});
