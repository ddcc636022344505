import type { Program } from '../core/program.ts';
import type { Settings } from '../core/run.ts';
import { describeUnseen } from '../core/variation.ts';
import { shortSearch } from '../explore/short-search.ts';
import { describeChange } from './difference.ts';

/** Whether one run of a program can stand for all of them. */
export interface RaceCheck {
  /** True if everyday runs differ by their timing, false if they cannot, and null if not known. */
  readonly races: boolean | null;
  /** What a reader of one run should be told: of a race, and of what else the output depends on. */
  readonly warnings: readonly string[];
}

/** A short search, bounded by counted work. `findOrders` goes much further. */
export function checkRaces(program: Program, settings: Settings = {}): RaceCheck {
  const { race, search } = shortSearch(program, settings);
  const warnings: string[] = [];
  if (race) {
    warnings.push(
      `This program races, so real runs do not all go this way. ${describeChange(...race)}`,
    );
  }
  if (search?.unseen) {
    warnings.push(`Real runs may print something else: ${describeUnseen(search.unseen)}.`);
  }
  return { races: race ? true : search?.complete ? false : null, warnings };
}
