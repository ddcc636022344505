import type { Choices } from '../core/choices.ts';

/** Every run starts at this moment, so that a run can be repeated. */
export const EPOCH = 1_767_225_600_000;
/** What `performance.now()` reads as a program begins: Node takes about this long to start. */
export const STARTUP_MS = 25;
/** Each look at the clock moves it by this fraction, which is what ends a busy-wait. */
const READS_PER_MS = 8;

/** The virtual clock as the program sees it. */
export class ProgramClock {
  reads = 0;
  private readonly choices: Choices;

  constructor(choices: Choices) {
    this.choices = choices;
  }

  dateNow(): number {
    return EPOCH + Math.floor(this.read());
  }

  performanceNow(): number {
    return STARTUP_MS + this.read();
  }

  /** For a time stamp that Node takes itself. It neither moves the clock nor counts as a reading. */
  peek(): number {
    return STARTUP_MS + this.choices.elapsed;
  }

  /** The same for a date, such as that of an HTTP response. */
  peekDate(): number {
    return EPOCH + this.choices.elapsed;
  }

  /** Blocks the main thread, as a synchronous hash does. */
  spend(ms: number): void {
    this.choices.spend(Math.floor(ms));
  }

  private read(): number {
    this.choices.now('clock-read');
    const fraction = (++this.reads % READS_PER_MS) / READS_PER_MS;
    if (fraction === 0) this.choices.spend(1);
    return this.choices.elapsed + fraction;
  }
}
