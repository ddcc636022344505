/** For a CI job's summary: one verdict for each exercise, and what each system alone would say. */

import { markdownTable, markdownText } from '../common/markdown-table.ts';
import { isPrediction } from '../grading/answer-marks.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import type { MarkedAnswer } from '../grading/scoring.ts';
import { systemName } from '../marking/evidence.ts';
import { VERDICTS } from '../marking/mark.ts';
import { cautions } from './summary.ts';

const systemsOf = ({ mark }: MarkedAnswer) => (isPrediction(mark) && mark.bySystem) || {};

export function markdownSummary(book: Gradebook): string {
  const systems = [
    ...new Set(
      book.students.flatMap(({ answers }) =>
        answers.flatMap((answer) => Object.keys(systemsOf(answer))),
      ),
    ),
  ].sort();
  const rows = book.exercises.map(({ id }, index) => {
    const answers = book.students.flatMap((student) => student.answers[index] ?? []);
    return [
      id,
      counted(answers.map(({ mark }) => mark.verdict)),
      ...systems.map((system) => counted(answers.map((answer) => systemsOf(answer)[system]))),
    ];
  });
  const scores = book.students.map((marked) => [
    marked.student.id,
    [`${marked.score} of ${book.maxScore}`, ...cautions(marked)].join(', '),
  ]);
  const problems = book.problems.map(({ file, cause }) => `- ${markdownText(`${file}: ${cause}`)}`);
  return [
    '## looplab',
    '',
    ...markdownTable([['Exercise', 'Verdict', ...systems.map(systemName)], ...rows]),
    '',
    ...markdownTable([['Student', 'Score'], ...scores]),
    ...(problems.length > 0 ? ['', '### Problems', '', ...problems] : []),
    '',
  ].join('\n');
}

/** One student's verdict, or how many of a class got each. */
function counted(verdicts: readonly (string | undefined)[]): string {
  if (verdicts.length === 1) return verdicts[0] ?? '';
  return VERDICTS.map((verdict) => [verdicts.filter((one) => one === verdict).length, verdict])
    .filter(([count]) => count)
    .map((pair) => pair.join(' '))
    .join(', ');
}
