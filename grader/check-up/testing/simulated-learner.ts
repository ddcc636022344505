/** Simulated learners: programs that answer as one wrong model does, or as Node does. */
import type { Random } from '../../puzzles/random.ts';
import { type Conclusion, Knowledge } from '../knowledge.ts';
import { nextQuestion } from '../next-question.ts';
import { answerOfRival, isRace, type ModelIndex } from '../pool.ts';
import { type CheckUpPuzzle, splitWords, type Words } from '../pool-format.ts';

export type Learner = (puzzle: CheckUpPuzzle, question: number) => readonly Words[];

export const holding =
  (model?: ModelIndex): Learner =>
  (puzzle) => {
    const orders = answerOfRival(puzzle, model);
    return isRace(puzzle) ? orders : orders.slice(0, 1);
  };

/** Another answer than the one meant: Node's or another model's, two lines swapped, or one dropped. */
export function slip(
  puzzle: CheckUpPuzzle,
  meant: readonly Words[],
  random: Random,
): readonly Words[] {
  const words = splitWords(meant[0] ?? '');
  const kinds = [
    [puzzle.right],
    puzzle.wrong.map(({ orders }) => orders),
    words.slice(1).map((word, at) => [words.toSpliced(at, 2, word, words[at]).join(' ')]),
    words.map((_, at) => [words.toSpliced(at, 1).join(' ')]),
  ].map((answers) => answers.filter((orders) => orders[0] !== meant[0]));
  return random.pick(random.pick(kinds.filter(({ length }) => length > 0)));
}

export const slipping =
  (learner: Learner, slips: (question: number) => boolean, random: Random): Learner =>
  (puzzle, question) => {
    const meant = learner(puzzle, question);
    return slips(question) ? slip(puzzle, meant, random) : meant;
  };

/** Answers until something is decided. */
export function sit(learner: Learner, knowledge = new Knowledge(), resting = new Set<string>()) {
  const answers = [];
  let outcome: Conclusion = { kind: 'undecided' };
  while (outcome.kind === 'undecided') {
    const { puzzle, recheck } = nextQuestion(knowledge, resting);
    answers.push({ puzzle: puzzle.filename, orders: learner(puzzle, answers.length + 1), recheck });
    outcome = knowledge.learn(answers.at(-1));
  }
  return { outcome, answers, knowledge, named: outcome.kind === 'named' && outcome.finding.id };
}
