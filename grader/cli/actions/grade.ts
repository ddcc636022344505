import { resolve } from 'node:path';
import { BUILT_IN_COURSE } from '../../course/course.ts';
import { type Gradebook, markClass } from '../../grading/gradebook.ts';
import type { Grading } from '../../grading/grading.ts';
import { type GradingRequest, prepareGrading } from '../../grading/prepare.ts';
import {
  type EvidenceOptions,
  type EvidenceSource,
  evidenceSource,
} from '../../runs/exercise-evidence.ts';
import type { OutputOptions } from '../grading-options.ts';
import { note } from '../output.ts';
import { progressOf } from '../progress.ts';
import { deliver, planDelivery } from './deliver.ts';

export interface BoxOptions {
  readonly allowPartialBox?: boolean;
}

type Options = GradingRequest & OutputOptions & EvidenceOptions & BoxOptions;

export async function grade(paths: string[], options: Options): Promise<void> {
  const { roster, overrides, exam, canvas, exercises, evidence = [], out, record } = options;
  const own = [roster, overrides, exam, canvas, exercises, ...evidence].filter(
    (path) => path !== undefined,
  );
  const delivery = await planDelivery(options, [...paths, ...own, BUILT_IN_COURSE]);
  const skip = new Set([...own, out, record].flatMap((path) => (path ? resolve(path) : [])));
  const grading = await prepareGrading(paths, options, watchedEvidence(options), skip);
  await deliver(await markWithBox(grading, options), delivery);
}

export function watchedEvidence(options: EvidenceOptions): EvidenceSource {
  const source = evidenceSource(options, note);
  const watch = progressOf('Programs run on real Node');
  return { evidenceFor: (exercise) => watch(source.evidenceFor(exercise)) };
}

/** Opens the box only if some answer needs it. A schedule is data, so it needs no protection. */
export async function markWithBox(grading: Grading, options: BoxOptions): Promise<Gradebook> {
  const kinds = grading.exercises
    .filter((_, index) => grading.students.some(({ answers }) => answers[index]))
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
