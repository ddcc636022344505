import type { Person } from '../submissions/roster.ts';
import { studentKey } from '../submissions/submission.ts';

/** Finds a person by any id they go by. Whatever fits two people finds nobody. */
export class Directory<Entry extends Person> {
  private readonly index = new Map<string, Entry | null>();
  private readonly doubtful = new Set<string>();
  private readonly namesakes = new Set<string>();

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
    return this.findAll([person])[0];
  }

  /** Namesakes with different ids are not taken for one person: none of them is found by name. */
  findAll(people: readonly Person[]): (Entry | undefined)[] {
    const matches = people.map((person) => {
      const { id, name = id } = person;
      const byId = this.byId(person);
      return { id, name, byId, byName: byId ? null : this.index.get(`name ${nameKey(name)}`) };
    });
    const claimants = new Map<Entry, Map<string, string>>();
    for (const { id, name, byName } of matches) {
      if (!byName || id === name) continue;
      claimants.set(byName, (claimants.get(byName) ?? new Map()).set(studentKey(id), id));
    }
    return matches.map(({ id, name, byId, byName }) => {
      if (!byName) return byId;
      const rivals = [...(claimants.get(byName)?.values() ?? [])];
      if (rivals.length > 1) {
        this.namesakes.add(`${rivals.join(' and ')} (${byName.id})`);
        return undefined;
      }
      if (!id.includes(name)) this.doubtful.add(`${id} as ${byName.id}`);
      return byName;
    });
  }

  /** Tells of those looked up so far who had an unknown id and a known name. */
  notes(): string[] {
    const lists = [
      ['Matched by name alone, so check them', this.doubtful],
      ["Not matched, since several have one person's name", this.namesakes],
    ] as const;
    return lists.flatMap(([what, who]) => (who.size > 0 ? `${what}: ${[...who].join(', ')}.` : []));
  }

  private byId(person: Person): Entry | undefined {
    const ids = idsOf(person);
    const keys = [
      `main ${studentKey(person.id)}`,
      ...ids.map((id) => `id ${id}`),
      ...ids.map((id) => (isEmail(id) ? `id ${mailbox(id)}` : `mailbox ${id}`)),
    ];
    return keys.map((key) => this.index.get(key)).find(Boolean) ?? undefined;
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
