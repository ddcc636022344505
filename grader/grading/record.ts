/** A grading saved with its results, for appeals, regrading and merging shards. */
import { createHash } from 'node:crypto';
import * as z from 'zod';
import manifest from '../../package.json' with { type: 'json' };
import { evidenceSchema } from '../course/evidence-file.ts';
import { parseVersioned } from '../course/versioned.ts';
import { MEBIBYTE, readJson } from '../files.ts';
import { InputError } from '../input-error.ts';
import type { TaskMark } from '../marking/code/mark.ts';
import { EXERCISE_KINDS } from '../marking/exercise.ts';
import { type Gradebook, isPrediction, type TaskMarker } from './gradebook.ts';
import { type Grading, STATUSES } from './grading.ts';

export const RECORD_FORMAT = 'looplab-grading';
const RECORD_VERSION = 1;

export interface GradingRecord {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  /** The version of looplab that marked it. */
  readonly looplab: string;
  readonly grading: Grading;
  /** Each student's total, so that a regrading can say what changed. */
  readonly totals: readonly (readonly [student: string, score: number])[];
  /** Marks that took a run of a student's code, by `runKey`. Predictions are marked afresh. */
  readonly runs: Readonly<Record<string, TaskMark>>;
}

export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}

const runKey = (exercise: string, text: string): string => digest([exercise, text]);

export function recordOf({ grading, students }: Gradebook): GradingRecord {
  const runs: Record<string, TaskMark> = {};
  for (const { answers } of students) {
    for (const { exercise, answer, mark } of answers) {
      if (answer && !isPrediction(mark)) runs[runKey(exercise.id, answer.text)] = mark;
    }
  }
  const totals = students.map(({ student, score }) => [student.id, score] as const);
  const head = { format: RECORD_FORMAT, version: RECORD_VERSION } as const;
  return { ...head, looplab: manifest.version, grading, totals, runs };
}

/** Gives code its saved marks, and runs nothing. */
export function savedMarker({ runs }: Pick<GradingRecord, 'runs'>): TaskMarker {
  return async (_task, text, exercise) => {
    const mark = runs[runKey(exercise, text)];
    if (mark) return mark;
    throw new InputError(
      `The record lacks a mark for an answer to ${exercise}. Run looplab regrade.`,
    );
  };
}

/** A sentence for each total that is no longer the saved one. */
export function changesSince(
  record: Pick<GradingRecord, 'totals'>,
  { students }: Gradebook,
): string[] {
  const saved = new Map(record.totals);
  return students
    .filter(({ student, score }) => saved.get(student.id) !== score)
    .map(({ student, score }) => `${student.id}: ${saved.get(student.id)} is now ${score}.`);
}

export function readRecord(path: string): GradingRecord {
  return parseRecord(readJson(path, 500 * MEBIBYTE), path);
}

export function parseRecord(data: unknown, path: string): GradingRecord {
  const format = { name: 'a looplab grading record', version: RECORD_VERSION, schema: schema() };
  return parseVersioned(data, path, format);
}

/** What marking only passes on is let through unchecked. */
function schema(): z.ZodType<GradingRecord> {
  const text = z.string();
  const texts = z.array(text);
  const prediction = z.object({
    program: z.looseObject({ source: text, filename: text }),
    evidence: evidenceSchema,
    scope: z.object({ major: z.int(), system: text.optional() }),
  });
  const exercise = z.object({
    id: text,
    title: text,
    kind: z.enum(EXERCISE_KINDS),
    lesson: text.nullable(),
    points: z.number().nonnegative(),
    basis: z.union([prediction, z.object({ task: z.looseObject({ kind: text }) })]).optional(),
  });
  const student = z.object({
    id: text,
    name: text.optional(),
    aliases: texts,
    status: z.enum(STATUSES),
    enrolled: z.boolean(),
    sources: texts,
    answers: z.array(z.object({ text, source: z.int(), basis: prediction.optional() }).nullable()),
  });
  const grading = z.object({
    options: z.record(text, z.unknown()),
    allOrNothing: z.boolean(),
    exercises: z.array(exercise),
    students: z.array(student),
    overrides: z.array(
      z.object({ student: text, exercise: text, score: z.number(), reason: text }),
    ),
    late: z.array(z.object({ student: text, file: text, time: text.nullable() })),
    problems: z.array(z.looseObject({ file: text, cause: text })),
    notes: texts,
    protections: z.array(z.object({ name: text, inForce: z.boolean(), detail: text })).optional(),
    shard: z.object({ index: z.int().min(1), count: z.int().min(1), run: text }).optional(),
  });
  return z.object({
    format: z.literal(RECORD_FORMAT),
    version: z.literal(RECORD_VERSION),
    looplab: text,
    grading,
    totals: z.array(z.tuple([text, z.number()])),
    runs: z.record(text, z.looseObject({ verdict: text, score: z.number(), explanation: text })),
  }) as z.ZodType as z.ZodType<GradingRecord>;
}
