/** Says whether an attempt is late, and what that costs. */

import { InputError } from '../common/input-error.ts';
import type { Problem, SubmissionTime } from '../submissions/submission.ts';
import { type DateOrder, isZone, readDeadline } from '../submissions/times.ts';
import { type Assignment, type LatePenalty, readLatePenalty } from './assignment.ts';
import { Directory } from './directory.ts';
import type { Attempt, Grading, Student } from './grading.ts';

/** The share of its score that an attempt loses: 1 if it does not count. */
export interface Lateness {
  readonly penalty: number;
  /** The penalty depends on a time that the download does not give. */
  readonly unknown?: boolean;
}

/** Refuses times and penalties that cannot be read, before any work is done. */
export function requireClearDeadlines(assignment: Assignment): void {
  const { due, zone, latePenalty, extensions = {} } = assignment;
  if (zone !== undefined && !isZone(zone)) {
    throw new InputError(`There is no time zone "${zone}". Name one such as Europe/Berlin or UTC.`);
  }
  if (due !== undefined) readDeadline(due, assignment);
  if (latePenalty !== undefined) readLatePenalty(latePenalty);
  for (const [who, until] of Object.entries(extensions)) extensionEnd(who, until, assignment);
}

const extensionEnd = (who: string, until: string, assignment: Assignment): number =>
  readDeadline(until, assignment, `The extension for ${who}`);

export class Deadline {
  readonly problems: Problem[] = [];
  private readonly due: number | undefined;
  private readonly penalty: LatePenalty | undefined;
  private readonly order: DateOrder | undefined;
  private readonly extensions = new Map<Student, number>();

  constructor({ assignment, students, shard }: Grading) {
    const { due, latePenalty, extensions = {} } = assignment;
    this.due = due === undefined ? undefined : readDeadline(due, assignment);
    this.penalty = latePenalty === undefined ? undefined : readLatePenalty(latePenalty);
    this.order = assignment.dateOrder;
    const granted = Object.entries(extensions);
    const directory = new Directory(granted.length > 0 ? students : []);
    for (const [who, until] of granted) {
      const student = directory.find(who);
      if (student) this.extensions.set(student, extensionEnd(who, until, assignment));
      else if (!shard) {
        const cause = `The extension for "${who}" fits no single student. Check the spelling.`;
        this.problems.push({ file: 'the assignment', cause });
      }
    }
  }

  get isSet(): boolean {
    return this.due !== undefined;
  }

  /** Undefined for an attempt that is on time. */
  latenessOf(student: Student, attempt: Attempt): Lateness | undefined {
    if (attempt.settled) return attempt.settled === 'late' ? { penalty: 1 } : undefined;
    if (this.due === undefined) return undefined;
    const extension = this.extensions.get(student) ?? student.extension;
    const time = timeOfReceipt(attempt);
    if (!time) {
      // Canvas says that it was late, and not when: with an extension, it is taken to be on time.
      if (!attempt.flaggedLate || extension !== undefined) return undefined;
      return this.penalty?.everyMs ? { penalty: 1, unknown: true } : this.latenessAfter(1);
    }
    const due = Math.max(this.due, extension ?? 0);
    const [first, second] = readingsOf(time, this.order).map((at) => this.latenessAfter(at - due));
    if (first?.penalty !== second?.penalty) throw unclearDate(attempt.source, time);
    return first;
  }

  private latenessAfter(ms: number): Lateness | undefined {
    if (ms <= 0) return undefined;
    const { share = 1, everyMs } = this.penalty ?? {};
    const penalty = share * (everyMs ? Math.ceil(ms / everyMs) : 1);
    return { penalty: Math.min(1, Math.round(penalty * 1e6) / 1e6) };
  }
}

/** Canvas's LATE mark outranks the time in an export, which the student's own clock gave. */
export function timeOfReceipt({ time, fromCanvas }: Attempt): SubmissionTime | undefined {
  return fromCanvas ? undefined : time;
}

/** Month first and day first; the same twice, where the order is known. */
export function readingsOf(time: SubmissionTime, order: DateOrder | undefined): [number, number] {
  const { monthFirst, dayFirst } = time;
  return [order === 'dmy' ? dayFirst : monthFirst, order === 'mdy' ? monthFirst : dayFirst];
}

export function unclearDate(source: string, { written }: SubmissionTime): InputError {
  return new InputError(
    `${source}: "${written}" could have the day or the month first, and a mark depends on it. Add --date-order dmy or --date-order mdy.`,
  );
}
