/** Turns the files of one student into a submission. */
import { InputError } from '../input-error.ts';
import { looksLikeAnswerExport, readAnswerExport } from '../marking/answer-export.ts';
import { readAnswerSheet, textOfEntry } from './answer-sheet.ts';
import type { ExerciseNames, NamedExercise } from './exercise-names.ts';
import type { TreeFile } from './file-tree.ts';
import { LIMITS, requireSize } from './limits.ts';
import type { Owner } from './lms-names.ts';
import { causeOf } from './sheet.ts';
import type { Intake, Submission } from './submission.ts';
import { encodingTrouble, plainText } from './text.ts';

const TEXT = ['txt', 'text', 'md', ''];
const CODE = ['js', 'ts', 'cjs', 'mjs', 'cts', 'mts'];
const EXTENSIONS: Readonly<Record<string, readonly string[]>> = {
  predict: TEXT,
  schedule: ['json', ...TEXT],
  fix: [...CODE, 'txt'],
  build: [...CODE, 'txt'],
};
/** What `looplab init` and `looplab handout` put beside the answers. */
const SCAFFOLDING = /^(readme(\.\w+)?|package(-lock)?\.json|tsconfig\.json|handout\.\w+)$/i;

interface FileName {
  readonly exercise?: NamedExercise;
  readonly extension: string;
  /** Browsers add ` (2)` to a second download, and Canvas adds `-2` to a second upload. */
  readonly copy: number;
}

export function readFileName(name: string, names: ExerciseNames, uploaded = false): FileName {
  const [, stem = name, ending = ''] = /^(.+?)(?:\.txt|\.js)?\.([a-z\d]+)$/i.exec(name) ?? [];
  const extension = ending.toLowerCase();
  const exercise = names.exactly(stem);
  if (exercise) return { exercise, extension, copy: 0 };
  const copy = /^(.+?) ?\((\d+)\)$/.exec(stem) ?? (uploaded ? /^(.+)-(\d+)$/.exec(stem) : null);
  if (!copy) return { extension, copy: 0 };
  return { extension, exercise: names.exactly(copy[1] ?? ''), copy: Number(copy[2]) };
}

export async function readStudentFiles(
  owner: Owner,
  source: string,
  files: readonly TreeFile[],
  names: ExerciseNames,
  intake: Intake,
): Promise<void> {
  const { student } = owner;
  const answers = new Map<string, string>();
  const origins = new Map<string, string>();
  let exports = 0;
  const named = files
    .map((file) => ({
      file,
      name: readFileName(file.name, names, owner.flaggedLate !== undefined),
    }))
    .sort((a, b) => a.name.copy - b.name.copy);

  for (const { file, name } of named) {
    const { exercise, extension } = name;
    const report = (cause: string, id = exercise?.id) =>
      intake.problems.push({ file: file.path, cause, student, exercise: id });
    const keep = (id: string, text: string) => {
      const earlier = answers.get(id);
      if (earlier?.trim() && earlier.trim() !== text.trim()) {
        if (!text.trim()) return;
        report(`${origins.get(id)} also answers ${id}, differently; this file was marked.`, id);
      }
      const trouble = encodingTrouble(text);
      if (trouble) report(trouble, id);
      answers.set(id, text);
      origins.set(id, file.path);
    };
    try {
      if (exercise && EXTENSIONS[exercise.kind]?.includes(extension)) {
        keep(exercise.id, plainText(file.read(LIMITS.answerBytes)));
      } else if (SCAFFOLDING.test(file.name) || (exercise && CODE.includes(extension))) {
        intake.notes.push(`Files named ${file.name} are not answers and were not read.`);
      } else if (extension === 'json') {
        intake.submissions.push(readExport(file, names, intake, owner));
        exports++;
      } else {
        const sheet = await readLooseText(file, extension, exercise, names, files.length === 1);
        for (const [id, text] of sheet.answers) keep(id, text);
        for (const stray of sheet.strays) {
          report(
            `The heading "${stray}" names no exercise, or names one twice. Its text was not marked.`,
          );
        }
      }
    } catch (error) {
      report(causeOf(error));
    }
  }
  if (answers.size > 0 || exports === 0) {
    intake.submissions.push({ ...owner, source, series: source, answers });
  }
}

/** A file whose name does not say what it answers. */
async function readLooseText(
  file: TreeFile,
  extension: string,
  named: NamedExercise | undefined,
  names: ExerciseNames,
  alone: boolean,
) {
  const bytes = file.read(LIMITS.answerBytes);
  const isEntry = /^html?$/.test(extension);
  const sole = alone && names.graded.length === 1 ? names.graded[0] : undefined;
  const only = named ?? sole;
  const fits = only && (isEntry || EXTENSIONS[only.kind]?.includes(extension));
  if (!isEntry && !fits && !TEXT.includes(extension)) {
    throw new InputError(
      named || !CODE.includes(extension)
        ? `A .${extension} file cannot be marked. Hand in ${named?.id ?? '<exercise id>'}.${EXTENSIONS[named?.kind ?? 'predict']?.[0]}.`
        : "Its name matches no exercise. Name it after the exercise's id.",
    );
  }
  const text = isEntry ? await textOfEntry(plainText(bytes)) : plainText(bytes);
  const sheet = readAnswerSheet(text, names);
  if (sheet.answers.size > 0) return sheet;
  // Only a box or an upload can be trusted to be about the one exercise, whatever its name.
  if (only && fits && (named || isEntry || file.path.endsWith(`_${file.name}`))) {
    return { answers: new Map([[only.id, text]]), strays: [] };
  }
  throw new InputError(
    'Neither its name nor a heading in it matches an exercise. Name it <exercise id>.txt, or put "# <exercise id>" above each answer.',
  );
}

/** The folder or upload that an export came in says whose it is, whatever the export claims. */
export function readExport(
  file: TreeFile,
  names: ExerciseNames,
  intake: Intake,
  owner?: Owner,
): Submission {
  const text = plainText(file.read(LIMITS.exportBytes));
  if (owner && !looksLikeAnswerExport(text)) {
    throw new InputError("It is not the site's export, and its name matches no exercise.");
  }
  const contents = readAnswerExport(text);
  const fromName = file.name.replace(/ ?\(\d+\)/, '').replace(/(\.looplab)?\.\w+$/i, '');
  const student = owner?.student ?? (contents.student.trim() || fromName);
  const answers = new Map<string, string>();
  for (const [id, saved] of Object.entries(contents.answers)) {
    try {
      if (names.exactly(id)?.id !== id) {
        throw new InputError(`It answers ${JSON.stringify(id)}, which is not in this course.`);
      }
      requireSize(saved.text.length, LIMITS.answerBytes, 'The answer');
      answers.set(id, saved.text);
    } catch (error) {
      intake.problems.push({ file: file.path, cause: causeOf(error), student, exercise: id });
    }
  }
  const at = Date.parse(contents.exportedAt);
  const time = { written: contents.exportedAt, monthFirst: at, dayFirst: at };
  return { aliases: [], ...owner, student, source: file.path, series: 'export', time, answers };
}
