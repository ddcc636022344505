/** Finds the programs that carry evidence: those of exercises, and the examples of lessons. */
import { existsSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { packageRoot } from '../../library/package-root.ts';
import { isFolder, namesIn } from '../files.ts';
import { InputError } from '../input-error.ts';
import type { Exercise } from '../marking/exercise.ts';
import { taskPrograms } from '../tasks/load.ts';
import { BUILT_IN_COURSE, isExercise, loadExercise } from './course.ts';
import { isProgramName } from './program-file.ts';

const LESSON_PROGRAMS = join(packageRoot, 'content', 'programs');

export interface ProgramPlace {
  readonly path: string;
  /** The same on every machine: the path from the folder that was asked for, with `/`. */
  readonly name: string;
  /** Undefined for a lesson's example or a bare program. */
  readonly exercise?: Exercise;
}

/** With no paths: the built-in course, and in a checkout the lessons' examples too. */
export function programsIn(paths: readonly string[]): ProgramPlace[] {
  const builtIn = paths.length === 0;
  const roots = builtIn
    ? [BUILT_IN_COURSE, LESSON_PROGRAMS].filter((root) => existsSync(root))
    : paths;
  const places = roots.flatMap((root) => {
    if (!isFolder(root)) return [{ path: root, name: basename(root) }];
    return below(root).map((place) => ({
      ...place,
      name: relative(builtIn ? packageRoot : root, place.path)
        .replaceAll(sep, '/')
        .normalize(),
    }));
  });
  if (places.length === 0 && !roots.some(isExercise)) {
    throw new InputError(
      `There are no programs in ${roots.join(' or ')}. Name programs, or folders of exercises.`,
    );
  }
  return [...new Map(places.map((place) => [resolve(place.path), place])).values()];
}

function below(folder: string): Omit<ProgramPlace, 'name'>[] {
  if (isExercise(folder)) {
    const exercise = loadExercise(folder);
    const paths = exercise.kind === 'predict' ? [exercise.programPath] : taskPrograms(folder);
    return paths.map((path) => ({ path, exercise }));
  }
  return namesIn(folder)
    .filter((name) => name !== 'node_modules')
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? below(path) : isProgramName(path) ? [{ path }] : []));
}
