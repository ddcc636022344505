import { type Order, orderKey, orderOf } from '../loop/core/order.ts';
import { RACE_COST } from '../loop/core/orders.ts';
import { profileFor } from '../loop/core/profile/profile.ts';
import { NODE_MAJORS, type NodeMajor } from '../loop/core/profile/versions.ts';
import type { ModuleKind, Program } from '../loop/core/program.ts';
import type { Settings } from '../loop/core/run.ts';
import { findOrders, simulate } from './loop.ts';

export interface Variant {
  readonly major: NodeMajor;
  readonly moduleKind: ModuleKind;
}

/** What some variants of a program all do. */
export interface Behaviour {
  readonly variants: Variant[];
  /** The orders of everyday runs, the default schedule's first. */
  readonly everyday: readonly Order[];
  /** Each stdout among those, once. */
  readonly orders: readonly (readonly string[])[];
  /** Of the default schedule. */
  readonly exitCode: number | null;
  /** The error with which the default schedule crashes, or why the loop cannot run the program. */
  readonly problem?: string;
  /** Set if a search was incomplete, so that there may be more orders: why. */
  readonly incompleteReason?: string;
}

/** Runs a program on every profile, as CommonJS and as a module, and groups those that agree. */
export function compare(program: Program, settings: Omit<Settings, 'profile'> = {}): Behaviour[] {
  const own = simulate(program, settings).moduleKind;
  const behaviours = new Map<string, Behaviour>();
  for (const moduleKind of [own, own === 'module' ? 'commonjs' : 'module'] as const) {
    for (const major of NODE_MAJORS) {
      const variant = { major, moduleKind };
      if (moduleKind === 'module' && profileFor(major).runtime.moduleBodyRuns === 'never') continue;
      const seen = behaviourOf(program, variant, settings);
      const stopped = seen.exitCode === null ? seen.problem : undefined;
      const key = JSON.stringify([seen.everyday.map(orderKey).toSorted(), stopped]);
      const alike = behaviours.get(key);
      const variants = [...(alike?.variants ?? []), variant];
      const incompleteReason = alike?.incompleteReason ?? seen.incompleteReason;
      behaviours.set(key, { ...(alike ?? seen), variants, incompleteReason });
    }
  }
  return [...behaviours.values()];
}

function behaviourOf(
  program: Program,
  { major, moduleKind }: Variant,
  settings: Settings,
): Omit<Behaviour, 'variants'> {
  const prefix = moduleKind === 'module' ? 'm' : 'c';
  const filename = program.filename.replace(/\.[cm]?([jt]s)$/, `.${prefix}$1`);
  const [variant, profile] = [{ ...program, filename }, profileFor(major)];
  const run = simulate(variant, { ...settings, profile });
  const { exitCode, stop, stderr } = run;
  const problem = stop?.message ?? (exitCode ? /^\w*Error\b.*/m.exec(stderr)?.[0] : undefined);
  const search = findOrders(variant, { ...settings, profile });
  const everyday = search.stop
    ? [orderOf(run)]
    : search.orders
        .filter(({ cost }) => cost <= RACE_COST)
        .map(({ lines, stderr, stderrAt, exitCode }) => ({ lines, stderr, stderrAt, exitCode }));
  const stdouts = new Map(everyday.map(({ lines }) => [JSON.stringify(lines), lines]));
  return {
    everyday,
    orders: [...stdouts.values()],
    exitCode,
    ...(problem !== undefined && { problem }),
    ...(!search.stop && { incompleteReason: search.incompleteReason }),
  };
}
