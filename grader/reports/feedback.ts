import { terminalSafe } from '../cli/output.ts';
import {
  type Gradebook,
  isPrediction,
  type MarkedAnswer,
  type MarkedStudent,
} from '../grading/gradebook.ts';
import type { Status } from '../grading/grading.ts';
import { points } from './statistics.ts';

const STATUS_SENTENCES: Readonly<Record<Status, string>> = {
  submitted: '',
  absent: 'No submission was found.',
  late: 'The submission came after the deadline, and was not marked.',
  unreadable: 'The submission could not be read.',
};

export function indented(text: string): string {
  return text.trimEnd().replace(/^(?=.)/gm, '    ');
}

export function answerFeedback({ mark, answer, override }: MarkedAnswer): string {
  const quoted = answer && isPrediction(mark) && mark.verdict !== 'correct';
  const paragraphs = [
    quoted && `Your answer:\n${indented(answer.text)}`,
    mark.explanation,
    isPrediction(mark) && mark.lesson && `Lesson: ${mark.lesson}`,
    override && `Your instructor set the score to ${override.score}: ${override.reason}`,
  ];
  return terminalSafe(paragraphs.filter(Boolean).join('\n\n'));
}

/** What went wrong with a student's files, for each student who had any trouble. */
export function troublesByStudent({
  students,
  problems,
}: Gradebook): (marked: MarkedStudent) => string[] {
  const owners = new Map(
    students.flatMap(({ student }) => student.aliases.map((id) => [id, student.id])),
  );
  for (const { student } of students) owners.set(student.id, student.id);
  const troubles = new Map<string | undefined, string[]>();
  for (const { student, file, cause } of problems) {
    if (student === undefined) continue;
    const owner = owners.get(student);
    troubles.set(owner, [
      ...(troubles.get(owner) ?? []),
      `${file.split(/[\\/]/).at(-1)}: ${cause}`,
    ]);
  }
  return ({ student }) =>
    [STATUS_SENTENCES[student.status], ...(troubles.get(student.id) ?? [])].filter(Boolean);
}

/** A text file for each student, by file name. */
export function feedbackFiles(book: Gradebook): [name: string, text: string][] {
  const troublesOf = troublesByStudent(book);
  const nameFor = fileNamer();
  return book.students.map((marked) => {
    const sections = marked.answers.map((answer) => {
      const { exercise, mark, score } = answer;
      const title =
        exercise.title === exercise.id ? exercise.id : `${exercise.title} (${exercise.id})`;
      return `== ${title}: ${mark.verdict}, ${points(score)} of ${exercise.points}\n\n${answerFeedback(answer)}`;
    });
    const head = `${marked.student.id}: ${points(marked.score)} of ${book.maxScore}`;
    const text = [head, ...troublesOf(marked), ...sections].join('\n\n');
    return [`${nameFor(marked.student.id)}.txt`, `${terminalSafe(text)}\n`];
  });
}

/** Turns ids into distinct names that are safe on every system, and that stay in their folder. */
export function fileNamer(): (id: string) => string {
  const taken = new Set<string>();
  return (id) => {
    const stem = [...id.normalize()]
      .slice(0, 60)
      .join('')
      .replace(/[^\p{L}\p{N}@._-]|^[.-]/gu, '_')
      .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, '_');
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  };
}
