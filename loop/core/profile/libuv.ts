import { hasChange, type LibuvChange } from './libuv-version.ts';
import type { Platform } from './versions.ts';

/** What differs in the loop itself, by libuv version and back end. */
export interface LibuvSwitches {
  /** Since 1.45 the timers run once before the loop, then last in each iteration. */
  readonly timersRunLast: boolean;
  /** 1.45 alone made that first pass even if nothing was alive, and so ran unref'd timers. */
  readonly timersRunInDeadLoop: boolean;
  /** Since 1.44.2 poll is followed by up to eight more passes over the pending queue. */
  readonly pendingPassesAfterPoll: number;
  /** Since 1.48 a timer pass collects the due handles first, so none fires twice in it. */
  readonly collectsDueTimersFirst: boolean;
  /** Since 1.45 a listening socket on Unix accepts one connection in each poll, not all that wait. */
  readonly acceptsOnePerPoll: boolean;
  /** Where `end()` takes effect. Before 1.44.2 that was in poll on Unix, and in close on Windows. */
  readonly shutdownRunsIn: 'pending' | 'poll' | 'close';
  /** Before 1.52, once both sides had hung up, `end` came in the same poll as the last data. */
  readonly hangUpEndsReadAtOnce: boolean;
  /**
   * Whether a program can set `UV_THREADPOOL_SIZE` for itself. Before 1.52 libuv asked the C
   * library, which on Windows keeps its own copy of the environment from start-up.
   */
  readonly seesPoolSizeSetLate: boolean;
  /**
   * Windows' poll only collects finished requests, whose callbacks run in the pending passes after
   * it. Sockets and wake-ups are built on such requests: see `loop/libuv/completion.ts`.
   */
  readonly usesCompletionPort: boolean;
  /** On Windows a handle that a close callback closes is the next to call back, in the same phase. */
  readonly closePhaseTakesNewcomers: boolean;
  /** How many ms late a sleep may end in an ordinary run. Windows' clock ticks every 15.6 ms. */
  readonly timerSlack: number;
  /** Linux delivers loopback traffic within the sending call; elsewhere it may miss a poll. */
  readonly loopbackMayLag: boolean;
}

/** The macOS and Windows switches are read from libuv's source. No run on either confirms them. */
export function libuvSwitches(uv: string, platform: Platform): LibuvSwitches {
  const since = (change: LibuvChange) => hasChange(uv, change);
  const windows = platform === 'win32';
  return {
    timersRunLast: since('1.45.0'),
    timersRunInDeadLoop: since('1.45.0') && !since('1.46.0'),
    pendingPassesAfterPoll: since('1.44.2') ? 8 : 0,
    collectsDueTimersFirst: since('1.48.0'),
    acceptsOnePerPoll: since('1.45.0') && !windows,
    shutdownRunsIn: since('1.44.2') ? 'pending' : windows ? 'close' : 'poll',
    hangUpEndsReadAtOnce: !since('1.52.0') && platform === 'linux',
    seesPoolSizeSetLate: since('1.52.0') || !windows,
    usesCompletionPort: windows,
    closePhaseTakesNewcomers: windows,
    timerSlack: windows ? 15 : 0,
    loopbackMayLag: platform !== 'linux',
  };
}
