import { programHash } from '../course/program-file.ts';
import {
  analysisFor,
  describeRuntime,
  type Evidence,
  profileNameOf,
  type Runtime,
  type StoredAnalysis,
} from '../marking/evidence.ts';
import { evidenceOf, type ProfileAnalysis } from './merge-evidence.ts';
import { analysisOf } from './model.ts';
import { ProgramRunner, type Subject } from './program-runner.ts';
import type { RealNode } from './real-node.ts';
import { makeRecording, topUp } from './recording.ts';

export interface RecordRequest extends Omit<Subject, 'node'> {
  readonly nodes: readonly RealNode[];
  /** Fresh evidence for this program. Its runs are kept, and only what it lacks is run. */
  readonly earlier?: Evidence | undefined;
  /** Replaces the earlier runs of these Nodes. */
  readonly again?: boolean | undefined;
}

const sameRuntime = (a: Runtime, b: Runtime): boolean => describeRuntime(a) === describeRuntime(b);

/** The loop's analysis is always made afresh, for every Node that has runs. */
export async function recordEvidence({
  nodes,
  earlier,
  again,
  ...subject
}: RecordRequest): Promise<Evidence> {
  const kept = (earlier?.recordings ?? []).filter(
    ({ runtime }) => !(again && nodes.some((node) => sameRuntime(node.runtime, runtime))),
  );
  const known = new Map<string, ProfileAnalysis>();
  const analyse = (runtime: Runtime): StoredAnalysis => {
    const profile = profileNameOf(runtime);
    const name = JSON.stringify(profile);
    const entry = known.get(name) ?? [profile, analysisOf(subject.program, profile)];
    known.set(name, entry);
    return entry[1];
  };

  const recordings = [...kept];
  for (const node of nodes) {
    const runner = new ProgramRunner({ ...subject, node });
    const own = recordings.filter(({ runtime }) => sameRuntime(runtime, node.runtime));
    // Real Node refuses a program that never ends sooner than the loop's limits do.
    if (own.length === 0) await runner.first();
    const analysis = analyse(node.runtime);
    if (own.length === 0) {
      recordings.push(await makeRecording(runner, analysis.stop ? undefined : analysis));
    } else if (
      linesListed(analysis) !==
      linesListed(earlier && analysisFor(earlier, profileNameOf(node.runtime)))
    ) {
      recordings.push(...(await topUp(runner, analysis, own)));
    }
  }
  for (const { runtime } of kept) analyse(runtime);
  return evidenceOf(programHash(subject.program), recordings, [...known.values()]);
}

function linesListed(analysis: StoredAnalysis | undefined): string {
  return JSON.stringify(analysis?.orders.map(({ lines, cost }) => [lines, cost]));
}
