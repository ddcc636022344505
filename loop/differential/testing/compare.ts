import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PossibleOrder } from '../../core/orders.ts';
import { type Profile, profileFor } from '../../core/profile/profile.ts';
import { nearestMajor, PLATFORMS } from '../../core/profile/versions.ts';
import type { Program } from '../../core/program.ts';
import { linesOf } from '../../core/run.ts';
import { findOrders, simulate } from '../../index.ts';

export type Printed = Pick<PossibleOrder, 'lines' | 'exitCode'>;

/**
 * `same`: real Node printed the default order. `listed`: another that the search found.
 * `undecided`: neither, but the search was incomplete. `differs`: a fault of the loop.
 */
export type Agreement = 'same' | 'listed' | 'undecided' | 'differs';

export interface Comparison {
  readonly agreement: Agreement;
  readonly real: Printed;
  readonly simulated: Printed;
}

export function profileOf(nodePath: string): Profile {
  const version = spawnSync(nodePath, ['--version'], { encoding: 'utf8' }).stdout;
  const platform = PLATFORMS.find((name) => name === process.platform);
  return profileFor(nearestMajor(Number.parseInt(version.slice(1), 10)), platform);
}

/** Output goes to a file, which unlike a pipe is written at once on every system. */
export function runOnNode(nodePath: string, { filename, source }: Program): Printed {
  const folder = mkdtempSync(join(tmpdir(), 'looplab-'));
  const outputPath = join(folder, 'output');
  const output = openSync(outputPath, 'w');
  try {
    writeFileSync(join(folder, filename), source);
    const env = { SystemRoot: process.env.SystemRoot };
    const { status } = spawnSync(nodePath, [filename], {
      cwd: folder,
      env,
      stdio: ['ignore', output, 'ignore'],
    });
    return { lines: linesOf(readFileSync(outputPath, 'utf8')), exitCode: status };
  } finally {
    closeSync(output);
    rmSync(folder, { recursive: true });
  }
}

export function describePrinted({ lines, exitCode }: Printed): string {
  return `${lines.join(' | ')} (exit code ${exitCode})`;
}

/** Node mostly prints a cheap order, which a short search finds. */
const SEARCH_BOUNDS = [25, 250, 5000];

export function compare(program: Program, real: Printed, profile: Profile): Comparison {
  const isReal = (printed: Printed): boolean => describePrinted(printed) === describePrinted(real);
  const simulated = simulate(program, { profile });
  if (isReal(simulated)) return { agreement: 'same', real, simulated };
  for (const maxReplays of SEARCH_BOUNDS) {
    const { orders, complete, stop } = findOrders(program, { profile, maxReplays });
    if (orders.some(isReal)) return { agreement: 'listed', real, simulated };
    if (complete || stop) return { agreement: 'differs', real, simulated };
  }
  return { agreement: 'undecided', real, simulated };
}
