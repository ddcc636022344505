/** Records the thread pool lab's real timings. Usage: `tsx scripts/measure-pool.ts [NODE_BINARY]` */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { programHash, readProgram } from '../grader/course/program-file.ts';
import {
  MEASUREMENTS_VERSION,
  type PoolMeasurements,
  type PoolRun,
  settingKey,
} from '../site/labs/pool/measurements.ts';
import {
  durationOf,
  implausibleSettings,
  POOL_SETTINGS,
  type PoolSetting,
} from '../site/labs/pool/plausible.ts';

const REPEATS = 5;
const MOST_RETRIES = 20;
const node = process.argv[2] ?? process.execPath;
const program = fileURLToPath(new URL('../site/labs/programs/pool-timing.cjs', import.meta.url));

const cores = availableParallelism();
const runs: Record<string, PoolRun> = {};

/** Runs each setting once, and keeps the run if it is that setting's quickest. */
function measure(settings: readonly PoolSetting[]): void {
  for (const { size, jobs } of settings) {
    const env = { UV_THREADPOOL_SIZE: String(size) };
    const run: PoolRun = JSON.parse(
      execFileSync(node, [program, String(jobs)], { env, encoding: 'utf8' }),
    );
    const best = runs[settingKey(size, jobs)];
    if (!best || durationOf(run) < durationOf(best)) runs[settingKey(size, jobs)] = run;
  }
}

// Repeats go round the outside, so that a busy spell cannot spoil every run of one setting.
for (let repeat = 0; repeat < REPEATS; repeat++) measure(POOL_SETTINGS);
for (let retry = 0; retry < MOST_RETRIES; retry++) measure(implausibleSettings({ runs, cores }));

const slowed = implausibleSettings({ runs, cores }).map(({ size, jobs }) => settingKey(size, jobs));
if (slowed.length > 0) {
  console.error(`Other work slowed every run of these: ${slowed.join('; ')}.`);
  console.error('Nothing was written. Try again when the machine is quiet.');
  process.exit(1);
}

const measurements: PoolMeasurements = {
  version: MEASUREMENTS_VERSION,
  programHash: programHash(readProgram(program)),
  node: execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim(),
  platform: process.platform,
  cores,
  repeats: REPEATS,
  runs,
};
writeFileSync(program.replace(/\.cjs$/, '.timings.json'), `${JSON.stringify(measurements)}\n`);
