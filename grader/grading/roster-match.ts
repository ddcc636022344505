/** Says which person on a roster a file or a row is from, or why that cannot be known. */
import type { Person } from '../submissions/roster.ts';
import { type Identifier, isEmail, type Sender, studentKey } from '../submissions/submission.ts';
import { Directory } from './directory.ts';
import { accentsClash, areComparable, namesAgree, namesNearlyAgree } from './names.ts';

export interface Found<Entry> {
  readonly person: Entry;
  /** Higher for better evidence, to choose between two who claim to be one person. */
  readonly strength: number;
  /** The sender's ids that are this person's. */
  readonly own: readonly Identifier[];
  /** Those of them that the roster lists as they are. */
  readonly listed?: readonly Identifier[];
  /** Something that speaks against the match. */
  readonly conflict?: string | undefined;
  /** It rests on a name alone, or the name differs. */
  readonly loose: boolean;
}

export interface Doubt<Entry> {
  readonly doubt: string;
  readonly candidates: readonly Entry[];
}

/** Undefined for someone whom the roster does not know at all. */
export type Match<Entry> = Found<Entry> | Doubt<Entry> | undefined;

interface Link<Entry> {
  readonly id: Identifier;
  readonly people: readonly Entry[];
  /** For an email that fits only by the part before its @. */
  readonly domain?: string | undefined;
}

/** From this many students on, a domain is one of the school's own. */
const SCHOOL_DOMAIN_USERS = 3;

export const describePerson = ({ id, name }: Person): string =>
  name && name !== id ? `${id} (${name})` : id;

/** Takes the whole class at once, since what the others gave tells what the roster should know. */
export function matchRoster<Entry extends Person>(
  senders: readonly Sender[],
  people: readonly Entry[],
): Match<Entry>[] {
  const directory = new Directory(people);
  const links = senders.map(({ ids, student }) =>
    ids.map((id): Link<Entry> => {
      const exact = directory.withId(id, student);
      if (exact.length > 0 || isFromLms(id)) return { id, people: exact };
      return { id, people: directory.withLikeId(id.value), domain: domainOf(id.value) };
    }),
  );
  const linked = links.flat().filter((link) => link.people.length > 0);
  const knownKinds = new Set(linked.map(({ id }) => id.kind));
  const users = usersByDomain([
    ...people.flatMap(({ id, aliases }) => [id, ...aliases]),
    ...linked.map(({ id }) => id.value),
  ]);
  const [most = 0, next = 0] = [...users.values()].sort((a, b) => b - a);

  return senders.map((sender, index) => {
    const { name } = sender;
    const named = (): readonly Entry[] => directory.named(name ?? nameWithin(sender));
    const all = links[index] ?? [];
    // The same mailbox at another domain may be another person's.
    const isCredible = ({ domain, people: [person] }: Link<Entry>): boolean => {
      if (!person || domain === undefined) return person !== undefined;
      if (name && person.name && namesAgree(name, person.name)) return true;
      if (all.some((other) => !other.domain && other.people.includes(person))) return true;
      const count = users.get(domain) ?? 0;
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
    const clues = { sender, credible, named, strangeTo };
    if (vouched?.people[0]) return byVouchedId(vouched.people[0], vouched.id, clues);
    if (credible.length > 0) return byTypedIds(clues);
    const lookAlike = all.find((link) => link.people.length > 0);
    return (
      byName(clues) ??
      (lookAlike && {
        doubt: `${lookAlike.id.value} is like the id of ${listed(lookAlike.people)}, but at another domain than the class's.`,
        candidates: lookAlike.people,
      })
    );
  });
}

interface Clues<Entry> {
  readonly sender: Sender;
  readonly credible: readonly Link<Entry>[];
  readonly named: () => readonly Entry[];
  readonly strangeTo: (person: Person) => Identifier | undefined;
}

function byVouchedId<Entry extends Person>(
  person: Entry,
  id: Identifier,
  { sender: { name }, credible, named, strangeTo }: Clues<Entry>,
): Match<Entry> {
  const own = credible.filter(({ people }) => people.includes(person)).map((link) => link.id);
  if (isFromLms(id)) {
    // The number in a team's folder is the team's, and may happen to be a participant's too.
    const isAnothers =
      name &&
      person.name &&
      areComparable(name, person.name) &&
      !namesNearlyAgree(name, person.name);
    return isAnothers
      ? {
          doubt: `${id.value} is ${describePerson(person)}, but the folder is called ${name}.`,
          candidates: [person],
        }
      : { person, own, strength: 100, loose: false };
  }
  const agrees = Boolean(name && person.name && namesAgree(name, person.name));
  const others = name && !agrees ? named().filter((other) => other !== person) : [];
  if (others.length > 0) {
    return {
      doubt: `The email ${id.value} belongs to ${describePerson(person)}, but the name to ${listed(others)}.`,
      candidates: [person, ...others],
    };
  }
  const rival = credible.find(({ people }) => !people.includes(person));
  const typed = rival?.id ?? strangeTo(person);
  const whose = rival ? `belongs to ${listed(rival.people)}` : 'is not on the roster';
  return {
    person,
    own,
    listed: exactIds(credible, person),
    strength: 10 + own.length + Number(agrees),
    loose: Boolean(name && person.name && !agrees),
    conflict:
      typed &&
      `The typed id ${typed.value} ${whose}. The email that the form collected outranks it, so this counts for ${describePerson(person)}.`,
  };
}

function byTypedIds<Entry extends Person>({
  sender: { name },
  credible,
  named,
  strangeTo,
}: Clues<Entry>): Match<Entry> {
  const everyone = [...new Set(credible.flatMap(({ people }) => people))];
  const fitting = everyone.filter((one) => credible.every(({ people }) => people.includes(one)));
  const namesakes = name ? named() : [];
  const [person, other] =
    fitting.length > 1 ? fitting.filter((one) => namesakes.includes(one)) : fitting;
  const ids = credible.map(({ id, people }) => `${id.value} belongs to ${listed(people)}`);
  const doubt = (but: string, more: readonly Entry[] = []): Doubt<Entry> => ({
    doubt: `The id ${ids.join(', and ')}${but}.`,
    candidates: [...everyone, ...more],
  });
  if (!person || other) return doubt('');
  if (namesakes.length > 0 && !namesakes.includes(person)) {
    return doubt(`, but the name to ${listed(namesakes)}`, namesakes);
  }
  const canCompare = name && person.name && areComparable(name, person.name);
  const agrees = Boolean(name && person.name && namesAgree(name, person.name));
  if (canCompare && credible.length < 2 && !namesNearlyAgree(name, person.name)) {
    return doubt(`, but the name is ${name}`);
  }
  const strange = strangeTo(person);
  if (strange?.vouched && !agrees) return doubt(`, but the roster has no ${strange.value}`);
  return {
    person,
    own: credible.map(({ id }) => id),
    listed: exactIds(credible, person),
    strength: 2 * credible.length + Number(agrees) - Number(Boolean(strange)) / 2,
    loose: Boolean(name && person.name && !agrees),
    conflict: strange && takenFor(strange, person),
  };
}

function byName<Entry extends Person>({ sender, named, strangeTo }: Clues<Entry>): Match<Entry> {
  const candidates = named();
  const [person, other] = candidates;
  if (!person) return undefined;
  if (other) return { doubt: `The name fits ${listed(candidates)}.`, candidates };
  const strange = strangeTo(person);
  // Without a name beside it, the id was itself the name.
  const own = sender.name ? [] : sender.ids.slice(0, 1);
  return {
    person,
    own,
    listed: own,
    strength: strange ? 0 : accentsClash(sender.name ?? '', person.name ?? '') ? 0.5 : 1,
    loose: sender.ids.some((id) => !own.includes(id) && id.kind !== 'moodle'),
    conflict: strange && takenFor(strange, person),
  };
}

function exactIds<Entry>(links: readonly Link<Entry>[], person: Entry): Identifier[] {
  return links
    .filter(({ domain, people }) => !domain && people.includes(person))
    .map(({ id }) => id);
}

const takenFor = ({ value }: Identifier, person: Person): string =>
  `${value} is not on the roster. The rest fits ${describePerson(person)}, so this counts for them. Check that it is theirs.`;

const isFromLms = ({ kind }: Identifier): boolean => kind === 'canvas' || kind === 'moodle';

/** A folder, or an export, may be called by a name; Canvas puts one before the id. */
function nameWithin({ student, ids }: Sender): string {
  return ids[0]?.kind === 'canvas' ? student.replace(/_\d+$/, '') : student;
}

function listed(people: readonly Person[]): string {
  const more = people.length > 5 ? [`${people.length - 5} more`] : [];
  return [...people.slice(0, 5).map(describePerson), ...more].join(' and ');
}

function domainOf(id: string): string | undefined {
  return isEmail(id) ? studentKey(id).split('@')[1] : undefined;
}

function usersByDomain(ids: readonly string[]): Map<string, number> {
  const users = new Map<string, number>();
  for (const id of new Set(ids.filter(isEmail).map(studentKey))) {
    const domain = domainOf(id) ?? '';
    users.set(domain, (users.get(domain) ?? 0) + 1);
  }
  return users;
}
