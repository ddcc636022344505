/** Puzzles that differ from student to student. The exam file holds the seed, so it is secret. */
import { join } from 'node:path';
import * as z from 'zod';
import { readJson } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { parseVersioned } from '../common/versioned.ts';
import { bareExercise } from '../course/course.ts';
import type { PredictExercise } from '../marking/exercise.ts';
import { DIFFICULTIES, GENERATOR_VERSION, generatePuzzles, TOPICS } from '../puzzles/generate.ts';
import { studentKey } from '../submissions/submission.ts';

const FORMAT = 'looplab-exam';
const VERSION = 1;

const schema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  generator: z.int(),
  seed: z.string().min(1),
  count: z.int().min(1).max(1000),
  topic: z.enum(TOPICS).optional(),
  difficulty: z.literal(DIFFICULTIES).optional(),
  students: z.array(
    z.object({
      id: z.string(),
      name: z.string().optional(),
      aliases: z.array(z.string()).readonly(),
    }),
  ),
});

export type Exam = z.infer<typeof schema>;

export function newExam(details: Omit<Exam, 'format' | 'version' | 'generator'>): Exam {
  return { format: FORMAT, version: VERSION, generator: GENERATOR_VERSION, ...details };
}

export function readExam(path: string): Exam {
  const exam = parseVersioned(readJson(path), path, {
    name: 'a looplab exam',
    version: VERSION,
    schema,
  });
  if (exam.generator === GENERATOR_VERSION) return exam;
  throw new InputError(
    `${path} was made by version ${exam.generator} of the puzzle generator, and this looplab has version ${GENERATOR_VERSION}, whose puzzles differ. Grade with the looplab that made the handouts.`,
  );
}

/** Ids, titles and lessons are the same for everyone. */
export function puzzlesFor(
  { seed, count, topic, difficulty }: Exam,
  student: string,
): PredictExercise[] {
  return generatePuzzles({ seed, count, topic, difficulty, student: studentKey(student) }).map(
    ({ program, lesson }) => ({ ...bareExercise(join(FORMAT, program.filename), program), lesson }),
  );
}
