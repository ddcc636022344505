/** Groups a class's submissions by person. Where that is in doubt, they stay apart. */
import type { Person } from '../submissions/roster.ts';
import { type Problem, type Submission, studentKey } from '../submissions/submission.ts';
import { namesNearlyAgree } from './names.ts';
import { type Doubt, describePerson, type Found, matchRoster } from './roster-match.ts';
import {
  conflictBetween,
  isSameId,
  keysOf,
  NOTHING_CONFIRMED,
  peopleAmong,
} from './same-person.ts';

export interface Identity extends Person {
  /** False for someone whom a roster does not know, or cannot be sure of. */
  readonly enrolled: boolean;
  /** Set when their work was kept apart from someone else's. No LMS gets a mark for it. */
  readonly doubt?: { readonly cause: string; readonly candidates: readonly string[] } | undefined;
}

export interface Group {
  readonly identity: Identity;
  readonly submissions: readonly Submission[];
}

export interface WhoIsWho {
  readonly groups: Group[];
  readonly problems: Problem[];
  readonly notes: string[];
}

export function whoIsWho(submissions: readonly Submission[], roster?: readonly Person[]): WhoIsWho {
  const result: WhoIsWho = { groups: [], problems: [], notes: [] };
  const matches = roster ? matchRoster(submissions, roster) : [];
  const claims = new Map(roster?.map((person) => [person, new Map<Submission, Found<Person>>()]));
  const doubts = new Map<Submission, Doubt<Person>>();
  const strangers: Submission[] = [];
  for (const [index, submission] of submissions.entries()) {
    const match = matches[index];
    if (!match) strangers.push(submission);
    else if ('doubt' in match) doubts.set(submission, match);
    else claims.get(match.person)?.set(submission, match);
  }
  const loose = new Set<string>();
  for (const [person, claimed] of claims) {
    const own = settleClaims(person, claimed, doubts);
    const aliases = new Set(person.aliases);
    for (const submission of own) {
      const { conflict, loose: isLoose, own: ids = [] } = claimed.get(submission) ?? {};
      if (conflict)
        result.problems.push({ file: submission.source, cause: conflict, student: person.id });
      else if (isLoose) loose.add(`${describeSender(submission)} as ${describePerson(person)}`);
      for (const { value } of ids) aliases.add(value);
      if (!conflict) aliases.add(submission.student);
    }
    aliases.delete(person.id);
    const identity = { ...person, aliases: [...aliases], enrolled: true };
    result.groups.push({ identity, submissions: own });
  }
  if (loose.size > 0) {
    result.notes.push(
      `Matched by name alone, or in spite of the name, so check them: ${[...loose].join(', ')}.`,
    );
  }
  const unlisted = [
    ...doubtfulGroups(doubts),
    ...unlistedGroups(strangers, !roster, result.problems),
  ];
  const taken = result.groups.flatMap(({ identity: { id, aliases } }) => [id, ...aliases]);
  const groups = [...result.groups, ...withDistinctIds(unlisted, taken)];
  return { ...result, groups, problems: [...result.problems, ...sharedBrowsers(groups)] };
}

/** One browser may serve two students, or one student may have typed their id in two ways. */
function sharedBrowsers(groups: readonly Group[]): Problem[] {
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

/** Returns the submissions that are the person's own, and adds the rest to `doubts`. */
function settleClaims(
  person: Person,
  claimed: ReadonlyMap<Submission, Found<Person>>,
  doubts: Map<Submission, Doubt<Person>>,
): Submission[] {
  if (claimed.size < 2) return [...claimed.keys()];
  const strengthOf = (submission?: Submission) =>
    (submission && claimed.get(submission)?.strength) ?? -1;
  const ownIds = new Set([...claimed.values()].flatMap(({ own }) => own));
  const confirmed = {
    id: ownIds.has.bind(ownIds),
    name: ({ name = '' }: Submission) => namesNearlyAgree(name, person.name ?? ''),
  };
  const strongestFirst = [...claimed.keys()].sort((a, b) => strengthOf(b) - strengthOf(a));
  const claimants = peopleAmong(strongestFirst, () => [person.id], confirmed);
  const [best = [], next = []] = claimants;
  const own = strengthOf(best[0]) > strengthOf(next[0]) ? best : [];
  for (const claimant of claimants.filter((one) => one !== own)) {
    const [rival] = claimant === best ? next : best;
    for (const submission of claimant) {
      const reason = (rival && conflictBetween(submission, rival, confirmed)) ?? 'ids';
      const doubt = `It fits ${describePerson(person)}, but so does ${rival?.source}, and ${REASONS[reason]}.`;
      doubts.set(submission, { doubt, candidates: [person] });
    }
  }
  return own;
}

const REASONS: Readonly<Record<string, string>> = {
  emails: 'the emails differ',
  ids: 'the other ids differ',
  names: 'the names differ',
  browsers: 'nothing shows that one learner exported both',
  folders: 'both answer the same exercise',
  'lost letters': 'letters of the id are lost',
};

function doubtfulGroups(doubts: ReadonlyMap<Submission, Doubt<Person>>): Group[] {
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

function unlistedGroups(
  strangers: readonly Submission[],
  enrolled: boolean,
  problems: Problem[],
): Group[] {
  const evidence = ({ ids, name }: Submission) =>
    (ids.some(({ vouched }) => vouched) ? 100 : 0) + 2 * ids.length + Number(Boolean(name));
  const bestFirst = strangers.toSorted((a, b) => evidence(b) - evidence(a));
  const people = peopleAmong(bestFirst, keysOf, NOTHING_CONFIRMED);
  const holders = new Map<string, Submission[][]>();
  for (const person of people) {
    for (const key of new Set(person.flatMap(keysOf))) {
      const others = holders.get(key);
      if (others) others.push(person);
      else holders.set(key, [person]);
    }
  }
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
          const reason = REASONS[conflictBetween(submission, rival, NOTHING_CONFIRMED) ?? 'ids'];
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

function describeSender({ student, name }: Submission): string {
  return name && name !== student ? `${student} (${name})` : student;
}

/** Where an id is taken, adds what tells them apart, and is the same in a later download. */
function withDistinctIds(groups: readonly Group[], taken: readonly string[]): Group[] {
  const lastPart = (path: string) => path.split(/[\\/]/).at(-1);
  const marks: ((first: Submission) => string | undefined)[] = [
    ({ name, student }) => (name === student ? undefined : name),
    ({ ids }) =>
      ids
        .slice(1)
        .map(({ value }) => value)
        .join(', '),
    ({ learner }) => learner?.id?.slice(0, 6),
    ({ time, learner, source }) => (learner ? lastPart(source) : time?.written),
    ({ source }) => lastPart(source),
    ({ source }) => source,
  ];
  const counted = (ids: readonly string[]) => {
    const counts = new Map<string, number>();
    for (const key of [...new Set(taken.map(studentKey)), ...ids.map(studentKey)])
      counts.set(key, (counts.get(key) ?? 0) + 1);
    return (id: string) => counts.get(studentKey(id)) ?? 0;
  };
  const plainCount = counted(groups.map(({ identity }) => identity.id));
  const ids = groups.map(({ identity: { id } }) => (plainCount(id) > 1 ? undefined : id));
  for (const mark of marks) {
    if (!ids.includes(undefined)) break;
    const offered = groups.map(({ identity, submissions: [first] }, index) => {
      const text = first && mark(first);
      return ids[index] ?? (text ? `${identity.id} (${text})` : undefined);
    });
    const count = counted(offered.filter((id) => id !== undefined));
    for (const [index, id] of offered.entries()) if (id && count(id) === 1) ids[index] = id;
  }
  return groups.map((group, index) => {
    const id = ids[index] ?? `${group.identity.id} (${index + 1})`;
    return { ...group, identity: { ...group.identity, id } };
  });
}
