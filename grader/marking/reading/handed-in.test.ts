import { describe, expect, test } from 'vitest';
import { markPrediction } from '../prediction.ts';
import { PREDICTIONS } from '../testing/course-markers.ts';
import { makeEvidence } from '../testing/make-evidence.ts';

const markerOf = (id: string) => PREDICTIONS.find((exercise) => exercise.id === id).mark;
/** Prints tick, then promise. Its decoy is "timeout". */
const single = markerOf('tick-vs-promise');
/** Prints timeout and immediate, in either order. Its decoy is "tick". */
const race = markerOf('top-level-race');
const printing = (lines: string[], answer: string, source = '') =>
  markPrediction(
    answer,
    makeEvidence({ plain: { [lines.join()]: 1 } }),
    { major: 24 },
    { program: { source } },
  );

describe('dress costs nothing', () => {
  test.each([
    '$ node program.cjs\ntick\npromise',
    'C:\\My Lab>node program.cjs\ntick\npromise\n\nC:\\My Lab>pause',
    '➜  lab git:(main) ✗ node program.cjs\ntick\npromise\n➜  lab git:(main) ✗',
    '[Running] node "p.cjs"\ntick\npromise\n\n[Done] exited with code=0 in 0.1 seconds',
    '\u001b[33mtick\u001b[39m\n[33mpromise[39m',
    'tick // its queue is drained first\npromise // last',
    'tick (nextTick), promise (microtask)',
    'tick — nextTick\npromise (after tick)',
    'tick\npromise\ntimeout (never printed)',
    'Ответ: tick, promise',
    'First: tick\nSecond: promise',
    'Hi,\n\ntick\npromise\n\nBest regards,\nAna',
    '| # | Output | Why |\n|---|---|---|\n| 1 | tick | its queue |\n| 2 | promise | a job |',
    '<ol><li><b>tick</b></li><li>promise&nbsp;</li></ol>',
    "process.nextTick(() => console.log('tick'));\n// Output:\n// tick\n// promise",
    'I think it prints tick, then promise.',
    'tick\npromise\n\nBecause nextTick runs first.',
    'tick\npromise\nThe promise is printed after the tick, whose queue has priority.',
    'tick\npromise\nYou might expect promise first, but it is not promise, tick.',
    'tick\npromise\nTicks run before any promise, timer or I/O callback.',
    'tick\npromise\nO tick roda antes da promise porque tem prioridade.',
    '因为 nextTick 队列先于 promise 执行。\ntick\npromise',
    'tick\npromise\n\nExplanation:\n- `promise`: a microtask\n- `tick`: its queue goes first',
    'Its own queue:\n- tick\nMicrotasks:\n- promise\nOutput:\n```\ntick\npromise\n```',
  ])('%j', (answer) => {
    expect(single(answer).verdict).toBe('correct');
  });

  test.each(['или', '或', 'noma', 'ወይም', 'o también', 'It can also be:', '$ node p.js'])(
    '%j parts two whole orders',
    (between) => {
      expect(race(`timeout\nimmediate\n${between}\nimmediate\ntimeout`).score).toBe(1);
    },
  );

  test.each([
    'Output:\ntimeout\nimmediate\n---\nOutput:\nimmediate\ntimeout',
    'caso 1\ntimeout\nimmediate\ncaso 2\nimmediate\ntimeout',
    'timeout, immediate neu immediate, timeout',
    'timeout\nimmediate\nIt could also be immediate, timeout.',
    'timeout, immediate\nimmediate, timeout\nThe order is not guaranteed.',
  ])('%j names both orders of a race', (answer) => {
    expect(race(answer).verdict).toBe('correct');
  });
});

describe('what could be output counts', () => {
  test.each(['done', 'undefined', 'Error: boom', 'timeout', '42', 'banana', 'tick // again'])(
    '%j after the answer is a line',
    (extra) => {
      expect(single(`tick\npromise\n${extra}`)).toMatchObject({ verdict: 'wrong', score: 0.2667 });
    },
  );

  test.each(['tick', 'done', 'undefined'])('%j is no word for "or"', (between) => {
    expect(race(`timeout\nimmediate\n${between}\nimmediate\ntimeout`).verdict).toBe('wrong');
  });

  test('a sentence in the source is a line, and the same sentence is otherwise prose', () => {
    const answer = 'a\nb\nThe request took too long.';
    expect(printing(['a', 'b'], answer).verdict).toBe('correct');
    const source = "if (late) console.log('The request took too long.');";
    expect(printing(['a', 'b'], answer, source).verdict).toBe('wrong');
  });

  test.each([
    '$ node app.js',
    'Output:',
    'x // y',
    '# title',
    '**bold**',
    '<b>x</b> &amp;',
    '```',
    'or',
    '1. one',
    '| a | b |',
    'It could also be late.',
    'a (or b)',
  ])('a program may print %j', (line) => {
    const lines = ['begin', line, 'over'];
    expect(printing(lines, `Answer:\n${lines.join('\n')}`).verdict).toBe('correct');
    expect(printing(lines, lines.map((text) => `- ${text}`).join('\n')).verdict).toBe('correct');
    expect(printing(lines, 'begin\nover').verdict).toBe('wrong');
  });

  test.each(['banana', "I don't know", '不知道', '?', 'The loop has six phases, I believe.'])(
    '%j is wrong, and not in doubt',
    (answer) => {
      expect(single(answer)).toMatchObject({ verdict: 'wrong', score: 0 });
    },
  );
});

describe('hedging never pays', () => {
  test('an order that the prose offers is marked as if it were listed', () => {
    expect(single('tick\npromise\ncould also be promise, tick')).toMatchObject({
      verdict: 'wrong',
      score: single('tick\npromise\n---\npromise\ntick').score,
    });
  });

  test.each([
    'tick\npromise\nor maybe promise first',
    'tick (or promise)\npromise',
    'tick (ama promise)\npromise',
    'tick\npromise\nили наоборот',
    'tick\npromise\nThe order is not guaranteed.',
    'tick\npromise\nActually no, promise comes first.',
    'tick\npromise\nInaweza pia kuwa promise, tick.',
    'tick\npromise\nAnd then it prints done.',
    '2. tick\n1. promise',
    '~~tick~~\npromise',
    'promise comes after tick',
  ])('%j is unmarked, with the reason', (answer) => {
    const { verdict, score, doubt, explanation } = single(answer);
    expect({ verdict, score }).toEqual({ verdict: 'unmarked', score: 0 });
    expect(explanation).toContain(doubt);
  });

  test('two lines with a slash between may mean either', () => {
    expect(printing(['a', 'b', 'c'], 'a\nb/c').verdict).toBe('unmarked');
    expect(printing(['a', 'b', 'c'], 'a/b/c').verdict).toBe('correct');
  });

  test.each([
    'So immediate runs after timeout.',
    'It is never immediate, timeout.',
    'It is a race, so it can vary.',
    'but never:\nimmediate\ntimeout',
    'In the code: immediate, timeout',
    'Why:\n- immediate: the check phase\n- timeout: the timers phase',
  ])('%j is not the second order of a race', (prose) => {
    expect(race(`timeout\nimmediate\n${prose}`).score).toBeLessThanOrEqual(0.5);
  });
});

describe('spelling', () => {
  test.each(['promice', 'pormise', '\u0440r\u043emise'])('%j is mended, with a note', (typed) => {
    expect(single(`tick\n${typed}`)).toMatchObject({
      score: 1,
      note: expect.stringContaining(`"${typed}" was read as "promise"`),
    });
  });

  test.each([
    ['timer 2', 'timer 3'],
    ['stock -1', 'stock 1'],
    ['end a', 'end b'],
    ['got true', 'got tru'],
    ['code ENOENT', 'code ENOTENT'],
    ['unhandled', 'handled'],
    ['micro', 'macro'],
    ["[ 'apple' ]", "[ 'aple' ]"],
  ])('%j is not what %j misspells', (line, typed) => {
    expect(printing(['first', line], `first\n${typed}`).verdict).toBe('wrong');
  });

  test('a string in the source is no misspelling', () => {
    expect(printing(['a', 'ready'], 'a\nread', "log('read')").verdict).toBe('wrong');
  });

  test('a slip that two lines fit is unmarked', () => {
    expect(printing(['read', 'ready'], 'read\nreads').verdict).toBe('unmarked');
  });
});

test('the output is not looked for in a quarter of a megabyte of other text', () => {
  expect(single(`tick\npromise\n${'Why not? '.repeat(30_000)}`).verdict).toBe('unmarked');
  expect(single('Why not? '.repeat(30_000)).verdict).toBe('wrong');
});
