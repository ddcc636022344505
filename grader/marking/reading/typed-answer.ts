/**
 * Reads a prediction as people hand it in. What the program prints, or could seem to, decides what
 * is output: a printed line is never taken apart, and a clean answer is left as it is.
 *
 *   pasted -> line-reader -> grouping -> hedges
 *   text      parts          orders      what the prose does to them
 */
import { answerOf, ORDER_SEPARATOR } from '../answer.ts';
import type { Lines } from '../mark.ts';
import { orderInProse } from './answer-in-prose.ts';
import { group } from './grouping.ts';
import { type Hedge, hedgesIn } from './hedges.ts';
import { partsOf } from './line-reader.ts';
import { Log, quote } from './parts.ts';
import { plainText } from './pasted.ts';
import { PrintedLines } from './printed-lines.ts';
import { type Question, Vocabulary } from './vocabulary.ts';

export interface TypedAnswer {
  /** One printed line per line, and `---` between orders. As typed, when it is in doubt. */
  readonly text: string;
  /** What was done to it, such as "split at commas". */
  readonly steps: readonly string[];
  readonly hedges?: readonly Hedge[];
  /** Why it cannot be read with confidence. */
  readonly doubt?: string;
  /** The spellings that were mended. */
  readonly note?: string;
}

/** In characters. Past this much dress there is no answer to find, and the search would be slow. */
const MOST_DRESS = 12_000;

/** `known` is every order in the evidence. */
export function answerReader(
  known: readonly Lines[],
  question: Question = {},
): (typed: string) => TypedAnswer {
  const printed = new PrintedLines(known);
  const clean = new Set([...printed.lines, ORDER_SEPARATOR]);
  let vocabulary: Vocabulary | undefined;

  return (typed) => {
    const asTyped = { text: typed, steps: [] };
    const isClean = (line: string) => clean.has(line);
    if (typed.trim().split(/\r?\n/).every(isClean)) return asTyped;

    const log = new Log();
    const text = plainText(typed, printed, log.steps);
    const dressed = text.split('\n').filter((line) => !isClean(line.trim()));
    if (dressed.join('').length > MOST_DRESS + 3 * printed.lines.join('').length) {
      const holdsOutput = text.split('\n').some((line) => printed.has(line));
      const doubt = 'The answer holds too much other text to find the output in it.';
      return holdsOutput ? { ...asTyped, doubt } : asTyped;
    }
    vocabulary ??= new Vocabulary(printed, question);
    const read = readOrders(text, vocabulary, log);
    if (log.doubt) return { ...asTyped, doubt: log.doubt };
    if (!read) return asTyped;
    const mended = [...log.mended].map(
      ([slip, line]) => `${quote(slip)} was read as ${quote(line)}`,
    );
    return {
      text: answerOf(read.orders),
      steps: [...log.steps],
      hedges: read.hedges,
      ...(mended.length > 0 && { note: `The spelling was mended: ${mended.join(', and ')}.` }),
    };
  };
}

/** Undefined if the text names no output at all. */
function readOrders(text: string, vocabulary: Vocabulary, log: Log) {
  const { printed } = vocabulary;
  const { asides, strays, ...grouped } = group(partsOf(text, vocabulary, log), printed, log);
  let { orders } = grouped;
  if (!orders.flat().some((line) => vocabulary.couldBeOutput(line) || line === '(nothing)')) {
    asides.unshift(...[...orders.flat(), ...strays.splice(0)].map((text) => ({ text })));
    const order = orderInProse(
      asides.map((aside) => aside.text),
      vocabulary,
      log,
    );
    if (!order) return undefined;
    orders = [order];
  }
  const hedges = [
    ...[...asides, ...strays.map((text) => ({ text }))].flatMap((aside) =>
      hedgesIn(aside, orders, vocabulary),
    ),
    ...strays.map((text): Hedge => ({ kind: 'stray', text })),
  ];
  return { orders, hedges };
}
