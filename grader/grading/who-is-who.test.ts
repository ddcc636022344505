import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../cli/testing/run-cli.ts';
import { loadCourse } from '../course/course.ts';
import { evidenceSource } from '../evidence/exercise-evidence.ts';
import { canvasUpload } from '../reports/canvas.ts';
import { markClass } from './gradebook.ts';
import { isSameName, namesAgree } from './names.ts';
import { prepareGrading } from './prepare.ts';
import { COURSE } from './testing/classroom.ts';
import { answerOf, canvasExport, classes, FORMATS } from './testing/made-up-class.ts';

const [ticks] = loadCourse(COURSE).exercises;
const evidence = evidenceSource({ cache: false }, () => {}).evidenceFor(ticks);

async function graded(files, assignment) {
  const root = scratchFolder(files);
  const paths = Object.fromEntries(
    Object.entries(assignment).map(([field, name]) => [field, join(root, name)]),
  );
  const request = {
    submissions: [join(root, Object.keys(files)[0].split('/')[0])],
    assignment: { course: COURSE, exercises: ['ticks'], ...paths },
    history: { records: [] },
    skip: new Set(),
  };
  const { grading } = await prepareGrading(request, { evidenceFor: () => evidence });
  return markClass(grading, undefined);
}

const textOf = (marked) => marked.answers[0].answer?.text.trim();

test.each(Object.keys(FORMATS))(
  'as %s, every student gets their own mark or is named in a problem',
  async (format) => {
    const counts = { own: 0, named: 0 };
    const holds = fc.asyncProperty(
      classes,
      fc.boolean(),
      async ({ people, handIns }, withRoster) => {
        const { files, placeOf } = FORMATS[format](handIns);
        const book = await graded(
          { ...files, 'canvas.csv': canvasExport(people) },
          withRoster ? { canvas: 'canvas.csv' } : {},
        );
        const problems = withRoster
          ? [...book.problems, ...canvasUpload(book).problems]
          : book.problems;
        const said = problems
          .map(({ file, student, cause }) => `${file} ${student} ${cause} `.replaceAll('\\', '/'))
          .join('\n');
        for (const person of people) {
          const own = handIns.filter(({ by }) => by === person).sort((a, b) => a.minute - b.minute);
          const due = own.length > 0 ? answerOf(own.at(-1)) : undefined;
          const entries = book.students.filter((marked) =>
            withRoster
              ? marked.student.id === person.login
              : own.some((one) => answerOf(one) === textOf(marked)),
          );
          const isOwn = due ? entries.map(textOf).includes(due) : !entries.some(textOf);
          const marks = [...own.map(placeOf), ...(withRoster ? [person.login] : [])];
          const isNamed = marks.some((mark) => new RegExp(`${mark}\\b`).test(said));
          expect(
            isOwn || isNamed,
            `${person.login} has ${entries.map(textOf)}, and not ${due}\n${said}`,
          ).toBe(true);
          counts[isOwn ? 'own' : 'named']++;
        }
        // Nor may a clean class be drowned in problems.
        const isClean = handIns.every(
          ({ slip, by }) =>
            !slip && people.every((other) => other === by || !isSameName(other.name, by.name)),
        );
        if (isClean && (withRoster || !format.includes('names'))) expect(said).toBe('');
      },
    );
    await fc.assert(holds, { seed: 11, numRuns: 80 });
    expect(counts.own).toBeGreaterThan(counts.named);
  },
);

test.each([
  ['Lee, Ann', 'ann  LEE'],
  ['Ёлкин, Пётр', 'Петр Елкин'],
  ['王, 伟', '王伟'],
  ['Łukasz Żak-Núñez', 'Zak Nunez, Lukasz'],
  ["O'Neil, Søren", 'Soren O’Neil'],
])('%s and %s are one name', (a, b) => {
  expect(isSameName(a, b)).toBe(true);
});

test.each([
  ['Ann Lee', 'Alan Lee'],
  ['Student 001', 'Student 002'],
  ['राम शर्मा', 'रमा शर्मा'],
])('%s and %s are two', (a, b) => {
  expect(namesAgree(a, b)).toBe(false);
});

test("a Canvas upload goes by Canvas's own id, whatever else has that number or runs into it", async () => {
  const canvas =
    'Student,ID,SIS User ID,SIS Login ID,Section\n"Lee, Ann",71,72,ann,A\n"Kim, Bo",72,71,bo,A\n"Cole, Cy 1",73,9,cy,A\n"Day, Di",173,8,di,A';
  const { students } = await graded(
    {
      'c/leeann_71_5_ticks.txt': 'a',
      'c/cole_cy_173_question_4_6_ticks.txt': 'c',
      'canvas.csv': canvas,
    },
    { canvas: 'canvas.csv' },
  );
  expect(students.map(textOf)).toEqual(['a', undefined, 'c', undefined]);
});

test('two sections may each have a folder of one name', async () => {
  const names = ['c/a/alex', 'c/a/bo', 'c/b/alex', 'c/b/cy'];
  const { students, problems } = await graded(
    Object.fromEntries(names.map((name) => [`${name}/ticks.txt`, name])),
    {},
  );
  expect(students.map(textOf).sort()).toEqual(names);
  expect(problems).toHaveLength(2);
});
