/** What `setTimeout` and `setImmediate` return. Private fields keep the queues out of reach. */
import { DISPOSE } from '../printing/symbols.ts';
import type { Immediates, QueuedImmediate } from './immediates.ts';
import type { TimerLists } from './lists.ts';
import type { Timer } from './timer.ts';

export interface TimeoutOwner {
  readonly lists: TimerLists;
  /** Timers that the program has turned into numbers, and may clear by number. */
  readonly byId: Map<string, Timeout>;
  /** Node counts timers together with ticks, requests and the rest. */
  readonly numberOf: (id: number) => number;
  readonly unmodelled: (api: string) => never;
}

export class Timeout {
  readonly #delay: number;
  #cleared = false;
  readonly #timer: Timer;
  readonly #owner: TimeoutOwner;

  constructor(owner: TimeoutOwner, timer: Timer, delay: number) {
    this.#owner = owner;
    this.#timer = timer;
    this.#delay = delay;
  }

  static is(value: unknown): value is Timeout {
    return typeof value === 'object' && value !== null && #timer in value;
  }

  // Undocumented, but programs print these to show how a delay was coerced.
  get _idleTimeout(): number {
    return this.#cleared ? -1 : this.#delay;
  }

  set _idleTimeout(_: number) {
    this.#owner.unmodelled("changing a timer's _idleTimeout");
  }

  get _repeat(): number | null {
    return this.#timer.repeats ? this.#delay : null;
  }

  set _repeat(_: number | null) {
    this.#owner.unmodelled("changing a timer's _repeat");
  }

  get _destroyed(): boolean {
    return this.#timer.ended;
  }

  /** Revives a timer that has fired, but not one that was cleared. */
  refresh(): this {
    if (this.#timer.callback) this.#owner.lists.start(this.#timer);
    return this;
  }

  ref(): this {
    if (#timer in this) this.#owner.lists.setReferenced(this.#timer, true);
    return this;
  }

  unref(): this {
    if (#timer in this) this.#owner.lists.setReferenced(this.#timer, false);
    return this;
  }

  hasRef(): boolean {
    return this.#timer.referenced;
  }

  close(): this {
    if (!this.#timer.ended) this.#cleared = true;
    this.#owner.lists.clear(this.#timer);
    return this;
  }

  [DISPOSE](): void {
    this.close();
  }

  [Symbol.toPrimitive](): number {
    const number = this.#owner.numberOf(this.#timer.id);
    this.#owner.byId.set(String(number), this);
    return number;
  }
}

export class Immediate {
  readonly #queued: QueuedImmediate;
  readonly #queue: Immediates;

  constructor(queue: Immediates, queued: QueuedImmediate) {
    this.#queue = queue;
    this.#queued = queued;
  }

  static clear(value: unknown): void {
    if (typeof value === 'object' && value !== null && #queued in value) {
      value.#queue.clear(value.#queued);
    }
  }

  get _destroyed(): boolean {
    return this.#queued.callback === undefined;
  }

  ref(): this {
    this.#queue.setReferenced(this.#queued, true);
    return this;
  }

  unref(): this {
    this.#queue.setReferenced(this.#queued, false);
    return this;
  }

  hasRef(): boolean {
    return this.#queued.referenced;
  }

  [DISPOSE](): void {
    this.#queue.clear(this.#queued);
  }
}
