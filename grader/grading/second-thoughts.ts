/** What looks wrong only once the whole class has been grouped. */

import { groupBy } from '../common/lists.ts';
import type { Problem, Submission } from '../submissions/submission.ts';
import type { Group } from './grading.ts';
import { describePerson } from './match.ts';
import { namesAgree, nameWords } from './names.ts';

/** One browser may serve two students, or one student may have typed their id in two ways. */
export function sharedBrowsers(groups: readonly Group[]): Problem[] {
  const users = new Map<string, Map<string, Submission>>();
  for (const { identity, submissions } of groups) {
    for (const one of submissions) {
      const learner = one.learner?.id;
      if (learner) users.set(learner, (users.get(learner) ?? new Map()).set(identity.id, one));
    }
  }
  return [...users.values()].flatMap((sharing) =>
    [...(sharing.size > 1 ? sharing : [])].map(([student, { source }], index, all) => ({
      file: source,
      cause: `It has the same learner's progress as ${all[index === 0 ? 1 : 0]?.[1].source}, under another id. They were marked as two students; if they are one, join them with --match.`,
      student,
    })),
  );
}

/** A resubmission under a typed id may be the only work of an absent student whose name fits too. */
export function absentLookAlikes(onRoster: readonly Group[]): Problem[] {
  const absentees = onRoster.filter(({ submissions }) => submissions.length === 0);
  const absent = groupBy(
    absentees.map(({ identity }) => identity),
    ({ name = '' }) => nameWords(name),
  );
  const typed = ({ ids }: Submission) => ids.length > 0 && !ids.some(({ vouched }) => vouched);
  return onRoster.flatMap(({ identity, submissions }) =>
    (submissions.length > 1 ? submissions.filter(typed) : []).flatMap(({ name = '', source }) => {
      const sharing = nameWords(name).flatMap((word) => absent.get(word)?.slice(0, 100) ?? []);
      const other = sharing.find((person) => namesAgree(name, person.name ?? ''));
      if (!other) return [];
      const cause = `It counts as one of several from ${describePerson(identity)}, but its name also fits ${describePerson(other)}, who handed in nothing. Check the id.`;
      return { file: source, cause, student: identity.id };
    }),
  );
}
