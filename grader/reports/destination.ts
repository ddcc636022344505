/** Where a run's results go. What cannot be written is refused before any marking is done. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { isFolder } from '../common/files.ts';
import { InputError } from '../common/input-error.ts';
import { isSameFile, refuseToReplace, refuseToReplaceWithin } from '../common/own-files.ts';
import { isAssignmentFile } from '../grading/assignment.ts';
import { BY_EXTENSION, FILE_NAMES, type ReportFormat } from './formats.ts';
import { recordHistory } from './record-history.ts';
import {
  ASSIGNMENT_NAME,
  FEEDBACK_NAME,
  hasInstructorsAssignment,
  homeOf,
  isResultsFolder,
  RECORD_NAME,
  RESULT_NAMES,
  recordsIn,
  stampOf,
} from './results-folder.ts';

export interface DestinationRequest {
  readonly out?: string;
  readonly format?: ReportFormat;
  /** False for no record. */
  readonly record?: string | false;
  readonly saveAssignment?: string;
  /** The record that is being regraded. */
  readonly continued?: string;
  /** The regrading changes a decision. */
  readonly amends?: boolean;
  /** A Canvas export that was named in order to be filled in. */
  readonly canvas?: string;
}

export interface Destination extends DestinationRequest {
  readonly printed: ReportFormat;
  readonly folder?: string;
  readonly file?: { readonly path: string; readonly format: ReportFormat } | undefined;
  /** The records whose overrides the run keeps, as `History` has them. */
  readonly records: readonly (readonly string[])[];
  /** The regraded record's results folder, if this run writes elsewhere and leaves it outdated. */
  readonly leftBehind?: string;
  /** Tells whether another run has replaced the record since this one began. */
  readonly stamp: string;
}

/** `inputs` are never written over. A record or an assignment that the run continues is no input. */
export function planDestination(
  request: DestinationRequest,
  given: readonly (string | undefined)[],
): Destination {
  const inputs = given.filter((path) => path !== undefined);
  const { out, format, saveAssignment, continued } = request;
  const isFile =
    out !== undefined &&
    !isFolder(out) &&
    (existsSync(out) || /^\.[a-z]{3,4}$/i.test(extname(out)));
  // A results folder always shows the present state, so a change to its record is a change to it.
  const home = continued !== undefined && request.amends ? homeOf(continued) : undefined;
  const isAtHome = home?.isCurrent && request.record === undefined;
  const folder = (isFile ? undefined : out) ?? (isAtHome ? home.folder : undefined);
  const leftBehind =
    home && !(folder !== undefined && isSameFile(folder, home.folder)) ? home.folder : undefined;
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
  const beside = file && isResultsFolder(dirname(file.path)) ? dirname(file.path) : undefined;
  const records = recordHistory({ folder: folder ?? beside, record, continued });
  const printed = file ? 'table' : (format ?? 'table');
  return { ...request, record, folder, file, printed, records, leftBehind, stamp: stampOf(folder) };
}

function planFile(
  path: string,
  { format: asked, canvas }: DestinationRequest,
  inputs: readonly string[],
) {
  refuseToReplaceWithin(path, inputs);
  const implied = BY_EXTENSION[extname(path).toLowerCase()];
  const format = asked ?? (implied === 'csv' && canvas ? 'canvas' : implied);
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

/** Whether this is the file that the folder keeps up to date, with every amendment in it. */
export function isOwnAssignment(path: string | undefined, { folder }: Destination): boolean {
  if (path === undefined || folder === undefined || hasInstructorsAssignment(folder)) return false;
  return isSameFile(path, join(folder, ASSIGNMENT_NAME));
}
