import type { NodeMajor } from './versions.ts';

/** What Node changed in its timers, ticks and start-up. */
export interface RuntimeSwitches {
  /** Since Node 11, ticks and microtasks run between timers and between immediates. */
  readonly drainsBetweenCallbacks: boolean;
}

export function runtimeSwitches(major: NodeMajor): RuntimeSwitches {
  return { drainsBetweenCallbacks: major >= 12 };
}
