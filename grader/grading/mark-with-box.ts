import { describeProtections, requireProtections } from '../box/protections.ts';
import { progressOf } from '../common/progress.ts';
import type { Note } from '../common/terminal-text.ts';
import { hasAnswered } from './bases.ts';
import { type Gradebook, markClass } from './gradebook.ts';
import type { Grading } from './grading.ts';
import { countedExercises } from './selection.ts';

/** Opens the box only if some answer needs it. A schedule is data, so it needs no protection. */
export async function markWithBox(
  grading: Grading,
  allowPartialBox: boolean | undefined,
  note: Note,
): Promise<Gradebook> {
  const kinds = countedExercises(grading.exercises, grading.assignment)
    .filter(({ place }) => grading.students.some((student) => hasAnswered(student, place)))
    .map(({ kind }) => kind);
  const open = async () => (await import('../box/marker.ts')).openMarker();
  let opened: ReturnType<typeof open> | undefined;
  let { protections } = grading;
  if (kinds.includes('fix') || kinds.includes('build')) {
    opened = open();
    ({ protections } = await opened);
    note(describeProtections(protections));
    requireProtections(protections, allowPartialBox ?? false);
  }
  const watch = progressOf('Distinct answers run', note);
  return markClass({ ...grading, protections }, async (task, text) => {
    opened ??= open();
    return watch((await opened).mark(task, text));
  });
}
