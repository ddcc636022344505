import { describe, expect, test } from 'vitest';
import { answerOf } from '../answer.ts';
import { markPrediction } from '../prediction/mark-prediction.ts';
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
    '~~promise, tick~~\ntick\npromise',
    '<s>promise<br>tick</s><br>tick<br>promise',
    '- ~~timeout~~\n- tick\n- promise',
    'tick\npromise\n(node:41) Warning: late\n(Use `node --trace-warnings ...` to show where)',
    'tick    [nextTick]\npromise    [microtask]',
    'tick\n...\npromise',
    'tick\npromise\npromise = microtask, tick = nextTick queue',
    'tick\npromise\npromise → microtask queue\ntick → nextTick queue',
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
    'tick\npromise\nThe tick goes to its own queue, which is drained first.',
    'tick\npromise\nThe promise has to wait for the tick.',
    'tick\npromise\nThe promise can never come before the tick.',
    'tick\npromise\nBoth promise and tick are microtasks.',
    'tick\npromise\nAunque promise se registra antes que tick, nextTick tiene prioridad.',
    'tick\npromise\nPromise masuk microtask queue, sedangkan tick punya antrean sendiri.',
    'tick\npromise\npromise は tick の後に実行されます。',
    'tick\npromise\nInaanza na tick kisha inafuata promise.',
    "tick\npromise\nPromise, tick'ten sonra çalışır.",
    'tick\npromise\nUnlike in a module, where promise beats tick, this order is fixed.',
    'tick\npromise\nBefore the promise, Node runs the tick.',
    'tick\npromise\nThe promise is put on hold and tick goes ahead.',
    'tick\npromise\npromise보다 tick이 먼저 실행됩니다',
    'tick\npromise\nThe promise is already resolved.',
    'tick\npromise\nnextTick > Promise',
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
    'entweder\ntimeout\nimmediate\noder\nimmediate\ntimeout',
    'caso 1\ntimeout\nimmediate\ncaso 2\nimmediate\ntimeout',
    'timeout, immediate neu immediate, timeout',
    'timeout\nimmediate\nIt could also be immediate, timeout.',
    'timeout, immediate\nimmediate, timeout\nThe order is not guaranteed.',
  ])('%j names both orders of a race', (answer) => {
    expect(race(answer).verdict).toBe('correct');
  });
});

test("the course's own explanations are reasoning", () => {
  const costly = PREDICTIONS.filter(({ ordinary, explanation, mark }) => {
    return mark(`${answerOf(ordinary)}\n\n${explanation}`).score < 1;
  });
  expect(costly.map(({ id }) => id)).toEqual([]);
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

  test('a line that is struck out is not given', () => {
    expect(single('~~tick~~\npromise').score).toBe(single('promise').score);
  });

  test("an error is a line, unless it is in Node's own report of a crash", () => {
    const mark = markerOf('throw-in-a-timer');
    const report =
      "/lab/a.js:4\n    throw new Error('boom');\n    ^\n\nError: boom\n    at f (/lab/a.js:4:11)\n\nNode.js v24.1.0";
    expect(mark(`finally\ntimer\n${report}`).verdict).toBe('correct');
    expect(mark('finally\ntimer\nError: boom').verdict).toBe('wrong');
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
    'tick\npromise\nLehet, hogy előbb promise és utána tick jön.',
    'tick\npromise\nSoms komt promise eerst en dan pas tick.',
    'tick\npromise\nKadang promise mendahului tick, tergantung event loop.',
    'tick\npromise\nPromise bisa jadi duluan juga.',
    'tick\npromise\nI would not be shocked to see promise ahead of tick though.',
    'tick\npromise\nThe tick runs after the promise.',
    'tick\npromise\nKabhi kabhi promise pehle aata hai aur tick baad me',
    'tick\npromise\nΜπορεί να βγει πρώτα το promise και μετά το tick.',
    'tick\npromise\nNo estoy seguro si promise va antes que tick.',
    'tick\npromise\ntick and promise could trade places',
    'tick\npromise\ntick より promise が先になることもある',
    'tick\npromise\nBisa juga tick muncul setelah promise.',
    'tick\npromise\nPromise first is possible too because it is a microtask.',
    'tick\npromise\nThe promise just might squeeze in first',
    'tick\npromise\nDepending on the queue, promise gets printed before tick.',
    'tick\npromise\nAma promise da önce olabilir',
    'tick\npromise\nThe promise wins if it is already resolved.',
    'tick\npromise\npromise could land on either side',
    'tick\npromise\nAnd then it prints done.',
    '2. tick\n1. promise',
    'tick (x2)\npromise',
    'promise comes after tick',
  ])('%j is unmarked, with the reason', (answer) => {
    const { verdict, score, doubt, explanation } = single(answer);
    expect({ verdict, score }).toEqual({ verdict: 'unmarked', score: 0 });
    expect(explanation).toContain(doubt);
  });

  test.each([
    'submitted\nfirst\nsecond\nor\nsecond\nfirst',
    'submitted\nfirst or second\nsecond or first',
    'submitted\nfirst, second or second, first',
  ])('the "or" in %j parts no whole orders', (answer) => {
    expect(markerOf('two-stats')(answer).verdict).toBe('unmarked');
  });

  test('a number after "or" stands for the whole line', () => {
    expect(markerOf('interval-drifts')('beats: 1 or 2').verdict).toBe('correct');
    expect(markerOf('interval-drifts')('beats: 1 or 10').verdict).toBe('wrong');
  });

  test('a range stands for several lines', () => {
    expect(markerOf('await-does-not-yield')('chunk 1..3\nrequest served').verdict).toBe('unmarked');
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
