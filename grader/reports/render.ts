/** A gradebook in each format that is wanted. */
import type { Content } from '../common/files.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { recordOf } from '../grading/record.ts';
import { canvasUpload } from './canvas.ts';
import { classReport } from './class-report.ts';
import { csvGradebook } from './csv.ts';
import { FILE_NAMES, type Format } from './formats.ts';
import { gradescopeResults } from './gradescope-results.ts';
import { jsonPieces, jsonResults } from './json.ts';
import { junitReport } from './junit.ts';
import { markdownSummary } from './markdown.ts';
import { moodleUpload } from './moodle.ts';
import { summary } from './summary.ts';
import { type Upload, UploadNeeds } from './upload.ts';

const UPLOADS = { canvas: canvasUpload, moodle: moodleUpload } as const;
export type Lms = keyof typeof UPLOADS;

export interface Reports {
  /** With the notes and problems that the LMS files brought. */
  readonly book: Gradebook;
  has(format: Format): boolean;
  render(format: Format): Content;
  /** As `render`, for a file that Excel may open. */
  forFile(format: Format): Content;
}

/** An LMS file that is `required` stops the run if it cannot be made; a `welcome` one gets a note. */
export function reportsOf(
  marked: Gradebook,
  required: readonly Format[],
  welcome: readonly Lms[],
): Reports {
  const uploads = new Map<Format, Upload>();
  const notes = [...marked.notes];
  for (const lms of ['canvas', 'moodle'] as const) {
    try {
      if (required.includes(lms) || welcome.includes(lms)) uploads.set(lms, UPLOADS[lms](marked));
    } catch (error) {
      if (required.includes(lms) || !(error instanceof UploadNeeds)) throw error;
      notes.push(`There is no ${FILE_NAMES[lms]}. ${error.message}`);
    }
  }
  const made = [...uploads.values()];
  const book = {
    ...marked,
    notes: [...new Set([...notes, ...made.flatMap((upload) => upload.notes)])],
    problems: [...marked.problems, ...made.flatMap((upload) => upload.problems)],
  };
  const renderers: Record<Format, () => Content> = {
    table: () => `${summary(book).join('\n')}\n`,
    // A shard's JSON is also its record, so that either can be merged.
    json: () => jsonPieces({ ...jsonResults(book), ...(book.grading.shard && recordOf(book)) }, 3),
    csv: () => csvGradebook(book),
    canvas: () => uploads.get('canvas')?.csv ?? '',
    moodle: () => uploads.get('moodle')?.csv ?? '',
    html: () => classReport(book),
    markdown: () => markdownSummary(book),
    junit: () => junitReport(book),
    gradescope: () => jsonPieces(gradescopeResults(book), 0),
  };
  return {
    book,
    has: (format) => !(format in UPLOADS) || uploads.has(format),
    render: (format) => renderers[format](),
    forFile(format) {
      if (format !== 'csv' && format !== 'canvas') return renderers[format]();
      const text =
        format === 'csv' ? [...csvGradebook(book)].join('') : (uploads.get(format)?.csv ?? '');
      // Excel misreads letters beyond ASCII unless a byte-order mark comes first.
      return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
    },
  };
}

export const recordText = (book: Gradebook): Generator<string> => jsonPieces(recordOf(book), 3, '');
