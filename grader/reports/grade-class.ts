/** The three ways to a class's results: from its download, from its record, and from its shards. */

import { resolve } from 'node:path';
import type { Note } from '../common/terminal-text.ts';
import { BUILT_IN_COURSE } from '../course/course.ts';
import { type EvidenceOptions, evidenceSource } from '../evidence/exercise-evidence.ts';
import { type Assignment, amended, PATH_FIELDS } from '../grading/assignment.ts';
import { readAssignment } from '../grading/assignment-file.ts';
import type { Decided } from '../grading/carry-over.ts';
import { withCanvasExport } from '../grading/class-list.ts';
import { decide } from '../grading/decide.ts';
import { type Gradebook, markClass } from '../grading/gradebook.ts';
import { markWithBox } from '../grading/mark-with-box.ts';
import { type GradingRequest, prepareGrading } from '../grading/prepare.ts';
import { changesSince, type GradingRecord, readRecord, savedMarker } from '../grading/record.ts';
import { mergeShards } from '../grading/shards.ts';
import {
  type Destination,
  type DestinationRequest,
  isOwnAssignment,
  planDestination,
} from './destination.ts';
import { recordsLeftAside } from './record-history.ts';

export interface ClassRequest
  extends Pick<DestinationRequest, 'out' | 'format' | 'record' | 'saveAssignment'>,
    Pick<GradingRequest, 'overrides' | 'student' | 'shard'>,
    EvidenceOptions {
  readonly assignmentFile: string | undefined;
  /** What the flags add to that file, or to the record. */
  readonly flags: Assignment;
  readonly allowPartialBox?: boolean;
}

/** Marked, and not yet written. */
export interface Results {
  readonly book: Gradebook;
  readonly destination: Destination;
  /** How they differ from the record that they came from. */
  readonly changes: readonly string[];
}

export async function gradeClass(
  submissions: readonly string[],
  request: ClassRequest,
  note: Note,
): Promise<Results> {
  const {
    assignmentFile: file,
    overrides,
    shard,
    evidence = [],
    out,
    record,
    saveAssignment,
  } = request;
  const assignment = amended(file === undefined ? {} : readAssignment(file), request.flags);
  const own = [...PATH_FIELDS.map((field) => assignment[field]), overrides, ...evidence];
  const inputs = [...submissions, ...own, BUILT_IN_COURSE];
  const destination = planDestination({ ...request, canvas: assignment.canvas }, inputs);
  const skip = new Set(
    [...own, record, saveAssignment, file, out].flatMap((path) => (path ? resolve(path) : [])),
  );
  // Shards must agree, and what one machine has graded before is its own affair.
  const history = {
    records: shard ? [] : destination.records,
    aside: shard ? [] : recordsLeftAside(destination, destination.records),
    isCurrent: isOwnAssignment(file, destination),
    isFromFlags: file === undefined,
  };
  const source = evidenceSource(request, note);
  const decided = await prepareGrading(
    { ...request, submissions, assignment, history, skip },
    source,
  );
  const marked = await markWithBox(decided.grading, request.allowPartialBox, note);
  return { book: withRemarks(marked, decided), destination, changes: [] };
}

export async function regradeClass(
  path: string,
  request: ClassRequest,
  note: Note,
): Promise<Results> {
  const { overrides, assignmentFile, flags } = request;
  const { canvas } = flags;
  const record = readRecord(path);
  const amends = [overrides, assignmentFile, ...Object.values(flags)].some(
    (one) => one !== undefined,
  );
  const destination = planDestination({ ...request, canvas, continued: path, amends }, [
    overrides,
    canvas,
  ]);
  const decided = await amend(record, request, destination);
  const marked = await markWithBox(decided.grading, request.allowPartialBox, note);
  const changes = changesSince(record, marked, 'Every total is as it was in the record.');
  return { book: withRemarks(marked, decided), destination, changes };
}

/** Code keeps the marks that its shard gave it. */
export async function mergeClass(
  paths: readonly string[],
  request: ClassRequest,
): Promise<Results> {
  const { canvas } = request.flags;
  const record = mergeShards(paths);
  const destination = planDestination({ ...request, canvas }, [...paths, canvas]);
  const decided = await amend(record, request, destination);
  const marked = await markClass(decided.grading, savedMarker(record));
  return { book: withRemarks(marked, decided), destination, changes: changesSince(record, marked) };
}

async function amend(
  { grading }: GradingRecord,
  { assignmentFile: file, flags: { canvas, course: _, ...changes }, overrides }: ClassRequest,
  destination: Destination,
): Promise<Decided> {
  return decide(canvas === undefined ? grading : await withCanvasExport(grading, canvas), {
    history: { records: destination.records, isCurrent: isOwnAssignment(file, destination) },
    restated: file === undefined ? undefined : readAssignment(file),
    changes,
    overrides,
  });
}

function withRemarks(book: Gradebook, { notes, problems }: Decided): Gradebook {
  return { ...book, notes: [...book.notes, ...notes], problems: [...book.problems, ...problems] };
}
