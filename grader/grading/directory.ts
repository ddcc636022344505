import type { Person } from '../submissions/roster.ts';
import { studentKey } from '../submissions/submission.ts';

/** Finds a person by any id they go by. Whatever fits two people finds nobody. */
export class Directory<Entry extends Person> {
  private readonly index = new Map<string, Entry | null>();
  private readonly doubtful = new Set<string>();

  constructor(people: readonly Entry[]) {
    for (const person of people) {
      const ids = idsOf(person);
      const keys = [
        `main ${studentKey(person.id)}`,
        ...ids.map((id) => `id ${id}`),
        ...ids.filter(isEmail).map((email) => `mailbox ${mailbox(email)}`),
        ...(person.name ? [`name ${nameKey(person.name)}`] : []),
      ];
      for (const key of new Set(keys)) this.index.set(key, this.index.has(key) ? null : person);
    }
  }

  /** By an id; failing that, an email to its login or a login to its email; failing that, by name. */
  find(person: Person): Entry | undefined {
    const ids = idsOf(person);
    const keys = [
      `main ${studentKey(person.id)}`,
      ...ids.map((id) => `id ${id}`),
      ...ids.map((id) => (isEmail(id) ? `id ${mailbox(id)}` : `mailbox ${id}`)),
    ];
    const byId = keys.map((key) => this.index.get(key)).find(Boolean);
    if (byId) return byId;
    const { id, name = id } = person;
    const byName = this.index.get(`name ${nameKey(name)}`) ?? undefined;
    if (byName && !id.includes(name)) this.doubtful.add(`${id} as ${byName.id}`);
    return byName;
  }

  /** Tells of those found so far who had an unknown id, and may only be namesakes. */
  notes(): string[] {
    const pairs = [...this.doubtful].join(', ');
    return pairs ? [`Matched by name alone, so check them: ${pairs}.`] : [];
  }
}

export function isEmail(id: string): boolean {
  return /^[^\s@]+@[^\s@]+$/.test(id);
}

function idsOf({ id, aliases }: Person): string[] {
  return [id, ...aliases].map(studentKey);
}

function mailbox(email: string): string {
  return email.slice(0, email.indexOf('@'));
}

/** "Last, First" and "First Last" are one name. */
function nameKey(name: string): string {
  return studentKey(name)
    .split(/[\s,]+/)
    .sort()
    .join(' ');
}
