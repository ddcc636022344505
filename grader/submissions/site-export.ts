/** The file that the site exports, as a submission. */
import { createHash } from 'node:crypto';
import { InputError } from '../common/input-error.ts';
import { type AnswerExport, LEARNER_SETTING, readAnswerExport } from '../marking/answer-export.ts';
import type { ExerciseNames } from './exercise-names.ts';
import type { TreeFile } from './file-tree.ts';
import { LIMITS, requireSize } from './limits.ts';
import type { Owner } from './lms-names.ts';
import { causeOf } from './sheet.ts';
import { isEmail, type Learner, type Problem, type Submission } from './submission.ts';
import { plainText } from './text.ts';

type ProgressEntry = Readonly<Record<string, unknown>>;

export const exportText = (file: TreeFile): string => plainText(file.read(LIMITS.exportBytes));

/** The folder or upload that an export came in says whose it is, whatever the export claims. */
export function readExport(
  file: TreeFile,
  text: string,
  names: ExerciseNames,
  owner?: Owner,
): Submission {
  const contents = readAnswerExport(text);
  const entries = progressIn(contents);
  const answers = new Map<string, string>();
  const unread: string[] = [];
  const troubles: Problem[] = [];
  for (const [id, saved] of Object.entries(contents.answers)) {
    try {
      if (names.exactly(id)?.id !== id) {
        throw new InputError(`It answers ${JSON.stringify(id)}, which is not in this course.`);
      }
      requireSize(saved.text.length, LIMITS.answerBytes, 'The answer');
      answers.set(id, saved.text);
    } catch (error) {
      unread.push(id);
      troubles.push({ file: file.path, cause: causeOf(error), exercise: id });
    }
  }
  const fromName = file.name.replace(/ ?\(\d+\)/, '').replace(/(\.looplab)?\.\w+$/i, '');
  const student = contents.student.trim() || fromName;
  const ids = [{ kind: isEmail(student) ? 'email' : 'typed', value: student }];
  const at = Date.parse(contents.exportedAt);
  return {
    ...(owner ?? { student, ids, learner: learnerOf(contents, entries) }),
    source: file.path,
    series: 'export',
    time: { written: contents.exportedAt, monthFirst: at, dayFirst: at },
    answers,
    unread,
    revealed: revealedIn(contents, entries),
    troubles,
  };
}

/** Progress is the site's own, so whatever of it cannot be read is passed over. */
function progressIn({ progress }: AnswerExport): ProgressEntry[] {
  const { entries }: ProgressEntry = Object(progress);
  return Array.isArray(entries) ? entries.map((entry) => Object(entry)) : [];
}

function learnerOf(contents: AnswerExport, entries: readonly ProgressEntry[]): Learner {
  const settings = entries.filter(({ kind }) => kind === 'setting');
  // Settings and the first attempt stay the same in later exports, whereas drafts change.
  const lasting = [...settings, ...entries.filter(({ kind }) => kind === 'attempt').slice(0, 1)];
  const copy = JSON.stringify([contents.student, contents.exportedAt, contents.answers]);
  const traces = [
    ...settings.flatMap(({ name, value }) => (name === LEARNER_SETTING ? String(value) : [])),
    ...lasting.map(({ id, at, text }) => digestOf(JSON.stringify([id, at, text]))),
    digestOf(copy),
  ];
  return { id: contents.learner, traces: traces.slice(-100) };
}

const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64');

/** An answer that the learner had already given before they looked is their own. */
function revealedIn({ answers }: AnswerExport, entries: readonly ProgressEntry[]): string[] {
  const shown = entries.filter(({ kind }) => kind === 'explanation');
  const timeOf = ({ at }: ProgressEntry) => Date.parse(String(at));
  return Object.entries(answers).flatMap(([id, { text, savedAt }]) => {
    const looks = shown.filter(({ exercise }) => exercise === id).map(timeOf);
    if (looks.length === 0) return [];
    const given = entries.filter((entry) => entry.exercise === id && entry.text === text);
    const times = [Date.parse(savedAt), ...given.map(timeOf)];
    return looks.some((look) => !times.some((time) => time < look)) ? id : [];
  });
}
