/** Opens a version 1 record, which held the command's flags, and only the answers that counted. */

import * as z from 'zod';
import { DATE_ORDERS } from '../submissions/times.ts';
import type { Assignment } from './assignment.ts';
import { answerDigest } from './digest.ts';
import type { Attempt, Grading, Student } from './grading.ts';
import type { GradingRecord } from './record.ts';
import { commonSchemas, RECORD_VERSION } from './record-schema.ts';

function storedSchema() {
  const { text, texts, prediction, ...common } = commonSchemas();
  const student = z.object({
    ...common.person,
    status: z.enum(['submitted', 'absent', 'late', 'unreadable']),
    sources: texts,
    answers: z.array(z.object({ text, source: z.int(), basis: prediction.optional() }).nullable()),
  });
  const options = z
    .object({
      ...{ assignment: text, exercises: text, exam: text, roster: text, canvas: text, due: text },
      ...{ dateOrder: z.enum(DATE_ORDERS), column: texts, studentColumn: text },
      ...{ visibility: text, allowPartialBox: z.boolean() },
    })
    .partial();
  const grading = z
    .object({
      ...common.grading,
      options,
      allOrNothing: z.boolean(),
      students: z.array(student),
      overrides: z.array(
        z.object({ student: text, exercise: text, score: z.number().nonnegative(), reason: text }),
      ),
      late: z.array(z.object({ student: text, file: text, time: text.nullable() })),
    })
    .refine(
      ({ students, exercises }) =>
        students.every(
          ({ answers, sources }) =>
            answers.length === exercises.length &&
            answers.every((one) => !one || one.source in sources),
        ),
      "a student's answers do not line up with the exercises and the files",
    );
  return z.object({ ...common.record, version: z.literal(1), grading });
}

type Stored = z.infer<ReturnType<typeof storedSchema>>['grading'];

export function version1Schema(): z.ZodType<GradingRecord> {
  return storedSchema().transform(
    (record) =>
      ({
        ...record,
        version: RECORD_VERSION,
        grading: migrated(record.grading),
      }) as unknown as GradingRecord,
  );
}

function migrated(stored: Stored): Grading {
  const { options, allOrNothing: _, late, ...grading } = stored;
  const assignment = assignmentOf(stored);
  const unreadable = stored.students.filter(({ status }) => status === 'unreadable');
  const isTroubleOf = (
    { id, aliases }: Stored['students'][number],
    { student }: Stored['problems'][number],
  ) => student !== undefined && [id, ...aliases].includes(student);
  // Marking now reports these from `enrolled`, so keeping them would list each twice.
  const problems = stored.problems.filter(
    ({ cause }) => !cause.startsWith('This student is not on the roster'),
  );
  const students = stored.students.map((student): Student => {
    const { status, sources, answers, ...person } = student;
    const troubles = problems.filter((problem) => isTroubleOf(student, problem));
    const counted = sources.map(
      (source, index): Attempt => ({
        source,
        series: source,
        settled: 'counted',
        answers: answers.map((answer) => (answer?.source === index ? answer.text : null)),
        troubles: index === 0 && unreadable.includes(student) ? troubles : undefined,
      }),
    );
    const leftOut = late
      .filter((one) => one.student === student.id)
      .map(
        ({ file, time }): Attempt => ({
          source: file,
          series: file,
          settled: 'late',
          answers: answers.map(() => null),
          time: time === null ? undefined : { written: time, monthFirst: 0, dayFirst: 0 },
        }),
      );
    const puzzles =
      options.exam === undefined ? undefined : answers.map((answer) => answer?.basis ?? null);
    return { ...person, attempts: [...counted, ...leftOut], puzzles } as Student;
  });
  const overrides = stored.overrides.map(({ score, ...override }) => {
    const place = stored.exercises.findIndex(({ id }) => id === override.exercise);
    // A shard has every override, and only some of the students.
    const answers = stored.students.find(({ id }) => id === override.student)?.answers;
    const share = Math.min(1, score && score / (stored.exercises[place]?.points ?? score));
    return { ...override, share, answer: answers && answerDigest(answers[place]?.text) };
  });
  const { visibility, allowPartialBox = false } = options;
  return {
    ...(grading as unknown as Grading),
    assignment,
    stated: assignment,
    students,
    overrides,
    problems: problems.filter(
      (problem) => !unreadable.some((student) => isTroubleOf(student, problem)),
    ),
    lms: {},
    autograder: visibility === undefined ? undefined : { visibility, allowPartialBox },
  };
}

function assignmentOf({ options, allOrNothing, exercises }: Stored): Assignment {
  const {
    assignment: title,
    exercises: course,
    exam,
    roster,
    canvas,
    due,
    dateOrder,
    studentColumn,
  } = options;
  const columns = options.column?.map((entry) => entry.split(/=(?=[^=]*$)/));
  const points = exercises.filter((one) => one.points !== 1).map((one) => [one.id, one.points]);
  return {
    ...{ title, course, exam, roster, canvas, due, dateOrder, studentColumn },
    exercises: exercises.map(({ id }) => id),
    points: points.length > 0 ? Object.fromEntries(points) : undefined,
    columns: columns && Object.fromEntries(columns),
    allOrNothing: allOrNothing || undefined,
  };
}
