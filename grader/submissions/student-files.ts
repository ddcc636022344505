/** Turns the files of one student into submissions. */

import { InputError } from '../common/input-error.ts';
import { looksLikeAnswerExport } from '../marking/answer-export.ts';
import { CODE, extensionsFor, type FileName, readFileName, TEXT } from './answer-files.ts';
import type { TableChoices } from './answer-table.ts';
import type { ExerciseNames, NamedExercise } from './exercise-names.ts';
import { type TreeFile, ZIP } from './file-tree.ts';
import { type HeadedAnswers, readHeadedAnswers, textOfEntry } from './headed-answers.ts';
import { LIMITS } from './limits.ts';
import type { Owner } from './lms-names.ts';
import { causeOf } from './sheet.ts';
import { exportText, readExport } from './site-export.ts';
import type { Intake, Problem } from './submission.ts';
import { encodingOf, GARBLED, isGarbled, plainText } from './text.ts';

/** What `looplab init` and `looplab handout` put beside the answers. */
const SCAFFOLDING =
  /^((readme|licen[cs]e)(\.\w+)?|package(-lock)?\.json|tsconfig\.json|handout\.\w+)$/i;

type FileChoices = Pick<TableChoices, 'names' | 'encoding'>;

/** A file that is whole, and is not of a kind or a name that can be marked. */
class NoAnswer extends InputError {}

export async function readStudentFiles(
  owner: Owner,
  source: string,
  files: readonly TreeFile[],
  choices: FileChoices,
  intake: Intake,
): Promise<void> {
  const { names } = choices;
  const answers = new Map<string, string>();
  const origins = new Map<string, string>();
  const unread = new Set<string>();
  const troubles: Problem[] = [];
  const unopened: TreeFile[] = [];
  let damaged = false;
  let strayWork = false;
  let exports = 0;
  const named = files
    .map((file) => ({ file, name: readFileName(file.name, names, file.upload !== undefined) }))
    .sort((a, b) => (a.file.upload ?? 0) - (b.file.upload ?? 0) || a.name.copy - b.name.copy);

  for (const { file, name } of named) {
    const { exercise, extension } = name;
    const report = (cause: string, id = exercise?.id) =>
      troubles.push({ file: file.path, cause, exercise: id });
    const keep = (id: string, text: string) => {
      const earlier = answers.get(id);
      if (earlier?.trim() && earlier.trim() !== text.trim()) {
        if (!text.trim()) return;
        report(`${origins.get(id)} also answers ${id}, differently; this file was marked.`, id);
      }
      if (isGarbled(text)) report(GARBLED, id);
      if (text.trim()) unread.delete(id);
      answers.set(id, text);
      origins.set(id, file.path);
    };
    try {
      if (exercise && extensionsFor(exercise).includes(extension)) {
        for (const [id, text] of answersInNamed(textOf(file, choices), exercise, names))
          keep(id, text);
      } else if (SCAFFOLDING.test(file.name) || isQuestion(file, name, choices)) {
        unopened.push(file);
      } else if (extension === 'json') {
        intake.submissions.push(readExport(file, requireExport(file), names, owner));
        exports++;
      } else {
        const headed = await readLooseText(file, name, choices, files.length === 1);
        for (const [id, text] of headed.answers) keep(id, text);
        strayWork ||= headed.strays.length > 0;
        for (const stray of headed.strays) {
          report(
            `The heading "${stray}" names no exercise, or names one twice. Its text was not marked.`,
          );
        }
      }
    } catch (error) {
      report(causeOf(error));
      const isWhole = error instanceof NoAnswer;
      if (!exercise && isWhole) strayWork = true;
      else if (!exercise) damaged = true;
      else if (!isWhole || !answers.get(exercise.id)?.trim()) {
        answers.delete(exercise.id);
        unread.add(exercise.id);
      }
    }
  }
  for (const { name, path } of unopened) {
    if (answers.size + exports > 0)
      intake.notes.push(`Files named ${name} are not answers and were not read.`);
    else
      troubles.push({
        file: path,
        cause:
          'A file of this name is not read, and no other holds an answer. Name it <exercise id>.txt.',
      });
  }
  if (answers.size + troubles.length > 0 || exports === 0) {
    const read = { answers, unread: [...unread], damaged, strayWork, troubles };
    intake.submissions.push({ ...owner, source, series: source, ...read });
  }
}

/** A prediction's file may go on to other exercises, each under its heading. */
function answersInNamed(
  text: string,
  { id, kind }: NamedExercise,
  names: ExerciseNames,
): Iterable<[string, string]> {
  const isHeading = (line: string) =>
    /^\s*#/.test(line) && readHeadedAnswers(line, names).answers.size > 0;
  const lines = kind === 'predict' && text.includes('#') ? text.split('\n') : [];
  const first = lines.findIndex(isHeading);
  const { answers } = readHeadedAnswers(lines.slice(first).join('\n'), names);
  if (first < 0 || [...answers.keys()].every((other) => other === id)) return [[id, text]];
  const opening = lines.slice(0, first).join('\n');
  return answers.has(id) ? answers : [[id, opening], ...answers];
}

/** A workbook has each exercise's program beside its answer. */
function isQuestion(
  file: TreeFile,
  { exercise, extension }: FileName,
  choices: FileChoices,
): boolean {
  return exercise !== undefined && CODE.includes(extension) && /\w\(/.test(textOf(file, choices));
}

function textOf(file: TreeFile, { encoding }: FileChoices): string {
  return plainText(file.read(LIMITS.answerBytes), encodingOf(file.path, encoding));
}

function requireExport(file: TreeFile): string {
  const text = exportText(file);
  if (looksLikeAnswerExport(text) || /\.looplab\b/i.test(file.name)) return text;
  throw new NoAnswer("It is not the site's export, and its name matches no exercise.");
}

/** A file whose name does not say what it answers. */
async function readLooseText(
  file: TreeFile,
  { exercise: named, extension }: FileName,
  choices: FileChoices,
  alone: boolean,
): Promise<HeadedAnswers> {
  const { names } = choices;
  if (file.upload !== undefined && file.name === 'link.html') {
    throw new NoAnswer(
      'A web address was handed in, which cannot be marked. Hand in the answers themselves.',
    );
  }
  const isEntry = /^html?$/.test(extension);
  const only = named ?? (alone && names.graded.length === 1 ? names.graded[0] : undefined);
  const fits = only && (isEntry || extensionsFor(only).includes(extension));
  // A zip that is still here could not be opened, and reading it says why.
  if (!isEntry && !fits && !TEXT.includes(extension) && !ZIP.test(file.name)) {
    throw new NoAnswer(
      named || !CODE.includes(extension)
        ? `A .${extension} file cannot be marked. Hand in ${named?.id ?? '<exercise id>'}.${extensionsFor(named)[0]}.`
        : "Its name matches no exercise. Name it after the exercise's id.",
    );
  }
  // An LMS writes a text entry in UTF-8, whatever the students' own files are in.
  const text = isEntry
    ? await textOfEntry(plainText(file.read(LIMITS.answerBytes)))
    : textOf(file, choices);
  const headed = readHeadedAnswers(text, names);
  if (headed.answers.size > 0) return headed;
  // With one exercise set, an LMS's text box or upload answers it, whatever the file's name.
  if (only && fits && (named || isEntry || file.path.endsWith(`_${file.name}`))) {
    return { answers: new Map([[only.id, text]]), strays: [] };
  }
  throw new NoAnswer(
    'Neither its name nor a heading in it matches an exercise. Name it <exercise id>.txt, or put "# <exercise id>" above each answer.',
  );
}
