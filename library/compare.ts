import { RACE_COST } from '../loop/core/orders.ts';
import { profileFor } from '../loop/core/profile/profile.ts';
import { NODE_MAJORS, type NodeMajor } from '../loop/core/profile/versions.ts';
import type { ModuleKind, Program } from '../loop/core/program.ts';
import { findOrders, simulate } from './loop.ts';

export interface Variant {
  readonly major: NodeMajor;
  readonly moduleKind: ModuleKind;
}

/** What some variants of a program all do. */
export interface Behaviour {
  readonly variants: Variant[];
  /** The orders of everyday runs, the default schedule's first. */
  readonly orders: readonly (readonly string[])[];
  readonly exitCode: number | null;
  /** The error with which the process crashes, or why the loop cannot run it. */
  readonly problem?: string;
}

/** Runs a program on every profile, as CommonJS and as a module, and groups those that agree. */
export function compare(program: Program): Behaviour[] {
  const own = simulate(program).moduleKind;
  const behaviours = new Map<string, Behaviour>();
  for (const moduleKind of [own, own === 'module' ? 'commonjs' : 'module'] as const) {
    for (const major of NODE_MAJORS) {
      const variant = { major, moduleKind };
      if (moduleKind === 'module' && profileFor(major).runtime.moduleBodyRuns === 'never') continue;
      const seen = behaviourOf(program, variant);
      const key = JSON.stringify([seen.orders.toSorted(), seen.exitCode, seen.problem]);
      const behaviour = behaviours.get(key) ?? { variants: [], ...seen };
      behaviour.variants.push(variant);
      behaviours.set(key, behaviour);
    }
  }
  return [...behaviours.values()];
}

function behaviourOf(
  program: Program,
  { major, moduleKind }: Variant,
): Omit<Behaviour, 'variants'> {
  const prefix = moduleKind === 'module' ? 'm' : 'c';
  const filename = program.filename.replace(/\.[cm]?([jt]s)$/, `.${prefix}$1`);
  const [variant, profile] = [{ ...program, filename }, profileFor(major)];
  const { lines, exitCode, stop, stderr } = simulate(variant, { profile });
  const problem = stop?.message ?? (exitCode ? /^\w*Error\b.*/m.exec(stderr)?.[0] : undefined);
  const everyday = findOrders(variant, { profile }).orders.filter(({ cost }) => cost <= RACE_COST);
  const orders = everyday.length > 0 ? everyday.map((order) => order.lines) : [lines];
  return { orders, exitCode, ...(problem !== undefined && { problem }) };
}
