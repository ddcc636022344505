/** Explains a wrong answer from a stored analysis. It runs no program, so it is small and quick. */
import { type OrderSearch, type PossibleOrder, RACE_COST } from '../core/orders.ts';
import type { CallbackStory, NeverRan, Reasons, Story } from './analysis.ts';
import {
  MISCONCEPTIONS,
  type Misconception,
  type MisconceptionId,
} from './models/misconceptions.ts';
import { ruleFor } from './rules.ts';
import { describeCallback, quoted } from './wording.ts';

type Lines = readonly string[];
/** Lines with one key count as the same line. A line whose key is empty does not count at all. */
type LineKey = (line: string) => string;
type Explainable = OrderSearch & { readonly reasons?: Reasons };

export interface Explanation {
  /** What Node does at the first difference, and why. Empty if the analysis does not say. */
  readonly text: string;
  readonly lesson: string | null;
  readonly misconception: Misconception | null;
}

interface Printed {
  readonly text: string;
  readonly key: string;
  readonly by: CallbackStory | undefined;
}

export function explainAnswer(
  analysis: Explainable,
  expected: Lines,
  predicted: Lines,
  key: LineKey = (line) => line,
): Explanation {
  const misconception = diagnose(analysis, predicted, key);
  const [wanted, given] = [keysOf(expected, key), keysOf(predicted, key)];
  const at = commonPrefix(wanted, given);
  for (const story of analysis.reasons?.stories ?? []) {
    const printed = printedLines(analysis, story, key);
    const shared = commonPrefix(
      wanted,
      printed.map((line) => line.key),
    );
    if (shared <= at && (shared < wanted.length || printed.length > shared)) continue;
    const yours = predicted.filter((line) => key(line) !== '')[at];
    return { ...explainDifference(analysis, story, printed, at, yours, key), misconception };
  }
  return { text: '', lesson: null, misconception };
}

/** The wrong mental model that prints `predicted`, if one does. */
export function diagnose(
  analysis: Explainable,
  predicted: Lines,
  key: LineKey = (line) => line,
): Misconception | null {
  const given = JSON.stringify(keysOf(predicted, key));
  const prints = ({ lines }: { lines: Lines }): boolean =>
    JSON.stringify(keysOf(lines, key)) === given;
  const everyday = analysis.orders.filter(({ cost }) => cost <= RACE_COST);
  // Orders that differ only outside stdout leave one right answer.
  if (everyday.some(prints)) return everyday.every(prints) ? null : named('one-right-answer');
  const model = analysis.reasons?.misconceptions.find(prints);
  return model ? named(model.id) : null;
}

/** What it would take for Node to print an order that it ordinarily does not. */
export function explainStall(order: PossibleOrder): string {
  const price = `Node prints that order only if it loses ${order.cost} ms at the wrong moment`;
  return order.when ? `${price}: ${order.when}.` : `${price}.`;
}

function named(id: MisconceptionId): Misconception | null {
  return MISCONCEPTIONS.find((misconception) => misconception.id === id) ?? null;
}

function explainDifference(
  analysis: Explainable,
  { order, callbacks, neverRan }: Story,
  printed: readonly Printed[],
  at: number,
  yours: string | undefined,
  key: LineKey,
): Omit<Explanation, 'misconception'> {
  const next = printed[at];
  const source = next?.by ? `${quoted(next.text)} comes from ${describeCallback(next.by)}.` : '';
  if (yours === undefined) return { text: `Node is not finished: ${source}`, lesson: 'the-loop' };

  const later = printed.slice(at).find((line) => line.key === key(yours));
  if (later === undefined) {
    const timesIn = (lines: Lines): number =>
      lines.filter((line) => key(line) === key(yours)).length;
    const times = timesIn(printed.map(({ text }) => text));
    if (timesIn(analysis.orders[order]?.stderr ?? []) > 0) {
      const elsewhere = `${quoted(yours)} goes to stderr, and a prediction is about stdout alone.`;
      return { text: `${source} ${elsewhere}`.trim(), lesson: null };
    }
    const isNever =
      analysis.complete && analysis.orders.every(({ lines }) => timesIn(lines) <= times);
    const absent = `${isNever ? 'Node never prints' : 'In this order, Node does not print'} ${quoted(yours)}${times > 0 ? ' again' : ''}.`;
    const text = [source, absent, ...neverRan.map(describeNeverRan)].filter(Boolean).join(' ');
    return { text, lesson: neverRan.length > 0 ? 'the-loop' : null };
  }
  if (next?.by === undefined || later.by === undefined) return { text: source, lesson: null };
  if (next.by === later.by) {
    const text = `Both lines come from ${describeCallback(next.by)}, which runs from top to bottom and reaches ${quoted(next.text)} first.`;
    return { text, lesson: 'the-loop' };
  }

  const rival = waitingAncestor(later.by, next.by, callbacks);
  const rule = ruleFor(next.by, rival, callbacks);
  const sentences = [source, `${quoted(later.text)} comes from ${describeCallback(later.by)}.`];
  if (rival !== later.by) {
    sentences.push(
      `At that moment the latter is not even queued: it must wait for ${describeCallback(rival)}.`,
    );
  }
  return { text: [...sentences, rule.text].join(' '), lesson: rule.lesson };
}

/** The ancestor of `callback` that was waiting to run, or about to be queued, when `first` ran. */
function waitingAncestor(
  callback: CallbackStory,
  first: CallbackStory,
  callbacks: readonly CallbackStory[],
): CallbackStory {
  let rival = callback;
  for (;;) {
    const parent = callbacks[rival.queuedBy ?? -1];
    if (parent === undefined || parent.startedAt <= first.startedAt) return rival;
    rival = parent;
  }
}

function describeNeverRan({ api, line, because }: NeverRan): string {
  const fate = {
    cleared: 'is cleared before it runs',
    unreferenced: "is unref'd, so the process does not wait for it",
    exit: 'is still waiting when the process ends',
  };
  return `The ${api} callback of line ${line} ${fate[because]}.`;
}

function printedLines({ orders }: Explainable, story: Story, key: LineKey): Printed[] {
  return (orders[story.order]?.lines ?? [])
    .map((text, index) => ({
      text,
      key: key(text),
      by: story.callbacks[story.printedBy[index] ?? -1],
    }))
    .filter((line) => line.key !== '');
}

function keysOf(lines: Lines, key: LineKey): string[] {
  return lines.map((line) => key(line)).filter((line) => line !== '');
}

function commonPrefix(a: Lines, b: Lines): number {
  const differs = a.findIndex((line, index) => line !== b[index]);
  return differs < 0 ? a.length : differs;
}
