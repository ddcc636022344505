import type { Order } from '../../../loop/core/order.ts';
import { tierOf } from '../../../loop/core/orders.ts';
import { DEFAULT_SCHEDULE } from '../../../loop/core/schedule.ts';
import type { Evidence, RealRuntime } from '../evidence.ts';

/** An order is written as its lines, parted by commas. `!x` is on stderr, and `=1` is the status. */
interface Runs extends Partial<RealRuntime> {
  plain?: Record<string, number>;
  provoked?: Record<string, number>;
  /** Leave it out for a program that the loop does not model. */
  costs?: Record<string, number>;
  complete?: boolean;
}

function orderIn(text: string): Order {
  const [lines, stderr, stderrAt]: [string[], string[], number[]] = [[], [], []];
  let exitCode = 0;
  for (const part of text === '' ? [] : text.split(',')) {
    if (/^=\d+$/.test(part)) exitCode = Number(part.slice(1));
    else if (part.startsWith('!')) {
      stderr.push(part.slice(1));
      stderrAt.push(lines.length);
    } else lines.push(part);
  }
  return { lines, stderr, stderrAt, exitCode };
}

/** Made-up evidence, for testing the rules that read it. */
export function makeEvidence(...parts: Runs[]): Evidence {
  const full = parts.map(
    ({ plain = {}, provoked = {}, costs, complete = true, ...given }, index) => {
      const runtime = { node: '24.1.0', uv: '1.51.0', platform: 'linux', arch: 'x64', ...given };
      const orders = Object.keys({ ...plain, ...provoked }).map((order) => ({
        ...orderIn(order),
        plain: plain[order] ?? 0,
        provoked: provoked[order] ?? 0,
      }));
      const analysis = costs && {
        loopVersion: 1,
        tier: tierOf(Object.values(costs)),
        complete,
        replays: 1,
        orders: Object.entries(costs).map(([order, cost]) => ({
          ...orderIn(order),
          cost,
          schedule: DEFAULT_SCHEDULE,
        })),
      };
      const profiles = [
        { major: Number.parseInt(runtime.node, 10), platform: runtime.platform, uv: runtime.uv },
      ];
      return {
        recording: { id: `r${index}`, runtime, orders },
        models: analysis ? [{ profiles, analysis }] : [],
      };
    },
  );
  return {
    format: 'looplab-evidence',
    version: 2,
    programHash: 'hash',
    recordings: full.map(({ recording }) => recording),
    models: full.flatMap(({ models }) => models) as Evidence['models'],
  };
}
