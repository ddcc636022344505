/** Whatever a run would replace goes to `earlier/`, in a folder of its own for each run. */
import { chmodSync, constants, copyFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Content, isFolder, namesIn, writeWhole } from '../common/files.ts';

export const EARLIER = 'earlier';

/** Newest first. They are numbered, since a clock can be set back. */
export function earlierRuns(folder: string): string[] {
  const earlier = join(folder, EARLIER);
  return (isFolder(earlier) ? namesIn(earlier) : [])
    .filter((name) => /^\d+-/.test(name))
    .sort((a, b) => Number.parseInt(b, 10) - Number.parseInt(a, 10))
    .map((name) => join(earlier, name));
}

export function newEarlierRun(folder: string): string {
  const [last] = earlierRuns(folder);
  const number = last === undefined ? 1 : Number.parseInt(basename(last), 10) + 1;
  const day = new Date().toISOString().slice(0, 10);
  const path = join(folder, EARLIER, `${String(number).padStart(3, '0')}-${day}`);
  mkdirSync(path, { recursive: true });
  return path;
}

/** The original stays until something takes its place, so that its path is never empty. */
export function keepCopy(path: string, run: string, mode?: number): string {
  const copy = join(run, basename(path));
  copyFileSync(path, copy, constants.COPYFILE_FICLONE);
  if (mode !== undefined) chmodSync(copy, mode);
  return copy;
}

/** Returns where the file that was there has gone, if there was one. */
export function writeKeepingEarlier(
  path: string,
  content: Content,
  mode?: number,
): string | undefined {
  let kept: string | undefined;
  const beforeReplacing = (old: string) => {
    kept = keepCopy(old, newEarlierRun(dirname(path)), mode);
  };
  writeWhole(path, content, { mode, beforeReplacing });
  return kept;
}
