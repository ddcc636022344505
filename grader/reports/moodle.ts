/** Moodle stores a number as it is, so every mark is scaled to the item's maximum. */
import { type Gradebook, hasMark } from '../grading/gradebook.ts';
import type { Student } from '../grading/grading.ts';
import { isEmail, type Problem } from '../submissions/submission.ts';
import { textCell, toCsv } from './csv.ts';
import { filledWorksheet } from './moodle-worksheet.ts';
import { points } from './statistics.ts';
import { heldBackNote, scaled, type Upload, UploadNeeds } from './upload.ts';

export function moodleUpload(book: Gradebook): Upload {
  const { worksheet } = book.grading.lms;
  return worksheet ? filledWorksheet(book, worksheet) : gradeImport(book);
}

/** For Grades > Import. One unknown user aborts that, so anyone doubtful is left out, and listed. */
function gradeImport(book: Gradebook): Upload {
  const { assignment, lms } = book.grading;
  const marked = book.students.filter(hasMark);
  const known = marked.filter(({ student }) => student.enrolled);
  const byEmail = known.filter(({ student }) => emailOf(student)).length >= known.length / 2;
  const keyOf = (student: Student) =>
    student.enrolled ? (byEmail ? emailOf : usernameOf)(student) : undefined;
  if (marked.length > 0 && !marked.some(({ student }) => keyOf(student))) {
    throw new UploadNeeds(
      "Moodle knows students by email or username, and these have neither. Give a --roster that has them, such as the assignment's grading worksheet.",
    );
  }
  const worth = assignment.moodleMax ?? lms.quizMaximum;
  if (worth === undefined) {
    throw new UploadNeeds(
      "Moodle needs marks out of the grade item's maximum, which is 100 unless you changed it. Give that with --moodle-max, or give the assignment's grading worksheet as --roster.",
    );
  }
  const problems: Problem[] = [];
  const rows = marked.flatMap((one) => {
    const { student, score } = one;
    const key = keyOf(student);
    if (key !== undefined) return [[textCell(key), scaled(one, book, worth)]];
    const cause = `Moodle would not know this student, so their score of ${points(score)} is left out of its import. Give a --roster with their name and email.`;
    problems.push({ file: student.attempts[0]?.source ?? '', cause, student: student.id });
    return [];
  });
  const header = [byEmail ? 'Email address' : 'Username', textCell(assignment.title ?? 'looplab')];
  const whose =
    assignment.moodleMax === undefined
      ? ', as the quiz is; for another item, give --moodle-max'
      : '';
  const notes = [`Moodle: the marks are out of ${worth}${whose}.`, ...heldBackNote(book)];
  return { csv: toCsv([header, ...rows]), notes, problems };
}

function emailOf({ id, aliases }: Student): string | undefined {
  return [id, ...aliases].find(isEmail);
}

/** No import accepts a name, or the number in a download, which belongs to that assignment. */
function usernameOf({ id, name, aliases }: Student): string | undefined {
  const isDownload = [id, ...aliases].some((alias) => /^Participant \d+$/.test(alias));
  return isDownload || id === name || /\s/.test(id) ? undefined : id;
}
