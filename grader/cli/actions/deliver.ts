/** Prints a gradebook and writes its files. */
import { existsSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { isFolder, writeWhole } from '../../files.ts';
import { type Gradebook, percentOf } from '../../grading/gradebook.ts';
import { digest, recordOf } from '../../grading/record.ts';
import { InputError } from '../../input-error.ts';
import {
  type CanvasExport,
  fillCanvasExport,
  readCanvasExport,
  type Upload,
} from '../../reports/canvas.ts';
import { classReport } from '../../reports/class-report.ts';
import { csvGradebook } from '../../reports/csv.ts';
import { feedbackFiles } from '../../reports/feedback.ts';
import { gradescopeResults } from '../../reports/gradescope-results.ts';
import { jsonResults, jsonText } from '../../reports/json.ts';
import { junitReport } from '../../reports/junit.ts';
import { markdownSummary } from '../../reports/markdown.ts';
import { moodleImport } from '../../reports/moodle.ts';
import { remarksByKind, summary } from '../../reports/summary.ts';
import type { Format, OutputOptions } from '../grading-options.ts';
import { note, plural } from '../output.ts';
import { isSameFile, refuseToReplace, refuseToReplaceWithin } from '../own-files.ts';

const FILE_NAMES = {
  csv: 'gradebook.csv',
  canvas: 'canvas.csv',
  moodle: 'moodle.csv',
  html: 'report.html',
  json: 'results.json',
  junit: 'junit.xml',
} as const;
const RECORD_NAME = 'record.json';
const BY_EXTENSION: Readonly<Record<string, Format>> = {
  '.csv': 'csv',
  '.html': 'html',
  '.json': 'json',
  '.xml': 'junit',
  '.txt': 'table',
};

export interface Delivery {
  readonly options: OutputOptions;
  readonly inputs: readonly string[];
  readonly printed: Format;
  readonly folder: string | undefined;
  readonly files: ReadonlyMap<Format, string>;
  readonly canvas: CanvasExport | undefined;
}

/** Refuses what cannot be delivered before any marking is done. */
export async function planDelivery(
  options: OutputOptions,
  given: readonly (string | undefined)[],
): Promise<Delivery> {
  const { out, canvas: canvasPath, record } = options;
  const inputs = given.filter((path) => path !== undefined);
  const asked = options.json ? 'json' : options.format;
  const files = new Map<Format, string>();
  const isFile =
    out !== undefined &&
    !isFolder(out) &&
    (existsSync(out) || /^\.[a-z]{3,4}$/i.test(extname(out)));
  const folder = isFile ? undefined : out;
  if (isFile) {
    refuseToReplaceWithin(out, inputs);
    const implied = BY_EXTENSION[extname(out).toLowerCase()];
    const format = asked ?? (implied === 'csv' && canvasPath ? 'canvas' : implied);
    if (!format)
      throw new InputError(`--out ${out}: name a folder, or a .csv, .html, .json or .xml file.`);
    files.set(format, out);
  } else if (folder !== undefined) {
    const isOurs =
      !isFolder(folder) ||
      existsSync(join(folder, RECORD_NAME)) ||
      readdirSync(folder).length === 0;
    (isOurs ? refuseToReplace : refuseToReplaceWithin)(folder, inputs);
    for (const [format, name] of Object.entries(FILE_NAMES)) {
      if (format !== 'canvas' || canvasPath) files.set(format as Format, join(folder, name));
    }
    for (const path of files.values()) refuseToReplace(path, inputs);
    const earlier = join(folder, FILE_NAMES.canvas);
    if (!canvasPath && existsSync(earlier)) {
      throw new InputError(
        `${earlier} would be left with its earlier marks. Add --canvas with your export to fill it in again, or choose another folder.`,
      );
    }
  }
  if (record) refuseToReplaceWithin(record, [...inputs, ...files.values()]);

  const printed = isFile ? 'table' : (asked ?? 'table');
  if ((printed === 'canvas' || files.has('canvas')) !== (canvasPath !== undefined)) {
    throw new InputError(
      canvasPath
        ? 'Say where the filled-in Canvas file goes: add --out FOLDER, or --format canvas to print it.'
        : '--format canvas fills in your own export. Name it with --canvas.',
    );
  }
  const canvas =
    canvasPath === undefined ? undefined : await readCanvasExport(canvasPath, options.assignment);
  return { options, inputs, printed, folder, files, canvas };
}

export async function deliver(marked: Gradebook, delivery: Delivery): Promise<void> {
  const { options, inputs, printed, folder, files } = delivery;
  const canvas = delivery.canvas && fillCanvasExport(marked, delivery.canvas);
  const wantsMoodle = printed === 'moodle' || files.has('moodle');
  const moodle = wantsMoodle ? moodleImport(marked, options.assignment) : undefined;
  const book = withRemarks(marked, [
    canvas,
    folder === undefined ? moodle : moodle && leftOutNote(moodle),
  ]);
  const render: Record<Format, () => string> = {
    table: () => `${summary(book).join('\n')}\n`,
    // A shard's JSON is also its record, so that either can be merged.
    json: () => jsonText({ ...jsonResults(book), ...(book.grading.shard && recordOf(marked)) }),
    csv: () => csvGradebook(book),
    canvas: () => canvas?.csv ?? '',
    moodle: () => moodle?.csv ?? '',
    html: () => classReport(book),
    markdown: () => markdownSummary(book),
    junit: () => junitReport(book),
    gradescope: () => jsonText(gradescopeResults(book)),
  };

  const text = render[printed]();
  if (folder !== undefined) writeFeedback(book, join(folder, 'feedback'), inputs);
  // One at a time: for a large class, each is tens of megabytes.
  for (const [format, path] of files) writeWhole(path, forFile(format, render[format]()));
  const recordPath = saveRecord(marked, delivery);

  process.stdout.write(text);
  for (const [heading, items] of remarksByKind(book))
    note(`\n${[`${heading}:`, ...items].join('\n  ')}`);
  const written = [...files.values(), ...(folder === undefined ? [] : [join(folder, 'feedback')])];
  if (written.length > 0) note(`\n${['Wrote:', ...written].join('\n  ')}`);
  if (recordPath) note(`\nThe record for appeals and regrading is ${recordPath}.`);
  if (options.failUnder !== undefined) failUnder(book, options.failUnder);
}

function writeFeedback(book: Gradebook, folder: string, inputs: readonly string[]): void {
  const files = feedbackFiles(book);
  for (const [name] of files) refuseToReplace(join(folder, name), inputs);
  for (const [name, text] of files) writeWhole(join(folder, name), text);
}

function withRemarks(book: Gradebook, uploads: readonly (Upload | undefined)[]): Gradebook {
  const notes = [...book.grading.notes, ...uploads.flatMap((upload) => upload?.notes ?? [])];
  const problems = [...book.problems, ...uploads.flatMap((upload) => upload?.problems ?? [])];
  return { ...book, problems, grading: { ...book.grading, notes } };
}

/** A folder gets a Moodle file unasked, so its gaps are no problem for someone who has no Moodle. */
function leftOutNote({ csv, problems }: Upload): Upload {
  const ids = problems.map(({ student }) => student).join(', ');
  const notes = ids
    ? [
        `${FILE_NAMES.moodle} leaves out those whom Moodle would not know; a --roster with their emails adds them: ${ids}.`,
      ]
    : [];
  return { csv, notes, problems: [] };
}

/** Excel misreads letters beyond ASCII unless a byte-order mark comes first. */
function forFile(format: Format, text: string): string {
  return (format === 'csv' || format === 'canvas') && /\P{ASCII}/u.test(text)
    ? `\uFEFF${text}`
    : text;
}

function saveRecord(book: Gradebook, { options, folder, inputs }: Delivery): string | undefined {
  if (options.record === false) return undefined;
  const text = `${JSON.stringify(recordOf(book))}\n`;
  const ownName = () => `record-${digest(text).slice(0, 8)}.json`;
  if (options.record === undefined && folder === undefined) {
    const path = join('.looplab', ownName());
    try {
      writeWhole(path, text);
      return path;
    } catch (error) {
      note(`No record was saved. ${(error as Error).message} Or choose a place with --record.`);
      return undefined;
    }
  }
  const usual = options.record ?? join(folder ?? '', RECORD_NAME);
  const path = inputs.some((input) => isSameFile(usual, input))
    ? join(folder ?? '', ownName())
    : usual;
  writeWhole(path, text);
  return path;
}

function failUnder({ students, maxScore }: Gradebook, least: number): void {
  const below = students.filter(({ score }) => percentOf(score, maxScore) < least);
  if (below.length === 0) return;
  note(`\n${plural(below.length, 'student')} scored under ${least}%.`);
  process.exitCode = 1;
}
