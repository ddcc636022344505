import type { OrderSearch } from '../../loop/core/orders.ts';
import { NODE_MAJORS, RELEASES } from '../../loop/core/profile/versions.ts';
import { programHash } from '../course/program-file.ts';
import {
  analysisFor,
  describeRuntime,
  type Evidence,
  lacksStderr,
  profileNameOf,
  type RealRuntime,
} from '../marking/evidence.ts';
import { analysesOf, searchDigest } from '../runs/model.ts';
import { ProgramRunner, type RunSubject } from '../runs/program-runner.ts';
import type { RealNode } from '../runs/real-node.ts';
import { evidenceOf } from './merge-evidence.ts';
import { chaseGoal, makeRecording, topUp } from './recording.ts';

export interface RecordingRequest extends Omit<RunSubject, 'node'> {
  readonly nodes: readonly RealNode[];
  /** Fresh evidence for this program. Its runs are kept, and only what it lacks is run. */
  readonly earlier?: Evidence;
  /** Replaces the earlier runs of these Nodes. */
  readonly again?: boolean;
  /** The bug of a `schedule` exercise, which is provoked whatever it costs. */
  readonly goal?: readonly string[];
}

/** Analysed even where they were not run, so that a difference between versions can be pointed out. */
const CURRENT_MAJORS = NODE_MAJORS.filter((major) => major >= 20);
/** A search that took more replays than this is not repeated for versions that were not run. */
const QUICK_SEARCH = 300;

const sameRuntime = (a: RealRuntime, b: RealRuntime): boolean =>
  describeRuntime(a) === describeRuntime(b);

const mayUseStderr = ({ complete, orders }: OrderSearch): boolean =>
  !complete || orders.some(({ stderr }) => stderr.length > 0);

/** The loop's analysis is always made afresh. */
export async function recordEvidence({
  nodes,
  earlier,
  again,
  goal,
  ...subject
}: RecordingRequest): Promise<Evidence> {
  const recordings = (earlier?.recordings ?? []).filter(
    ({ runtime, stripped, busy }) =>
      !nodes.some(
        (node) =>
          sameRuntime(node.runtime, runtime) && (again || busy || (stripped && node.stripsTypes)),
      ),
  );
  const analyses = analysesOf(subject.program);
  for (const node of nodes) {
    const runner = new ProgramRunner({ ...subject, node });
    const own = recordings.filter(({ runtime }) => sameRuntime(runtime, node.runtime));
    // A real run goes first, since it gives up on an endless program sooner than the loop does.
    if (own.length === 0) await runner.first();
    const profile = profileNameOf(node.runtime);
    const analysis = analyses.of(profile);
    if (own.length === 0 || (own.every(lacksStderr) && mayUseStderr(analysis))) {
      recordings.push(await makeRecording(runner, analysis.stop ? undefined : analysis));
    } else if (searchDigest(analysis) !== searchDigest(earlier && analysisFor(earlier, profile))) {
      recordings.push(...(await topUp(runner, analysis, own)));
    }
    if (goal) {
      const soFar = recordings.filter(({ runtime }) => sameRuntime(runtime, node.runtime));
      recordings.push(...(await chaseGoal(runner, analysis, soFar, goal)));
    }
  }
  const made = recordings.map(({ runtime }) => analyses.of(profileNameOf(runtime)));
  if (made.every(({ complete, replays }) => complete && replays <= QUICK_SEARCH)) {
    const run = analyses.all.flatMap(([{ major, platform }]) =>
      platform === 'linux' ? major : [],
    );
    for (const major of CURRENT_MAJORS.filter((other) => !run.includes(other)))
      analyses.of({ major, platform: 'linux', uv: RELEASES[major].uv });
  }
  return evidenceOf(programHash(subject.program), recordings, analyses.all);
}
