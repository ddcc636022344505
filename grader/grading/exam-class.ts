/** Gives each student in an exam the puzzles of their own handout. */
import type { EvidenceSource } from '../evidence/exercise-evidence.ts';
import { withOwnPuzzles } from './bases.ts';
import { type Exam, puzzlesFor } from './exam.ts';
import type { Grading, Student } from './grading.ts';

/** `part` picks the students whose puzzles are run here. */
export async function withPuzzles(
  whole: Grading,
  exam: Exam,
  source: EvidenceSource,
  part: (grading: Grading) => Grading,
): Promise<Grading> {
  const examined = new Set(exam.students.map(({ id }) => id));
  const grading = part(whole);
  const students = grading.students.map((student) => {
    const id = [student.id, ...student.aliases].find((one) => examined.has(one));
    if (id === undefined) return withoutAnswers(student);
    const own = puzzlesFor(exam, id);
    const puzzles = grading.exercises.map((exercise) => own.find((one) => one.id === exercise.id));
    return withOwnPuzzles(student, puzzles, source);
  });
  return { ...grading, students: await Promise.all(students) };
}

/** Someone who had no handout has no puzzles, so their answers cannot be marked. */
function withoutAnswers(student: Student): Student {
  const cause = 'No handout was made for this id, so the answers were not marked. Correct the id.';
  const attempts = student.attempts.map((attempt) => ({
    ...attempt,
    answers: attempt.answers.map(() => null),
    troubles: [...(attempt.troubles ?? []), { file: attempt.source, cause }],
  }));
  return { ...student, attempts };
}
