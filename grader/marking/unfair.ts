/** What makes a program no fair question, whatever the answer. */
import { RACE_COST } from '../../loop/core/orders.ts';
import { type AnswerKey, listedOrders, ORDINARY_SHARE, type RuntimeKey } from './answer-key.ts';
import {
  type Evidence,
  type RecordedOrder,
  type RunScope,
  recordingsIn,
  unfitnessOf,
} from './evidence.ts';
import { outputKey } from './lines.ts';
import { isAmong, quoteOrder } from './whole-order.ts';

/** A clause that follows "it", and then what to do. */
export function whyUnfair(evidence: Evidence, scope: RunScope, key: AnswerKey): string | undefined {
  const unfit = unfitnessOf(recordingsIn(evidence, scope));
  if (unfit) return `${unfit}. Make it print fixed text there.`;
  const [one, other] = key.runtimes.flatMap(raceOutsideStdout);
  if (one === undefined || other === undefined) return undefined;
  const where = one.exitCode === other.exitCode ? 'on stderr' : 'in its exit status';
  return `races ${where} and not on stdout, which is all that a prediction is about: it shows ${quoteOrder(one)} or ${quoteOrder(other)}. Make the race show on stdout, or remove it.`;
}

/** Two everyday orders, if all such orders have the same stdout. */
function raceOutsideStdout({ analysis, observed, plainRuns }: RuntimeKey): RecordedOrder[] {
  const cheap = analysis ? listedOrders(analysis).filter(({ cost }) => cost <= RACE_COST) : [];
  // The loop and Node may word one order differently, so neither is held against the other.
  if (cheap.length > 1) return rivalsAmong(cheap, (order) => order);
  const common = observed.filter(({ plain }) => plain > 1 && plain / plainRuns >= ORDINARY_SHARE);
  return rivalsAmong(common, withoutNumbers);
}

function rivalsAmong(orders: RecordedOrder[], gist: typeof withoutNumbers): RecordedOrder[] {
  const [first, ...others] = orders;
  if (!first || others.some(({ lines }) => outputKey(lines) !== outputKey(first.lines))) return [];
  const second = others.find((order) => !isAmong([gist(first)])(gist(order)));
  return second ? [first, second] : [];
}

/** In real runs, a number that varies on stderr, such as a time in a log, is no race. */
const withoutNumbers = (order: RecordedOrder): RecordedOrder => ({
  ...order,
  stderr: order.stderr?.map((line) => line.replace(/\d+/g, '')) ?? null,
});
