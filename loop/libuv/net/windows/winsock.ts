import type { KernelPoint } from '../../../core/schedule.ts';
import type { Loop } from '../../loop.ts';
import type { Loopback } from '../common/loopback.ts';

/** What the TCP handles of one run share on Windows. */
export class Winsock {
  readonly loop: Loop;
  readonly loopback: Loopback;
  private readonly reached: Record<KernelPoint, number> = {
    'socket-read': 0,
    'socket-close': 0,
    'broken-write': 0,
  };

  constructor(loop: Loop, loopback: Loopback) {
    this.loop = loop;
    this.loopback = loopback;
  }

  /** libuv's source allows for both answers, so the seam is asked. */
  varies(before: KernelPoint): boolean {
    return this.loop.choices.kernelVaries(before, ++this.reached[before]);
  }
}
