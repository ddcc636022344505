/** The check-up's sentences, which the page and the terminal share. */
import { DEFAULT_MAJOR } from '../../loop/core/profile/versions.ts';
import type { Program } from '../../loop/core/program.ts';
import {
  MISCONCEPTIONS,
  type Misconception,
  type MisconceptionId,
} from '../../loop/explain/models/misconceptions.ts';
import { majorOf } from '../marking/evidence.ts';
import type { Answered } from './belief.ts';
import { type Conclusion, type Finding, type Knowledge, QUESTIONS } from './knowledge.ts';
import { type CheckUpQuestion, recheckOf } from './next-question.ts';
import { isRace, isRight } from './pool.ts';
import type { CheckUpPuzzle } from './pool-format.ts';

export const misconceptionNamed = (id: MisconceptionId): Misconception =>
  MISCONCEPTIONS.find((misconception) => misconception.id === id) as Misconception;

export function passagePath(id: MisconceptionId): string {
  const { lesson, passage } = misconceptionNamed(id);
  return `/lessons/${lesson}/#${passage}`;
}

export function questionTitle({ recheck }: CheckUpQuestion, { round }: Knowledge): string {
  if (recheck) return `Asking again: “${misconceptionNamed(recheck).title}”`;
  return round.length < QUESTIONS
    ? `Question ${round.length + 1} of up to ${QUESTIONS}`
    : 'One more question, to be sure';
}

export function describeAnswered({ puzzle, orders }: Answered): string {
  if (orders.length === 0) return 'Skipped.';
  if (isRight(puzzle, orders)) return 'Right.';
  const isHalf = isRace(puzzle) && orders.every((order) => puzzle.right.includes(order));
  return isHalf ? 'That is only one of its orders.' : 'That is not what Node printed.';
}

/** Which real runs the right answer rests on, and any version that printed something else. */
export function evidenceOn({ right, runs }: CheckUpPuzzle): string {
  const agreeing = runs.filter(({ counts }) => right.some((order) => order in counts));
  const majors = new Set(agreeing.map(({ runtime }) => majorOf(runtime)));
  const total = agreeing
    .flatMap(({ counts }) => right.map((order) => counts[order] ?? 0))
    .reduce((sum, count) => sum + count, 0);
  const others = runs
    .filter((run) => !agreeing.includes(run))
    .map(
      ({ runtime, counts }) =>
        ` Node ${majorOf(runtime)} differs: it printed ${Object.keys(counts).join(', or ')}.`,
    );
  return `Seen in ${total} real runs, on Node ${[...majors].join(', ')}.${others.join('')}`;
}

export const REAL_OUTPUT = `Real Node ${DEFAULT_MAJOR} printed`;

export function describeOutcome(outcome: Conclusion): string {
  if (outcome.kind === 'undecided') return '';
  if (outcome.kind === 'nothing-found') {
    const { asked, wrong } = outcome;
    if (wrong === 0) return `The check-up found no misconception: all ${asked} answers were right.`;
    return `The check-up names no new misconception. Of ${asked} answers, ${asked - wrong} ${asked - wrong === 1 ? 'was' : 'were'} right, and the rest did not point clearly enough to one wrong model that it had not already named.`;
  }
  const myth = `“${misconceptionNamed(outcome.finding.id).title}”`;
  return {
    named: `You seem to believe ${myth}: ${outcome.finding.evidence.length} of your answers are just what that model prints.`,
    mended: `Mended: ${myth}. That model gets this new program wrong, and you got it right.`,
    'still-held': `Not mended yet: that answer, too, is just what ${myth} prints.`,
    'not-yet': `Not mended yet: ${myth} stays on your list until you get a new program right.`,
  }[outcome.kind];
}

export function whatNextFor(finding: Finding, knowledge: Knowledge): string {
  return recheckOf(finding, knowledge)
    ? 'Your next check-up asks about it again, with a new program.'
    : 'You have met every program that the check-up has for it, so it cannot be asked about again.';
}

/** The program as it is shown. Its own name would say what it tests. */
export const puzzleProgram = ({ filename, source }: CheckUpPuzzle): Program => ({
  filename: filename.replace(/^.*\./, 'puzzle.'),
  source,
});
