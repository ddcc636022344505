import type { Order } from '../../loop/core/order.ts';
import type { OrderSearch } from '../../loop/core/orders.ts';
import {
  DEFAULT_MAJOR,
  type NodeMajor,
  nearestMajor,
  PLATFORMS,
  type Platform,
} from '../../loop/core/profile/versions.ts';
import type { Reasons } from '../../loop/explain/analysis.ts';
import type { Lines } from './mark.ts';

export const EVIDENCE_FORMAT = 'looplab-evidence';
export const EVIDENCE_VERSION = 2;

/** What real Node printed for one program, beside what the loop says that it can print. */
export interface Evidence {
  readonly format: typeof EVIDENCE_FORMAT;
  readonly version: typeof EVIDENCE_VERSION;
  /** Evidence with another hash is stale. */
  readonly programHash: string;
  readonly recordings: readonly Recording[];
  readonly models: readonly Model[];
}

export interface RealRuntime {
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
  readonly runtime: RealRuntime;
  readonly orders: readonly ObservedOrder[];
  /** Why nobody could predict it, as in "prints a time on line 2 of its output". */
  readonly unfit?: string;
  /** The program is TypeScript, and this Node was given it with its types stripped by looplab. */
  readonly stripped?: true;
  /** The machine's load may have decided the output, so these runs say nothing of what is ordinary. */
  readonly busy?: true;
}

/** An order as it is stored. Its `exitCode` is null when a signal ended the process. */
export interface RecordedOrder extends Omit<Order, 'stderr'> {
  /** Null where it is unknown: version 1 of the format did not keep it. */
  readonly stderr: Lines | null;
}

export interface ObservedOrder extends RecordedOrder {
  /** How many runs printed it when left alone, and how many with their timing disturbed. */
  readonly plain: number;
  readonly provoked: number;
}

export interface ProfileName {
  readonly major: NodeMajor;
  readonly platform: Platform;
  /** The version of libuv, which releases of one major do not share. */
  readonly uv: string;
}

export interface StoredAnalysis extends OrderSearch {
  readonly loopVersion: number;
  readonly reasons?: Reasons;
  /** From version 1 of the format, whose search looked at stdout alone. */
  readonly stdoutOnly?: true;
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
export interface RunScope {
  readonly major: number;
  /** Default: every system but Wine, which counts only where nothing else was run. */
  readonly system?: string;
}

export const systemOf = (runtime: RealRuntime): string =>
  runtime.wine ? 'wine' : runtime.platform;
export const systemName = (system: string): string => SYSTEM_NAMES[system] ?? system;
export const majorOf = (runtime: RealRuntime): number => Number.parseInt(runtime.node, 10);

export function scopeName({ major, system }: Partial<RunScope>): string {
  return [major && `Node ${major}`, system && systemName(system)].filter(Boolean).join(' on ');
}

export function describeRuntime(runtime: RealRuntime): string {
  return `Node ${runtime.node} (libuv ${runtime.uv}) on ${systemName(systemOf(runtime))}`;
}

export function recordingsIn(evidence: Evidence, { major, system }: RunScope): Recording[] {
  const ofMajor = evidence.recordings.filter(({ runtime }) => majorOf(runtime) === major);
  if (system) return ofMajor.filter(({ runtime }) => systemOf(runtime) === system);
  const native = ofMajor.filter(({ runtime }) => !runtime.wine);
  return native.length > 0 ? native : ofMajor;
}

/**
 * Adds up the counts of equal orders. The commonest in plain runs comes first. Runs whose stderr is
 * unknown are counted with the order that they otherwise match, if there is just one.
 */
export function sumOrders(recordings: readonly Pick<Recording, 'orders'>[]): ObservedOrder[] {
  const all = recordings.flatMap(({ orders }) => orders);
  const known = addedUp(all.filter(({ stderr }) => stderr !== null));
  const placed = all
    .filter(({ stderr }) => stderr === null)
    .map((order) => {
      const [match, another] = known.filter((other) => outline(other) === outline(order));
      return match && !another ? { ...match, plain: order.plain, provoked: order.provoked } : order;
    });
  return placed.length > 0 ? addedUp([...known, ...placed]) : known;
}

const outline = ({ lines, exitCode }: RecordedOrder): string => JSON.stringify([lines, exitCode]);

function addedUp(orders: readonly ObservedOrder[]): ObservedOrder[] {
  const sums = new Map<string, ObservedOrder>();
  for (const order of orders) {
    const key = JSON.stringify([order.lines, order.exitCode, order.stderr, order.stderrAt]);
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
export function profileNameOf(runtime: RealRuntime): ProfileName {
  return {
    major: nearestMajor(majorOf(runtime)),
    platform: PLATFORMS.find((platform) => platform === runtime.platform) ?? 'linux',
    uv: runtime.uv,
  };
}

export function profileKey({ platform, major, uv }: ProfileName): string {
  return `${platform} ${major} ${uv}`;
}

export function analysisFor(evidence: Evidence, name: ProfileName): StoredAnalysis | undefined {
  return evidence.models.find(({ profiles }) =>
    profiles.some((profile) => profileKey(profile) === profileKey(name)),
  )?.analysis;
}

export function unfitnessOf(recordings: readonly Recording[]): string | undefined {
  return recordings.find(({ unfit }) => unfit)?.unfit;
}

export function lacksStderr({ orders }: Recording): boolean {
  return orders.every(({ stderr }) => stderr === null);
}

/** For a report that rests on these runs, if any were not of the program's own file. */
export function strippedNotice(
  recordings: readonly Pick<Recording, 'runtime' | 'stripped'>[],
): string | undefined {
  const nodes = recordings.filter(({ stripped }) => stripped).map(({ runtime }) => runtime.node);
  if (nodes.length === 0) return undefined;
  return `Node ${[...new Set(nodes)].join(' and ')} did not run the TypeScript file itself, but the text that looplab made by stripping its types. Node 22.18 and later can run the file.`;
}

/** The part of the evidence that a mark depends on. */
export function within(scope: RunScope, evidence: Evidence): Evidence {
  const recordings = recordingsIn(evidence, scope);
  const used = recordings.map(({ runtime }) => analysisFor(evidence, profileNameOf(runtime)));
  return {
    ...evidence,
    recordings,
    models: evidence.models.filter(({ analysis }) => used.includes(analysis)),
  };
}

/** For a program that names no version: `preferred` if it has run it, else the default or newest. */
export function likeliestMajor(
  { recordings }: Evidence,
  preferred: number = DEFAULT_MAJOR,
): number {
  const majors = recordings.map(({ runtime }) => majorOf(runtime));
  return [preferred, DEFAULT_MAJOR].find((one) => majors.includes(one)) ?? Math.max(0, ...majors);
}
