import type { Gradebook, MarkedAnswer } from '../grading/gradebook.ts';
import { answerFeedback } from './feedback.ts';
import { type Markup, markup } from './markup.ts';

const isSkipped = (answer: MarkedAnswer) => !answer.answer && !answer.override;
const isFailure = (answer: MarkedAnswer) => !isSkipped(answer) && !passes(answer);

export function passes({ mark, override, score, exercise }: MarkedAnswer): boolean {
  return override ? score >= exercise.points : mark.verdict === 'correct';
}

/** A suite for each student and a case for each exercise. JUnit has no scores, so they are properties. */
export function junitReport({ students, maxScore }: Gradebook): string {
  const suites = students.map(({ student, answers, score }) => {
    const count = (test: (answer: MarkedAnswer) => boolean) => answers.filter(test).length;
    return markup`
  <testsuite name="${student.id}" tests="${answers.length}" failures="${count(isFailure)}" errors="0" skipped="${count(isSkipped)}">
    <properties><property name="score" value="${score}"/><property name="maxScore" value="${maxScore}"/></properties>${answers.map(
      (answer) => markup`
    <testcase classname="${student.id}" name="${answer.exercise.id}">${outcome(answer)}</testcase>`,
    )}
  </testsuite>`;
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="looplab">${suites}
</testsuites>
`.text;
}

function outcome(answer: MarkedAnswer): Markup | false {
  if (isSkipped(answer)) return markup`<skipped message="No answer was given."/>`;
  const { mark, score, exercise } = answer;
  return (
    isFailure(answer) &&
    markup`<failure type="${mark.verdict}" message="${score} of ${exercise.points}">${answerFeedback(answer)}</failure>`
  );
}
