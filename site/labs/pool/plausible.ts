import {
  MAX_JOBS,
  MOST_THREADS,
  type PoolMeasurements,
  type PoolRun,
  settingKey,
} from './measurements.ts';
import { runPool } from './model.ts';

/** Room for the noise of a quiet machine, and for cores that slow each other down. */
const OVER_THE_MODEL = 1.4;
const OVER_A_LARGER_LOAD = 1.1;

type Timings = Pick<PoolMeasurements, 'runs' | 'cores'>;

export interface PoolSetting {
  readonly size: number;
  readonly jobs: number;
}

export const POOL_SETTINGS: readonly PoolSetting[] = Array.from(
  { length: MOST_THREADS * MAX_JOBS },
  (_, index) => ({ size: Math.floor(index / MAX_JOBS) + 1, jobs: (index % MAX_JOBS) + 1 }),
);

export const durationOf = (run: PoolRun): number => Math.max(...run.hashes);

/** The model's one figure from real life. */
export const quickestHash = ({ runs }: Timings): number =>
  Math.min(...Object.values(runs).flatMap(({ hashes }) => hashes));

/** The settings that other work has slowed: well behind the model, or behind a run of more jobs. */
export function implausibleSettings(timings: Timings): PoolSetting[] {
  const hashMs = quickestHash(timings);
  const took = (size: number, jobs: number): number => {
    const run = timings.runs[settingKey(size, jobs)];
    return run ? durationOf(run) : Number.POSITIVE_INFINITY;
  };
  return POOL_SETTINGS.filter(({ size, jobs }) => {
    const modelled =
      runPool(jobs, { size, cores: timings.cores, hashMs }).hashes.at(-1)?.finish ?? 0;
    const limit = Math.min(modelled * OVER_THE_MODEL, took(size, jobs + 1) * OVER_A_LARGER_LOAD);
    return took(size, jobs) > limit;
  });
}
