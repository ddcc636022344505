/** Finds the records whose decisions a run should keep. */
import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isSameFile } from '../common/own-files.ts';
import { earlierRuns } from './earlier.ts';
import { looseRecords } from './loose-records.ts';
import { homeOf, recordsIn } from './results-folder.ts';

export interface Places {
  readonly folder?: string;
  /** False where none is to be saved. */
  readonly record?: string | false;
  /** The record that is being regraded, or read. */
  readonly continued?: string;
}

const stats = (path: string) => statSync(path, { throwIfNoEntry: false });
const modified = (path: string): number => stats(path)?.mtimeMs ?? 0;

/** Newest first, as `History` has them. */
export function recordHistory({ folder, record, continued }: Places): string[][] {
  const home = continued === undefined ? undefined : homeOf(continued)?.folder;
  // Whatever is older than the record that is continued is in it already.
  const newerIn = (place: string | undefined): string[][] => {
    const all = place === undefined ? [] : recordsIn(place);
    const itself = all.findIndex((paths) =>
      paths.some((path) => continued && isSameFile(path, continued)),
    );
    return itself < 0 ? all : all.slice(0, itself + Number(all[itself]?.length !== 1));
  };
  const named = (record ? versionsOf(record) : []).filter((path) => stats(path)?.size);
  const isContinued =
    named[0] !== undefined && continued !== undefined && isSameFile(named[0], continued);
  const own = [
    ...(isContinued ? [] : named.map((path) => [path])),
    ...newerIn(folder),
    ...newerIn(home),
  ];

  // A regrading that named no place went to .looplab, and may be the newest of all.
  const known = [own.flat()[0], continued].filter((path) => path !== undefined);
  if (known.length === 0 && (folder !== undefined || record !== undefined)) return own;
  const since = Math.max(...known.map(modified));
  const loose = looseRecords({ onlyAmended: continued === undefined }).filter(
    (path) => modified(path) > since,
  );
  return [...loose.map((path) => [path]), ...own];
}

/** Amended records in `.looplab/`. A new results folder does not apply them, but mentions them. */
export function recordsLeftAside(
  { folder, record }: Places,
  kept: readonly (readonly string[])[],
): string[] {
  return kept.length === 0 && (folder !== undefined || record)
    ? looseRecords({ onlyAmended: true })
    : [];
}

function versionsOf(path: string): string[] {
  return [path, ...earlierRuns(dirname(path)).map((run) => join(run, basename(path)))];
}
