/** Weighs what one file or row says of itself against a roster: a vouched id, typed ids, or a name. */

import type { Person } from '../submissions/roster.ts';
import { type Identifier, isEmail, type Sender, studentKey } from '../submissions/submission.ts';
import { accentsClash, namesAgree, namesClash } from './names.ts';

export interface Claim<Entry> {
  readonly person: Entry;
  /** Higher for better evidence, to choose between two who claim to be one person. */
  readonly strength: number;
  /** The sender's ids that are this person's. */
  readonly own: readonly Identifier[];
  /** Those of `own` that are on the roster exactly. */
  readonly listed?: readonly Identifier[];
  /** Something that speaks against the match. */
  readonly conflict?: string;
  /** It rests on a name alone, or the name differs. */
  readonly loose: boolean;
}

export interface Doubt<Entry> {
  readonly doubt: string;
  readonly candidates: readonly Entry[];
}

/** Undefined for someone whom the roster does not know at all. */
export type Match<Entry> = Claim<Entry> | Doubt<Entry> | undefined;

export interface RosterLink<Entry> {
  readonly id: Identifier;
  readonly people: readonly Entry[];
  /** For an email that fits only by the part before its @. */
  readonly domain?: string;
}

export const describePerson = ({ id, name }: Pick<Person, 'id' | 'name'>): string =>
  name && name !== id ? `${id} (${name})` : id;

export interface Clues<Entry> {
  readonly sender: Sender;
  readonly credible: readonly RosterLink<Entry>[];
  readonly named: () => readonly Entry[];
  readonly isSurelyTheirs: (id: Identifier) => boolean;
  readonly strangeTo: (person: Person) => Identifier | undefined;
}

export function byVouchedId<Entry extends Person>(
  person: Entry,
  id: Identifier,
  { sender: { name }, credible, named, strangeTo, isSurelyTheirs }: Clues<Entry>,
): Match<Entry> {
  const own = credible.filter(({ people }) => people.includes(person)).map((link) => link.id);
  const isOtherName = namesClash(name, person.name);
  if (isFromLms(id)) {
    // The number in a team's folder is the team's, and may happen to be a participant's too.
    return id.kind === 'moodle' && isOtherName
      ? {
          doubt: `${id.value} is ${describePerson(person)}, but the folder is called ${name}.`,
          candidates: [person],
        }
      : { person, own, strength: 100, loose: false };
  }
  const agrees = namesAgree(name, person.name);
  const others = name && !agrees ? named().filter((other) => other !== person) : [];
  if (others.length > 0) {
    return {
      doubt: `The email ${id.value} belongs to ${describePerson(person)}, but the name to ${describePeople(others)}.`,
      candidates: [person, ...others],
    };
  }
  if (isOtherName && own.length < 2) {
    const cause = `The email ${id.value} fits ${describePerson(person)}, but the name is ${name}.`;
    // A nickname is likelier than a stranger, once the email is surely theirs.
    if (!isSurelyTheirs(id)) return { doubt: cause, candidates: [person] };
    const conflict = `${cause} It counts for them. Check that it is theirs.`;
    return { person, own, listed: exactIds(credible, person), strength: 10, loose: true, conflict };
  }
  const rival = credible.find(({ people }) => !people.includes(person));
  const typed = rival?.id ?? strangeTo(person);
  const whose = rival ? `belongs to ${describePeople(rival.people)}` : 'is not on the roster';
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

export function byTypedIds<Entry extends Person>({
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
  const ids = credible.map(({ id, people }) => `${id.value} belongs to ${describePeople(people)}`);
  const doubt = (but: string, more: readonly Entry[] = []): Doubt<Entry> => ({
    doubt: `The id ${ids.join(', and ')}${but}.`,
    candidates: [...everyone, ...more],
  });
  if (!person || other) return doubt('');
  if (namesakes.length > 0 && !namesakes.includes(person)) {
    return doubt(`, but the name to ${describePeople(namesakes)}`, namesakes);
  }
  const agrees = namesAgree(name, person.name);
  if (credible.length < 2 && namesClash(name, person.name)) {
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

export function byNameAlone<Entry extends Person>({
  sender,
  named,
  strangeTo,
}: Clues<Entry>): Match<Entry> {
  const candidates = named();
  const [person, other] = candidates;
  if (!person) return undefined;
  if (other) return { doubt: `The name fits ${describePeople(candidates)}.`, candidates };
  const known = [person.id, ...person.aliases];
  // Without a name beside it, the id was itself the name.
  const own = sender.name ? [] : sender.ids.slice(0, 1);
  const isLikeTheirs = ({ value }: Identifier) =>
    /\d/.test(value) && known.some((id) => shapeOf(id) === shapeOf(value));
  const strange =
    strangeTo(person) ?? sender.ids.find((id) => !own.includes(id) && isLikeTheirs(id));
  // An email contradicts nothing where the roster has none for them.
  if (strange && (!isEmail(strange.value) || known.some(isEmail))) {
    return {
      doubt: `The name fits ${describePerson(person)}, but ${strange.value} is not theirs on the roster.`,
      candidates,
    };
  }
  return {
    person,
    own,
    listed: own,
    strength: strange ? 0 : accentsClash(sender.name ?? '', person.name ?? '') ? 0.5 : 1,
    loose: sender.ids.some((id) => !own.includes(id) && id.kind !== 'moodle'),
    conflict: strange && takenFor(strange, person),
  };
}

function exactIds<Entry>(links: readonly RosterLink<Entry>[], person: Entry): Identifier[] {
  return links
    .filter(({ domain, people }) => !domain && people.includes(person))
    .map(({ id }) => id);
}

const shapeOf = (id: string): string => studentKey(id).replace(/\d/g, '9').replace(/\p{L}/gu, 'a');

const takenFor = ({ value }: Identifier, person: Person): string =>
  `${value} is not on the roster. The rest fits ${describePerson(person)}, so this counts for them. Check that it is theirs.`;

export const isFromLms = ({ kind }: Identifier): boolean => kind === 'canvas' || kind === 'moodle';

export function describePeople(people: readonly Person[]): string {
  const more = people.length > 5 ? [`${people.length - 5} more`] : [];
  return [...people.slice(0, 5).map(describePerson), ...more].join(' and ');
}
