/** Applies the instructor's decisions to a grading: those of earlier runs, and then this run's. */

import { InputError } from '../common/input-error.ts';
import { ExerciseNames } from '../submissions/exercise-names.ts';
import { readOverrides } from '../submissions/overrides.ts';
import { studentKey } from '../submissions/submission.ts';
import { prepareEncodings } from '../submissions/text.ts';
import { AMENDABLE, type Assignment, amended, withAmendments } from './assignment.ts';
import { carryOver, type Decided, type RecordHistory } from './carry-over.ts';
import { requireClearDeadlines } from './deadline.ts';
import { Directory } from './directory.ts';
import type { Grading } from './grading.ts';
import { withOverrides } from './overrides.ts';
import { withExerciseIds } from './selection.ts';
import { withMatches } from './students.ts';

interface Amendments {
  readonly history: RecordHistory;
  /** A whole assignment, to take the place of the one in a record. */
  readonly restated?: Assignment;
  readonly changes?: Assignment;
  /** The path of a table. */
  readonly overrides?: string;
  readonly isNewDownload?: boolean;
}

export async function decide(given: Grading, amendments: Amendments): Promise<Decided> {
  const { history, restated, changes, overrides: path, isNewDownload = false } = amendments;
  const carried = carryOver(given, { ...history, isCurrent: history.isCurrent && !restated });
  let { grading } = carried;
  if (restated) grading = withRestated(grading, restated, history.isCurrent ?? false);
  if (changes) grading = withChanges(grading, changes);
  requireClearDeadlines(grading.assignment);
  if (!isNewDownload) requireEnoughRecorded(given, grading.assignment);
  grading = withMatches(grading);
  if (path === undefined) return { ...carried, grading };

  const { encoding } = grading.assignment;
  await prepareEncodings(encoding);
  const rows = await readOverrides(path, encoding);
  const added = withOverrides(grading, path, rows, { onlyChanged: isNewDownload });
  return { ...carried, grading: added.grading, problems: [...carried.problems, ...added.problems] };
}

/** These decide how a download is read, so changing one needs the download and not just a record. */
const READING_FIELDS = ['lessons', 'zone', 'columns', 'studentColumn'] as const;

function withRestated(grading: Grading, file: Assignment, isCurrent: boolean): Grading {
  const { assignment, exercises } = grading;
  const names = new ExerciseNames(exercises);
  const listed = file.lessons
    ? undefined
    : file.exercises?.map((label) => names.exactly(label)?.id);
  const differs = (field: keyof Assignment) =>
    file[field] !== undefined && JSON.stringify(file[field]) !== JSON.stringify(assignment[field]);
  const changed = listed?.includes(undefined) ? 'exercises' : READING_FIELDS.find(differs);
  if (changed) {
    throw new InputError(
      `The assignment's "${changed}" is not as in the record, and a change in it needs the download. Run grade with the same --assignment and --out; the overrides are kept.`,
    );
  }
  const unlisted = exercises.map(({ id }) => id).filter((id) => listed && !listed.includes(id));
  const own = amended(withExerciseIds(file, names), { dropped: unlisted });
  const stated = {
    ...assignment,
    ...Object.fromEntries(AMENDABLE.map((field) => [field, own[field]])),
  };
  if (isCurrent) return { ...grading, assignment: stated };
  return { ...grading, stated, assignment: withAmendments(stated, grading.stated, assignment) };
}

/** A flag that names no student is refused at once, where a file's entry is only a problem. */
function withChanges(grading: Grading, changes: Assignment): Grading {
  const directory = new Directory(changes.extensions ? grading.students : []);
  const owner = (who: string) => directory.find(who)?.id;
  const granted = Object.entries(changes.extensions ?? {}).map(([who, until]) => {
    const id = owner(who);
    if (id !== undefined) return [id, until] as const;
    throw new InputError(
      `--extend: this grading has no single student "${who}". Use their id in the gradebook.`,
    );
  });
  for (const apart of Object.keys(changes.matches ?? {})) {
    if (grading.students.some(({ id }) => studentKey(id) === studentKey(apart))) continue;
    throw new InputError(
      `--match: this grading has no "${apart}". Copy it from the problem that names it.`,
    );
  }
  const others = Object.entries(grading.assignment.extensions ?? {}).filter(
    ([who]) => !granted.some(([id]) => id === owner(who)),
  );
  const named = withExerciseIds(changes, new ExerciseNames(grading.exercises));
  const assignment = amended(grading.assignment, named);
  if (granted.length === 0) return { ...grading, assignment };
  if (assignment.due === undefined) {
    throw new InputError('--extend: the assignment has no deadline to extend. Add --due.');
  }
  const extensions = Object.fromEntries([...others, ...granted]);
  return { ...grading, assignment: { ...assignment, extensions } };
}

function requireEnoughRecorded({ assignment: before, students }: Grading, after: Assignment): void {
  const changes = (...fields: (keyof Assignment)[]) =>
    fields.some((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));
  const isVersion1 = students.some(({ attempts }) => attempts.some(({ settled }) => settled));
  const lack =
    isVersion1 && changes('due', 'latePenalty', 'extensions', 'attempt')
      ? 'A version 1 record holds neither times nor late work'
      : before.exam !== undefined && changes('matches')
        ? 'The record lacks the questions that this work would be marked against'
        : undefined;
  if (lack) {
    throw new InputError(
      `${lack}, so this change needs the download. Give it to grade, with the same --out; the overrides are kept.`,
    );
  }
}
