/** Where a run's results go. What cannot be written is refused before any marking is done. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { isFolder, OWNER_ONLY, writeWhole } from '../files.ts';
import { isAssignmentFile } from '../grading/assignment.ts';
import { assignmentText } from '../grading/assignment-file.ts';
import type { Gradebook } from '../grading/gradebook.ts';
import { InputError } from '../input-error.ts';
import { earlierRuns, writeKeepingEarlier } from './earlier.ts';
import { feedbackFiles } from './feedback.ts';
import { BY_EXTENSION, FILE_NAMES, type Format } from './formats.ts';
import { amendedLooseRecords, saveLooseRecord } from './loose-records.ts';
import { isSameFile, refuseToReplace, refuseToReplaceWithin } from './own-files.ts';
import { type Reports, recordText, reportsOf } from './render.ts';
import {
  ASSIGNMENT_NAME,
  FEEDBACK_NAME,
  isResultsFolder,
  RECORD_NAME,
  RESULT_NAMES,
  type ResultFile,
  recordsIn,
  writeResults,
} from './results-folder.ts';

export interface DestinationRequest {
  readonly out?: string | undefined;
  readonly format?: Format | undefined;
  /** False for no record. */
  readonly record?: string | false | undefined;
  readonly saveAssignment?: string | undefined;
  /** The record that is being regraded. */
  readonly continued?: string | undefined;
  /** A Canvas export was named in order to be filled in. */
  readonly forCanvas?: boolean | undefined;
}

export interface Destination extends DestinationRequest {
  readonly printed: Format;
  readonly folder?: string | undefined;
  readonly file?: { readonly path: string; readonly format: Format } | undefined;
  /** The records whose overrides the run keeps, as `History` has them. */
  readonly records: readonly (readonly string[])[];
  /** Tells whether another run has replaced the record since this one began. */
  readonly stamp: string;
}

/** `inputs` are never written over. A record or an assignment that the run continues is no input. */
export function planDestination(
  request: DestinationRequest,
  inputs: readonly string[],
): Destination {
  const { out, format, saveAssignment, continued } = request;
  const isFile =
    out !== undefined &&
    !isFolder(out) &&
    (existsSync(out) || /^\.[a-z]{3,4}$/i.test(extname(out)));
  const folder = isFile ? undefined : out;
  const file = isFile
    ? planFile(out, request, continued ? [...inputs, continued] : inputs)
    : undefined;
  if (folder !== undefined) requireFreeFolder(folder, inputs);
  const isUsual =
    request.record &&
    folder !== undefined &&
    resolve(request.record) === resolve(folder, RECORD_NAME);
  const record = isUsual ? undefined : request.record;
  const results = file
    ? [file.path]
    : RESULT_NAMES.flatMap((name) => (folder === undefined ? [] : join(folder, name)));
  for (const path of [record, saveAssignment]) {
    if (!path) continue;
    refuseToReplaceWithin(path, inputs);
    if (isFolder(path) || results.some((other) => resolve(other) === resolve(path))) {
      throw new InputError(`${path} is a folder, or one of the results. Choose another name.`);
    }
  }
  if (saveAssignment !== undefined && !isAssignmentFile(saveAssignment)) {
    throw new InputError(`--save-assignment ${saveAssignment}: end the name with .yaml.`);
  }
  const records = earlierRecords(folder, record, continued);
  const printed = file ? 'table' : (format ?? 'table');
  return { ...request, record, folder, file, printed, records, stamp: stampOf(folder) };
}

function planFile(
  path: string,
  { format: asked, forCanvas }: DestinationRequest,
  inputs: readonly string[],
) {
  refuseToReplaceWithin(path, inputs);
  const implied = BY_EXTENSION[extname(path).toLowerCase()];
  const format = asked ?? (implied === 'csv' && forCanvas ? 'canvas' : implied);
  if (!format)
    throw new InputError(`--out ${path}: name a folder, or a .csv, .html, .json or .xml file.`);
  const folder = dirname(path);
  if (isResultsFolder(folder) && [RECORD_NAME, ...RESULT_NAMES].includes(basename(path))) {
    throw new InputError(
      `${path} belongs with the other results in its folder. Give --out ${folder}, or another name.`,
    );
  }
  return { path, format };
}

function requireFreeFolder(folder: string, inputs: readonly string[]): void {
  const isOurs =
    !isFolder(folder) ||
    recordsIn(folder).flat().length > 0 ||
    existsSync(join(folder, FILE_NAMES.csv)) ||
    readdirSync(folder).every((name) => name.startsWith('.'));
  (isOurs ? refuseToReplace : refuseToReplaceWithin)(folder, inputs);
  for (const name of RESULT_NAMES) refuseToReplace(join(folder, name), inputs);
  const inner = inputs.find((input) =>
    resolve(input).startsWith(resolve(folder, FEEDBACK_NAME) + sep),
  );
  if (inner !== undefined) refuseToReplace(inner, inputs);
}

function earlierRecords(
  folder: string | undefined,
  record: string | false | undefined,
  continued: string | undefined,
): string[][] {
  const stats = (path: string) => statSync(path, { throwIfNoEntry: false });
  const versions = (path: string) => [
    path,
    ...earlierRuns(dirname(path)).map((run) => join(run, basename(path))),
  ];
  const named = (record ? versions(record) : []).filter((path) => stats(path)?.size);
  const own = [...named.map((path) => [path]), ...(folder === undefined ? [] : recordsIn(folder))];
  // A regrading that named no place went to .looplab, and may be the newest of all.
  const known = [own.flat()[0], continued].filter((path) => path !== undefined);
  const isPlaceNamed = folder !== undefined || record !== undefined;
  const since =
    known.length === 0 && isPlaceNamed
      ? Infinity
      : Math.max(...known.map((path) => stats(path)?.mtimeMs ?? 0));
  const loose = amendedLooseRecords().filter((path) => (stats(path)?.mtimeMs ?? 0) > since);
  const all = [...loose.map((path) => [path]), ...own];
  // Whatever is older than the record that is continued is in it already.
  const itself = all.findIndex(
    ([path, other]) => path && !other && continued && isSameFile(path, continued),
  );
  return itself < 0 ? all : all.slice(0, itself);
}

function stampOf(folder: string | undefined): string {
  const stats =
    folder === undefined
      ? undefined
      : statSync(join(folder, RECORD_NAME), { throwIfNoEntry: false });
  return `${stats?.ino} ${stats?.mtimeMs}`;
}

/** Whether this is the file that the folder keeps up to date, with every amendment in it. */
export function isOwnAssignment(path: string | undefined, { folder }: Destination): boolean {
  return (
    path !== undefined && folder !== undefined && isSameFile(path, join(folder, ASSIGNMENT_NAME))
  );
}

export function reportsFor(
  book: Gradebook,
  { printed, file, folder, forCanvas }: Destination,
): Reports {
  const { lms, assignment } = book.grading;
  const required = [
    printed,
    file?.format ?? printed,
    ...(folder !== undefined && forCanvas ? (['canvas'] as const) : []),
  ];
  // Someone who has Canvas is not asked about Moodle.
  const forMoodle = !lms.canvas || lms.worksheet || assignment.moodleMax;
  const welcome = [
    ...(lms.canvas ? (['canvas'] as const) : []),
    ...(forMoodle ? (['moodle'] as const) : []),
  ];
  return reportsOf(book, required, folder === undefined ? [] : welcome);
}

/** Writes all but what is printed, and returns what to tell the instructor of that. */
export function save(reports: Reports, destination: Destination): string[] {
  const { folder, file, record, saveAssignment } = destination;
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
    writeWhole(file.path, reports.forFile(file.format), { mode: modeOf(file.format, book) });
    said.push(`Wrote ${file.path}.`);
  } else if (folder !== undefined) {
    const formats = (Object.keys(FILE_NAMES) as (keyof typeof FILE_NAMES)[]).filter(reports.has);
    const earlier = writeResults(folder, resultFiles(reports, formats, folder, destination));
    const names = [...formats.map((format) => FILE_NAMES[format]), ASSIGNMENT_NAME, FEEDBACK_NAME];
    tell(['Wrote:', ...names.map((name) => join(folder, name))].join('\n  '), earlier);
    if (record === undefined) tellOfRecord(join(folder, RECORD_NAME));
  }
  if (saveAssignment !== undefined) {
    const text = assignmentText(book.grading.assignment, saveAssignment);
    tell(`The assignment is in ${saveAssignment}.`, writeKeepingEarlier(saveAssignment, text));
  }
  return said;
}

/** A shard's JSON is a record too. */
const modeOf = (format: Format, { grading }: Gradebook): number | undefined =>
  format === 'json' && grading.shard ? OWNER_ONLY : undefined;

function* resultFiles(
  reports: Reports,
  formats: readonly (keyof typeof FILE_NAMES)[],
  folder: string,
  { record, stamp }: Destination,
): Generator<ResultFile> {
  const { book } = reports;
  if (record === undefined)
    yield { name: RECORD_NAME, content: recordText(book), mode: OWNER_ONLY };
  for (const format of formats) {
    yield {
      name: FILE_NAMES[format],
      content: reports.forFile(format),
      mode: modeOf(format, book),
    };
  }
  const content = assignmentText(book.grading.assignment, join(folder, ASSIGNMENT_NAME));
  yield { name: ASSIGNMENT_NAME, content };
  for (const [name, text] of feedbackFiles(book))
    yield { name: join(FEEDBACK_NAME, name), content: text };
  if (stampOf(folder) !== stamp) {
    throw new InputError(
      `Another run wrote to ${folder} meanwhile, so this one wrote nothing there. Run it again.`,
    );
  }
}
