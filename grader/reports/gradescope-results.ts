import { InputError } from '../common/input-error.ts';
import { terminalSafe } from '../common/terminal-text.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { isUnsettled } from '../grading/scoring.ts';
import { answerFeedback, troublesOf } from './feedback.ts';
import { passes } from './junit.ts';

/** Gradescope's `results.json`. Its default format is HTML, so every text says that it is text. */
export function gradescopeResults(book: Gradebook): object {
  const [marked, other] = book.students;
  if (!marked || other) {
    throw new InputError(
      `Gradescope's results are for one student, and there are ${book.students.length}. Name one submission, or add --student ID if these files are all one student's.`,
    );
  }
  const open = marked.answers.filter(isUnsettled).map(({ exercise }) => exercise.id);
  const pending = `The score is not final. Ask your instructor to mark these by hand: ${open.join(', ')}.`;
  return {
    score: marked.score,
    output: terminalSafe([...troublesOf(marked), ...(open.length > 0 ? [pending] : [])].join('\n')),
    output_format: 'text',
    visibility: book.grading.autograder?.visibility ?? 'visible',
    tests: marked.answers.map((answer, index) => ({
      name: answer.exercise.title,
      name_format: 'text',
      number: String(index + 1),
      // Without a score, Gradescope shows the test as neither passed nor failed.
      ...(!isUnsettled(answer) && {
        score: answer.score,
        status: passes(answer) ? 'passed' : 'failed',
      }),
      max_score: answer.exercise.points,
      output: answerFeedback(answer),
      output_format: 'text',
    })),
  };
}
