import type { Profile } from '../../core/profile/profile.ts';
import type { Language } from '../../language/index.ts';

/** What printing needs of a run. */
export interface PrintingRun {
  readonly profile: Profile;
  readonly language: Language;
  /** Then nothing is refused: the harness judges, and what is printed decides no mark. */
  readonly hasHarness: boolean;
  unmodelled(api: string): never;
}

/** One copy of the library serves every run, and error messages call it with no run at hand. */
export let current: PrintingRun | undefined;

export function printingFor(run: PrintingRun | undefined): void {
  current = run;
}
