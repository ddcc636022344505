import type { OrderSearch } from '../../loop/core/orders.ts';
import {
  type NodeMajor,
  nearestMajor,
  PLATFORMS,
  type Platform,
} from '../../loop/core/profile/versions.ts';
import type { Reasons } from '../../loop/explain/analysis.ts';
import type { Lines } from './mark.ts';

export const EVIDENCE_FORMAT = 'looplab-evidence';
export const EVIDENCE_VERSION = 1;

/** What real Node printed for one program, beside what the loop says that it can print. */
export interface Evidence {
  readonly format: typeof EVIDENCE_FORMAT;
  readonly version: typeof EVIDENCE_VERSION;
  /** Evidence with another hash is stale. */
  readonly programHash: string;
  readonly recordings: readonly Recording[];
  readonly models: readonly Model[];
}

export interface Runtime {
  readonly node: string;
  readonly uv: string;
  readonly platform: string;
  readonly arch: string;
  /** Windows' Node under Wine, which is never evidence about Windows. */
  readonly wine?: true;
}

/** The runs made in one go on one Node. */
export interface Recording {
  /** Random, so that merging counts a recording once however often it arrives. */
  readonly id: string;
  readonly runtime: Runtime;
  readonly orders: readonly ObservedOrder[];
  /** Why nobody could predict it, as in "prints a time on line 2 of its output". */
  readonly unfit?: string | undefined;
}

export interface ObservedOrder {
  readonly lines: Lines;
  /** Null when a signal ended the process. */
  readonly exitCode: number | null;
  /** How many runs printed it when left alone, and how many with their timing disturbed. */
  readonly plain: number;
  readonly provoked: number;
}

export interface ProfileName {
  readonly major: NodeMajor;
  readonly platform: Platform;
}

export interface StoredAnalysis extends OrderSearch {
  readonly loopVersion: number;
  readonly reasons?: Reasons;
}

/** The loop's analysis, stored once for all the profiles that share it. */
export interface Model {
  readonly profiles: readonly ProfileName[];
  readonly analysis: StoredAnalysis;
}

export const SYSTEMS = [...PLATFORMS, 'wine'] as const;

const SYSTEM_NAMES: Readonly<Record<string, string>> = {
  linux: 'Linux',
  darwin: 'macOS',
  win32: 'Windows',
  wine: 'Wine',
};

/** Which runs count. A difference between versions is never a race, so there is one major. */
export interface Scope {
  readonly major: number;
  /** Default: every system but Wine, which counts only where nothing else was run. */
  readonly system?: string | undefined;
}

export const systemOf = (runtime: Runtime): string => (runtime.wine ? 'wine' : runtime.platform);
export const systemName = (system: string): string => SYSTEM_NAMES[system] ?? system;
export const majorOf = (runtime: Runtime): number => Number.parseInt(runtime.node, 10);

export function scopeName({ major, system }: Partial<Scope>): string {
  return [major && `Node ${major}`, system && systemName(system)].filter(Boolean).join(' on ');
}

export function describeRuntime(runtime: Runtime): string {
  return `Node ${runtime.node} (libuv ${runtime.uv}) on ${systemName(systemOf(runtime))}`;
}

export function recordingsIn(evidence: Evidence, { major, system }: Scope): Recording[] {
  const ofMajor = evidence.recordings.filter(({ runtime }) => majorOf(runtime) === major);
  if (system) return ofMajor.filter(({ runtime }) => systemOf(runtime) === system);
  const native = ofMajor.filter(({ runtime }) => !runtime.wine);
  return native.length > 0 ? native : ofMajor;
}

/** Adds up the counts of equal orders. The commonest in plain runs comes first. */
export function sumOrders(recordings: readonly Pick<Recording, 'orders'>[]): ObservedOrder[] {
  const sums = new Map<string, ObservedOrder>();
  for (const order of recordings.flatMap(({ orders }) => orders)) {
    const key = JSON.stringify([order.lines, order.exitCode]);
    const { plain = 0, provoked = 0 } = sums.get(key) ?? {};
    sums.set(key, { ...order, plain: plain + order.plain, provoked: provoked + order.provoked });
  }
  return [...sums]
    .sort(
      ([aKey, a], [bKey, b]) =>
        b.plain - a.plain || b.provoked - a.provoked || (aKey < bKey ? -1 : 1),
    )
    .map(([, order]) => order);
}

export function countRuns(orders: readonly ObservedOrder[], how: 'plain' | 'provoked'): number {
  return orders.reduce((total, order) => total + order[how], 0);
}

/** The loop's profile for a real Node. Other Unixes run the same code as Linux. */
export function profileNameOf(runtime: Runtime): ProfileName {
  return {
    major: nearestMajor(majorOf(runtime)),
    platform: PLATFORMS.find((platform) => platform === runtime.platform) ?? 'linux',
  };
}

export function analysisFor(evidence: Evidence, name: ProfileName): StoredAnalysis | undefined {
  return evidence.models.find(({ profiles }) =>
    profiles.some(({ major, platform }) => major === name.major && platform === name.platform),
  )?.analysis;
}

export function unfitnessOf(recordings: readonly Recording[]): string | undefined {
  return recordings.find(({ unfit }) => unfit)?.unfit;
}
