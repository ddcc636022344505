/** Says whether two submissions can be one person's, by what they themselves say. */
import {
  type Identifier,
  type Learner,
  type Submission,
  studentKey,
} from '../submissions/submission.ts';
import { isGarbled } from '../submissions/text.ts';
import { accentsClash, namesAgree } from './names.ts';

/** What a roster has confirmed, and so is not in dispute. */
export interface Confirmed {
  id(id: Identifier): boolean;
  name(submission: Submission): boolean;
}

export const NOTHING_CONFIRMED: Confirmed = { id: () => false, name: () => false };

export const isSameId = (a: Identifier, b: Identifier): boolean =>
  studentKey(a.value) === studentKey(b.value);

/** Why they cannot be taken for one person's, if anything speaks against that. */
export function conflictBetween(
  a: Submission,
  b: Submission,
  confirmed: Confirmed,
): string | undefined {
  const pairs = a.ids.flatMap((id) =>
    b.ids.filter(({ kind }) => kind === id.kind).map((other) => [id, other] as const),
  );
  const vouchedFor = pairs.find(([x, y]) => x.vouched && y.vouched && isSameId(x, y));
  const differing = pairs.find(
    ([x, y]) => !isSameId(x, y) && !(confirmed.id(x) && confirmed.id(y)),
  );
  if (differing && !vouchedFor)
    return differing[0].kind === 'email' ? 'the emails differ' : 'the other ids differ';
  if (a.name && b.name && !namesAgree(a.name, b.name)) {
    if (!confirmed.name(a) || !confirmed.name(b)) return 'the names differ';
  }
  if (pairs.length === 0 && a.name && b.name && accentsClash(a.name, b.name))
    return 'the names differ';
  if (a.learner && b.learner && !isSameLearner(a.learner, b.learner))
    return 'nothing shows that one learner exported both';
  if (isGarbled(a.student) && isGarbled(b.student)) return 'letters of the id are lost';
  // One student may have a folder for each week, but not two that answer the same exercise.
  const inOnePlace = a.folderIn !== undefined && a.folderIn === b.folderIn;
  const overlap = () => [...a.answers.keys()].some((exercise) => b.answers.has(exercise));
  // An export in a folder has a time, and the folder may hold several.
  return inOnePlace && !a.time && !b.time && overlap()
    ? 'both answer the same exercise'
    : undefined;
}

function isSameLearner(a: Learner, b: Learner): boolean {
  if (a.id && b.id) return a.id === b.id || a.traces.includes(b.id) || b.traces.includes(a.id);
  return a.traces.some((trace) => b.traces.includes(trace));
}

/** Any of these that two submissions share says that they may be one person's. */
export function keysOf({ student, ids }: Submission): string[] {
  if (ids.length === 0) return [studentKey(student)];
  return ids.map(({ kind, value }) => (kind === 'canvas' ? `canvas\0${value}` : studentKey(value)));
}

/**
 * Parts submissions that share a key into people. One that would fit two of them joins neither.
 * The best evidence should come first, since each is compared with those before it.
 */
export function peopleAmong(
  submissions: readonly Submission[],
  keys: (submission: Submission) => readonly string[],
  confirmed: Confirmed,
): Submission[][] {
  const people: Submission[][] = [];
  const byKey = new Map<string, Set<Submission[]>>();
  for (const submission of submissions) {
    const own = keys(submission);
    const sharing = own.map((key) => [...firstOf(byKey.get(key) ?? [])]);
    const fitting = [...new Set(sharing.flat())].filter((person) =>
      [...firstOf(person)].every((other) => !conflictBetween(submission, other, confirmed)),
    );
    const twin = fitting.find((person) => person.some((other) => saysTheSame(submission, other)));
    const person = twin ?? (fitting.length === 1 ? fitting[0] : undefined) ?? [];
    if (person.length === 0) people.push(person);
    person.push(submission);
    for (const key of own) byKey.set(key, (byKey.get(key) ?? new Set()).add(person));
  }
  return people;
}

/** An id that hundreds share, such as 0, tells nothing, and must not make the run crawl. */
const MOST_COMPARED = 100;

function* firstOf<Item>(items: Iterable<Item>): Generator<Item> {
  let count = 0;
  for (const item of items) {
    if (++count > MOST_COMPARED) return;
    yield item;
  }
}

function saysTheSame(a: Submission, b: Submission): boolean {
  const claim = (one: Submission) => JSON.stringify([keysOf(one), studentKey(one.name ?? '')]);
  return claim(a) === claim(b);
}
