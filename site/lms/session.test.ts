import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Scorm12API } from 'scorm-again/scorm12';
import { expect, test } from 'vitest';
import { MOST_EXERCISES } from '../../grader/briefs/lms-course.ts';
import { answersTo } from '../progress/hand-in.ts';
import { standings } from '../progress/standing.ts';
import { fakeStorage } from '../storage/testing/fake-storage.ts';
import { warnings } from './notices.ts';
import { LmsSession } from './session.ts';
import { readSuspended, writeSuspended } from './suspend-data.ts';

const exercise = (id, more = {}) => {
  return { id, title: id, points: 1, key: id.padStart(6, '0'), edition: '000', ...more };
};
const courseOf = (exercises, more = {}) => {
  return { name: 'c', exercises, pages: ['index.html', 'b.html'], isHomework: false, ...more };
};
const COURSE = courseOf([exercise('a'), exercise('b', { points: 2 }), exercise('c')]);

const newBrowser = (storage = fakeStorage(), tab = fakeStorage()) => {
  return { browser: () => storage, tab: () => tab };
};
const blocked = () => {
  throw new Error('SecurityError');
};

/** Text that does not compress. */
const noise = (length) =>
  Buffer.from(crypto.getRandomValues(new Uint8Array(length))).toString('base64');

/** `server` holds what was committed. `faults` replace calls of the API, and may be changed later. */
function launch(server, { browser = newBrowser(), course = COURSE, faults = {} } = {}) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON(
    structuredClone({
      core: { student_id: 's1', ...server.core },
      suspend_data: server.data ?? '',
    }),
    'cmi',
  );
  const commit = () => {
    const { student_id, lesson_status, lesson_location, score } = api.cmi.core;
    server.core = { student_id, lesson_status, lesson_location, score: { raw: score.raw } };
    server.data = api.cmi.suspend_data;
    expect(server.data.length).toBeLessThanOrEqual(4096);
    return 'true';
  };
  const wrapped = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...args) => {
          const real = name === 'LMSCommit' ? commit : (...given) => api[name](...given);
          return faults[name] ? faults[name](real, ...args) : real(...args);
        },
    },
  );
  const session = new LmsSession(course, wrapped, browser);
  const { progress } = session.locker;
  return {
    session,
    report: session.sync(),
    texts: (id) => answersTo(progress.entries, id).map(({ text }) => text),
    standings: () => Object.fromEntries(standings(progress.entries)),
    told: () => warnings(session.sync(), session).join('\n'),
    draft(exercise, text) {
      progress.add({ kind: 'draft', exercise, text });
      return session.sync();
    },
    check(exercise, text, score = 1, verdict = score === 1 ? 'correct' : 'possible') {
      progress.add({ kind: 'attempt', exercise, text, verdict, score, misconception: null });
      return session.sync();
    },
  };
}

test('the best marks, weighed by points, are the score, and another browser goes on from them', () => {
  const server = {};
  const first = launch(server);
  expect(server.core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
  first.check('a', 'tick\n"é" \\ 日本');
  first.check('b', 'half', 0.5);
  first.check('b', 'worse', 0.1, 'wrong');
  first.check('c', 'unclear', 0, 'unmarked');
  first.session.page = 'b.html';
  first.session.finish();
  expect(server.core.score.raw).toBe('50');
  expect(server.data).toMatch(/^[\w.-]+$/);

  const second = launch(server);
  expect(second.session.page).toBe('b.html');
  expect(['a', 'b', 'c'].map(second.texts)).toEqual([
    ['tick\n"é" \\ 日本'],
    ['half', 'worse'],
    ['unclear'],
  ]);
  expect(second.told()).toBe('');
  second.check('b', 'whole');
  expect(second.check('c', 'whole')).toMatchObject({ score: 100, isComplete: true });
  expect(server.core).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });
});

test('the most marks that a package can have all fit, and what does not fit is named and kept', () => {
  const ids = Array.from({ length: MOST_EXERCISES }, (_, index) => `e${index}`);
  const course = courseOf(ids.map((id) => exercise(id)));
  const [server, browser] = [{}, newBrowser()];
  const first = launch(server, { course, browser });
  const at = new Date().toISOString();
  const marked = { kind: 'attempt', verdict: 'correct', score: 1, misconception: null, at };
  first.session.locker.progress.merge(
    ids.map((id) => ({ ...marked, id, exercise: id, text: noise(30) })),
  );
  expect(first.told()).toMatch(
    /and \d+ other exercises do not fit in the LMS. They stay in this browser/,
  );

  const second = launch(server, { course });
  expect(Object.values(second.standings())).toEqual(ids.map(() => 'solved'));
  expect(second.texts('e299')).toEqual([]);
  expect(second.told()).toContain('only in the browser where you wrote them');
  const again = launch(server, { course, browser });
  expect(ids.flatMap(again.texts)).toHaveLength(ids.length);
  expect(again.told()).not.toContain('where you wrote them');
});

test('one long draft takes no room from the others', () => {
  const server = {};
  const first = launch(server);
  first.draft('a', 'short');
  expect(first.draft('b', noise(5000)).leftOut).toEqual(['b']);
  const second = launch(server);
  expect([second.texts('a'), second.texts('b')]).toEqual([['short'], []]);
  expect(second.told()).toContain('did not fit');
});

test('a stale browser lowers no score, and a score outlasts the loss of the saved work', () => {
  const [server, stale] = [{}, newBrowser()];
  launch(server, { browser: stale }).check('a', 'half', 0.5);
  const other = launch(server);
  other.check('a', 'whole');
  other.check('b', 'whole');
  expect(launch(server, { browser: stale }).check('a', 'none', 0, 'wrong').score).toBe(75);
  server.data = '';
  expect(launch(server).check('c', 'whole').score).toBe(75);
  expect(server.core.score.raw).toBe('75');
});

test.each([['s2'], ['']])(
  'in one browser and tab, student "%s" gets nothing of the one before',
  (id) => {
    const browser = newBrowser();
    const own = { core: { student_id: id && 's1' } };
    const long = noise(5000);
    launch(own, { browser }).check('a', long);
    const server = { core: { student_id: id } };
    const next = launch(server, { browser });
    expect([next.standings(), server.core.score.raw, next.session.locker.strays()]).toEqual([
      {},
      '',
      [],
    ]);
    expect(launch(own, { browser }).texts('a')).toEqual([long]);
  },
);

test('answers from a visit with no LMS go only to the student who claims them', () => {
  const browser = newBrowser();
  const faults = { LMSInitialize: () => 'false' };
  const unknown = launch({}, { browser, faults });
  unknown.check('a', 'mine');
  expect(unknown.told()).toMatch(/did not start a session.*kept in this browser/);
  expect(launch({}, { browser, faults }).texts('a')).toEqual(['mine']);

  const other = launch({ core: { student_id: 's2' } }, { browser });
  expect(other.texts('a')).toEqual([]);
  other.session.locker.decline(other.session.locker.strays()[0]);
  expect(other.session.locker.strays()).toEqual([]);
  expect(launch({}, { browser, faults }).texts('a')).toEqual([]);

  const { session } = launch({}, { browser });
  session.adopt(session.locker.strays()[0]);
  expect(session.sync().score).toBe(25);
  expect(launch({ core: { student_id: 's3' } }, { browser }).session.locker.strays()).toEqual([]);
});

const FAULTS = ['LMSSetValue', 'LMSCommit', 'LMSGetValue'].flatMap((call) => [
  [call, 'throws', blocked],
  ...(call === 'LMSGetValue' ? [] : [[call, 'says false', () => 'false']]),
]);

test.each(FAULTS)(
  'when %s %s midway, the learner is warned, and the LMS catches up',
  (call, _, fault) => {
    const [server, faults, browser] = [{}, {}, newBrowser()];
    const visit = launch(server, { faults, browser });
    visit.check('a', 'first');
    faults[call] = fault;
    visit.check('b', 'second');
    expect(visit.told()).toMatch(/did not save your latest work.*kept in this browser/);
    expect(server.core.score.raw).toBe('25');
    expect(launch(structuredClone(server), { browser }).report.score).toBe(75);
    delete faults[call];
    expect(visit.told()).toBe('');
    expect([server.core.score.raw, launch(server).texts('b')]).toEqual(['75', ['second']]);
  },
);

test.each([
  ['cuts', (set, name, value) => set(name, value.slice(0, 255))],
  ['refuses', (set, name, value) => (value.length > 255 ? 'false' : set(name, value))],
])('an LMS that %s a text over 255 characters still keeps the marks', (_, LMSSetValue) => {
  const server = {};
  const first = launch(server, { faults: { LMSSetValue } });
  first.check('a', 'short');
  expect(first.check('b', noise(1500))).toMatchObject({ score: 75, leftOut: ['b'] });
  expect(launch(server).standings()).toEqual({ a: 'solved', b: 'solved' });
});

test('a text that is cut or changed anywhere gives only true pieces, and says so', () => {
  const work = {
    marks: [{ key: '00000a', edition: '000', verdict: 'wrong', score: 0.1333 }],
    texts: ['one', 'two'].map((text) => ({ key: '00000a', isMarked: false, seconds: 5, text })),
  };
  const { data } = writeSuspended(work, { marks: [], texts: [] });
  expect(readSuspended(` "${data}"\n`)).toMatchObject({ ...work, trouble: undefined });
  const place = fc.integer({ min: 1, max: data.length - 1 });
  fc.assert(
    fc.property(place, fc.option(fc.constantFrom(...'aZ0.-_ +')), (at, sign) => {
      const spoilt = data.slice(0, at) + (sign === null ? '' : sign + data.slice(at + 1));
      const { marks, texts, trouble } = readSuspended(spoilt);
      expect([...work.marks, ...work.texts]).toEqual(expect.arrayContaining([...marks, ...texts]));
      if (marks.length + texts.length < 3) expect(trouble).toMatch(/cut|damaged/);
      if (sign !== null) expect(marks.length + texts.length).toBeGreaterThan(0);
    }),
    { numRuns: 500, seed: 1 },
  );
});

test('in a course that is published again, a mark follows its exercise unless the program changed', () => {
  const [server, browser] = [{}, newBrowser()];
  const first = launch(server, { browser });
  for (const id of 'abc') first.check(id, `to ${id}`);
  const course = courseOf([exercise('new'), exercise('c'), exercise('b', { edition: '001' })]);
  for (const used of [newBrowser(), browser]) {
    const next = launch(server, { course, browser: used });
    expect(next.standings()).toMatchObject({ b: 'started', c: 'solved' });
    expect([next.texts('new'), next.texts('b')]).toEqual([[], ['to b']]);
  }
  expect(launch(server).standings()).toMatchObject({ a: 'solved' });
});

test.each([
  ['newer', { data: 'looplab2.anything' }],
  ['unrecorded', { core: { lesson_mode: 'review' } }],
])('an LMS whose record is %s is not written to', (trouble, given) => {
  const server = structuredClone(given);
  expect(launch(server).check('a', 'whole')).toEqual({ trouble });
  expect(server).toEqual(given);
});

test('where the browser blocks its storage, only what the LMS lacks is said to be at risk', () => {
  const server = {};
  const visit = launch(server, { browser: { browser: blocked, tab: blocked } });
  visit.check('a', 'whole');
  expect([visit.told(), launch(server).texts('a')]).toEqual(['', ['whole']]);
  visit.draft('b', noise(5000));
  expect(visit.told()).toContain('export them from Progress before you leave');
});

test('homework is complete once every exercise has an answer, and has no score', () => {
  const [server, course] = [{}, { ...COURSE, isHomework: true }];
  const visit = launch(server, { course });
  expect([...'abc'].map((id) => visit.draft(id, 'x').isComplete)).toEqual([false, false, true]);
  expect(server.core).toMatchObject({ lesson_status: 'completed', score: { raw: '' } });
});

test('suspend_data of version 1 opens', () => {
  const visit = launch({ data: readFileSync('site/lms/fixtures/suspend-data-v1.txt', 'utf8') });
  expect(visit.report.score).toBe(50);
  expect(['a', 'b'].map(visit.texts)).toEqual([['tick\npromise'], ['timeout', 'timeout\n---']]);
});
