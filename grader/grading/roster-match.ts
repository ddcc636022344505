/** Says which person on a roster a file or a row is from, or why that cannot be known. */
import { groupBy } from '../common/lists.ts';
import type { Person } from '../submissions/roster.ts';
import { type Identifier, isEmail, type Sender, studentKey } from '../submissions/submission.ts';
import { Directory } from './directory.ts';
import {
  byNameAlone,
  byTypedIds,
  byVouchedId,
  describePeople,
  isFromLms,
  type Match,
  type RosterLink,
} from './match.ts';
import { areComparable, namesAgree } from './names.ts';

/** From this many students on, a domain is one of the school's own. */
const SCHOOL_DOMAIN_USERS = 3;

/** Takes the whole class at once, to learn which kinds of id and which domains the roster knows. */
export function matchRoster<Entry extends Person>(
  senders: readonly Sender[],
  people: readonly Entry[],
): Match<Entry>[] {
  const directory = new Directory(people);
  const prefix = repositoryPrefix(senders, directory);
  const links = senders.map(({ ids, student }) =>
    ids.map((id): RosterLink<Entry> => {
      const exact = directory.withId(id, student);
      if (exact.length > 0 || isFromLms(id)) return { id, people: exact };
      const owners = id.kind === 'folder' ? namedAfter(prefix, id.value, directory) : [];
      if (owners.length > 0) return { id, people: owners };
      return { id, people: directory.withLikeId(id.value), domain: domainOf(id.value) };
    }),
  );
  const linked = links.flat().filter((link) => link.people.length > 0);
  const knownKinds = new Set(linked.map(({ id }) => id.kind));
  const known = [
    ...people.flatMap(({ id, aliases }) => [id, ...aliases]),
    ...linked.map(({ id }) => id.value),
  ];
  const byDomain = groupBy(new Set(known.filter(isEmail).map(studentKey)), domainOf);
  const usersOf = (domain: string) => byDomain.get(domain)?.length ?? 0;
  const [most = 0, next = 0] = [...byDomain.keys()].map(usersOf).sort((a, b) => b - a);

  return senders.map((sender, index) => {
    const { name } = sender;
    const named = (): readonly Entry[] => directory.named(name ?? nameWithin(sender));
    const all = links[index] ?? [];
    // The same mailbox at another domain may be another person's.
    const isCredible = ({ domain, people: [person] }: RosterLink<Entry>): boolean => {
      if (!person || domain === undefined) return person !== undefined;
      if (namesAgree(name, person.name)) return true;
      if (all.some((other) => !other.domain && other.people.includes(person))) return true;
      const count = usersOf(domain);
      const isContradicted = name && person.name && areComparable(name, person.name);
      return count >= SCHOOL_DOMAIN_USERS || (count === most && (!isContradicted || most > next));
    };
    const credible = all.filter(isCredible);
    // An id that the roster ought to know, and does not.
    const strangeTo = (person: Person) =>
      all
        .filter((link) => !credible.includes(link))
        .map(({ id }) => id)
        .find(
          ({ kind }) =>
            (knownKinds.has(kind) && kind !== 'typed' && kind !== 'folder') ||
            (kind === 'email' && [person.id, ...person.aliases].some(isEmail)),
        );
    const vouched = credible.find(({ id, people: fitting }) => id.vouched && fitting.length === 1);
    const isSurelyTheirs = (id: Identifier) =>
      all.some((link) => link.id === id && (!link.domain || usersOf(link.domain) > 1));
    const clues = { sender, credible, named, strangeTo, isSurelyTheirs };
    if (vouched?.people[0]) return byVouchedId(vouched.people[0], vouched.id, clues);
    if (credible.length > 0) return byTypedIds(clues);
    const lookAlike = all.find((link) => link.people.length > 0);
    return (
      byNameAlone(clues) ??
      (lookAlike && {
        doubt: `${lookAlike.id.value} is like the id of ${describePeople(lookAlike.people)}, but at another domain than the class's.`,
        candidates: lookAlike.people,
      })
    );
  });
}

/** An organisation names repositories `hw1-ann` and `hw1-bo`: most folders share what comes first. */
function repositoryPrefix(senders: readonly Sender[], directory: Directory<Person>): string {
  const folders = new Set(
    senders.flatMap(({ ids }) => ids.filter(({ kind }) => kind === 'folder')).map((id) => id.value),
  );
  const fitting = groupBy(folders, (folder) =>
    [...folder.matchAll(/[-_]/g)]
      .map(({ index }) => folder.slice(0, index + 1))
      .filter((prefix) => namedAfter(prefix, folder, directory).length > 0),
  );
  const [prefix = '', { length } = []] =
    [...fitting].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  return length > Math.max(1, folders.size / 2) ? prefix : '';
}

function namedAfter<Entry extends Person>(prefix: string, folder: string, among: Directory<Entry>) {
  if (prefix === '' || !folder.startsWith(prefix)) return [];
  return among.withId({ kind: 'folder', value: folder.slice(prefix.length) });
}

/** A folder, or an export, may be called by a name; Canvas puts one before the id. */
function nameWithin({ student, ids }: Sender): string {
  return ids[0]?.kind === 'canvas' ? student.replace(/_\d+$/, '') : student;
}

function domainOf(id: string): string | undefined {
  return isEmail(id) ? studentKey(id).split('@')[1] : undefined;
}
