/** Looks for an order that fails on our loop, and then makes real Node fail in the same way. */
import type { Failure } from '../../../loop/core/failure.ts';
import type { SearchOptions } from '../../../loop/core/orders.ts';
import type { Profile } from '../../../loop/core/profile/profile.ts';
import type { SetProgram } from '../../course/program-file.ts';
import { profileNameOf } from '../../marking/evidence.ts';
import { profileNamed } from '../model.ts';
import { ProgramRunner } from '../program-runner.ts';
import { findNode } from '../real-node.ts';
import { LONGEST_STALL_MS, type Reproduction, reproduce } from '../reproduce.ts';
import type { Searcher } from './searcher.ts';

export interface FailingRequest {
  readonly path: string;
  readonly program: SetProgram;
  readonly settings: SearchOptions & { readonly profile: Profile };
  /** Whether the user has chosen the profile. If not, the real Node's is searched too. */
  readonly choseProfile: boolean;
  readonly nodePath?: string | undefined;
  readonly timeout?: number | undefined;
}

/** `repeatable` is the real Node's own failure, if it is worth the user's while to try it again. */
export async function findAndReproduce(searcher: Searcher, request: FailingRequest) {
  const { path, program, settings, choseProfile, nodePath } = request;
  const node = await findNode(nodePath);
  const real = profileNamed(profileNameOf(node.runtime));
  const searchOn = async (profile: Profile) => {
    const search = await searcher.run('findFailure', program, { ...settings, profile });
    return { profile, search };
  };
  const first = await searchOn(nodePath !== undefined && !choseProfile ? real : settings.profile);
  // A schedule belongs to one profile, so real Node is steered by a search of its own.
  const wantsReal = first.search.failure !== null || (!choseProfile && first.search.complete);
  const own = isSame(first.profile, real) ? first : wantsReal ? await searchOn(real) : undefined;
  const shown = first.search.failure || !own || own.search.stop ? first : own;
  const majors = [...new Set([first, shown].map(({ profile }) => profile.major))];
  const { failure } = shown.search;
  if (failure === null) return { ...shown, majors, failure };

  const target = own?.search.failure;
  const runner = new ProgramRunner({ program, path, node, timeoutSeconds: request.timeout });
  const reproduction = await tryOnRealNode(runner, target, searcher.wasInterrupted);
  const isRepeatable = target?.exitCode && (reproduction.run || target.cost <= LONGEST_STALL_MS);
  return { ...shown, failure, node, reproduction, repeatable: isRepeatable ? target : undefined };
}

const isSame = (a: Profile, b: Profile): boolean =>
  a.major === b.major &&
  a.platform === b.platform &&
  JSON.stringify(a.libuv) === JSON.stringify(b.libuv);

async function tryOnRealNode(
  runner: ProgramRunner,
  target: Failure | null | undefined,
  wasInterrupted: boolean,
): Promise<Reproduction> {
  if (target?.exitCode && !wasInterrupted) return reproduce(runner, target);
  const obstacle = wasInterrupted
    ? 'The search was interrupted.'
    : target
      ? 'A run that never ends cannot be told from one that was steered wrongly.'
      : 'The search found no failing order for that version and system.';
  return { run: undefined, runs: 0, obstacle };
}
