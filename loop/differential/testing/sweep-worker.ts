/** A process of `scripts/sweep.ts`: it is sent one seed at a time, and answers with what came of it. */
import fc from 'fast-check';
import type { Program } from '../../core/program.ts';
import { type Comparison, compare, searchIsComplete } from './compare.ts';
import { featuresOf, programFor, programs } from './generator.ts';
import { type RealNode, runOnNode } from './real-node.ts';

const SHRINKING_MS = 20_000;

export interface SweepTrial {
  readonly seed: number;
  readonly node: RealNode;
  readonly shrinks: boolean;
  /** Whether to search to the end even if Node printed the default order. */
  readonly measuresSearch: boolean;
}

interface Case extends Comparison {
  readonly program: Program;
}

export interface TrialResult extends Case {
  readonly features: readonly string[];
  readonly complete: boolean | undefined;
}

function judge(node: RealNode, program: Program): Case {
  return { program, ...compare(program, runOnNode(node, program), node.profile) };
}

/** A difference that needs a race may not come again; then the case stays as it was found. */
function shrink({ seed, node }: SweepTrial, found: Case): Case {
  let smallest = found;
  const agrees = fc.property(programs(node.runsTypeScript), (program) => {
    const judged = judge(node, program);
    if (judged.agreement === 'differs') smallest = judged;
    return judged.agreement !== 'differs';
  });
  fc.check(agrees, { seed, numRuns: 1, unbiased: true, interruptAfterTimeLimit: SHRINKING_MS });
  return smallest;
}

function attempt(trial: SweepTrial): TrialResult {
  const { seed, node, shrinks, measuresSearch } = trial;
  const program = programFor(seed, node.runsTypeScript);
  const found = judge(node, program);
  return {
    ...(shrinks && found.agreement === 'differs' ? shrink(trial, found) : found),
    features: featuresOf(program),
    complete: measuresSearch ? searchIsComplete(program, node.profile) : undefined,
  };
}

process.on('message', (trial: SweepTrial) => process.send?.(attempt(trial)));
