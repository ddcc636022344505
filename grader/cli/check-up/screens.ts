/** The check-up, as text for a terminal. */
import { DEFAULT_MAJOR } from '../../../loop/core/profile/versions.ts';
import type { Answered } from '../../check-up/belief.ts';
import type { Finding, Knowledge } from '../../check-up/knowledge.ts';
import type { CheckUpQuestion } from '../../check-up/next-question.ts';
import { partingOf } from '../../check-up/parting.ts';
import { isRight } from '../../check-up/pool.ts';
import type { CheckUpPuzzle } from '../../check-up/pool-format.ts';
import {
  describeAnswered,
  evidenceOn,
  misconceptionNamed,
  passagePath,
  puzzleProgram,
  questionTitle,
  REAL_OUTPUT,
  whatNextFor,
} from '../../check-up/wording.ts';
import { columns, paragraphs } from '../../common/terminal-text.ts';
import { NO_OUTPUT, ORDER_SEPARATOR } from '../../marking/answer.ts';

export const SKIP = '?';

export const INSTRUCTIONS = `Type the words that each program prints to stdout, in order, on one line.
If several orders are possible, give two, with ${ORDER_SEPARATOR} between them.
Type ${SKIP} if you don't know. Ctrl+C stops, and your answers are kept.`;

function listing({ source }: CheckUpPuzzle): string {
  const numbered = (line: string, at: number) => `${String(at + 1).padStart(4)}  ${line}`.trimEnd();
  return source.trimEnd().split('\n').map(numbered).join('\n');
}

export function questionScreen(question: CheckUpQuestion, knowledge: Knowledge): string {
  const { filename } = puzzleProgram(question.puzzle);
  const kind = filename.endsWith('.mjs') ? 'an ES module' : 'CommonJS';
  const heading = `${questionTitle(question, knowledge)} (${filename}, ${kind}, on Node ${DEFAULT_MAJOR})`;
  return paragraphs(heading, listing(question.puzzle));
}

export function answeredScreen(answered: Answered): string {
  const { puzzle, orders } = answered;
  const output = puzzle.right.map((order) => order || NO_OUTPUT).join(` ${ORDER_SEPARATOR} `);
  const real = isRight(puzzle, orders) ? [] : [`${REAL_OUTPUT}: ${output}`];
  return [describeAnswered(answered), ...real, evidenceOn(puzzle)].join('\n');
}

export function findingScreen(finding: Finding, knowledge: Knowledge): string {
  const [answered] = finding.evidence;
  const { at, yours, nodes } = partingOf(answered);
  const rows = Array.from(
    { length: Math.max(yours.words.length, nodes.words.length) },
    (_, step) => [
      step === at ? '>' : '',
      String(step + 1),
      yours.words[step] ?? '',
      nodes.words[step] ?? '',
    ],
  );
  const step = columns([
    ['  Your model:', yours.text],
    ['  Node:', nodes.text],
  ]);
  return paragraphs(
    listing(answered.puzzle),
    columns([['', 'Step', 'Your model', 'Node'], ...rows]).join('\n'),
    [`They part at step ${at + 1}.`, ...step].join('\n'),
    `About your answer: ${misconceptionNamed(finding.id).text}`,
    `Read, in the course: ${passagePath(finding.id)}\n${whatNextFor(finding, knowledge)}`,
  );
}

export function statusScreen({ findings }: Knowledge): string {
  const rows = [...findings.values()].map(({ id, mended }) => [
    mended ? 'mended' : 'not mended yet',
    misconceptionNamed(id).title,
    passagePath(id),
  ]);
  return columns(rows).join('\n') || 'The check-up has named no misconception.';
}
