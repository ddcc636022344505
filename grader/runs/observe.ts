import type { ObservedOrder } from '../marking/evidence.ts';
import type { ProgramRunner } from './program-runner.ts';
import { Provoker } from './provoker.ts';
import { tally } from './recording.ts';

const DEFAULT_RUNS = 20;
const PLAIN_SHARE = 0.2;

export async function observePlain(
  runner: ProgramRunner,
  runs = DEFAULT_RUNS,
): Promise<ObservedOrder[]> {
  return tally([await runner.first(), ...(await runner.repeat(runs - 1))], []);
}

export async function observeProvoked(
  runner: ProgramRunner,
  runs = DEFAULT_RUNS,
): Promise<ObservedOrder[]> {
  const plain = [await runner.first(), ...(await runner.repeat(Math.ceil(runs * PLAIN_SHARE) - 1))];
  const provoked = await new Provoker(runner, [], plain).take(runs - plain.length);
  return tally(
    [...plain, ...(await runner.repeat(runs - plain.length - provoked.length))],
    provoked,
  );
}
