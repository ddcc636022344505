import { type Gradebook, isPrediction } from '../grading/gradebook.ts';

/** The result of `grade --json`. Scores are in points. */
export function jsonResults({ grading, students, maxScore, problems }: Gradebook): object {
  return {
    students: students.map(({ student, score, answers }) => ({
      id: student.id,
      name: student.name,
      status: student.status,
      score,
      maxScore,
      answers: answers.map(({ exercise, mark, score, override }) => ({
        exercise: exercise.id,
        verdict: mark.verdict,
        score,
        misconception: (isPrediction(mark) && mark.misconception) || undefined,
        bySystem: isPrediction(mark) ? mark.bySystem : undefined,
        override: override?.reason,
      })),
    })),
    problems,
    late: grading.late,
    notes: grading.notes,
  };
}

/** JSON leaves some terminal controls unescaped, so those are escaped here. */
export function jsonText(value: unknown, indent = 2): string {
  const escaped = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify(value, null, indent);
  return `${json.replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped)}\n`;
}
