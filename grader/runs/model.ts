import { analyse } from '../../library/index.ts';
import type { OrderSearch, PossibleOrder } from '../../loop/core/orders.ts';
import { type Profile, profileFor } from '../../loop/core/profile/profile.ts';
import type { Settings } from '../../loop/core/run.ts';
import type { SetProgram } from '../course/program-file.ts';
import {
  type ProfileName,
  profileKey,
  profileNameOf,
  type RealRuntime,
  type StoredAnalysis,
} from '../marking/evidence.ts';
import { outputKey } from '../marking/lines.ts';
import { wholeKey } from '../marking/whole-order.ts';

export const profileNamed = ({ major, platform, uv }: ProfileName): Profile =>
  profileFor(major, platform, uv);

/** How the loop runs a program as a real Node would. */
export function settingsFor({ setting }: SetProgram, runtime: RealRuntime): Settings {
  return { ...setting, profile: profileNamed(profileNameOf(runtime)) };
}

/** Calls `analyse` once for each profile that is asked about. */
export class Analyses<Result> {
  private readonly known = new Map<string, readonly [ProfileName, Result]>();
  private readonly analyse: (profile: Profile, name: ProfileName) => Result;

  constructor(analyse: (profile: Profile, name: ProfileName) => Result) {
    this.analyse = analyse;
  }

  get all(): (readonly [ProfileName, Result])[] {
    return [...this.known.values()];
  }

  of(name: ProfileName): Result {
    const key = profileKey(name);
    const entry = this.known.get(key) ?? [name, this.analyse(profileNamed(name), name)];
    this.known.set(key, entry);
    return entry[1];
  }
}

export function analysesOf(program: SetProgram): Analyses<StoredAnalysis> {
  return new Analyses((profile) => analyse(program, { ...program.setting, profile }));
}

/** Equal for searches that give the same marks. An incomplete one's orders vary, and are left out. */
export function searchDigest(search: OrderSearch | undefined, stdoutOnly = false): string {
  if (!search?.complete) return `${search?.stop?.kind} ${search?.tier}`;
  const keyOf = (order: PossibleOrder) => (stdoutOnly ? outputKey(order.lines) : wholeKey(order));
  const costs = new Map(search.orders.toReversed().map((order) => [keyOf(order), order.cost]));
  return JSON.stringify([...costs].map(([key, cost]) => `${cost} ${key}`).sort());
}
