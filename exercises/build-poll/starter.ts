type Callback = () => void;

/** A piece of work for a thread. Only the kernel knows what is in it. */
type Job = object;

interface Kernel {
  /** The time, in whole milliseconds. */
  now(): number;
  /**
   * Blocks until a job has finished, or for `timeout` ms, which may be 0 or Infinity. Returns the
   * jobs that have finished since the last call.
   */
  wait(timeout: number): Job[];
  /** Runs a job on another thread. */
  start(job: Job): void;
}

export function createLoop(kernel: Kernel) {
  // Bring over what you wrote in the last part, then add to it.

  return {
    /** Returns anything that `clearTimeout` can recognise. */
    setTimeout(callback: Callback, delay: number) {},
    clearTimeout(timer: unknown): void {},
    nextTick(callback: Callback): void {},
    queueMicrotask(callback: Callback): void {},
    /** Returns anything that `clearImmediate` can recognise. */
    setImmediate(callback: Callback) {},
    clearImmediate(immediate: unknown): void {},
    /** Has the job run, and then calls back from the poll phase. */
    submit(job: Job, callback: Callback): void {},

    /** Runs the main script, and then the loop, until nothing is left to wait for. */
    run(main: Callback): void {
      main();
    },
  };
}
