/** Node's own tests of timers, ticks and microtasks. Each passes if it exits with 0. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { profileFor, simulate } from '../../library/index.ts';
import { failureOf, PASSED, refusalOf, type SuiteTest, type Verdict } from './verdict.ts';

const FOLDERS = ['test/parallel', 'test/sequential', 'test/pummel'];
const CHOSEN = /^test-(timers|next-tick|microtask).*\.m?js$/;
const COUNTDOWN = 'test/common/countdown.js';
/** Node's real `common` needs workers, child processes and the machine's files. */
const COMMON = new URL('fixtures/common.cjs', import.meta.url);

export function nodeTests(folder: string): SuiteTest[] {
  return FOLDERS.filter((inner) => existsSync(join(folder, inner))).flatMap((inner) =>
    readdirSync(join(folder, inner)).flatMap((name) => {
      const [area, path] = [CHOSEN.exec(name)?.[1], `${inner}/${name}`];
      return area ? { area: `test-${area}*`, path, judge: () => judge(folder, path) } : [];
    }),
  );
}

function judge(folder: string, path: string): Verdict {
  const source = readFileSync(join(folder, path), 'utf8');
  if (/^\/\/ Flags:.*--expose-internals/m.test(source)) {
    return { outcome: 'left out', reason: "needs Node's internals" };
  }
  const files = {
    'test/common/index.js': readFileSync(COMMON, 'utf8'),
    [COUNTDOWN]: readFileSync(join(folder, COUNTDOWN), 'utf8'),
  };
  const run = simulate({ filename: path, source }, { profile: profileFor(26), files });
  return run.exitCode === 0 ? PASSED : (refusalOf(run) ?? failureOf(run));
}
