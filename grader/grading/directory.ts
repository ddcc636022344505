import { groupBy } from '../common/lists.ts';
import type { Person } from '../submissions/roster.ts';
import { type Identifier, isEmail, studentKey } from '../submissions/submission.ts';
import { nameKeys } from './names.ts';

/** Looks people up by whatever they go by. Each look-up gives everyone who fits. */
export class Directory<Entry extends Person> {
  private readonly people: readonly Entry[];
  private readonly byId: ReadonlyMap<string, Entry[]>;
  private byName: ReadonlyMap<string, Entry[]> | undefined;

  constructor(people: readonly Entry[]) {
    this.people = people;
    this.byId = groupBy(people, (person) => {
      const ids = [person.id, ...person.aliases].map(studentKey);
      return [
        `main ${ids[0]}`,
        ...ids.map((id) => `id ${id}`),
        ...ids.map((id) => (isEmail(id) ? `mailbox ${mailbox(id)}` : `number ${unpadded(id)}`)),
        ...(person.canvasId ? [`canvas ${person.canvasId}`, `quiz ${quizStem(person)}`] : []),
      ];
    });
  }

  /** For what the instructor typed. Whatever fits two people finds nobody. */
  find(text: string): Entry | undefined {
    const lookUps = [
      () => this.all(`main ${studentKey(text)}`),
      () => this.withId({ kind: 'typed', value: text }),
      () => this.withLikeId(text),
      () => this.named(text),
    ];
    for (const lookUp of lookUps) {
      const [only, other] = lookUp();
      if (only) return other ? undefined : only;
    }
    return undefined;
  }

  /** `called` is how a Canvas upload's name begins: in `lee2_7001`, the 2 may be part of either. */
  withId({ kind, value }: Identifier, called = ''): readonly Entry[] {
    const all = this.all(`id ${studentKey(value)}`);
    if (kind !== 'canvas') return all;
    const byStem = this.all(`quiz ${called.replaceAll('_', '')}`);
    const exact = byStem.length > 0 ? byStem : this.all(`canvas ${value}`);
    return exact.length > 0 ? exact : all.filter(({ canvasId }) => canvasId === undefined);
  }

  /** An email to its login, a login to its email, or a number that a spreadsheet has unpadded. */
  withLikeId(id: string): readonly Entry[] {
    const key = studentKey(id);
    if (isEmail(key)) return this.all(`id ${mailbox(key)}`);
    return [...new Set([...this.all(`mailbox ${key}`), ...this.all(`number ${unpadded(key)}`)])];
  }

  named(name: string): readonly Entry[] {
    this.byName ??= groupBy(this.people, (person) => keysOf(person.name ?? person.id));
    return [...new Set(keysOf(name).flatMap((key) => this.byName?.get(key) ?? []))];
  }

  private all(key: string): readonly Entry[] {
    return this.byId.get(key) ?? [];
  }
}

/** Ids that differ in punctuation are different ids, so only what looks like a name counts as one. */
function keysOf(name: string): string[] {
  return isEmail(name) || /^\S*\d\S*$/.test(name) ? [] : nameKeys(name);
}

const mailbox = (email: string): string => email.slice(0, email.indexOf('@'));

const unpadded = (id: string): string => id.replace(/^0+(?=\d+$)/, '');

/** How Canvas starts the name of an upload to a quiz, less its underscores. */
function quizStem({ name = '', canvasId }: Person): string {
  return `${name}${canvasId}`.replace(/[^-a-z\d]/gi, '').toLowerCase();
}
