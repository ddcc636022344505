import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../library/package-root.ts';
import { isFolder, namesIn } from '../common/files.ts';

/** The files in and below a folder, by their paths under `prefix`, as a zip takes them. */
export function filesUnder(path: string, prefix: string): Record<string, Uint8Array> {
  if (!isFolder(path)) return { [prefix]: readFileSync(path) };
  return Object.assign(
    {},
    ...namesIn(path).map((name) => filesUnder(join(path, name), `${prefix}/${name}`)),
  );
}

/** A copy of this looplab that runs anywhere as `node looplab/dist/looplab.js`, with no install. */
export function packageFiles({ withCourse }: { withCourse: boolean }): Record<string, Uint8Array> {
  const parts = ['package.json', 'LICENSE', 'dist', ...(withCourse ? ['exercises'] : [])];
  return Object.assign(
    {},
    ...parts.map((part) => filesUnder(join(packageRoot, part), `looplab/${part}`)),
  );
}
