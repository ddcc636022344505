import { type Choices, type Instant, later, type StateWriter } from '../core/choices.ts';
import { Heap } from '../core/heap.ts';
import type { StallPoint } from '../core/schedule.ts';
import { Handle, type HandleCount } from './handle.ts';

export class TimerHandle extends Handle {
  heapIndex = -1;
  deadline: Instant = { reading: 0, ms: 0 };
  /** Breaks ties: of two timers with one deadline, the one started first fires first. */
  startId = 0;
  readonly callback: () => void;

  constructor(count: HandleCount, callback: () => void) {
    super(count);
    this.callback = callback;
  }
}

/** libuv's timer heap, and the cached clock that its deadlines are counted from. */
export class Timers {
  /** Loop time. It stands still until someone refreshes it. */
  time: Instant;
  private nextStartId = 0;
  private readonly heap: Heap<TimerHandle>;
  private readonly choices: Choices;

  constructor(choices: Choices) {
    this.choices = choices;
    this.time = choices.now();
    this.heap = new Heap((a, b) =>
      a.startId < b.startId
        ? !choices.isBefore(b.deadline, a.deadline)
        : choices.isBefore(a.deadline, b.deadline),
    );
  }

  get nextDeadline(): Instant | undefined {
    return this.heap.peek()?.deadline;
  }

  refreshTime(point: StallPoint): Instant {
    this.time = this.choices.now(point);
    return this.time;
  }

  start(timer: TimerHandle, timeout: number): void {
    this.startAt(timer, later(this.time, timeout));
  }

  startAt(timer: TimerHandle, deadline: Instant): void {
    this.stop(timer);
    timer.deadline = deadline;
    timer.startId = this.nextStartId++;
    timer.active = true;
    this.heap.insert(timer);
  }

  stop(timer: TimerHandle): void {
    this.heap.remove(timer);
    timer.active = false;
  }

  /** Since libuv 1.48: a timer that a callback starts waits for the next pass, even if it is due. */
  runCollected(): void {
    if (this.nextDeadline === undefined) return;
    this.refreshTime('timers-phase');
    const due: TimerHandle[] = [];
    for (let timer = this.takeDue(); timer; timer = this.takeDue()) due.push(timer);
    for (const timer of due) timer.callback();
  }

  /** Before libuv 1.48: the pass goes on for as long as the top of the heap is due. */
  runWhileDue(): void {
    if (this.nextDeadline === undefined) return;
    this.refreshTime('timers-phase');
    this.takeDue()?.callback();
    for (let timer = this.takeDue(); timer; timer = this.takeDue()) {
      // Node's handler reads the clock as it begins, and the one before it took time.
      this.refreshTime('timers-phase');
      timer.callback();
    }
  }

  writeState(writer: StateWriter): void {
    const timers = this.heap.items.toSorted((a, b) => a.startId - b.startId);
    writer.value(timers.length);
    for (const timer of timers) writer.instant(timer.deadline);
  }

  private takeDue(): TimerHandle | undefined {
    const timer = this.heap.peek();
    if (timer === undefined || this.choices.isBefore(this.time, timer.deadline)) return undefined;
    this.stop(timer);
    return timer;
  }
}
