/** An autograder holds looplab and what answers are marked against, and no solution. */
import { strToU8, type Zippable, zipSync } from 'fflate';
import type { GradingRecord } from '../../grading/record.ts';
import { packageFiles } from '../package-files.ts';
import { RUN_SCRIPT, SETUP_SCRIPT } from './scripts.ts';

/** A grading record that has no students yet. */
export const KEY_NAME = 'key.json';

const UNIX = 3;
const EXECUTABLE = { os: UNIX, attrs: 0o100755 * 2 ** 16 };

export function autograderZip(key: GradingRecord): Uint8Array {
  const entries: Zippable = {
    'setup.sh': [strToU8(SETUP_SCRIPT), EXECUTABLE],
    run_autograder: [strToU8(RUN_SCRIPT), EXECUTABLE],
    [KEY_NAME]: strToU8(JSON.stringify(key)),
    ...packageFiles({ withCourse: false }),
  };
  return zipSync(entries);
}
