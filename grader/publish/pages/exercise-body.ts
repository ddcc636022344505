import type { ExerciseData } from '../../briefs/brief.ts';
import { exerciseData, previousPart, shownProgram } from '../../briefs/exercise-data.ts';
import { loadRecorded } from '../../briefs/recorded.ts';
import type { Note } from '../../common/terminal-text.ts';
import type { EvidenceSource } from '../../evidence/exercise-evidence.ts';
import { cautionsAbout } from '../../grading/cautions.ts';
import { programOf } from '../../marking/code/task.ts';
import { likeliestMajor } from '../../marking/evidence.ts';
import type { Exercise, PredictExercise } from '../../marking/exercise.ts';
import { homeworkOf, parseHarness } from '../homework.ts';
import type { ProseRenderer } from './prose.ts';

interface Setting {
  /** The exercises that are published. */
  readonly course: readonly Exercise[];
  readonly source: EvidenceSource;
  readonly prose: ProseRenderer;
  readonly isHomework: boolean;
  readonly note: Note;
}

/** Homework is read whole too, since what cannot be marked should not be handed out. */
export async function publishedExercise(given: Exercise, setting: Setting): Promise<ExerciseData> {
  const { course, prose, isHomework } = setting;
  const toHtml = (text: string): string => prose.html(text, given.folder, given.id);
  const { exercise, evidence } =
    given.kind === 'predict'
      ? await fairPrediction(given, setting)
      : { exercise: given, evidence: undefined };
  const whole = exerciseData(exercise, course, isHomework ? () => '' : toHtml, evidence);
  if ('harness' in whole.task) parseHarness(whole.task.harness, given.id);
  if (!isHomework) return whole;

  const open = homeworkOf(exercise);
  const { id, kind, difficulty, task } = open;
  return {
    ...{ id, kind, difficulty, node: whole.node, promptHtml: toHtml(open.prompt), task },
    ...shownProgram(open.kind === 'predict' ? open.program : programOf(open.task), kind),
    previous: previousPart(task, course),
  };
}

/** Marked on what `grade` would use, but only from stored runs: publishing runs no program. */
async function fairPrediction(given: PredictExercise, { source, note }: Setting) {
  const stored = loadRecorded(given.programPath, given.node === null ? [] : [given.node]).evidence;
  // `grade` marks a bare program on the Node in use.
  const node = given.node ?? likeliestMajor(stored, Number.parseInt(process.versions.node, 10));
  const exercise = { ...given, node };
  const { key, ...found } = await source.evidenceFor(exercise);
  for (const caution of cautionsAbout(given.id, { ...exercise, ...found }, key)) note(caution);
  return { exercise, evidence: [found.evidence] };
}
