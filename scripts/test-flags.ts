import { ONE_CORE_FLAGS } from '../grader/common/v8-flags.ts';

/** For each Node that runs checks. Searches and compilers make much garbage, and memory is cheap. */
export const TEST_FLAGS: readonly string[] = [
  ...ONE_CORE_FLAGS,
  ...['--min-semi-space-size=32', '--max-semi-space-size=32', '--initial-old-space-size=512'],
];
