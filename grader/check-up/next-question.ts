import type { MisconceptionId } from '../../loop/explain/models/misconceptions.ts';
import { informationIn } from './belief.ts';
import type { Finding, Knowledge } from './knowledge.ts';
import { answerOfRival, exposes, lengthOf, MODELS, PUZZLES } from './pool.ts';
import type { CheckUpPuzzle } from './pool-format.ts';

export interface CheckUpQuestion {
  readonly puzzle: CheckUpPuzzle;
  /** The misconception that it asks about again. */
  readonly recheck: MisconceptionId | null;
}

/** A misconception that showed elsewhere is looked for sooner. It is named on no less evidence. */
const HINT_WEIGHT = 4;
/** A puzzle is worth less if it has been met, or if a known misconception would hide what it shows. */
const WORTH = { ifSeen: 0.2, ifMasked: 0.2 };
/** Any puzzle is as much work as reading this many more lines. */
const EFFORT = 40;

const best = <Item>(items: readonly Item[], worth: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, worth: worth(item) })).sort((a, b) => b.worth - a.worth)[0]?.item;

const unseen = ({ seen }: Knowledge): CheckUpPuzzle[] =>
  PUZZLES.filter(({ filename }) => !seen.includes(filename));

const tests = (puzzle: CheckUpPuzzle, { models }: Finding): boolean =>
  models.some((model) => exposes(puzzle, model));

/** The shortest new program that exposes a misconception, if one is left. */
export function recheckOf(finding: Finding, knowledge: Knowledge): CheckUpQuestion | undefined {
  const fresh = unseen(knowledge).filter((puzzle) => tests(puzzle, finding));
  const others = knowledge.held.filter(({ id }) => id !== finding.id);
  const puzzle = best(fresh, (one) => {
    const forms = finding.models.filter((model) => exposes(one, model)).length;
    const isMasked = others.some((other) => tests(one, other));
    return (forms * (isMasked ? WORTH.ifMasked : 1)) / (EFFORT + lengthOf(one));
  });
  return puzzle && { puzzle, recheck: finding.id };
}

/**
 * First a new program for each misconception that is held, but for those in `resting`, which were
 * named or asked about just now. Then the puzzle that best tells apart the models that still fit.
 */
export function nextQuestion(
  knowledge: Knowledge,
  resting: ReadonlySet<string> = new Set(),
  hints: readonly string[] = [],
): CheckUpQuestion {
  const [recheck] = knowledge.held
    .filter(({ id }) => !resting.has(id))
    .flatMap((finding) => recheckOf(finding, knowledge) ?? []);
  if (recheck) return recheck;

  const { held, seen } = knowledge;
  const belief = knowledge.belief((id) => (hints.includes(id) ? HINT_WEIGHT : 1));
  const puzzle = best(candidates(knowledge), (one) => {
    const isMasked = held.some((finding) => tests(one, finding));
    const worth =
      (seen.includes(one.filename) ? WORTH.ifSeen : 1) * (isMasked ? WORTH.ifMasked : 1);
    return (worth * informationIn(one, belief)) / (EFFORT + lengthOf(one));
  });
  if (!puzzle) throw new RangeError('The pool has fewer puzzles than one check-up asks.');
  return { puzzle, recheck: null };
}

/** The last new program for any model is kept back, so that it can still be asked about again. */
function candidates(knowledge: Knowledge): CheckUpPuzzle[] {
  const { round, suspect } = knowledge;
  const fresh = unseen(knowledge);
  const keptBack = MODELS.map((_, model) => fresh.filter((puzzle) => exposes(puzzle, model)))
    .filter(({ length }) => length === 1)
    .flat();
  const open = PUZZLES.filter(
    (puzzle) => !keptBack.includes(puzzle) && !round.some((asked) => asked.puzzle === puzzle),
  );
  return suspect ? mostSettling(open, suspect, knowledge) : open;
}

/** The puzzles that tell the suspect from the greatest number of its rivals. */
function mostSettling(
  puzzles: CheckUpPuzzle[],
  suspect: Finding,
  knowledge: Knowledge,
): CheckUpPuzzle[] {
  const rivals = knowledge.rivalsOf(suspect);
  const counts = puzzles.map((puzzle) => {
    const own = answerOfRival(puzzle, suspect.models[0]);
    return rivals.filter((rival) => answerOfRival(puzzle, rival) !== own).length;
  });
  const most = Math.max(...counts);
  return puzzles.filter((_, index) => counts[index] === most);
}
