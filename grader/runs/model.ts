import { analyse } from '../../library/index.ts';
import type { OrderSearch } from '../../loop/core/orders.ts';
import { type Profile, profileFor } from '../../loop/core/profile/profile.ts';
import type { Program } from '../../loop/core/program.ts';
import type { ProfileName, StoredAnalysis } from '../marking/evidence.ts';
import { outputKey } from '../marking/lines.ts';

export const profileNamed = ({ major, platform }: ProfileName): Profile =>
  profileFor(major, platform);

/** Calls `analyse` once for each profile that is asked about. */
export class Analyses<Result> {
  private readonly known = new Map<string, readonly [ProfileName, Result]>();
  private readonly analyse: (profile: Profile) => Result;

  constructor(analyse: (profile: Profile) => Result) {
    this.analyse = analyse;
  }

  get all(): (readonly [ProfileName, Result])[] {
    return [...this.known.values()];
  }

  of(name: ProfileName): Result {
    const key = `${name.platform} ${name.major}`;
    const entry = this.known.get(key) ?? [name, this.analyse(profileNamed(name))];
    this.known.set(key, entry);
    return entry[1];
  }
}

export function analysesOf(program: Program): Analyses<StoredAnalysis> {
  return new Analyses((profile) => analyse(program, { profile }));
}

/** What a mark can depend on. A search that was cut short ends wherever the machine's speed says. */
export function listing(search: OrderSearch | undefined): string {
  if (!search?.complete) return `${search?.stop?.kind} ${search?.tier}`;
  return JSON.stringify(
    search.orders.map(({ lines, cost }) => `${cost} ${outputKey(lines)}`).sort(),
  );
}
