import { groupBy } from '../common/lists.ts';
import { type Submission, studentKey } from '../submissions/submission.ts';
import type { Group } from './grading.ts';

/** Where two share an id, each gets a detail after it, such as a name, that later downloads keep. */
export function withDistinctIds(groups: readonly Group[], taken: readonly string[]): Group[] {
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
    const holders = groupBy([...new Set(taken.map(studentKey)), ...ids], studentKey);
    return (id: string) => holders.get(studentKey(id))?.length ?? 0;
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
