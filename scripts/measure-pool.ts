/** Records the thread pool lab's real timings. Usage: `tsx scripts/measure-pool.ts [NODE_BINARY]` */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { programHash, readProgram } from '../grader/course/program-file.ts';
import {
  MAX_JOBS,
  MEASUREMENTS_VERSION,
  MOST_THREADS,
  type PoolMeasurements,
  type PoolRun,
  settingKey,
} from '../site/labs/pool/measurements.ts';

const REPEATS = 5;
const node = process.argv[2] ?? process.execPath;
const program = fileURLToPath(new URL('../site/labs/programs/pool-timing.cjs', import.meta.url));

function measure(poolSize: number, jobs: number): PoolRun {
  const env = { UV_THREADPOOL_SIZE: String(poolSize) };
  return JSON.parse(execFileSync(node, [program, String(jobs)], { env, encoding: 'utf8' }));
}

const duration = (run: PoolRun): number => Math.max(...run.hashes);

// Repeats go round the outside, so that a busy spell cannot spoil every run of one setting.
const runs: Record<string, PoolRun> = {};
for (let repeat = 0; repeat < REPEATS; repeat++) {
  for (let poolSize = 1; poolSize <= MOST_THREADS; poolSize++) {
    for (let jobs = 1; jobs <= MAX_JOBS; jobs++) {
      const key = settingKey(poolSize, jobs);
      const [run, best] = [measure(poolSize, jobs), runs[key]];
      if (!best || duration(run) < duration(best)) runs[key] = run;
    }
  }
}

const measurements: PoolMeasurements = {
  version: MEASUREMENTS_VERSION,
  programHash: programHash(readProgram(program)),
  node: execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim(),
  platform: process.platform,
  cores: availableParallelism(),
  repeats: REPEATS,
  runs,
};
writeFileSync(program.replace(/\.cjs$/, '.timings.json'), `${JSON.stringify(measurements)}\n`);
