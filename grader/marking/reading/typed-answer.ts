/**
 * Reads a prediction as people hand it in. What the program prints, or could seem to, decides what
 * is output: a printed line is never taken apart, and a clean answer is left as it is.
 *
 *   pasted -> layout-reader, item-reader -> grouping -> hedges
 *   text      parts                         orders      what the prose does to them
 */
import { answerOf, NO_OUTPUT, ORDER_SEPARATOR } from '../answer.ts';
import type { Lines } from '../mark.ts';
import { goesOnInProse, isLostInSigns, orderInProse } from './answer-in-prose.ts';
import { type Aside, group } from './grouping.ts';
import { type Hedge, hedgesIn } from './hedges.ts';
import { partsOf } from './layout-reader.ts';
import { OutputReader } from './output-reader.ts';
import { inQuotes, ReadingLog } from './parts.ts';
import { withoutPasted } from './pasted.ts';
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

/** The most characters of other text around the output. More would make reading slow. */
const MOST_DRESS = 12_000;
const MOST_ORDERS = 6;

/** `known` is every order in the evidence. */
export function answerReader(
  known: readonly Lines[],
  question: Question = {},
): (typed: string) => TypedAnswer {
  const printed = new PrintedLines(known);
  const clean = new Set([...printed.lines, ORDER_SEPARATOR]);
  const longestRead = MOST_DRESS + MOST_ORDERS * (known[0]?.join('\n').length ?? 0);
  let output: OutputReader | undefined;

  return (typed) => {
    const asTyped = { text: typed, steps: [] };
    const isClean = (line: string) => clean.has(line);
    if (typed.trim().split(/\r?\n/).every(isClean)) return asTyped;

    const log = new ReadingLog();
    const text = withoutPasted(typed, printed, log.steps);
    if (text.length > longestRead) {
      const holdsOutput = text.split('\n').some((line) => printed.has(line));
      const doubt = 'The answer holds too much other text to find the output in it.';
      return holdsOutput ? { ...asTyped, doubt } : asTyped;
    }
    output ??= new OutputReader(new Vocabulary(printed, question));
    const read = readOrders(text, output, log);
    if (log.doubt) return { ...asTyped, doubt: log.doubt };
    if (!read) return asTyped;
    const mended = [...log.mended].map(
      ([slip, line]) => `${inQuotes(slip)} was read as ${inQuotes(line)}`,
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
function readOrders(text: string, output: OutputReader, log: ReadingLog) {
  const { vocabulary } = output;
  const { orders, asides } = group(partsOf(text, output, log), vocabulary.printed, log);
  const weighed = (named: Lines[], prose: readonly Aside[]) => ({
    orders: named,
    hedges: hedgesIn(prose, named, vocabulary),
  });
  const lines = orders.flat();
  if (lines.some((line) => line === NO_OUTPUT || vocabulary.couldBeOutput(line))) {
    if (orders.length === 1 && goesOnInProse(lines, asides, vocabulary)) {
      log.doubts('Some of the lines are listed, and the rest are named only in prose.');
    }
    if (orders.some((order) => isLostInSigns(order, vocabulary))) {
      log.doubts(
        'The answer has the printed lines, among signs that may or may not be part of them.',
      );
    }
    return weighed(orders, asides);
  }
  const prose = [...lines, ...asides.map((aside) => aside.text)];
  const order = orderInProse(prose, vocabulary, log);
  return (
    order &&
    weighed(
      [order],
      prose.map((text) => ({ text })),
    )
  );
}
