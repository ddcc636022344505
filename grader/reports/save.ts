/** Writes a run's results where its destination says. */

import { join } from 'node:path';
import { OWNER_ONLY } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { assignmentText } from '../grading/assignment-file.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import type { Destination } from './destination.ts';
import { writeKeepingEarlier } from './earlier.ts';
import { feedbackFiles } from './feedback.ts';
import { FILE_NAMES, type ReportFormat } from './formats.ts';
import { recordText } from './json.ts';
import { saveLooseRecord } from './loose-records.ts';
import type { Rendering } from './render.ts';
import {
  ASSIGNMENT_NAME,
  FEEDBACK_NAME,
  hasInstructorsAssignment,
  RECORD_NAME,
  type ResultFile,
  stampOf,
  writeResults,
} from './results-folder.ts';

/** Writes all but what is printed, and returns what to tell the instructor of that. */
export function save(reports: Rendering, destination: Destination): string[] {
  const { folder, file, record, saveAssignment, leftBehind } = destination;
  const { book } = reports;
  const said: string[] = [];
  const tell = (written: string, earlier: string | undefined) =>
    said.push(earlier ? `${written}\nWhat was there before is now in ${earlier}.` : written);
  const tellOfRecord = (path: string, earlier?: string) =>
    tell(`The record for appeals and regrading is ${path}.`, earlier);
  const saveNamedRecord = (path: string) =>
    tellOfRecord(path, writeKeepingEarlier(path, recordText(book), OWNER_ONLY));

  // The record comes first, so that no result is ever newer than it.
  if (record) saveNamedRecord(record);
  else if (record === undefined && folder === undefined) {
    try {
      tellOfRecord(saveLooseRecord(book));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      said.push(`No record was saved. ${error.message} Or choose a place with --record.`);
    }
  }
  if (file) {
    const content = reports.forFile(file.format);
    tell(`Wrote ${file.path}.`, writeKeepingEarlier(file.path, content, modeOf(file.format, book)));
  }
  if (folder !== undefined) {
    const formats = (Object.keys(FILE_NAMES) as (keyof typeof FILE_NAMES)[]).filter(reports.has);
    const earlier = writeResults(folder, resultFiles(reports, formats, folder, destination));
    const names = [
      ...formats.map((format) => FILE_NAMES[format]),
      ...(hasInstructorsAssignment(folder) ? [] : [ASSIGNMENT_NAME]),
      FEEDBACK_NAME,
    ];
    tell(['Wrote:', ...names.map((name) => join(folder, name))].join('\n  '), earlier);
    if (record === undefined) tellOfRecord(join(folder, RECORD_NAME));
  }
  if (saveAssignment !== undefined) {
    const text = assignmentText(book.grading.assignment, saveAssignment);
    tell(`The assignment is in ${saveAssignment}.`, writeKeepingEarlier(saveAssignment, text));
  }
  if (leftBehind !== undefined)
    said.push(
      `${leftBehind} does not have these changes. To put them there, give --out ${leftBehind}.`,
    );
  return said;
}

/** A shard's JSON is a record too. */
const modeOf = (format: ReportFormat, { grading }: Gradebook): number | undefined =>
  format === 'json' && grading.shard ? OWNER_ONLY : undefined;

function* resultFiles(
  reports: Rendering,
  formats: readonly (keyof typeof FILE_NAMES)[],
  folder: string,
  { record, stamp }: Destination,
): Generator<ResultFile> {
  const { book } = reports;
  if (record === undefined)
    yield { name: RECORD_NAME, content: recordText(book), mode: OWNER_ONLY };
  for (const format of formats) {
    const mode = modeOf(format, book);
    yield { name: FILE_NAMES[format], content: reports.forFile(format), mode };
  }
  const content = assignmentText(book.grading.assignment, join(folder, ASSIGNMENT_NAME));
  if (!hasInstructorsAssignment(folder)) yield { name: ASSIGNMENT_NAME, content };
  for (const [name, text] of feedbackFiles(book))
    yield { name: join(FEEDBACK_NAME, name), content: text };
  if (stampOf(folder) !== stamp) {
    throw new InputError(
      `Another run wrote to ${folder} meanwhile, so this one wrote nothing there. Run it again.`,
    );
  }
}
