import type { Instant } from '../../core/choices.ts';
import { NO_TASK, type Offset, type TaskId } from '../../core/trace.ts';
import type { Callback } from '../base/callback.ts';

// A program may have a million timers, so they share what they can.
const NO_ARGUMENTS: readonly unknown[] = [];
const NOT_STARTED: Instant = { reading: 0, ms: 0 };

/** A timer as the lists see it. The program holds a `Timeout` that wraps it. */
export class Timer {
  /** Cleared for good when the program clears the timer. */
  callback: Callback | undefined;
  receiver: unknown;
  args: readonly unknown[] = NO_ARGUMENTS;
  start: Instant = NOT_STARTED;
  referenced = true;
  /** Has fired for the last time, or was cleared. */
  ended = true;
  task: TaskId = NO_TASK;
  context: unknown;
  list: TimerList | undefined;
  previous: Timer | undefined;
  next: Timer | undefined;
  readonly id: number;
  /** Whole ms. */
  readonly duration: number;
  readonly repeats: boolean;
  readonly label: TimerLabel | undefined;

  constructor(id: number, duration: number, repeats: boolean, label: TimerLabel | undefined) {
    this.id = id;
    this.duration = duration;
    this.repeats = repeats;
    this.label = label;
  }
}

/** How the trace names a timer. */
export interface TimerLabel {
  readonly api: string;
  readonly name: string;
  readonly callback: Offset | undefined;
  /** The line that created it, which an interval's later rounds keep. */
  readonly line: number;
}

/** The timers of one duration. They expire in the order that they were added, so no sorting. */
export class TimerList {
  heapIndex = -1;
  head: Timer | undefined;
  /** When the head is due. Clearing the head leaves this as it was. */
  expiry: Instant;
  /** Breaks ties between lists; renewed whenever the list is put back. */
  rank: number;
  readonly duration: number;
  private tail: Timer | undefined;

  constructor(duration: number, expiry: Instant, rank: number) {
    this.duration = duration;
    this.expiry = expiry;
    this.rank = rank;
  }

  append(timer: Timer): void {
    timer.list?.remove(timer);
    timer.list = this;
    timer.previous = this.tail;
    if (this.tail) this.tail.next = timer;
    else this.head = timer;
    this.tail = timer;
  }

  remove(timer: Timer): void {
    if (timer.previous) timer.previous.next = timer.next;
    else this.head = timer.next;
    if (timer.next) timer.next.previous = timer.previous;
    else this.tail = timer.previous;
    timer.list = timer.previous = timer.next = undefined;
  }
}
