/** How likely it is that a learner holds each wrong model, or none, given their answers. */
import type { MisconceptionId } from '../../loop/explain/models/misconceptions.ts';
import { isRight, MODELS, modelsGiving } from './pool.ts';
import { type CheckUpPuzzle, splitWords, type Words } from './pool-format.ts';

export interface Answered {
  readonly puzzle: CheckUpPuzzle;
  readonly orders: readonly Words[];
}

/** Chances, which add up to 1. */
export interface Belief {
  readonly none: number;
  /** By place in `MODELS`. */
  readonly models: readonly number[];
}

/** The chance of an answer, by how it stands to the model held. All but the first are slips. */
const CHANCE = {
  asPredicted: 0.9,
  /** It makes the model's mistakes and others too, as someone with two misconceptions would. */
  worseStill: 0.05,
  rightAnyway: 0.04,
  anyOther: 0.005,
};

/** The chance of one answer, under each model that its puzzle exposes and under any other. */
interface Chances {
  readonly ifExposed: ReadonlyMap<number, number>;
  readonly ifUnexposed: number;
}

/** Each answer is weighed again at every question. */
const CHANCES = new WeakMap<Answered, Chances>();

const FORMS = MODELS.map((id) => MODELS.filter((other) => other === id).length);
const MISCONCEPTION_COUNT = new Set(MODELS).size;

/** With no answers, holding none is as likely as holding some one. `weigh` changes that. */
export function beliefAfter(
  answers: readonly Answered[],
  weigh: (id: MisconceptionId) => number,
): Belief {
  let none = 1;
  let models = MODELS.map((id, model) => weigh(id) / MISCONCEPTION_COUNT / (FORMS[model] ?? 1));
  for (const answered of answers) {
    const { ifUnexposed, ifExposed } = CHANCES.get(answered) ?? chancesOf(answered);
    none *= ifUnexposed;
    models = models.map((chance, model) => chance * (ifExposed.get(model) ?? ifUnexposed));
  }
  const total = models.reduce((sum, chance) => sum + chance, none);
  return { none: none / total, models: models.map((chance) => chance / total) };
}

export function byMisconception({ models }: Belief): Map<MisconceptionId, number> {
  const sums = new Map<MisconceptionId, number>();
  for (const [model, id] of MODELS.entries())
    sums.set(id, (sums.get(id) ?? 0) + (models[model] ?? 0));
  return sums;
}

/** In bits, how much the answer should tell: the more evenly a puzzle splits the models, the more. */
export function informationIn(puzzle: CheckUpPuzzle, belief: Belief): number {
  const wrong = puzzle.wrong.map(({ models }) =>
    models.reduce((sum, model) => sum + (belief.models[model] ?? 0), 0),
  );
  const right = wrong.reduce((rest, chance) => rest - chance, 1);
  return [right, ...wrong].reduce((bits, p) => (p > 0 ? bits - p * Math.log2(p) : bits), 0);
}

function chancesOf(answered: Answered): Chances {
  const { puzzle, orders } = answered;
  const right = isRight(puzzle, orders);
  const matching = modelsGiving(puzzle, orders);
  const made = new Set(right ? [] : mistakesIn(orders, puzzle.right));
  const slipFrom = (predicted: readonly Words[]): number => {
    if (right) return CHANCE.rightAnyway;
    const showsIt = mistakesIn(predicted, puzzle.right).every((mistake) => made.has(mistake));
    return showsIt ? CHANCE.worseStill : CHANCE.anyOther;
  };
  const ifExposed = new Map<number, number>();
  for (const wrong of puzzle.wrong) {
    const slip = slipFrom(wrong.orders);
    for (const model of wrong.models)
      ifExposed.set(model, matching.includes(model) ? CHANCE.asPredicted : slip);
  }
  const chances = { ifUnexposed: right ? CHANCE.asPredicted : CHANCE.anyOther, ifExposed };
  CHANCES.set(answered, chances);
  return chances;
}

/** What an answer says that no right order does, and the reverse: which words print, and before which. */
function mistakesIn(orders: readonly Words[], right: readonly Words[]): string[] {
  const [said, truths] = [new Set(orders.flatMap(claimsOf)), new Set(right.flatMap(claimsOf))];
  return [
    ...[...said].filter((claim) => !truths.has(claim)),
    ...[...truths].filter((claim) => !said.has(claim)).map((claim) => `not ${claim}`),
  ];
}

function claimsOf(order: Words): string[] {
  const words = splitWords(order);
  const prints = words.map(
    (word, at) => word + words.slice(0, at).filter((w) => w === word).length,
  );
  return prints.flatMap((one, at) => [one, ...prints.slice(at + 1).map((two) => `${one}<${two}`)]);
}
