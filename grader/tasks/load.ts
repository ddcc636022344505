/** Reads the files that a `schedule`, `fix` or `build` exercise has beside its `exercise.yaml`. */

import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import * as z from 'zod';
import { profileFor } from '../../loop/core/profile/profile.ts';
import { nearestMajor } from '../../loop/core/profile/versions.ts';
import { isExercise, loadExercise, programIn } from '../course/course.ts';
import { evidencePathOf, readEvidence } from '../course/evidence-file.ts';
import { MANIFEST_NAME, readManifest, readYaml } from '../course/manifest.ts';
import { isProgramName, readProgram, type SetProgram } from '../course/program-file.ts';
import { isFolder, MEBIBYTE, namesIn, readText } from '../files.ts';
import { InputError } from '../input-error.ts';
import type { Case, Task, TaskKind } from '../marking/code/task.ts';
import { recordingsIn, sumOrders } from '../marking/evidence.ts';
import { CONSTRUCTS, type ConstructName } from '../puzzles/constructs.ts';
import { TASK_NAME, taskFolderOf } from './task-folder.ts';

const TASK_VERSION = 1;

const lines = z.array(z.union([z.string(), z.number(), z.boolean()]).transform(String));
const files = z.record(z.string(), z.string()).optional();
const common = { version: z.literal(TASK_VERSION), poolSize: z.int().min(1).max(1024).optional() };

const scheduleSchema = z.strictObject({ ...common, goal: lines.min(1), files });

const caseSchema = z
  .strictObject({
    name: z.string(),
    input: z.json().optional(),
    files,
    search: z.boolean().optional(),
    expect: lines.optional(),
    program: z.string().optional(),
    source: z.string().optional(),
  })
  .refine(
    ({ expect, program }) => (expect === undefined) !== (program === undefined),
    'needs either expect or program',
  )
  .refine(({ source, program }) => !(source && program), 'cannot have both source and program');

const codeSchema = z.strictObject({
  ...common,
  harness: z.string().default('harness.js'),
  continues: z.string().optional(),
  repeats: z.string().optional(),
  unseen: z
    .array(z.enum(Object.keys(CONSTRUCTS) as ConstructName[]))
    .refine((names) => names.includes('zeroTimer'), 'must include zeroTimer')
    .optional(),
  cases: z.array(caseSchema).min(1),
});

export function loadTask(folder: string, kind: TaskKind): Task {
  const { node } = readManifest(join(folder, MANIFEST_NAME));
  const profile = profileFor(nearestMajor(node));

  if (kind === 'schedule') {
    const { goal, files, poolSize } = readTask(folder, kind, scheduleSchema);
    const program = readProgram(programIn(folder));
    return { kind, program, settings: { profile, files, poolSize }, goal };
  }
  const written = readTask(folder, kind, codeSchema);
  const { harness, continues, unseen, poolSize } = written;
  const starter = fileIn(folder, 'starter', ['.js', '.ts']);
  return {
    kind,
    starter: { filename: basename(starter), source: readText(starter, MEBIBYTE) },
    settings: { profile, poolSize },
    continues,
    unseen,
    harness: readText(join(folder, harness), MEBIBYTE),
    cases: casesOf([resolve(folder)], written, kind, node),
  };
}

function readTask<T>(folder: string, kind: TaskKind, schema: z.ZodType<T>): T {
  return readYaml(join(folder, TASK_NAME), {
    name: `a ${kind} task`,
    version: TASK_VERSION,
    schema,
  });
}

/** A task's own cases, and then those that it repeats. `folders` starts with its own. */
function casesOf(
  folders: readonly [string, ...string[]],
  { cases, repeats }: z.infer<typeof codeSchema>,
  kind: TaskKind,
  major: number,
): Case[] {
  const [folder] = folders;
  const own = cases.map(({ program, source, expect = [], ...rest }): Case => {
    if (program) return { ...rest, ...recorded(join(folder, program), major) };
    return { ...rest, program: source, expect };
  });
  if (repeats === undefined) return own;
  const earlier = resolve(folder, repeats);
  if (folders.includes(earlier)) {
    throw new InputError(
      `${join(folder, TASK_NAME)} repeats ${repeats}, which leads back to itself. Remove one "repeats".`,
    );
  }
  return [
    ...own,
    ...casesOf([earlier, ...folders], readTask(earlier, kind, codeSchema), kind, major),
  ];
}

export function loadSolution(folder: string): string {
  return readText(fileIn(folder, 'solution', ['.js', '.ts', '.json']), MEBIBYTE);
}

/** The folder's programs that keep evidence beside them. */
export function taskPrograms(folder: string): string[] {
  const programs = join(folder, 'programs');
  return [
    ...namesIn(folder).flatMap((name) => (/^program\./.test(name) ? [join(folder, name)] : [])),
    ...(isFolder(programs) ? namesIn(programs).map((name) => join(programs, name)) : []),
  ].filter(isProgramName);
}

/** Reads any program. One that belongs to a task comes with what the task sets for it. */
export function readSetProgram(path: string): SetProgram {
  const program = readProgram(path);
  const { files = {}, poolSize } = settingOf(resolve(path)) ?? {};
  const hasSetting = Object.keys(files).length > 0 || poolSize !== undefined;
  return hasSetting ? { ...program, setting: { files, poolSize } } : program;
}

function settingOf(path: string): SetProgram['setting'] {
  const folder = taskFolderOf(path);
  if (folder === undefined || !isExercise(folder)) return undefined;
  const { kind } = loadExercise(folder);
  if (kind === 'predict') return undefined;
  if (kind === 'schedule')
    return path === programIn(folder) ? readTask(folder, kind, scheduleSchema) : undefined;
  const { cases, poolSize } = readTask(folder, kind, codeSchema);
  const own = cases.find(({ program }) => program && resolve(folder, program) === path);
  return own && { files: own.files, poolSize };
}

/** What a program must be made to print, if it is the one of a `schedule` exercise. */
export function goalOf(programPath: string): readonly string[] | undefined {
  const folder = dirname(programPath);
  if (!isExercise(folder) || loadExercise(folder).kind !== 'schedule') return undefined;
  const task = loadTask(folder, 'schedule');
  return task.kind === 'schedule' ? task.goal : undefined;
}

function fileIn(folder: string, stem: string, extensions: readonly string[]): string {
  const names = extensions.map((extension) => stem + extension);
  const path = names.map((name) => join(folder, name)).find(existsSync);
  if (path === undefined) throw new InputError(`${folder} needs ${names.join(' or ')}. Add one.`);
  return path;
}

/** A program, with what real Node printed for it. */
function recorded(path: string, major: number): Pick<Case, 'program' | 'expect'> {
  const program = readSetProgram(path);
  const { evidence, state } = readEvidence(evidencePathOf(path), program);
  const [commonest] = evidence ? sumOrders(recordingsIn(evidence, { major })) : [];
  if (!commonest) {
    throw new InputError(
      `The evidence for ${path} on Node ${major} is ${state === 'stale' ? state : 'missing'}. Run looplab record on it with that Node.`,
    );
  }
  return { program: program.source, expect: commonest.lines };
}
