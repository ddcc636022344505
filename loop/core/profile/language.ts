import type { NodeMajor } from './versions.ts';

/** What V8 changed in promises and async functions. */
export interface LanguageSwitches {
  /** Before V8 7.3, `await` wrapped even a promise in a new one: three jobs, not one. */
  readonly awaitWrapsPromises: boolean;
}

export function languageSwitches(major: NodeMajor): LanguageSwitches {
  return { awaitWrapsPromises: major < 12 };
}
