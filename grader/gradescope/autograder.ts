/** An autograder holds looplab and what answers are marked against, and no solution. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { strToU8, type Zippable, zipSync } from 'fflate';
import { packageRoot } from '../../library/package-root.ts';
import manifest from '../../package.json' with { type: 'json' };
import type { GradingRecord } from '../grading/record.ts';
import { RUN_SCRIPT, SETUP_SCRIPT } from './scripts.ts';

/** A grading record that has no students yet. */
export const KEY_NAME = 'key.json';

const UNIX = 3;
const EXECUTABLE = { os: UNIX, attrs: 0o100755 * 2 ** 16 };

export function autograderZip(key: GradingRecord): Uint8Array {
  const { name, version, type, exports } = manifest;
  const entries: Zippable = {
    'setup.sh': [strToU8(SETUP_SCRIPT), EXECUTABLE],
    run_autograder: [strToU8(RUN_SCRIPT), EXECUTABLE],
    [KEY_NAME]: strToU8(JSON.stringify(key)),
    'looplab/package.json': strToU8(JSON.stringify({ name, version, type, exports })),
  };
  const dist = join(packageRoot, 'dist');
  const bundles = [
    ...readdirSync(dist),
    ...readdirSync(join(dist, 'chunks')).map((chunk) => join('chunks', chunk)),
  ].filter((path) => statSync(join(dist, path)).isFile());
  for (const path of bundles) {
    entries[`looplab/dist/${path.replaceAll(sep, '/')}`] = readFileSync(join(dist, path));
  }
  return zipSync(entries);
}
