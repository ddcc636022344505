/** A results folder shows one assignment's present state, and nothing of an earlier one. */
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { type Content, isFolder, OWNER_ONLY, withFile, writeContent } from '../common/files.ts';
import { ASSIGNMENT_HEADING } from '../grading/assignment-file.ts';
import { EARLIER, earlierRuns, keepCopy, newEarlierRun } from './earlier.ts';
import { FILE_NAMES } from './formats.ts';

export const RECORD_NAME = 'record.json';
export const ASSIGNMENT_NAME = 'assignment.yaml';
export const FEEDBACK_NAME = 'feedback';
/** What a run replaces, apart from the record. */
export const RESULT_NAMES: readonly string[] = [
  ...Object.values(FILE_NAMES),
  ASSIGNMENT_NAME,
  FEEDBACK_NAME,
];

/** The first release saved each regrading beside the first record, as `record-<digest>.json`. */
const RECORD = /^record(-[\da-f]{8})?\.json$/;
const DRAFT = /^\.draft-(\d+)$/;

export interface ResultFile {
  /** From the folder, and at most one folder deep. */
  readonly name: string;
  readonly content: Content;
  readonly mode?: number;
}

/** A results folder stands for its record. */
export const recordAt = (path: string): string => (isFolder(path) ? join(path, RECORD_NAME) : path);

export const isResultsFolder = (folder: string): boolean =>
  [RECORD_NAME, FILE_NAMES.csv].every((name) => existsSync(join(folder, name)));

/** The results folder that a record belongs to, be it the current one or one in `earlier/`. */
export function homeOf(record: string): { folder: string; isCurrent: boolean } | undefined {
  const folder = dirname(record);
  if (!RECORD.test(basename(record))) return undefined;
  const outer = join(folder, '..', '..');
  if (basename(resolve(folder, '..')) === EARLIER && isResultsFolder(outer)) {
    return { folder: outer, isCurrent: false };
  }
  return isResultsFolder(folder) ? { folder, isCurrent: true } : undefined;
}

/** One that the instructor wrote under that name is theirs, and stays as it is. */
export function hasInstructorsAssignment(folder: string): boolean {
  const path = join(folder, ASSIGNMENT_NAME);
  return existsSync(path) && !readFileSync(path, 'latin1').includes(ASSIGNMENT_HEADING);
}

/** Changes whenever the folder's record is replaced. */
export function stampOf(folder: string | undefined): string {
  const stats =
    folder === undefined
      ? undefined
      : statSync(join(folder, RECORD_NAME), { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.mtimeMs}`;
}

/** The folder's own records, and then those of each earlier run. Newest first, throughout. */
export function recordsIn(folder: string): string[][] {
  const modified = (path: string) => statSync(path).mtimeMs;
  return [folder, ...earlierRuns(folder)].filter(isFolder).map((run) =>
    readdirSync(run)
      .filter((name) => RECORD.test(name))
      .map((name) => join(run, name))
      // A regrading of the first release is newer than the record.json that it came from.
      .sort(
        (a, b) =>
          Number(a.endsWith(RECORD_NAME)) - Number(b.endsWith(RECORD_NAME)) ||
          modified(b) - modified(a),
      ),
  );
}

/**
 * Everything is first written aside. Then the old results leave, the record is replaced in one
 * step, and the new results arrive. So wherever a kill falls, the results that are there belong to
 * the record that is there. Returns where the old ones went, if there were any.
 */
export function writeResults(folder: string, files: Iterable<ResultFile>): string | undefined {
  return withFile('write', folder, () => {
    mkdirSync(folder, { recursive: true });
    removeDeadDrafts(folder);
    const draft = join(folder, `.draft-${process.pid}`);
    try {
      mkdirSync(join(draft, FEEDBACK_NAME), { recursive: true });
      for (const { name, content, mode } of files) writeContent(join(draft, name), content, mode);
      const earlier = clear(folder, existsSync(join(draft, RECORD_NAME)));
      const recordFirst = (a: string, b: string) =>
        Number(b === RECORD_NAME) - Number(a === RECORD_NAME);
      for (const name of readdirSync(draft).sort(recordFirst))
        renameSync(join(draft, name), join(folder, name));
      return earlier;
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  });
}

function clear(folder: string, isRecordReplaced: boolean): string | undefined {
  const names = readdirSync(folder).filter(
    (name) => name !== ASSIGNMENT_NAME || !hasInstructorsAssignment(folder),
  );
  const results = names.filter((name) => RESULT_NAMES.includes(name));
  const records = names.filter((name) => RECORD.test(name));
  if (results.length + records.length === 0) return undefined;
  const run = newEarlierRun(folder);
  // The one step that needs room on the disk comes before anything is moved.
  const copied = isRecordReplaced && records.includes(RECORD_NAME);
  if (copied) keepCopy(join(folder, RECORD_NAME), run, OWNER_ONLY);
  for (const name of [...results, ...records.filter((one) => !copied || one !== RECORD_NAME)]) {
    if (RECORD.test(name)) chmodSync(join(folder, name), OWNER_ONLY);
    renameSync(join(folder, name), join(run, name));
  }
  return run;
}

/** A run that was killed leaves its draft behind. */
function removeDeadDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = Number(DRAFT.exec(name)?.[1]);
    if (pid && (pid === process.pid || !isRunning(pid)))
      rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
