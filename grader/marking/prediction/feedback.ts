/** The words that go with a prediction's verdict. */
import { describeUnseen } from '../../../loop/core/variation.ts';
import { diagnose, explainAnswer, explainStall } from '../../../loop/explain/answer.ts';
import type { AnswerKey, KeyedOrder, KnownOrder, SourceKey } from '../answer-key.ts';
import { systemName } from '../evidence.ts';
import type { LineDifference, Mark } from '../mark.ts';

/** The worst order of an answer that was not accepted. */
export interface Miss {
  readonly verdict: 'unlikely' | 'wrong';
  readonly order: KeyedOrder;
  /** Its place in the answer, from 1, when the answer names several. */
  readonly place: number | undefined;
  readonly nearest: KnownOrder;
  /** Where `nearest` is ordinary. */
  readonly runtime: SourceKey;
  readonly firstDifference: LineDifference;
}

type Feedback = Pick<Mark, 'explanation' | 'lesson' | 'misconception'>;

const LONGEST_QUOTE = 200;

export function explainAccepted(
  named: readonly KeyedOrder[],
  correct: boolean,
  key: AnswerKey<SourceKey>,
): Feedback {
  const racing = key.runtimes.find(({ race }) => race);
  const misconception =
    !correct && racing?.analysis
      ? diagnose(racing.analysis, named[0]?.lines ?? [], key.lineKey)
      : null;
  const explanation = paragraphs([
    acceptedSentence(named.length, correct, racing !== undefined),
    misconception?.text ?? '',
    ...named.map((order, index) =>
      whereOrdinary(order, named.length > 1 ? index + 1 : undefined, key),
    ),
    faultNotice(key),
  ]);
  return {
    explanation,
    lesson: misconception?.lesson ?? null,
    misconception: misconception?.id ?? null,
  };
}

function acceptedSentence(named: number, correct: boolean, race: boolean): string {
  if (correct && named === 1) return 'That is what Node prints.';
  if (correct)
    return race
      ? 'This program is a race, and Node can print each of those orders.'
      : 'Node can print each of those orders.';
  return race
    ? 'Node can print that, but it is not the only order: this program is a race. Give at least two.'
    : 'Node can print that, but it is not the order that Node ordinarily prints.';
}

export function explainMiss(miss: Miss, key: AnswerKey<SourceKey>): Feedback {
  const { runtime, nearest, order, verdict } = miss;
  const why =
    runtime.analysis && explainAnswer(runtime.analysis, nearest.lines, order.lines, key.lineKey);
  const explanation = paragraphs([
    differenceSentence(miss),
    why?.text ?? '',
    verdict === 'unlikely' ? stallSentence(order, key) : limitNotice(runtime),
    why?.misconception?.text ?? '',
    faultNotice(key),
  ]);
  const lesson = why?.lesson ?? why?.misconception?.lesson ?? null;
  return { explanation, lesson, misconception: why?.misconception?.id ?? null };
}

function differenceSentence({ firstDifference, place, runtime, verdict }: Miss): string {
  const { line, expected, predicted } = firstDifference;
  const subject = runtime.race
    ? "Node's nearest order"
    : verdict === 'unlikely'
      ? "Node's ordinary order"
      : "Node's output";
  const yours = predicted === null ? 'has ended' : `has ${quote(predicted)}`;
  const nodes = expected === null ? 'has ended' : `has ${quote(expected)}`;
  return `At line ${line}, ${orderName(place)} ${yours} and ${subject} ${nodes}.`;
}

function stallSentence({ id }: KeyedOrder, { runtimes }: AnswerKey<SourceKey>): string {
  for (const { orders } of runtimes) {
    const listed = orders.get(id)?.listed;
    if (listed) return explainStall(listed);
  }
  return 'Node printed that order only when its timing was disturbed.';
}

/** Says so when an order is ordinary on some of the runtimes only. */
function whereOrdinary(
  { id }: KeyedOrder,
  place: number | undefined,
  { runtimes }: AnswerKey<SourceKey>,
): string {
  const on = runtimes.filter(({ ordinary }) => ordinary.some((order) => order.id === id));
  const off = runtimes.filter((runtime) => !on.includes(runtime));
  if (on.length === 0 || off.length === 0) return '';
  const bySystem = on.every((a) => off.every((b) => a.system !== b.system));
  const names = (some: readonly SourceKey[]): string =>
    [...new Set(some.map((key) => (bySystem ? systemName(key.system) : key.name)))].join(' and ');
  return `Note that ${orderName(place)} is ordinary on ${names(on)}, and not on ${names(off)}. An answer that is right on any of them counts.`;
}

function limitNotice({ analysis }: SourceKey): string {
  if (analysis === undefined)
    return 'No real run printed that order. Our loop does not model this program, so the mark rests on real runs alone.';
  if (analysis.complete) return '';
  const limit = analysis.unseen?.length
    ? `There may be more, as ${describeUnseen(analysis.unseen)}.`
    : 'This program has too many schedules to try them all.';
  return `No real run printed that order, and it is not among those that our loop found. ${limit}`;
}

function faultNotice({ faults }: AnswerKey<SourceKey>): string {
  return faults.length === 0
    ? ''
    : "Real Node printed an order that our loop forbids. That is looplab's fault, not yours, and the mark follows Node.";
}

const orderName = (place: number | undefined): string =>
  place === undefined ? 'your answer' : `your order ${place}`;

const quote = (line: string): string =>
  `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}"`;

const paragraphs = (parts: readonly string[]): string => parts.filter(Boolean).join('\n\n');
