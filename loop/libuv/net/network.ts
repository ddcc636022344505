import type { LibuvSwitches } from '../../core/profile/libuv.ts';
import type { Loop } from '../loop.ts';
import type { Readiness } from '../readiness.ts';
import type { Loopback } from './loopback.ts';

/** What the TCP handles of one run share. */
export interface Network {
  readonly loop: Loop;
  readonly readiness: Readiness;
  readonly loopback: Loopback;
  readonly switches: LibuvSwitches;
}
