import type { NodeMajor } from './versions.ts';

/** What Node changed in `fs`, `stream` and its other built-in modules. */
export interface ModuleSwitches {
  /** In Node 26 a small `readFile` or `writeFile` is one trip to the pool, not three or four. */
  readonly wholeFileInOneTrip: boolean;
}

export function moduleSwitches(major: NodeMajor): ModuleSwitches {
  return { wholeFileInOneTrip: major >= 26 };
}
