/** What a file's name says of the answer in it. */
import type { ExerciseNames, NamedExercise } from './exercise-names.ts';

export const TEXT = ['txt', 'text', 'md', ''];
export const CODE = ['js', 'ts', 'cjs', 'mjs', 'cts', 'mts'];
const EXTENSIONS: Readonly<Record<string, readonly string[]>> = {
  predict: TEXT,
  schedule: ['json', ...TEXT],
  fix: [...CODE, 'txt', 'md'],
  build: [...CODE, 'txt', 'md'],
};

/** Browsers add ` (2)` to a second download. */
const DOWNLOADED_AGAIN = /^(.+?)[ +]?\((\d+)\)$/;
/** Canvas adds `-1` to `-7` to a name that it has had before, and from then on a UUID. */
const UPLOADED_AGAIN = /^(.+?)-(?:(\d+)|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;

export interface FileName {
  readonly exercise?: NamedExercise;
  readonly extension: string;
  /** Higher for a later copy. */
  readonly copy: number;
}

export function readFileName(name: string, names: ExerciseNames, uploaded = false): FileName {
  const [, whole = name, ending = ''] = /^(.+?)(?:\.txt|\.js)?\.([a-z\d]+)$/i.exec(name) ?? [];
  const extension = ending.toLowerCase();
  let copy = 0;
  for (let stem: string | undefined = whole; stem !== undefined; ) {
    const exercise = names.exactly(stem);
    if (exercise) return { exercise, extension, copy };
    const again: RegExpExecArray | null =
      DOWNLOADED_AGAIN.exec(stem) ?? (uploaded ? UPLOADED_AGAIN.exec(stem) : null);
    copy += Number(again?.[2] ?? 0);
    stem = again?.[1];
  }
  return { extension, copy };
}

/** The usual one comes first. */
export function extensionsFor(exercise: NamedExercise | undefined): readonly string[] {
  return EXTENSIONS[exercise?.kind ?? 'predict'] ?? TEXT;
}
