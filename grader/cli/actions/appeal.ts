import { Directory } from '../../grading/directory.ts';
import { markClass } from '../../grading/gradebook.ts';
import { readRecord, savedMarker } from '../../grading/record.ts';
import { InputError } from '../../input-error.ts';
import { appeal } from '../../reports/appeal.ts';
import { troublesByStudent } from '../../reports/feedback.ts';
import { describeLate } from '../../reports/summary.ts';
import { ExerciseNames } from '../../submissions/exercise-names.ts';
import { print } from '../output.ts';
import { noteChanges } from './regrade.ts';

export async function showAppeal(
  path: string,
  who: string,
  label: string | undefined,
): Promise<void> {
  const record = readRecord(path);
  const { students, exercises, late, notes } = record.grading;
  const student = new Directory(students).find({ id: who, aliases: [] });
  if (!student) {
    throw new InputError(`${path} has no single student "${who}". Use their id in the gradebook.`);
  }
  const wanted = label && new ExerciseNames(exercises).require(label, path).id;
  const book = await markClass({ ...record.grading, students: [student] }, savedMarker(record));
  for (const marked of book.students) {
    const context = [
      `${student.id}: ${marked.score} of ${book.maxScore}, marked by looplab ${record.looplab}`,
      ...troublesByStudent(book)(marked),
      ...late
        .filter((one) => one.student === student.id)
        .map((one) => `Late: ${describeLate(one)}`),
      ...notes.filter((one) => one.startsWith(`${student.id} submitted `)),
    ];
    const shown = marked.answers.filter(({ exercise, answer, override }) =>
      wanted ? exercise.id === wanted : answer || override,
    );
    print(
      [context.join('\n'), ...shown.map((one) => appeal(student, one, book.grading))].join('\n\n'),
    );
  }
  noteChanges(record, book);
}
