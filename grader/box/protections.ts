import { InputError } from '../common/input-error.ts';
import { columns } from '../common/terminal-text.ts';

export interface Protection {
  readonly name: string;
  readonly inForce: boolean;
  /** What provides it, or what is missing. */
  readonly detail: string;
}

/** The tools beyond Node itself that were seen to work on this system. */
export interface Walls {
  readonly bubblewrap: boolean;
  readonly prlimit: boolean;
}

/** Counts only what would hold against code that had broken out of the loop and of its realm. */
export function protectionsOf({ bubblewrap, prlimit }: Walls): Protection[] {
  const always = (name: string, detail: string) => ({ name, inForce: true, detail });
  const walled = (name: string, detail: string, without: string) => ({
    name,
    inForce: bubblewrap,
    detail: bubblewrap ? detail : `${without}; needs bubblewrap`,
  });
  return [
    always('process', 'one for each answer, which can start no other'),
    always('time and output', 'counted steps, a deadline and a cap on what comes back'),
    {
      name: 'memory',
      inForce: prlimit,
      detail: prlimit
        ? 'the heap and buffers are capped'
        : 'only the heap is capped; needs prlimit',
    },
    always(
      'files',
      `Node's permission model${bubblewrap ? ', in a file system that holds only Node' : ''}`,
    ),
    always('environment', 'no variable is passed on'),
    walled('network', 'a namespace with no way out', 'only the loop and its realm keep it closed'),
    walled('signals', 'no other process is visible', 'only the loop and its realm keep them in'),
  ];
}

export function describeProtections(protections: readonly Protection[]): string {
  const rows = protections.map(({ name, inForce, detail }) => [
    name,
    inForce ? 'in force' : 'PARTIAL',
    detail,
  ]);
  return ["Protections around students' code:", ...columns(rows)].join('\n  ');
}

export function requireProtections(
  protections: readonly Protection[],
  allowPartial: boolean,
): void {
  const partial = protections.filter(({ inForce }) => !inForce).map(({ name }) => name);
  if (partial.length === 0 || allowPartial) return;
  throw new InputError(
    `Students' code cannot be fully contained on this system (partial: ${partial.join(', ')}). Grade on Linux with bubblewrap and util-linux installed, or accept the risk with --allow-partial-box.`,
  );
}
