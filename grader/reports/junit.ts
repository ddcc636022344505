import type { Gradebook } from '../grading/gradebook.ts';
import { isUnsettled, type MarkedAnswer } from '../grading/scoring.ts';
import { answerFeedback, REVEALED } from './feedback.ts';
import { type Markup, markup } from './markup.ts';

const isSkipped = ({ mark, override }: MarkedAnswer) => mark.verdict === 'missing' && !override;
const isFailure = (answer: MarkedAnswer) =>
  !isSkipped(answer) && !isUnsettled(answer) && !passes(answer);

export function passes({ mark, override, score, exercise }: MarkedAnswer): boolean {
  return override ? score >= exercise.points : mark.verdict === 'correct';
}

/** A suite for each student and a case for each exercise. JUnit has no scores, so they are properties. */
export function* junitReport({ students, maxScore }: Gradebook): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="looplab">';
  for (const { student, answers, score } of students) {
    const count = (test: (answer: MarkedAnswer) => boolean) => answers.filter(test).length;
    yield markup`
  <testsuite name="${student.id}" tests="${answers.length}" failures="${count(isFailure)}" errors="${count(isUnsettled)}" skipped="${count(isSkipped)}">
    <properties><property name="score" value="${score}"/><property name="maxScore" value="${maxScore}"/></properties>${answers.map(
      (answer) => markup`
    <testcase classname="${student.id}" name="${answer.exercise.id}">${outcome(answer)}</testcase>`,
    )}
  </testsuite>`.text;
  }
  yield '\n</testsuites>\n';
}

function outcome(marked: MarkedAnswer): Markup | false {
  const { answer, mark, score, exercise } = marked;
  if (isSkipped(marked)) return markup`<skipped message="No answer was given."/>`;
  if (isUnsettled(marked)) return markup`<error type="unmarked">${answerFeedback(marked)}</error>`;
  if (isFailure(marked)) {
    return markup`<failure type="${mark.verdict}" message="${score} of ${exercise.points}">${answerFeedback(marked)}</failure>`;
  }
  return Boolean(answer?.revealed) && markup`<system-out>${REVEALED}</system-out>`;
}
