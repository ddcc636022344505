/** Groups the submissions that no roster has placed, by what they themselves say. */

import { groupBy } from '../common/lists.ts';
import type { Person } from '../submissions/roster.ts';
import { type Problem, type Submission, studentKey } from '../submissions/submission.ts';
import type { Group, Identity } from './grading.ts';
import type { Doubt } from './match.ts';
import {
  conflictBetween,
  isSameId,
  keysOf,
  NOTHING_CONFIRMED,
  peopleAmong,
} from './same-person.ts';

export function doubtfulGroups(doubts: ReadonlyMap<Submission, Doubt<Person>>): Group[] {
  // A name that fits two people does not tie two rows together.
  const keys = (one: Submission) =>
    one.ids.length > 0 ? [JSON.stringify([keysOf(one), doubts.get(one)?.doubt])] : [];
  return peopleAmong([...doubts.keys()], keys, NOTHING_CONFIRMED).map((submissions) => {
    const { doubt: cause = '', candidates = [] } =
      submissions.map((one) => doubts.get(one))[0] ?? {};
    const doubt = { cause, candidates: candidates.slice(0, 10).map(({ id }) => id) };
    return {
      submissions,
      identity: { ...personIn(submissions), aliases: [], enrolled: false, doubt },
    };
  });
}

export function unlistedGroups(
  strangers: readonly Submission[],
  enrolled: boolean,
  problems: Problem[],
): Group[] {
  const evidence = ({ ids, name }: Submission) =>
    (ids.some(({ vouched }) => vouched) ? 100 : 0) + 2 * ids.length + Number(Boolean(name));
  const bestFirst = strangers.toSorted((a, b) => evidence(b) - evidence(a));
  const people = peopleAmong(bestFirst, keysOf, NOTHING_CONFIRMED);
  const holders = groupBy(people, (person) => person.flatMap(keysOf));
  const rivalOf = (person: Submission[], key: string) =>
    holders.get(key)?.find((other) => other !== person)?.[0];
  return people.map((submissions) => {
    const person = personIn(submissions);
    const report = ({ source }: Submission, cause: string) =>
      problems.push({ file: source, cause, student: person.id });
    const [first] = submissions as [Submission];
    const aliases = new Set<string>();
    let doubt: Identity['doubt'];
    for (const submission of submissions) {
      for (const [index, key] of keysOf(submission).entries()) {
        const id = submission.ids[index];
        const value = id?.value ?? submission.student;
        const rival = rivalOf(submissions, key);
        const earlier = first.ids.find(({ kind }) => kind === id?.kind);
        if (rival) {
          const reason =
            conflictBetween(submission, rival, NOTHING_CONFIRMED) ?? 'the other ids differ';
          const cause = `${rival.source} also says ${value}, but ${reason}.`;
          // An id that the form collected still says who this is.
          const isSure = submission.ids.some(
            (one) => one.vouched && !rivalOf(submissions, studentKey(one.value)),
          );
          if (isSure) report(submission, `${cause} They were marked as two students.`);
          else doubt ??= { cause, candidates: [] };
        } else if (id && earlier && !isSameId(id, earlier)) {
          report(
            submission,
            `The id is ${value} here, and ${earlier.value} in ${first.source}. The email that the form collected is the same, so both count for ${person.id}.`,
          );
        } else aliases.add(value);
      }
    }
    aliases.delete(person.id);
    const [, ...repeats] = submissions.filter(
      ({ ids, series }) => ids.length === 0 && series === first.series,
    );
    for (const repeat of enrolled ? repeats : []) {
      report(
        repeat,
        `Only the name ties this to ${first.source}, and the two were taken for one student's. If they are namesakes, add an id to each row.`,
      );
    }
    return {
      submissions,
      identity: { ...person, aliases: doubt ? [] : [...aliases], enrolled, doubt },
    };
  });
}

function personIn(submissions: readonly Submission[]): Omit<Person, 'aliases'> {
  const ids = submissions.flatMap((one) => one.ids);
  return {
    id: submissions[0]?.student ?? '',
    name: submissions.find(({ name }) => name)?.name,
    canvasId: ids.find(({ kind }) => kind === 'canvas')?.value,
  };
}
