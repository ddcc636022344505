/** Real timings of `programs/pool-timing.cjs`, written by `scripts/measure-pool.ts`. */

export const MEASUREMENTS_VERSION = 1;
export const MOST_THREADS = 8;
export const MAX_JOBS = 8;

/** When each callback ran, in ms since the first job was submitted. */
export interface PoolRun {
  readonly hashes: readonly number[];
  readonly stat: number;
}

export interface PoolMeasurements {
  readonly version: number;
  readonly programHash: string;
  readonly node: string;
  readonly platform: string;
  readonly cores: number;
  /** How often each setting was run, at least. The quickest is kept: other processes only ever add time. */
  readonly repeats: number;
  /** By `settingKey`. */
  readonly runs: Readonly<Record<string, PoolRun>>;
}

export function settingKey(poolSize: number, jobs: number): string {
  return `${poolSize} threads, ${jobs} jobs`;
}

export function refuseStale(measurements: PoolMeasurements, programHash: string): void {
  if (measurements.version === MEASUREMENTS_VERSION && measurements.programHash === programHash)
    return;
  throw new Error(
    "The thread pool lab's timings are of another program or another format. Run: npx tsx scripts/measure-pool.ts",
  );
}
