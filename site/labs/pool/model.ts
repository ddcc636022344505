export interface PoolMachine {
  readonly size: number;
  readonly cores: number;
  /** How long one hash takes with a core to itself. */
  readonly hashMs: number;
}

interface Hash {
  readonly start: number;
  readonly finish: number;
}

/**
 * Equal hashes run in waves of one for each thread, and a wave shares the cores evenly. A `stat`
 * submitted after them takes no time, but needs a free thread.
 */
export function runPool(jobs: number, pool: PoolMachine): { hashes: Hash[]; stat: number } {
  const hashes: Hash[] = [];
  let stat = 0;
  for (let start = 0; hashes.length < jobs; ) {
    const running = Math.min(pool.size, jobs - hashes.length);
    const finish = start + pool.hashMs * Math.max(1, running / pool.cores);
    hashes.push(...Array.from({ length: running }, () => ({ start, finish })));
    if (running === pool.size) stat = finish;
    start = finish;
  }
  return { hashes, stat };
}
