/** The pieces that generated programs are written with. */
import fc, { type Arbitrary } from 'fast-check';

/**
 * Source text, in which `§` becomes a number that no other place in the program has, and what
 * stands between `«` and `»` is kept only in TypeScript.
 */
export type Code = Arbitrary<string>;

export function code(parts: TemplateStringsArray, ...holes: Code[]): Code {
  return fc.tuple(...holes).map((texts) => String.raw({ raw: parts }, ...texts));
}

export const pick = (...texts: string[]): Code => fc.constantFrom(...texts);

export const weighted = (weight: number, ...choices: Code[]): fc.WeightedArbitrary<string> => ({
  weight,
  arbitrary: fc.oneof(...choices),
});

/** `choice` once in `odds` times, and otherwise nothing. */
export const sometimes = (odds: number, choice: Code): Code =>
  fc.oneof(weighted(odds - 1, pick('')), weighted(1, choice));

export const lines = (line: Code, minLength: number, maxLength: number): Code =>
  fc.array(line, { minLength, maxLength }).map((list) => list.join('\n'));

/** A statement that logs some of an emitter's events. */
export const watching = (emitter: string, ...events: string[]): Code =>
  fc.subarray(events).map((chosen) => `watch(§, ${emitter}, '${chosen.join(' ')}');`);

/** Calls a function at once, or from one of the queues. */
export const SOON: Code = pick('now', 'now', 'process.nextTick', 'queueMicrotask', 'setImmediate');
