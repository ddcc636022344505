import { isEmail } from '../grading/directory.ts';
import { type Gradebook, hasMark } from '../grading/gradebook.ts';
import type { Student } from '../grading/grading.ts';
import type { Problem } from '../submissions/submission.ts';
import type { Upload } from './canvas.ts';
import { textCell, toCsv } from './csv.ts';
import { points } from './statistics.ts';

/** One unknown user aborts a Moodle import, so anyone doubtful is left out, and listed. */
export function moodleImport({ students }: Gradebook, title = 'looplab'): Upload {
  const marked = students.filter(hasMark);
  const known = marked.filter(({ student }) => student.enrolled);
  const byEmail = known.filter(({ student }) => emailOf(student)).length >= known.length / 2;
  const problems: Problem[] = [];
  const rows = marked.flatMap(({ student, score }) => {
    const key = byEmail ? emailOf(student) : usernameOf(student);
    if (key !== undefined && student.enrolled) return [[textCell(key), points(score)]];
    const cause = `Moodle would not know this student, so their score of ${points(score)} is left out of its import. Give a --roster with their name and email.`;
    problems.push({ file: student.sources[0] ?? '', cause, student: student.id });
    return [];
  });
  const header = [byEmail ? 'Email address' : 'Username', textCell(title)];
  return { csv: toCsv([header, ...rows]), notes: [], problems };
}

function emailOf({ id, aliases }: Student): string | undefined {
  return [id, ...aliases].find(isEmail);
}

/** The number in a Moodle download belongs to that assignment, and no import accepts it. */
function usernameOf({ id, aliases }: Student): string | undefined {
  return [id, ...aliases].some((alias) => /^Participant \d+$/.test(alias)) ? undefined : id;
}
