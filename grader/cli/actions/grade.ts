import { resolve } from 'node:path';
import { BUILT_IN_COURSE } from '../../course/course.ts';
import {
  type EvidenceOptions,
  type EvidenceSource,
  evidenceSource,
} from '../../evidence/exercise-evidence.ts';
import { amended, PATH_FIELDS } from '../../grading/assignment.ts';
import { readAssignment } from '../../grading/assignment-file.ts';
import { hasAnswered } from '../../grading/bases.ts';
import { type Gradebook, markClass } from '../../grading/gradebook.ts';
import type { Grading } from '../../grading/grading.ts';
import { type GradingRequest, prepareGrading } from '../../grading/prepare.ts';
import { countedExercises } from '../../grading/selection.ts';
import { isOwnAssignment } from '../../reports/destination.ts';
import { recordsLeftAside } from '../../reports/record-history.ts';
import {
  type AssignmentOptions,
  assignmentFileIn,
  assignmentFromFlags,
} from '../assignment-options.ts';
import type { OutputOptions } from '../grading-options.ts';
import { note } from '../output.ts';
import { progressOf } from '../progress.ts';
import { deliver, destinationOf } from './deliver.ts';

export interface BoxOptions {
  readonly allowPartialBox?: boolean;
}

type Options = AssignmentOptions &
  OutputOptions &
  EvidenceOptions &
  BoxOptions &
  Pick<GradingRequest, 'overrides' | 'student' | 'shard'>;

export async function grade(submissions: string[], options: Options): Promise<void> {
  const { overrides, student, shard, evidence = [], out, record, saveAssignment } = options;
  const file = assignmentFileIn(options);
  const assignment = amended(
    file === undefined ? {} : readAssignment(file),
    assignmentFromFlags(options),
  );
  const own = [...PATH_FIELDS.map((field) => assignment[field]), overrides, ...evidence];
  const inputs = [...submissions, ...own, BUILT_IN_COURSE];
  const destination = destinationOf({ ...options, canvas: assignment.canvas }, inputs);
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
  const request = { submissions, assignment, history, overrides, student, shard, skip };
  const decided = await prepareGrading(request, watchedEvidence(options));
  await deliver(await markWithBox(decided.grading, options), decided, destination, options);
}

export function watchedEvidence(options: EvidenceOptions): EvidenceSource {
  const source = evidenceSource(options, note);
  const watch = progressOf('Programs run on real Node');
  return { evidenceFor: (exercise) => watch(source.evidenceFor(exercise)) };
}

/** Opens the box only if some answer needs it. A schedule is data, so it needs no protection. */
export async function markWithBox(grading: Grading, options: BoxOptions): Promise<Gradebook> {
  const kinds = countedExercises(grading.exercises, grading.assignment)
    .filter(({ place }) => grading.students.some((student) => hasAnswered(student, place)))
    .map(({ kind }) => kind);
  const open = async () => (await import('../../box/marker.ts')).openMarker();
  let opened: ReturnType<typeof open> | undefined;
  let { protections } = grading;
  if (kinds.includes('fix') || kinds.includes('build')) {
    const { describeProtections, requireProtections } = await import('../../box/protections.ts');
    opened = open();
    ({ protections } = await opened);
    note(describeProtections(protections));
    requireProtections(protections, options.allowPartialBox ?? false);
  }
  const watch = progressOf('Distinct answers run');
  return markClass({ ...grading, protections }, async (task, text) => {
    opened ??= open();
    return watch((await opened).mark(task, text));
  });
}
