import { existsSync, readFileSync } from 'node:fs';
import { performance } from 'node:perf_hooks';
import { now } from './clock.ts';
import type { PreloadReport } from './protocol.ts';

const SCHEDULER_STATISTICS = '/proc/thread-self/schedstat';

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Linux counts the wait for a core. Elsewhere it is the time spent neither working nor asleep. */
function waitedMs(): number {
  if (existsSync(SCHEDULER_STATISTICS)) {
    return Number(readFileSync(SCHEDULER_STATISTICS, 'utf8').split(' ')[1]) / 1e6;
  }
  return now() - cpuMs() - (performance.nodeTiming.idleTime ?? 0);
}

export function watchMachine(): () => PreloadReport {
  const start = { cpuMs: cpuMs(), waitedMs: waitedMs() };
  return () => ({
    cpuMs: cpuMs() - start.cpuMs,
    waitedMs: waitedMs() - start.waitedMs,
    ...(existsSync(SCHEDULER_STATISTICS) && { startUp: start }),
  });
}
