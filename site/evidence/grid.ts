import {
  countRuns,
  describeRuntime,
  type Evidence,
  majorOf,
  type ObservedOrder,
  type Runtime,
  recordingsIn,
  sumOrders,
  systemOf,
} from '../../grader/marking/evidence.ts';
import { NODE_MAJORS, PLATFORMS } from '../../loop/core/profile/versions.ts';

/** Older versions get a place only where they were run. */
const CURRENT_MAJORS = NODE_MAJORS.filter((major) => major >= 20);

export interface Cell {
  readonly runs: number;
  /** How many of the programs were run here. */
  readonly programs: number;
}

export interface Grid {
  readonly majors: readonly number[];
  /** The three systems are always there. Wine stands apart, if it was used. */
  readonly systems: readonly { readonly system: string; readonly cells: readonly Cell[] }[];
}

export function gridOf(all: readonly Evidence[]): Grid {
  const runtimes = all.flatMap(({ recordings }) => recordings.map(({ runtime }) => runtime));
  const majors = [...new Set([...CURRENT_MAJORS, ...runtimes.map(majorOf)])].sort((a, b) => a - b);
  const systems = [...new Set([...PLATFORMS, ...runtimes.map(systemOf)])];
  const cell = (system: string, major: number): Cell => {
    const byProgram = all.map((evidence) => recordingsIn(evidence, { major, system }));
    const orders = sumOrders(byProgram.flat());
    return {
      runs: countRuns(orders, 'plain') + countRuns(orders, 'provoked'),
      programs: byProgram.filter((recordings) => recordings.length > 0).length,
    };
  };
  return {
    majors,
    systems: systems.map((system) => ({
      system,
      cells: majors.map((major) => cell(system, major)),
    })),
  };
}

/** The orders that each release of Node printed on each system. */
export function runsByRuntime({
  recordings,
}: Evidence): { runtime: Runtime; orders: ObservedOrder[] }[] {
  const runtimes = new Map(recordings.map(({ runtime }) => [describeRuntime(runtime), runtime]));
  return [...runtimes]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([name, runtime]) => ({
      runtime,
      orders: sumOrders(recordings.filter((each) => describeRuntime(each.runtime) === name)),
    }));
}
