/** A mark is a pure function of the answer and the evidence, the same in the browser and the CLI. */

import { answerOf, ORDER_SEPARATOR, ordersIn } from '../answer.ts';
import {
  type AnswerKey,
  answerKey,
  type KeyedOrder,
  loopKey,
  type SourceKey,
} from '../answer-key.ts';
import type { Evidence, RunScope, StoredAnalysis } from '../evidence.ts';
import {
  blankMark,
  type LineDifference,
  type Lines,
  type Mark,
  type NamedOrder,
  type PredictionMark,
  type Verdict,
} from '../mark.ts';
import { answerReader } from '../reading/typed-answer.ts';
import type { Question } from '../reading/vocabulary.ts';
import { busyDoubt, raceDoubt } from './doubtful-runs.ts';
import { explainAccepted, explainMiss, type Miss } from './feedback.ts';
import { inDoubt, weighHedges } from './hedged.ts';
import { commonOpening, likeness, sharedOpening } from './likeness.ts';

export type { Question };

const POSSIBLE_SCORE = 0.5;
/** The most that an answer earns when it names an order that is not accepted. */
export const NEAR_MISS_SCORE = 0.4;

type Named = KeyedOrder & NamedOrder;

export function markPrediction(
  answer: string,
  evidence: Evidence,
  scope: RunScope,
  question?: Question,
): PredictionMark {
  return predictionMarker(evidence, scope, question)(answer);
}

/** Reads the evidence once, to mark any number of answers. */
export function predictionMarker(
  evidence: Evidence,
  scope: RunScope,
  question?: Question,
): (answer: string) => PredictionMark {
  return keyMarker(answerKey(evidence, scope), question);
}

/** For a program that real Node never ran, such as one typed into a sandbox. */
export function markByLoop(
  answer: string,
  analysis: StoredAnalysis,
  question: Question,
): PredictionMark {
  return keyMarker(loopKey(analysis), question)(answer);
}

export function keyMarker(
  key: AnswerKey<SourceKey>,
  question?: Question,
): (answer: string) => PredictionMark {
  const known = [...new Map(key.runtimes.flatMap(({ orders }) => [...orders])).values()];
  const read = answerReader(
    known.map(({ printed }) => printed),
    question,
  );
  const race = key.runtimes.some((runtime) => runtime.race);
  const printable = new Set(known.flatMap(({ keys }) => keys));
  const standings = standingsIn(key.runtimes);
  const [ifBusy, ifRace] = [busyDoubt(key.runtimes), raceDoubt(key.runtimes)];
  const measure = measurer(key, commonOpening(known.map(({ keys }) => keys)));

  const systems = [...new Set(key.runtimes.map(({ system }) => system))].map((system) => {
    const runtimes = key.runtimes.filter((runtime) => runtime.system === system);
    return { system, runtimes, standings: standingsIn(runtimes) };
  });
  const bySystem = (named: readonly Named[]) =>
    Object.fromEntries(
      systems.map(({ system, runtimes, standings: own }) => {
        const there = named.map(({ id }) => ({ id, standing: own.get(id) ?? 'wrong' }));
        return [system, verdictOn(there, runtimes)];
      }),
    );

  const markText = (text: string, steps: readonly string[]): PredictionMark => {
    const distinct = new Map<string, Named>();
    for (const typed of ordersIn(text, (line) => printable.has(key.lineKey(line)))) {
      const { lines, keys, id } = key.keyed(typed);
      if (distinct.has(id)) continue;
      distinct.set(id, { lines, keys, id, standing: standings.get(id) ?? 'wrong' });
    }
    const named = [...distinct.values()];
    const mark = markOrders(named, key, measure);
    const isOneOrder = named.length === 1 && named[0]?.id === key.runtimes[0]?.ordinary[0]?.id;
    const doubt = named.length > 0 && (ifBusy ?? (isOneOrder && ifRace));
    if (doubt) return inDoubt(doubt, `The real runs cannot settle this answer's mark. ${doubt}`);
    const orders = named.map(({ lines, standing }) => ({ lines, standing }));
    // A class has thousands of marks, and on Node 20 a spread costs more than the marking.
    return Object.assign(
      Object.assign(mark, { orders, steps }),
      systems.length > 1 && named.length > 0 ? { bySystem: bySystem(named) } : null,
    );
  };

  return (answer) => {
    const { text, steps, hedges = [], doubt, note } = read(answer);
    if (doubt) return inDoubt(doubt);
    const listed = markText(text, steps);
    const markWith = (orders: readonly Lines[]) =>
      orders.length > 0
        ? markText(`${text}\n${ORDER_SEPARATOR}\n${answerOf(orders)}`, [
            ...steps,
            'took another order from the prose',
          ])
        : listed;
    if (listed.verdict === 'unmarked') return listed;
    const mark = hedges.length > 0 ? weighHedges(listed, hedges, race, markWith) : listed;
    return note && mark.verdict !== 'unmarked' ? Object.assign(mark, { note }) : mark;
  };
}

function markOrders(named: readonly Named[], key: AnswerKey<SourceKey>, measure: Measure): Mark {
  if (named.length === 0) return blankMark('missing', 'No answer was given.');
  const verdict = verdictOn(named, key.runtimes);
  if (verdict === 'correct' || verdict === 'possible') {
    const correct = verdict === 'correct';
    return {
      verdict,
      score: correct ? 1 : POSSIBLE_SCORE,
      firstDifference: null,
      ...explainAccepted(named, correct, key),
    };
  }

  const measured = named.map(measure);
  const total = measured.reduce((sum, { share }) => sum + share, 0);
  const worst = measured
    .filter(({ order }) => order.standing === verdict)
    .reduce((a, b) => (b.share < a.share ? b : a));
  const firstDifference = differenceOf(worst.order, worst.nearest);
  const place = named.length > 1 ? named.indexOf(worst.order) + 1 : undefined;
  const { order, nearest, runtime } = worst;
  const miss = { order, nearest, runtime, verdict, firstDifference, place };
  const { explanation, lesson, misconception } = explainMiss(miss, key);
  return {
    verdict,
    score: Math.round((NEAR_MISS_SCORE * total * 10_000) / named.length) / 10_000,
    firstDifference,
    shares: measured.map(({ share }) => share),
    explanation,
    lesson,
    misconception,
  };
}

/** An answer that is correct on any one runtime is correct: its author may have no other. */
function verdictOn(
  named: readonly Pick<Named, 'id' | 'standing'>[],
  runtimes: readonly SourceKey[],
): Exclude<Verdict, 'missing' | 'unmarked'> {
  if (named.some(({ standing }) => standing === 'wrong')) return 'wrong';
  if (named.some(({ standing }) => standing === 'unlikely')) return 'unlikely';
  const enough = runtimes.some(({ race, ordinary }) =>
    race ? named.length > 1 : named.some(({ id }) => id === ordinary[0]?.id),
  );
  return enough ? 'correct' : 'possible';
}

/** Each order's best standing on any runtime. */
function standingsIn(runtimes: readonly SourceKey[]): Map<string, NamedOrder['standing']> {
  return new Map<string, NamedOrder['standing']>([
    ...runtimes.flatMap(({ orders }) => [...orders.keys()].map((id) => [id, 'unlikely'] as const)),
    ...runtimes.flatMap(({ accepted }) => accepted.map(({ id }) => [id, 'accepted'] as const)),
    ...runtimes.flatMap(({ ordinary }) => ordinary.map(({ id }) => [id, 'ordinary'] as const)),
  ]);
}

type Measure = (
  order: Named,
) => Pick<Miss, 'nearest' | 'runtime'> & { order: Named; share: number };

/** Finds the ordinary order nearest to a named one. Counts never break a tie: they vary by luck. */
function measurer({ runtimes }: AnswerKey<SourceKey>, opening: readonly string[]): Measure {
  const candidates = runtimes
    .flatMap((runtime) => runtime.ordinary.map((nearest) => ({ runtime, nearest })))
    .filter(
      ({ nearest }, index, all) =>
        all.findIndex((other) => other.nearest.id === nearest.id) === index,
    )
    .sort((a, b) => (a.nearest.id < b.nearest.id ? -1 : 1));
  return (order) =>
    candidates
      .map(({ runtime, nearest }) => ({
        order,
        runtime,
        nearest,
        share: likeness(order.keys, nearest.keys, opening),
      }))
      .reduce((a, b) => {
        const lead =
          b.share - a.share ||
          sharedOpening(order.keys, b.nearest.keys) - sharedOpening(order.keys, a.nearest.keys);
        return lead > 0 ? b : a;
      });
}

function differenceOf(predicted: KeyedOrder, expected: KeyedOrder): LineDifference {
  const index = sharedOpening(predicted.keys, expected.keys);
  return {
    line: index + 1,
    expected: expected.lines[index] ?? null,
    predicted: predicted.lines[index] ?? null,
  };
}
