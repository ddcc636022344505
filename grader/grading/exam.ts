/** Questions that differ from student to student. An exam's file holds the seed, so it is secret. */
import { join } from 'node:path';
import * as z from 'zod';
import { MEBIBYTE, readJson } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { parseVersioned } from '../common/versioned.ts';
import { bareExercise } from '../course/course.ts';
import type { PredictExercise } from '../marking/exercise.ts';
import { DIFFICULTIES, GENERATOR_VERSION, generatePuzzles, TOPICS } from '../puzzles/generate.ts';
import type { Person } from '../submissions/roster.ts';
import { studentKey } from '../submissions/submission.ts';
import type { Drawn, GradedExercise, PoolVariant } from './grading.ts';
import { commonSchemas } from './record-schema.ts';

const FORMAT = 'looplab-exam';
/** Version 2 added exams from a pool. One of generated puzzles is still written as version 1. */
const VERSION = 2;

const head = { format: z.literal(FORMAT), seed: z.string().min(1) };
const person = z.object({
  id: z.string(),
  name: z.string().optional(),
  aliases: z.array(z.string()).readonly(),
});

const puzzleSchema = z.object({
  ...head,
  version: z.literal(1),
  generator: z.int(),
  count: z.int().min(1).max(1000),
  topic: z.enum(TOPICS).optional(),
  difficulty: z.literal(DIFFICULTIES).optional(),
  students: z.array(person),
});

export type PuzzleExam = z.infer<typeof puzzleSchema>;

/** It holds all that marking needs, so the course may change, or be gone, by then. */
export interface PoolExam {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly seed: string;
  readonly questions: readonly (GradedExercise & { readonly variants: readonly PoolVariant[] })[];
  readonly students: readonly (Person & { readonly drawn: Drawn })[];
}

export type Exam = PuzzleExam | PoolExam;

export function newPuzzleExam(
  details: Omit<PuzzleExam, 'format' | 'version' | 'generator'>,
): PuzzleExam {
  return { format: FORMAT, version: 1, generator: GENERATOR_VERSION, ...details };
}

export function newPoolExam(details: Omit<PoolExam, 'format' | 'version'>): PoolExam {
  return { format: FORMAT, version: VERSION, ...details };
}

function poolSchema() {
  const { grading, drawn } = commonSchemas();
  const students = z.array(person.extend({ drawn }));
  return z
    .object({ ...head, version: z.literal(VERSION), questions: grading.exercises.min(1), students })
    .refine(
      ({ questions, students: all }) =>
        questions.every(({ id, variants }) =>
          all.every((student) => variants?.some((variant) => variant.id === student.drawn[id])),
        ),
      'a student has drawn a question that it does not hold',
    );
}

export function readExam(path: string): Exam {
  const schema = z.discriminatedUnion('version', [puzzleSchema, poolSchema()]);
  const format = { name: 'a looplab exam', version: VERSION, schema };
  const exam = parseVersioned(readJson(path, 500 * MEBIBYTE), path, format) as Exam;
  if (exam.version === VERSION || exam.generator === GENERATOR_VERSION) return exam;
  throw new InputError(
    `${path} was made by version ${exam.generator} of the puzzle generator, and this looplab has version ${GENERATOR_VERSION}, whose puzzles differ. Grade with the looplab that made the handouts.`,
  );
}

/** Ids, titles and lessons are the same for everyone. */
export function puzzlesFor(
  { seed, count, topic, difficulty }: PuzzleExam,
  student: string,
): PredictExercise[] {
  return generatePuzzles({ seed, count, topic, difficulty, student: studentKey(student) }).map(
    ({ program, lesson }) => ({ ...bareExercise(join(FORMAT, program.filename), program), lesson }),
  );
}
