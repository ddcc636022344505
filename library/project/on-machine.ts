import { tmpdir } from 'node:os';
import { absolutePathsIn, isSystemPath, TEMPORARY_FOLDER } from '../../loop/core/absolute-paths.ts';
import { kindOf, listingOf } from './folders.ts';

const USES_TEMPORARY_FOLDER = /tmpdir|\b(TMP|TMPDIR|TEMP)\b|['"`]\/tmp\b/;

/** The absolute paths that are spelled out, and exist. The loop refuses the system's folders untold. */
export function spelledOnMachine(sources: readonly string[]): string[] {
  return [...new Set(sources.flatMap(absolutePathsIn))]
    .filter((path) => path !== TEMPORARY_FOLDER && !isSystemPath(path))
    .flatMap((path) => {
      const kind = kindOf(path);
      return kind === 'folder' ? `${path}/` : kind ? path : [];
    });
}

/** All that the temporary folder holds, since names in it are often computed. */
export function temporariesOnMachine(sources: readonly string[]): string[] {
  if (!sources.some((source) => USES_TEMPORARY_FOLDER.test(source))) return [];
  return (listingOf(tmpdir()) ?? []).map((name) => `${TEMPORARY_FOLDER}/${name}`);
}
