import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { packageRoot } from '../../library/package-root.ts';
import { pathsUnder } from '../common/files.ts';

/** A copy of this looplab that runs anywhere as `node looplab/dist/looplab.js`, with no install. */
export function packageFiles({ withCourse }: { withCourse: boolean }): Record<string, Uint8Array> {
  const parts = ['package.json', 'LICENSE', 'dist', ...(withCourse ? ['exercises'] : [])];
  const paths = parts.flatMap((part) => pathsUnder(join(packageRoot, part)));
  const nameOf = (path: string) => `looplab/${relative(packageRoot, path).replaceAll(sep, '/')}`;
  return Object.fromEntries(paths.map((path) => [nameOf(path), readFileSync(path)]));
}
