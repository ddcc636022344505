const { hrtime } = process;
const neverWoken = new Int32Array(new SharedArrayBuffer(4));

/** In ms, on the clock that libuv rounds down to make the loop's time. */
export function now(): number {
  const time = hrtime();
  return time[0] * 1000 + time[1] / 1e6;
}

/** Blocks the main thread and frees its core, which a pool thread may need. */
export function sleep(ms: number): void {
  if (ms > 0) Atomics.wait(neverWoken, 0, 0, ms);
}

/** Returns just after the loop's clock has ticked this many times. A sleep is too coarse to end it. */
export function stall(ticks: number): void {
  const end = Math.floor(now()) + ticks;
  if (ticks > 3) sleep(ticks - 3);
  while (now() < end);
}
