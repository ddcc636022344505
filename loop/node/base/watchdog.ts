import type { Stop, StopKind } from '../../core/halt.ts';
import type { Limits } from '../../core/run.ts';
import { STEPS_PER_SLICE } from '../../language/base/host.ts';

/** Taken before any run replaces `Date`. */
export const wallClock: () => number = Date.now;
const CALLBACKS_PER_WALL_CHECK = 4096;

/** Ends a run that would never end, and says what kept it going. */
export class Watchdog {
  steps = 0;
  callbacks = 0;
  private lines = 0;
  private characters = 0;
  private readonly startedAt = wallClock();
  private readonly limits: Limits;
  private readonly stop: (stop: Stop) => never;

  constructor(limits: Limits, stop: (stop: Stop) => never) {
    this.limits = limits;
    this.stop = stop;
  }

  sliceEnded(): void {
    this.steps += STEPS_PER_SLICE;
    if (this.steps >= this.limits.steps) {
      this.end(
        'endless-loop',
        'Endless loop: the code kept running and never gave the event loop a turn.',
      );
    }
    this.checkWallClock();
  }

  callbackStarts(): void {
    if (++this.callbacks > this.limits.callbacks) {
      this.end(
        'endless-callbacks',
        `Endless callbacks: the event loop ran ${count(this.limits.callbacks)} and still had more. Is an interval never cleared, or does a callback always schedule another?`,
      );
    }
    if (this.callbacks % CALLBACKS_PER_WALL_CHECK === 0) this.checkWallClock();
  }

  /** Call before `text` is added to the output. */
  prints(text: string): void {
    const { outputLines, outputCharacters } = this.limits;
    this.characters += text.length;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lines++;
    if (this.lines <= outputLines && this.characters <= outputCharacters) return;
    const limit =
      this.lines > outputLines
        ? `${count(outputLines)} lines`
        : `${count(outputCharacters)} characters`;
    this.end('endless-output', `Endless output: the program printed more than ${limit}.`);
  }

  ticksNeverEnd(): never {
    this.end(
      'endless-ticks',
      `Endless ticks: process.nextTick callbacks ran ${count(this.limits.jobsPerDrain)} times in a row and starved the event loop. Use setImmediate to let it turn.`,
    );
  }

  microtasksNeverEnd(): never {
    this.end(
      'endless-microtasks',
      `Endless microtasks: promise jobs ran ${count(this.limits.jobsPerDrain)} times in a row and starved the event loop. Awaiting something that has already settled does not let it turn.`,
    );
  }

  private checkWallClock(): void {
    if (wallClock() - this.startedAt <= this.limits.wallMs) return;
    const seconds = this.limits.wallMs / 1000;
    this.end('endless-loop', `Endless loop: the program was still running after ${seconds} s.`);
  }

  private end(kind: StopKind, message: string): never {
    this.stop({ kind, message });
  }
}

function count(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}
