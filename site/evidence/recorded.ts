import { relative } from 'node:path';
import { readSetProgram } from '../../grader/course/task-file.ts';
import { evidencePathOf, readEvidence } from '../../grader/evidence/evidence-file.ts';
import {
  analysisFor,
  type Evidence,
  profileNameOf,
  type RunScope,
  recordingsIn,
} from '../../grader/marking/evidence.ts';
import { packageRoot } from '../../library/package-root.ts';

/** A page shows only what real Node printed, so without fresh runs on `majors` the build fails. */
export function loadRecorded(path: string, majors: readonly number[] = []) {
  const program = readSetProgram(path);
  const { state, evidence } = readEvidence(evidencePathOf(path), program);
  const name = relative(packageRoot, path);
  if (!evidence) {
    const fault =
      state === 'stale' ? 'has changed since its evidence was recorded' : 'has no evidence';
    throw new Error(`${name} ${fault}. Run: looplab record ${name}`);
  }
  const major = majors.find((major) => recordingsIn(evidence, { major }).length === 0);
  if (major !== undefined) {
    throw new Error(
      `${name} was never run on Node ${major}. Run: looplab record ${name} --node-path <Node ${major}>`,
    );
  }
  return { program, evidence };
}

/** The part of the evidence that a mark depends on. */
export function within(scope: RunScope, evidence: Evidence): Evidence {
  const recordings = recordingsIn(evidence, scope);
  const used = recordings.map(({ runtime }) => analysisFor(evidence, profileNameOf(runtime)));
  return {
    ...evidence,
    recordings,
    models: evidence.models.filter(({ analysis }) => used.includes(analysis)),
  };
}
