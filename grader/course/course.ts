import { basename, dirname, extname, join, resolve } from 'node:path';
import { packageRoot } from '../../library/package-root.ts';
import { isFolder, namesIn } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import {
  type Exercise,
  type PredictExercise,
  RACE_REMINDER,
  STDOUT_REMINDER,
} from '../marking/exercise.ts';
import { withoutHelpers } from './helper-files.ts';
import { MANIFEST_NAME, readManifest } from './manifest.ts';
import { isProgramName, readProgram } from './program-file.ts';

export const BUILT_IN_COURSE: string = join(packageRoot, 'exercises');

const DEFAULT_PROMPT = 'What does this program print?';

export interface Course {
  readonly folder: string;
  readonly builtIn: boolean;
  /** In the order in which they are taken. */
  readonly exercises: readonly Exercise[];
}

/** Reads a folder of exercise folders, of bare programs, or of both. No evidence is read. */
export function loadCourse(folder: string = BUILT_IN_COURSE): Course {
  if (!isFolder(folder)) {
    throw new InputError(`There is no folder ${folder}. Name a folder of exercises.`);
  }
  const paths = isExercise(folder) ? [folder] : namesIn(folder).map((name) => join(folder, name));
  const programs = withoutHelpers(paths.filter((path) => isProgramName(path) && !isFolder(path)));
  const faults: string[] = [];
  const exercises = paths.flatMap((path): Exercise[] => {
    try {
      if (isExercise(path)) return [loadExercise(path)];
      return programs.includes(path) ? [bareExercise(path)] : [];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message.trimEnd());
      return [];
    }
  });
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  if (exercises.length === 0) {
    throw new InputError(
      `${folder} has no exercises. It should hold .js, .cjs, .mjs or .ts programs, or folders that each have an ${MANIFEST_NAME}.`,
    );
  }
  refuseClashingIds(exercises);
  exercises.sort(inCourseOrder);
  return { folder, builtIn: resolve(folder) === BUILT_IN_COURSE, exercises };
}

/** Only these exercises of ours, in the course's order. Undefined unless each is an id as it stands. */
export function loadBuiltInExercises(ids: readonly string[]): Course | undefined {
  const names = namesIn(BUILT_IN_COURSE).filter((name) => ids.includes(name));
  const folders = names.map((name) => join(BUILT_IN_COURSE, name)).filter(isExercise);
  if (folders.length !== new Set(ids).size) return undefined;
  const exercises = folders.map(loadExercise).sort(inCourseOrder);
  return { folder: BUILT_IN_COURSE, builtIn: true, exercises };
}

const inCourseOrder = (a: Exercise, b: Exercise): number =>
  a.position - b.position || byId.compare(a.id, b.id);

const byId = new Intl.Collator('en', { numeric: true });

function manifestIn(folder: string): string | undefined {
  const name = isFolder(folder)
    ? namesIn(folder).find((one) => /^exercise\.ya?ml$/i.test(one))
    : undefined;
  return name && join(folder, name);
}

export const isExercise = (folder: string): boolean => manifestIn(folder) !== undefined;

export function loadExercise(folder: string): Exercise {
  const manifest = readManifest(manifestIn(folder) ?? join(folder, MANIFEST_NAME));
  const { version: _, kind, tier, decoys, ...fields } = manifest;
  const common = { ...fields, id: basename(resolve(folder)), folder };
  if (kind !== 'predict') return { ...common, kind };
  const programPath = programIn(folder);
  const prompt = withReminder(fields.prompt.trim() || DEFAULT_PROMPT);
  return { ...common, kind, prompt, tier, decoys, programPath, program: readProgram(programPath) };
}

/** A program on its own is a `predict` exercise, named after its file. */
export function bareExercise(
  programPath: string,
  program = readProgram(programPath),
): PredictExercise {
  const id = basename(programPath, extname(programPath));
  return {
    id,
    kind: 'predict',
    title: id,
    lesson: null,
    position: 0,
    difficulty: 1,
    prompt: withReminder(DEFAULT_PROMPT),
    hints: [],
    explanation: '',
    points: 1,
    node: null,
    folder: dirname(programPath),
    program,
    programPath,
    decoys: [],
  };
}

function withReminder(prompt: string): string {
  const lacking = [STDOUT_REMINDER, RACE_REMINDER].filter((one) => !prompt.includes(one));
  return `${prompt}\n\n${lacking.join(' ')}`.trimEnd();
}

export function programIn(folder: string): string {
  const names = namesIn(folder).filter(
    (name) => /^program\.\w+$/i.test(name) && isProgramName(name),
  );
  const [name] = names;
  if (name !== undefined && names.length === 1) return join(folder, name);
  throw new InputError(
    `${folder} needs exactly one of program.cjs, program.mjs, program.js and program.ts, and has ${names.join(' and ') || 'none'}.`,
  );
}

/** Answers are files named by id, and macOS and Windows ignore letter case in file names. */
function refuseClashingIds(exercises: readonly Exercise[]): void {
  const places = new Map<string, string>();
  for (const exercise of exercises) {
    const place = exercise.kind === 'predict' ? exercise.programPath : exercise.folder;
    const id = exercise.id.normalize().toLowerCase();
    const other = places.get(id);
    if (other !== undefined) {
      throw new InputError(`${other} and ${place} both have the id "${id}". Rename one of them.`);
    }
    places.set(id, place);
  }
}
