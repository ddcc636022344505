/** The forms that a gradebook can take. */

import type { Content } from '../common/files.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { recordOf } from '../grading/record.ts';
import { canvasUpload } from './canvas.ts';
import { classReport } from './class-report.ts';
import { csvGradebook } from './csv.ts';
import { gradescopeResults } from './gradescope-results.ts';
import { jsonPieces, jsonResults } from './json.ts';
import { junitReport } from './junit.ts';
import { markdownSummary } from './markdown.ts';
import { moodleUpload } from './moodle.ts';
import { summary } from './summary.ts';

/** The files for an LMS. Each brings notes and problems, which the other formats then show. */
export const UPLOADS = { canvas: canvasUpload, moodle: moodleUpload };

export const RENDERERS = {
  table: (book) => `${summary(book).join('\n')}\n`,
  // A shard's JSON is also its record, so that either can be merged.
  json: (book) =>
    jsonPieces({ ...jsonResults(book), ...(book.grading.shard && recordOf(book)) }, 3),
  csv: csvGradebook,
  html: classReport,
  junit: junitReport,
  markdown: markdownSummary,
  gradescope: (book) => jsonPieces(gradescopeResults(book), 0),
} satisfies Record<string, (book: Gradebook) => Content>;

export type UploadTarget = keyof typeof UPLOADS;
export type ReportFormat = UploadTarget | keyof typeof RENDERERS;
export const REPORT_FORMATS = Object.keys({ ...RENDERERS, ...UPLOADS });

/** Those that a results folder holds. */
export const FILE_NAMES = {
  csv: 'gradebook.csv',
  canvas: 'canvas.csv',
  moodle: 'moodle.csv',
  html: 'report.html',
  json: 'results.json',
  junit: 'junit.xml',
} as const;

export const BY_EXTENSION: Readonly<Record<string, ReportFormat>> = {
  '.csv': 'csv',
  '.html': 'html',
  '.json': 'json',
  '.xml': 'junit',
  '.txt': 'table',
};
