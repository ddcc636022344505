/** Holds a Moodle download against its grading worksheet. */

import { InputError } from '../common/input-error.ts';
import { groupBy } from '../common/lists.ts';
import type { WorksheetEntry } from '../submissions/moodle-worksheet.ts';
import type { Problem, Submission } from '../submissions/submission.ts';
import { isSameName } from './names.ts';

type Entries = ReadonlyMap<string, WorksheetEntry>;

export const participantOf = ({ ids: [id] }: Submission): string | undefined =>
  id?.kind === 'moodle' ? id.value : undefined;

/** A team's folder has the team's name and number, and its work is every member's. */
export function withTeamsSpread(
  submissions: readonly Submission[],
  entries: Entries,
): Submission[] {
  const teams = groupBy(entries, ([, { team }]) => team || undefined);
  return submissions.flatMap((submission) => {
    const { name } = submission;
    if (!name || participantOf(submission) === undefined) return submission;
    const members = teams.get(name) ?? [...teams].find(([team]) => isSameName(team, name))?.[1];
    const asMember = ([value]: [string, WorksheetEntry]): Submission => ({
      ...submission,
      student: value,
      name: undefined,
      ids: [{ kind: 'moodle', value, vouched: true }],
    });
    return members?.map(asMember) ?? submission;
  });
}

/** Finds work that the worksheet knows of, and the download lacks. */
export function compareWithWorksheet(
  submissions: readonly Submission[],
  entries: Entries,
  file: string,
): Problem[] {
  const downloaded = new Set(submissions.flatMap((submission) => participantOf(submission) ?? []));
  if (downloaded.size === 0) return [];
  if (![...downloaded].some((participant) => entries.has(participant))) {
    throw new InputError(
      `${file} has none of the download's participants, so it belongs to another assignment. Download this assignment's grading worksheet.`,
    );
  }
  const cause =
    'The worksheet shows a submission that the download lacks. Download the submissions again.';
  return [...entries]
    .filter(([participant, { written }]) => written && !downloaded.has(participant))
    .map(([student]) => ({ file, cause, student }));
}
