import { hasChange, type LibuvChange } from './libuv-version.ts';
import type { Platform } from './versions.ts';

/** What differs in the loop itself, by libuv version and back end. */
export interface LibuvSwitches {
  /** Since 1.45 the timers run once before the loop, then last in each iteration. */
  readonly timersRunLast: boolean;
  /** Since 1.44.2 poll is followed by up to eight more passes over the pending queue. */
  readonly pendingPassesAfterPoll: number;
  /** Since 1.48 a timer pass collects the due handles first, so none fires twice in it. */
  readonly collectsDueTimersFirst: boolean;
  /** Since 1.45 a listening socket accepts one connection in each poll, not all that wait. */
  readonly acceptsOnePerPoll: boolean;
  /** Before 1.44.2 `end()` waited for poll to call the socket writable. Now it is pending. */
  readonly shutdownWaitsForPoll: boolean;
  /** Before 1.52 the end came with the last data, if both sides had hung up. Now it takes a poll. */
  readonly hangUpEndsReadAtOnce: boolean;
  /** Windows' poll only collects completions; their callbacks run in the pending passes after it. */
  readonly callbacksRunAfterPoll: boolean;
  /** How many ms late a sleep may end in an ordinary run. Windows' clock ticks every 15.6 ms. */
  readonly timerSlack: number;
  /** Linux delivers loopback traffic within the sending call; elsewhere it may miss a poll. */
  readonly loopbackMayLag: boolean;
}

/** The macOS and Windows switches are read from libuv's source, not confirmed by runs. */
export function libuvSwitches(uv: string, platform: Platform): LibuvSwitches {
  const since = (change: LibuvChange) => hasChange(uv, change);
  return {
    timersRunLast: since('1.45.0'),
    pendingPassesAfterPoll: since('1.44.2') ? 8 : 0,
    collectsDueTimersFirst: since('1.48.0'),
    acceptsOnePerPoll: since('1.45.0'),
    shutdownWaitsForPoll: !since('1.44.2'),
    hangUpEndsReadAtOnce: !since('1.52.0'),
    callbacksRunAfterPoll: platform === 'win32',
    timerSlack: platform === 'win32' ? 15 : 0,
    loopbackMayLag: platform !== 'linux',
  };
}
