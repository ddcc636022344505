import pLimit from 'p-limit';
import { type Marker, openMarker } from '../../box/marker.ts';
import { InputError } from '../../common/input-error.ts';
import { plural } from '../../common/terminal-text.ts';
import { loadCourse } from '../../course/course.ts';
import { lessonPrograms, programsOf } from '../../course/programs.ts';
import type { Exercise } from '../../marking/exercise.ts';
import { findNode } from '../../runs/real-node.ts';
import { CORES } from '../../runs/spawn.ts';
import { ENOUGH_SAMPLES, hasEnoughSamples } from '../../verify/samples.ts';
import { verifyProgram } from '../../verify/verify-program.ts';
import { verifyTask } from '../../verify/verify-task.ts';
import { note, print, printJson } from '../output.ts';
import { progressOf } from '../progress.ts';

export interface VerifyOptions {
  readonly exercises?: string;
  readonly nodePath?: string;
  readonly timeout?: number;
  readonly json?: boolean;
}

interface Check {
  /** An exercise's id, or the path of a lesson's example. */
  readonly exercise: string;
  readonly run: () => Promise<string[]>;
}

export async function verify(options: VerifyOptions): Promise<void> {
  const { exercises, builtIn } = loadCourse(options.exercises);
  const setting = { node: await findNode(options.nodePath), timeoutSeconds: options.timeout };
  const unproven: string[] = [];
  let marker: Promise<Marker> | undefined;

  async function verifyExercise(exercise: Exercise): Promise<string[]> {
    const failures: string[] = [];
    for (const path of programsOf(exercise)) {
      const own = await verifyProgram(path, exercise, setting);
      failures.push(
        ...(exercise.kind === 'predict' ? own : own.map((message) => `${path}: ${message}`)),
      );
    }
    if (exercise.kind === 'predict') return failures;
    if (exercise.kind !== 'schedule' && !hasEnoughSamples(exercise.folder))
      unproven.push(exercise.id);
    marker ??= openMarker();
    return [...failures, ...(await verifyTask(exercise.folder, exercise.kind, await marker))];
  }

  const examples = builtIn ? lessonPrograms() : [];
  const checks: Check[] = [
    ...exercises.map((exercise) => ({
      exercise: exercise.id,
      run: () => verifyExercise(exercise),
    })),
    ...examples.map(({ name, path }) => ({
      exercise: name,
      run: () => verifyProgram(path, undefined, setting),
    })),
  ];
  const limit = pLimit(CORES + 1);
  const progress = progressOf('Verified');
  const failures = (
    await Promise.all(checks.map((check) => progress(limit(failuresOf, check))))
  ).flat();

  if (unproven.length > 0) {
    const { right, wrong } = ENOUGH_SAMPLES;
    note(
      `To prove a harness, list ${right} right answers and ${wrong} wrong ones in its exercise's samples.yaml. These have fewer: ${unproven.sort().join(', ')}.`,
    );
  }
  if (failures.length > 0) process.exitCode = 1;
  if (options.json) return printJson({ checked: checks.length, failures });
  const counted =
    plural(exercises.length, 'exercise') +
    (examples.length > 0 ? ` and ${plural(examples.length, 'example')}` : '');
  print([
    ...failures.map(({ exercise, message }) => `${exercise}: ${message}\n`),
    `Checked ${counted} on Node ${setting.node.runtime.node}: ${failures.length > 0 ? plural(failures.length, 'failure') : 'all is well'}.`,
  ]);
}

/** One broken exercise is a failure, and the others are still checked. */
async function failuresOf({
  exercise,
  run,
}: Check): Promise<{ exercise: string; message: string }[]> {
  const messages = await run().catch((error: unknown) => {
    if (error instanceof InputError) return [error.message];
    throw error;
  });
  return messages.map((message) => ({ exercise, message }));
}
