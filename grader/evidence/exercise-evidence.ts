/** Finds the evidence on which a prediction is marked, and records it if there is none. */

import pLimit from 'p-limit';
import { LOOP_VERSION } from '../../loop/explain/analysis.ts';
import { InputError } from '../common/input-error.ts';
import { progressOf } from '../common/progress.ts';
import type { Note } from '../common/terminal-text.ts';
import { programHash } from '../course/program-file.ts';
import { type AnswerKey, answerKey } from '../marking/answer-key.ts';
import {
  describeRuntime,
  type Evidence,
  likeliestMajor,
  majorOf,
  type RunScope,
  recordingsIn,
  scopeName,
  systemOf,
} from '../marking/evidence.ts';
import type { PredictExercise } from '../marking/exercise.ts';
import { whyUnfair } from '../marking/unfair.ts';
import { findNode, type RealNode } from '../runs/real-node.ts';
import { cachedEvidence, type RunSource } from './evidence-cache.ts';
import { evidencePathOf, readEvidence } from './evidence-file.ts';
import { jsonFilesIn, readShard } from './evidence-shard.ts';
import { mergeEvidence } from './merge-evidence.ts';

export interface EvidenceOptions {
  readonly nodePath?: string;
  /** Shards, evidence files or folders of them, which take the place of an exercise's own. */
  readonly evidence?: readonly string[];
  readonly platform?: string;
  /** Overrides the Node major of every exercise. */
  readonly node?: number;
  readonly cache?: boolean;
  /** In seconds, for one real run. */
  readonly timeout?: number;
}

export interface ScopedEvidence {
  readonly evidence: Evidence;
  readonly scope: RunScope;
}

export interface EvidenceSource {
  /** Throws an `InputError` for a program that cannot be an exercise. */
  evidenceFor(exercise: PredictExercise): Promise<ScopedEvidence & { readonly key: AnswerKey }>;
}

export function evidenceSource(options: EvidenceOptions, note: Note): EvidenceSource {
  const given = jsonFilesIn(options.evidence ?? []).flatMap((path) =>
    readShard(path).programs.map(({ evidence }) => evidence),
  );
  const progress = progressOf('Programs run or searched', note);
  // A search never pauses, so the count can move only if searches take turns.
  const inTurn = pLimit(1);
  let nodeInUse: Promise<RealNode> | undefined;

  async function find(exercise: PredictExercise): Promise<ScopedEvidence> {
    nodeInUse ??= findNode(options.nodePath);
    const node = await nodeInUse;
    const { program, programPath: path } = exercise;
    const asked = options.node ?? exercise.node;
    const stored = readEvidence(evidencePathOf(path), program);
    const scope = { major: asked ?? majorOf(node.runtime), system: options.platform };
    const isStored = stored.evidence && recordingsIn(stored.evidence, scope).length > 0;
    if (options.evidence) {
      const evidence = mergeEvidence(programHash(program), given);
      const chosen = { ...scope, major: asked ?? likeliestMajor(evidence, majorOf(node.runtime)) };
      if (recordingsIn(evidence, chosen).length > 0) return { evidence, scope: chosen };
      const [lack, advice] =
        evidence.recordings.length === 0
          ? [`${path} as it is now`, 'If the program has changed, record it again.']
          : [
              `${path} on ${scopeName(chosen)}`,
              `It has ${runtimesIn(evidence)}. Choose with --node and --platform.`,
            ];
      if (!isStored) throw new InputError(`The evidence given has no runs of ${lack}. ${advice}`);
      note(`The evidence given has no runs of ${lack}, so its own evidence is used.`);
    }
    if (isStored) return { evidence: stored.evidence, scope };
    if (stored.state === 'stale')
      note(`${path} has changed since its evidence was recorded, so that is not used.`);

    const system = systemOf(node.runtime);
    if (majorOf(node.runtime) !== scope.major || (scope.system ?? system) !== system) {
      throw new InputError(
        `${path} has not been run on ${scopeName(scope)}, and the Node in use is ${describeRuntime(node.runtime)}. Name that Node with --node-path, give its runs with --evidence, or mark on this one with --node ${majorOf(node.runtime)}${scope.system ? ' and no --platform' : ''}.`,
      );
    }
    const evidence = await cached(exercise, node.runtime, async () => {
      const { recordEvidence } = await import('./record-evidence.ts');
      return recordEvidence({ program, path, timeoutSeconds: options.timeout, nodes: [node] });
    });
    return { evidence, scope };
  }

  /** An older loop may have called an order guaranteed that is not. The real runs are kept. */
  async function findPresent(exercise: PredictExercise): Promise<ScopedEvidence> {
    const { program, programPath: path } = exercise;
    const { evidence: earlier, scope } = await find(exercise);
    if (earlier.models.every(({ analysis }) => analysis.loopVersion >= LOOP_VERSION))
      return { evidence: earlier, scope };
    const evidence = await inTurn(cached, exercise, earlier.recordings, async () => {
      note(
        `${path} was analysed by an older loop, and is searched again. "looplab record" saves that.`,
      );
      const { recordEvidence } = await import('./record-evidence.ts');
      return recordEvidence({ program, path, earlier, nodes: [] });
    });
    return { evidence, scope };
  }

  function cached(
    { program, programPath: path }: PredictExercise,
    origin: RunSource,
    make: () => Promise<Evidence>,
  ): Promise<Evidence> {
    return options.cache === false ? make() : cachedEvidence({ program, path, origin }, make, note);
  }

  return {
    async evidenceFor(exercise) {
      const { evidence, scope } = await progress(findPresent(exercise));
      const key = answerKey(evidence, scope);
      const unfair = whyUnfair(evidence, scope, key);
      if (unfair === undefined) return { evidence, scope, key };
      throw new InputError(`${exercise.programPath} cannot be an exercise, because it ${unfair}`);
    },
  };
}

function runtimesIn({ recordings }: Evidence): string {
  const names = recordings.map(({ runtime }) =>
    scopeName({ major: majorOf(runtime), system: systemOf(runtime) }),
  );
  return [...new Set(names)].join(', ');
}
