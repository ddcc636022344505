import type { NodeMajor } from './versions.ts';

/** What changed in sockets and HTTP. */
export interface NetworkSwitches {
  /** Since libuv 1.45 a listening socket accepts one connection in each poll, not all that wait. */
  readonly acceptsOnePerPoll: boolean;
}

export function networkSwitches(major: NodeMajor): NetworkSwitches {
  return { acceptsOnePerPoll: major >= 20 };
}
