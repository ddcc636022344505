import type { Choices } from '../../core/choices.ts';
import type { ClockVariation, Variation } from '../../core/variation.ts';
import type { Chance } from './chance.ts';

/** Every run starts at this moment, so that a run can be repeated. */
export const EPOCH = 1_767_225_600_000;
/** What `performance.now()` reads as a program begins: Node takes about this long to start. */
export const STARTUP_MS = 25;
/** Each look at the clock moves it by this part of a ms, which is what ends a busy-wait. */
const LOOK = 1 / 8;
/** Late in a ms, there is still room for a few quick looks. */
const [LATE, QUICK_LOOK] = [58 / 64, 1 / 128];

export const CLOCK = 'the clock';
export const WORK = 'how long heavy work takes';

/** The virtual clock as the program sees it. */
export class ProgramClock {
  reads = 0;
  /** Whether the program has looked so often that time passed. */
  waited = false;
  /** Nominal time spent on work that each replay has to do again. */
  workedMs = 0;
  /** The part of a ms by which the clock is past the loop's. */
  private fraction = 0;
  /** A visit is a row of looks with no other passing of time among them. */
  private visits = 0;
  private lastLookAt: number | undefined;
  private stampLag = 0;
  private readonly choices: Choices;
  private readonly chance: Chance;
  private readonly varied: ClockVariation;
  private readonly workPace: number;

  constructor(choices: Choices, chance: Chance, { clock = {}, pace }: Variation) {
    this.choices = choices;
    this.chance = chance;
    this.varied = clock;
    this.workPace = pace?.work ?? 1;
  }

  /** The date at which the process started. */
  get origin(): number {
    this.chance.note(CLOCK);
    return this.epoch - this.startup;
  }

  /** The date and the loop do not begin their ms together, so a wait by one can be short by the other. */
  dateNow(): number {
    return this.epoch + Math.floor(this.read() + (this.varied.isLateInMs ? LOOK : 0));
  }

  performanceNow(): number {
    return this.startup + this.read();
  }

  /** A time stamp that Node takes itself. It does not move the clock. */
  stamp(): number {
    this.stampLag += this.varied.stampLag ?? 0;
    return this.startup + this.choices.elapsed + this.stampLag;
  }

  /** The same as a date, such as that of a file or an HTTP response. */
  stampDate(): number {
    const ms = this.stamp() - this.startup;
    return this.epoch + ms - (ms % (this.varied.stampGrain ?? 1));
  }

  /** Blocks the main thread for an exact time. */
  wait(ms: number): void {
    this.choices.spend(Math.floor(ms));
  }

  /** Blocks it for as long as some work takes, such as a hash: nominally, `ms`. */
  work(ms: number): void {
    if (ms >= 1) this.chance.note(WORK);
    if (ms * this.workPace >= 1) this.wait(ms * this.workPace);
  }

  /** The same, for work whose result the loop does not keep from one replay to the next. */
  workAgain(ms: number): void {
    this.workedMs += ms;
    this.work(ms);
  }

  private get startup(): number {
    return this.varied.startup ?? STARTUP_MS;
  }

  private get epoch(): number {
    return this.varied.epoch ?? EPOCH;
  }

  private read(): number {
    const { choices, varied } = this;
    this.reads++;
    this.chance.note(CLOCK);
    choices.now('clock-read');
    if (varied.lag) choices.spend(varied.lag);
    if (varied.isLateInMs && choices.elapsed !== this.lastLookAt) {
      this.fraction = varied.isLateInMs(this.visits++) ? LATE : 0;
    } else this.fraction += this.fraction >= LATE ? QUICK_LOOK : LOOK;
    if (this.fraction >= 1) {
      this.fraction = 0;
      this.waited = true;
      choices.spend(1);
    }
    this.lastLookAt = choices.elapsed;
    return choices.elapsed + this.fraction + this.stampLag;
  }
}
