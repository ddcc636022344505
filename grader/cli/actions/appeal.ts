import { InputError } from '../../common/input-error.ts';
import { decide } from '../../grading/decide.ts';
import { Directory } from '../../grading/directory.ts';
import { markClass } from '../../grading/gradebook.ts';
import { type GradingRecord, readRecord, savedMarker, usingRecord } from '../../grading/record.ts';
import { appeal } from '../../reports/appeal.ts';
import { troublesOf } from '../../reports/feedback.ts';
import { recordHistory } from '../../reports/record-history.ts';
import { describeLate } from '../../reports/summary.ts';
import { ExerciseNames } from '../../submissions/exercise-names.ts';
import { note, print } from '../output.ts';
import { noteChanges } from './regrade.ts';

export function showAppeal(path: string, who: string, label: string | undefined): Promise<void> {
  const record = readRecord(path);
  return usingRecord(path, () => show(record, path, who, label));
}

async function show(
  record: GradingRecord,
  path: string,
  who: string,
  label: string | undefined,
): Promise<void> {
  const { grading, notes } = await decide(record.grading, {
    history: { records: recordHistory({ continued: path }) },
  });
  for (const text of notes) note(text);
  const student = new Directory(grading.students).find(who);
  if (!student) {
    throw new InputError(`${path} has no single student "${who}". Use their id in the gradebook.`);
  }
  const book = await markClass(grading, savedMarker(record), (other) => other === student);
  const wanted = label && new ExerciseNames(book.exercises).require(label, path).id;
  for (const marked of book.students) {
    const context = [
      `${student.id}: ${marked.score} of ${book.maxScore}, marked by looplab ${record.looplab}`,
      ...troublesOf(marked),
      ...book.late.map((one) => `Late: ${describeLate(one)}`),
      ...book.notes.filter((one) => one.startsWith(`${student.id} submitted `)),
    ];
    const shown = marked.answers.filter(({ exercise, mark, override }) =>
      wanted ? exercise.id === wanted : mark.verdict !== 'missing' || override,
    );
    print(
      [context.join('\n'), ...shown.map((one) => appeal(student, one, book.grading))].join('\n\n'),
    );
  }
  noteChanges(record, book);
}
