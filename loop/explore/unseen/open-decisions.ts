/**
 * The trials drew different values and all printed the same. Could some other value print
 * otherwise?
 *
 * Only through a test that the values reach, and that came out the same in every trial although it
 * need not have. Such a test is called open: `randomInt(1000) === 7` is, and `port > 0` is not.
 */
import type { Decision } from '../../language/transform/taps.ts';
import { isSummary, type TapLog, type Value } from './tap-log.ts';

export interface Sample {
  readonly log: TapLog;
  readonly isExtreme: boolean;
}

/** One evaluation of a test, in one run. */
interface Passing {
  readonly inputs: readonly Value[];
  /** Whether it found what it looked for. Undefined where that is not known. */
  readonly hit: boolean | undefined;
  readonly isExtreme: boolean;
}

/** No run draws a name or an id as long as this that the program could have guessed. */
const UNGUESSABLE_LENGTH = 12;

/** `drawn` says that the samples varied random values. If not, they varied the clock. */
export function isOpen(decision: Decision, samples: readonly Sample[], drawn: boolean): boolean {
  if (decision.kind === 'flow') return false;
  const runs = samples.map((sample) => passingsOf(decision, sample));
  const reached = runs.filter((passings) => passings.length > 0);
  const [first] = reached;
  if (first === undefined) return false;
  // A test that few runs reach may be the last of several that together guard a rare branch.
  const isSeldomReached = reached.length < runs.length * (drawn ? 1 : 0.5);
  if (isSeldomReached && !wentBothWays(reached.flat())) return true;

  if (reached.every(({ length }) => length === first.length)) {
    const nth = (index: number): Passing[] => reached.flatMap((passings) => passings[index] ?? []);
    return first.some((_, index) => couldGoOtherwise(decision, nth(index), drawn));
  }
  // The values decide how often it is passed, so only the last passings can be compared.
  const last = reached.flatMap((passings) => passings.at(-1) ?? []);
  return !wentBothWays(reached.flat()) && couldGoOtherwise(decision, last, drawn);
}

function passingsOf({ kind, inputs, result }: Decision, { log, isExtreme }: Sample): Passing[] {
  const results = log.of(result);
  return log.of(inputs[0]).map((first, index) => {
    const outcome = kind === 'test' ? first : results[index];
    const isKnown = kind === 'test' || index < results.length;
    return {
      inputs: inputs.map((tap) => log.of(tap)[index]),
      hit: isKnown ? isHit(kind, outcome) : undefined,
      isExtreme,
    };
  });
}

/**
 * Whether the rare outcome came up: a match, or for a plain `if (x)` the one falsy value, 0 or "".
 */
function isHit(kind: Decision['kind'], outcome: Value): boolean {
  if (kind === 'test' || kind === 'unequal') return !outcome;
  return outcome !== undefined && outcome !== null && outcome !== false && outcome !== -1;
}

function wentBothWays(passings: readonly Passing[]): boolean {
  return passings.some(({ hit }) => hit === true) && passings.some(({ hit }) => hit === false);
}

function couldGoOtherwise({ kind }: Decision, passings: Passing[], drawn: boolean): boolean {
  const columns = (passings[0]?.inputs ?? []).map((_, at) => passings.map((p) => p.inputs[at]));
  const varying = columns.filter((values) => new Set(values).size > 1);
  if (varying.length === 0 || wentBothWays(passings)) return false;
  if (kind === 'order') return !staysOnOneSide(passings);
  if (passings.every(({ hit }) => hit)) return false;
  if (kind === 'search') return true;
  if (drawn && varying.some(isUnguessable)) return false;
  if (kind === 'switch' || kind === 'lookup') return true;
  if (kind === 'test' && passings.every(({ inputs }) => isLong(inputs[0], 2))) return false;
  if (passings.every(({ inputs }) => inputs.some(isNothing) && !inputs.every(isNothing))) {
    return false;
  }
  // Two draws that are unequal even when both are pushed to one end, as two ports are.
  if (drawn && varying.length > 1) return false;
  return !staysOnOneSide(passings);
}

/**
 * Whether a comparison is settled: the extreme runs agree on which number is the greater, and every
 * other run lies between them.
 */
function staysOnOneSide(passings: readonly Passing[]): boolean {
  const gapOf = ({ inputs: [a, b = 0] }: Passing): number => asNumber(a) - asNumber(b);
  const gaps = passings.map(gapOf);
  const bounds = passings.filter(({ isExtreme }) => isExtreme).map(gapOf);
  const [least, most] = [Math.min(...bounds), Math.max(...bounds)];
  return (least >= 0 || most <= 0) && gaps.every((gap) => least <= gap && gap <= most);
}

function asNumber(value: Value): number {
  return typeof value === 'number' || typeof value === 'bigint' ? Number(value) : Number.NaN;
}

const isNothing = (value: Value): boolean => value === undefined || value === null;
const isLong = (value: Value, length: number): boolean =>
  typeof value === 'string' && (value.length >= length || isSummary(value));

function isUnguessable(values: readonly Value[]): boolean {
  const isToken = (value: Value): boolean => isLong(value, UNGUESSABLE_LENGTH) && !isSummary(value);
  return values.every(isToken) && new Set(values).size > values.length / 2;
}
