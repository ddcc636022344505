import { programHash } from '../course/program-file.ts';
import type { Evidence, Recording, Runtime } from '../marking/evidence.ts';
import { describeRuntime } from '../marking/evidence.ts';
import { evidenceOf } from './merge-evidence.ts';
import { ProgramRunner, type Subject } from './program-runner.ts';
import type { RealNode } from './real-node.ts';
import { makeRecording } from './recording.ts';

export interface RecordRequest extends Omit<Subject, 'node'> {
  readonly nodes: readonly RealNode[];
  /** Fresh evidence for this program. Its runs are kept, and only what it lacks is run. */
  readonly earlier?: Evidence | undefined;
  /** Replaces the earlier runs of these Nodes. */
  readonly again?: boolean | undefined;
}

const sameRuntime = (a: Runtime, b: Runtime): boolean => describeRuntime(a) === describeRuntime(b);

export async function recordEvidence({
  nodes,
  earlier,
  again,
  ...subject
}: RecordRequest): Promise<Evidence> {
  const kept = (earlier?.recordings ?? []).filter(
    ({ runtime }) => !(again && nodes.some((node) => sameRuntime(node.runtime, runtime))),
  );
  const added: Recording[] = [];
  for (const node of nodes) {
    if ([...kept, ...added].some(({ runtime }) => sameRuntime(runtime, node.runtime))) continue;
    added.push(await makeRecording(new ProgramRunner({ ...subject, node }), undefined));
  }
  return evidenceOf(programHash(subject.program), [...kept, ...added], []);
}
