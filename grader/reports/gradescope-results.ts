import { terminalSafe } from '../cli/output.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { InputError } from '../input-error.ts';
import { answerFeedback, troublesByStudent } from './feedback.ts';
import { passes } from './junit.ts';

/** Gradescope's `results.json`. Its default format is HTML, so every text says that it is text. */
export function gradescopeResults(book: Gradebook): object {
  const [marked, other] = book.students;
  if (!marked || other) {
    throw new InputError(
      `Gradescope's results are for one student, and there are ${book.students.length}. Name one submission, or add --student ID if these files are all one student's.`,
    );
  }
  return {
    score: marked.score,
    output: terminalSafe(troublesByStudent(book)(marked).join('\n')),
    output_format: 'text',
    visibility: book.grading.options.visibility ?? 'visible',
    tests: marked.answers.map((answer, index) => ({
      name: answer.exercise.title,
      name_format: 'text',
      number: String(index + 1),
      score: answer.score,
      max_score: answer.exercise.points,
      status: passes(answer) ? 'passed' : 'failed',
      output: answerFeedback(answer),
      output_format: 'text',
    })),
  };
}
