import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { InputError } from '../../common/input-error.ts';
import { plural } from '../../common/terminal-text.ts';
import { type ProgramPlace, programsIn } from '../../course/programs.ts';
import { goalOf, readSetProgram } from '../../course/task-file.ts';
import { evidencePathOf, readEvidence, writeEvidence } from '../../evidence/evidence-file.ts';
import { type NamedEvidence, writeShard } from '../../evidence/evidence-shard.ts';
import { type EvidenceSummary, summarise } from '../../evidence/evidence-summary.ts';
import { recordEvidence } from '../../evidence/record.ts';
import { majorOf, strippedNotice } from '../../marking/evidence.ts';
import { UnloadableProgram } from '../../runs/program-runner.ts';
import { findNode, type RealNode } from '../../runs/real-node.ts';
import { CORES } from '../../runs/spawn.ts';
import { note, print, printJson } from '../output.ts';

export interface RecordOptions {
  readonly exercises?: readonly string[];
  readonly nodePath?: readonly string[];
  readonly again?: boolean;
  readonly runs: boolean;
  readonly out?: string;
  readonly timeout?: number;
  readonly json?: boolean;
}

interface Recorded extends NamedEvidence, EvidenceSummary {
  readonly changed: boolean;
}

export async function record(paths: readonly string[], options: RecordOptions): Promise<void> {
  if (options.out !== undefined && !options.runs)
    throw new InputError('A shard holds new runs. Leave out --no-runs or --out.');
  const places = programsIn(paths);
  const nodes = options.runs
    ? await Promise.all((options.nodePath ?? [undefined]).map(findNode))
    : [];
  const problems: string[] = [];
  const outcomes = await pLimit(CORES).map(places, async (place) => {
    try {
      const recorded = await recordOne(place, nodes, options);
      if (!options.json && recorded.changed) print(`${recorded.name}: ${recorded.summary}`);
      return [recorded];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (error instanceof UnloadableProgram && needsNewerNode(place, nodes, options))
        note(`Left out: ${error.message}`);
      else problems.push(error.message);
      return [];
    }
  });
  const recorded = outcomes.flat();
  if (options.out !== undefined)
    writeShard(
      options.out,
      recorded.map(({ name, evidence }) => ({ name, evidence })),
    );

  for (const { name, faults } of recorded)
    for (const fault of faults) note(`looplab's fault: ${name}: ${fault}`);
  for (const { name, evidence } of recorded.filter((program) => program.changed)) {
    const stripped = strippedNotice(evidence.recordings);
    if (stripped) note(`${name}: ${stripped}`);
  }
  const changed = recorded.filter((program) => program.changed).length;
  if (options.json)
    printJson({ programs: recorded.map(({ evidence: _, ...rest }) => rest), problems });
  else
    print(
      `Recorded ${plural(changed, 'program')}; ${recorded.length - changed} already up to date.`,
    );
  if (problems.length > 0) throw new InputError(problems.sort().join('\nlooplab: '));
}

async function recordOne(
  { path, name }: ProgramPlace,
  nodes: readonly RealNode[],
  { out, again, timeout }: RecordOptions,
): Promise<Recorded> {
  const program = readSetProgram(path);
  const earlier =
    out === undefined ? readEvidence(evidencePathOf(path), program).evidence : undefined;
  if (earlier === undefined && nodes.length === 0) {
    throw new InputError(`${path} has no runs to keep. Record it without --no-runs.`);
  }
  const evidence = await recordEvidence({
    program,
    path,
    nodes,
    earlier,
    again,
    goal: goalOf(path),
    timeoutSeconds: timeout,
  });
  const changed = !isDeepStrictEqual(evidence, earlier);
  if (changed && out === undefined) writeEvidence(evidencePathOf(path), evidence);
  return { name, evidence, changed, ...summarise(evidence) };
}

/** A matrix runs every program on every Node, even one whose own evidence begins with a later one. */
function needsNewerNode(
  { path }: ProgramPlace,
  nodes: readonly RealNode[],
  { out }: RecordOptions,
): boolean {
  const { evidence } = readEvidence(evidencePathOf(path), readSetProgram(path));
  const oldest = Math.min(...(evidence?.recordings.map(({ runtime }) => majorOf(runtime)) ?? [0]));
  return out !== undefined && nodes.some(({ runtime }) => majorOf(runtime) < oldest);
}
