/** What every benchmark shares. A figure is always a ratio to a peer measured in the same run. */
import { spawnSync } from 'node:child_process';

// Loading extra certificates can triple a bare start, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

/** The least of a few timings, in ms: the one that the machine disturbed least. */
export async function fastest(rounds: number, run: () => unknown): Promise<number> {
  let least = Infinity;
  for (let round = 0; round < rounds; round++) {
    const start = performance.now();
    await run();
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

/** `fastest` for each, taking turns, so that a slow spell of the machine falls on all alike. */
export async function fastestOfEach<Name extends string>(
  rounds: number,
  runs: Record<Name, () => unknown>,
): Promise<Record<Name, number>> {
  const least: Record<string, number> = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, run] of Object.entries<() => unknown>(runs)) {
      least[name] = Math.min(least[name] ?? Infinity, await fastest(1, run));
    }
  }
  return least;
}

/** Runs a fresh Node to its end, and returns what it printed. */
export function runNode(args: readonly string[]): string {
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  return stdout;
}

export interface Figure {
  readonly name: string;
  readonly ours: number;
  readonly peer: number;
  /** The target for `ours / peer`, if it has one. */
  readonly atMost?: number;
  readonly unit?: string;
}

/** Prints one row. A missed target fails the benchmark. */
export function report({ name, ours, peer, atMost, unit = 'ms' }: Figure): void {
  const ratio = ours / peer;
  const amount = (value: number): string =>
    `${value.toFixed(value < 10 ? 1 : 0)} ${unit}`.padStart(9);
  const figures = `${amount(ours)} /${amount(peer)} = ${ratio.toFixed(2).padStart(5)}`;
  const missed = atMost !== undefined && !(ratio <= atMost);
  const verdict = atMost === undefined ? '' : `  (at most ${atMost}) ${missed ? 'MISSED' : 'ok'}`;
  console.log(`${name.padEnd(62)}${figures}${verdict}`);
  if (missed) process.exitCode = 1;
}
