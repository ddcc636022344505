type Callback = () => void;

interface Kernel {
  /** The time, in whole milliseconds. */
  now(): number;
  /** Blocks for `timeout` ms. */
  wait(timeout: number): void;
}

export function createLoop(kernel: Kernel) {
  // Bring over what you wrote in the last part, then add to it.

  return {
    /** Returns anything that `clearTimeout` can recognise. */
    setTimeout(callback: Callback, delay: number) {},
    clearTimeout(timer: unknown): void {},
    nextTick(callback: Callback): void {},
    queueMicrotask(callback: Callback): void {},

    /** Runs the main script, and then the loop, until nothing is left to wait for. */
    run(main: Callback): void {
      main();
    },
  };
}
