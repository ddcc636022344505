/** The file that the site exports and imports, and that `looplab grade` reads. */

const EXPORT_FORMAT = 'looplab-answers';
const EXPORT_VERSION = 1;

/** The setting, in a learner's progress, that holds their random id. */
export const LEARNER_SETTING = 'learner';

export interface SavedAnswer {
  /** A prediction as typed, the source of a `fix` or `build`, or a schedule as JSON text. */
  readonly text: string;
  /** ISO 8601. It comes from the learner's own clock. */
  readonly savedAt: string;
}

export interface AnswerExport {
  /** Empty when the learner gave none: the grader then names the student after the file. */
  readonly student: string;
  /** Random, so that namesakes stay apart. An export from the first release has none. */
  readonly learner?: string;
  readonly exportedAt: string;
  /** By exercise id. */
  readonly answers: Readonly<Record<string, SavedAnswer>>;
  /** The rest of the learner's progress. It belongs to the site, and no mark rests on it. */
  readonly progress?: unknown;
}

/** Its message says what is wrong with the file, without naming it. */
export class AnswerExportError extends Error {}

export function writeAnswerExport(contents: AnswerExport): string {
  const file = { format: EXPORT_FORMAT, version: EXPORT_VERSION, ...contents };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Tells an export, even a damaged one, from other JSON such as a schedule. */
export function looksLikeAnswerExport(text: string): boolean {
  return text.includes(`"${EXPORT_FORMAT}"`);
}

export function readAnswerExport(text: string): AnswerExport {
  const file = parseJson(text);
  if (!isObject(file) || file.format !== EXPORT_FORMAT) {
    throw new AnswerExportError(
      "This is not a looplab export. Use the file saved from the course's progress page.",
    );
  }
  if (typeof file.version === 'number' && file.version > EXPORT_VERSION) {
    throw new AnswerExportError(
      `This export has format version ${file.version}, and this looplab reads up to version ${EXPORT_VERSION}. Update looplab.`,
    );
  }
  if (file.version !== EXPORT_VERSION) throw damaged('"version" is missing or unknown');
  if (typeof file.student !== 'string') throw damaged('"student" is not text');
  if (!isTime(file.exportedAt)) throw damaged('"exportedAt" is not a date');
  if (!isObject(file.answers)) throw damaged('"answers" is not an object');
  const answers = Object.entries(file.answers).map(([id, saved]) => [id, readSaved(id, saved)]);
  return {
    student: file.student,
    ...(typeof file.learner === 'string' && file.learner && { learner: file.learner }),
    exportedAt: file.exportedAt,
    answers: Object.fromEntries(answers),
    ...('progress' in file && { progress: file.progress }),
  };
}

function readSaved(id: string, saved: unknown): SavedAnswer {
  if (!isObject(saved) || typeof saved.text !== 'string' || !isTime(saved.savedAt)) {
    throw damaged(`the answer to ${JSON.stringify(id)} lacks its "text" or its "savedAt" date`);
  }
  return { text: saved.text, savedAt: saved.savedAt };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged('it is not valid JSON');
  }
}

function damaged(cause: string): AnswerExportError {
  return new AnswerExportError(`This export is damaged: ${cause}. Export the answers again.`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isTime(value: unknown): value is string {
  return typeof value === 'string' && !Number.isNaN(Date.parse(value));
}
