/** Groups a class's submissions by person. Where that is in doubt, they stay apart. */

import { listNote } from '../common/terminal-text.ts';
import type { Person } from '../submissions/roster.ts';
import type { Problem, Submission } from '../submissions/submission.ts';
import { withDistinctIds } from './distinct-ids.ts';
import type { Group } from './grading.ts';
import { type Claim, type Doubt, describePerson } from './match.ts';
import { namesNearlyAgree } from './names.ts';
import { matchRoster } from './roster-match.ts';
import { conflictBetween, peopleAmong } from './same-person.ts';
import { absentLookAlikes, sharedBrowsers } from './second-thoughts.ts';
import { doubtfulGroups, unlistedGroups } from './unlisted.ts';

export function whoIsWho(submissions: readonly Submission[], roster?: readonly Person[]) {
  const onRoster: Group[] = [];
  const problems: Problem[] = [];
  const matches = roster ? matchRoster(submissions, roster) : [];
  const claims = new Map(roster?.map((person) => [person, new Map<Submission, Claim<Person>>()]));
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
      const sender = describePerson({ id: submission.student, name: submission.name });
      if (conflict) problems.push({ file: submission.source, cause: conflict, student: person.id });
      else if (isLoose) loose.add(`${sender} as ${describePerson(person)}`);
      for (const { value } of ids) aliases.add(value);
      if (!conflict) aliases.add(submission.student);
    }
    aliases.delete(person.id);
    const identity = { ...person, aliases: [...aliases], enrolled: true };
    onRoster.push({ identity, submissions: own });
  }
  const unlisted = [...doubtfulGroups(doubts), ...unlistedGroups(strangers, !roster, problems)];
  const taken = onRoster.flatMap(({ identity: { id, aliases } }) => [id, ...aliases]);
  const groups = [...onRoster, ...withDistinctIds(unlisted, taken)];
  return {
    groups,
    problems: [...problems, ...sharedBrowsers(groups), ...absentLookAlikes(onRoster)],
    notes: listNote('Matched by name alone, or in spite of the name, so check them', [...loose]),
  };
}

/** Returns the submissions that are the person's own, and adds the rest to `doubts`. */
function settleClaims(
  person: Person,
  claimed: ReadonlyMap<Submission, Claim<Person>>,
  doubts: Map<Submission, Doubt<Person>>,
): Submission[] {
  if (claimed.size < 2) return [...claimed.keys()];
  const strengthOf = (submission?: Submission) =>
    (submission && claimed.get(submission)?.strength) ?? -1;
  const ownIds = new Set([...claimed.values()].flatMap(({ listed = [] }) => listed));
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
      const reason =
        (rival && conflictBetween(submission, rival, confirmed)) ?? 'the other ids differ';
      const doubt = `It fits ${describePerson(person)}, but so does ${rival?.source}, and ${reason}.`;
      doubts.set(submission, { doubt, candidates: [person] });
    }
  }
  return own;
}
