import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { absolutePathsIn, isSystemPath, TEMPORARY_FOLDER } from '../../loop/core/absolute-paths.ts';
import { kindOf } from './folders.ts';
import type { Scan } from './scan.ts';

const USES_TEMPORARY_FOLDER = /tmpdir|\b(TMP|TEMP)|['"`]\/tmp\b/;

/** `Project.onMachine`, for a project's own modules. The loop refuses the system's folders untold. */
export function pathsOnMachine(modules: readonly (Scan & { readonly source: string })[]): string[] {
  const realPaths = new Map<string, string>();
  for (const { source, strings } of modules) {
    for (const text of USES_TEMPORARY_FOLDER.test(source) ? strings : []) {
      const [, name] = /^\/?(\.?\w[^/\\]*)/.exec(text) ?? [];
      if (name) realPaths.set(`${TEMPORARY_FOLDER}/${name}`, join(tmpdir(), name));
    }
    for (const path of absolutePathsIn(source)) {
      if (path !== TEMPORARY_FOLDER && !isSystemPath(path)) realPaths.set(path, path);
    }
  }
  return [...realPaths].flatMap(([path, real]) => {
    const kind = kindOf(real);
    return kind === 'folder' ? `${path}/` : kind ? path : [];
  });
}
