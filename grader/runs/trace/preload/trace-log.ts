import { closeSync, openSync } from 'node:fs';
import { type LoggedFact, MAX_LOG_LINES, type ResourceId, type Whereabouts } from '../log-line.ts';
import { internalBinding } from './internals.ts';
import { type Frame, frames, occasionOf, siteOf } from './stack.ts';

/** So many descriptors are left free below ours, and the program's get their usual numbers. */
const SPARED_DESCRIPTORS = 100;

// Taken now, since the program may mock any of them.
const { writeString } = internalBinding('fs');
const { stringify } = JSON;
const { round } = Math;
const now = performance.now.bind(performance);

/** Writes the log, and knows which announced callbacks are running. */
export class TraceLog {
  isFull = false;
  /** While this is set, lines are made and thrown away. */
  private isRehearsing = true;
  private readonly running: ResourceId[] = [];
  private readonly descriptor: number;
  private count = 0;
  private began = 0;

  constructor(path: string) {
    const spared = Array.from({ length: SPARED_DESCRIPTORS }, () => openSync(path, 'a'));
    this.descriptor = openSync(path, 'a');
    for (const descriptor of spared) closeSync(descriptor);
  }

  begin(polls: number | undefined): void {
    this.isRehearsing = false;
    this.began = now();
    this.write({ is: 'began', epoch: Date.now(), polls });
  }

  write(fact: LoggedFact, whereabouts?: Whereabouts): void {
    if (this.isFull) return;
    this.isFull = !this.isRehearsing && ++this.count > MAX_LOG_LINES;
    const time = round((now() - this.began) * 10) / 10;
    const logged = this.isFull ? { is: 'full', time } : { ...fact, ...whereabouts, time };
    const line = `${stringify(logged)}\n`;
    writeString?.(this.descriptor, this.isRehearsing ? '' : line, null, 'utf8', undefined, {});
  }

  /** Also logs which line is at work. */
  writeWithSite(fact: LoggedFact, stack: readonly Frame[] = frames()): void {
    const isExiting = Reflect.get(process, '_exiting') === true;
    const occasion = this.isInCallback ? undefined : occasionOf(stack, isExiting);
    this.write(fact, { site: siteOf(stack), occasion });
  }

  get isInCallback(): boolean {
    return this.running.length > 0;
  }

  started(fact: Extract<LoggedFact, { is: 'started' }>): void {
    this.running.push(fact.id);
    this.write(fact);
  }

  finished(id: ResourceId): void {
    if (this.running.at(-1) !== id) return;
    this.running.pop();
    this.write({ is: 'finished', id });
  }

  /** An uncaught exception, or the end of the process, breaks out of every callback. */
  unwound(): void {
    this.running.length = 0;
  }
}

/** A hook that throws ends the process, and one may: the stack can overflow inside it. */
export function guarded<Args extends unknown[]>(log: TraceLog, hook: (...args: Args) => void) {
  return (...args: Args): void => {
    try {
      if (!log.isFull) hook(...args);
    } catch {
      // What was not logged is then unknown.
    }
  };
}
