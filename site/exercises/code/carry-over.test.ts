import { expect, test } from 'vitest';
import { loadCourse } from '../../../grader/course/course.ts';
import { loadSolution } from '../../../grader/course/task-file.ts';
import { loadTask } from '../../../grader/evidence/load-task.ts';
import { toScript } from '../../../grader/marking/code/to-script.ts';
import { mergeIntoStarter } from './carry-over.ts';

const builds = loadCourse().exercises.filter(({ kind }) => kind === 'build');
const parts = new Map(
  builds.map(({ id, folder }) => {
    const { starter, continues } = loadTask(folder, 'build');
    return [id, { id, continues, starter: starter.source, solution: loadSolution(folder) }];
  }),
);
const sequels = [...parts.values()].filter(({ continues }) => continues);

function loopOf(source) {
  const exports = {};
  new Function('exports', toScript(source).code)(exports);
  return exports.createLoop({ now: () => 0, wait: () => [], threads: 4 });
}
const methodsOf = (source) => Object.keys(loopOf(source)).sort();
const codeLines = (source) => source.split('\n').filter((line) => !/^\s*(\/\/|$)/.test(line));
const toTicks = (answer) =>
  mergeIntoStarter(answer, parts.get('build-timers').starter, parts.get('build-ticks').starter);

test('the course has a series', () => expect(sequels.length).toBeGreaterThan(3));

test.each(sequels)('$id: the last solution keeps its work, and gains every stub', (part) => {
  const { solution, starter } = parts.get(part.continues);
  const carried = mergeIntoStarter(solution, starter, part.starter);
  expect(methodsOf(carried)).toEqual(methodsOf(part.starter));
  const written = codeLines(solution).filter((line) => !starter.includes(line));
  expect(carried.split('\n')).toEqual(expect.arrayContaining(written));
});

test.each(sequels)('$id: an untouched starter becomes this one, types and all', (part) => {
  const { starter } = parts.get(part.continues);
  expect(codeLines(mergeIntoStarter(starter, starter, part.starter))).toEqual(
    codeLines(part.starter),
  );
});

test.each([
  'return { run, setTimeout, clearTimeout };',
  'const loop = { setTimeout, clearTimeout, run }; return loop;',
  'return { ...{ setTimeout, clearTimeout }, run };',
])('a stub finds its place in: %s', (ending) => {
  const carried = toTicks(`export function createLoop() { const run = () => {}; ${ending} }`);
  expect(methodsOf(carried)).toEqual(['clearTimeout', 'nextTick', 'run', 'setTimeout']);
});

test('a method that the learner wrote early is not replaced by its stub', () => {
  const answer = 'export function createLoop() { return { nextTick: () => 7 }; }';
  expect(toTicks(answer)).toBe(answer);
});

test.each(['export const createLoop = () => new Loop();', 'function createLoop( {'])(
  'a stub with no place is listed at the end of: %s',
  (answer) => {
    expect(toTicks(answer)).toBe(
      `${answer}\n\n// New in this part:\n// nextTick(callback: Callback): void {},\n`,
    );
  },
);
