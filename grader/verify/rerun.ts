/** Runs a program again on real Node, and holds the result against its evidence and the loop. */

import { type OrderSearch, RACE_COST } from '../../loop/core/orders.ts';
import { answerKey } from '../marking/answer-key.ts';
import {
  describeRuntime,
  type Evidence,
  majorOf,
  recordingsIn,
  sumOrders,
  systemOf,
  unfitnessOf,
} from '../marking/evidence.ts';
import { outputKey } from '../marking/lines.ts';
import { isAmong, quoteOrder } from '../marking/whole-order.ts';
import type { ProgramRunner, RealRun } from '../runs/program-runner.ts';
import { Provoker } from '../runs/provoker.ts';

/** A busy machine can make any run print a rare order, but not this many in a row. */
const PATIENCE = { plain: 15, provoked: 25 };

/** Returns what fell short. `analysis` is the loop's present one, for this Node. */
export async function rerun(
  runner: ProgramRunner,
  evidence: Evidence,
  analysis: OrderSearch,
): Promise<string[]> {
  const { runtime } = runner.subject.node;
  const scope = { major: majorOf(runtime), system: systemOf(runtime) };
  const recorded = sumOrders(recordingsIn(evidence, scope));
  const first = await runner.first();
  const node = describeRuntime(runtime);

  const statuses = new Set([...recorded, ...analysis.orders].map(({ exitCode }) => exitCode));
  const ending =
    recorded.length === 0 || statuses.has(first.exitCode)
      ? []
      : [
          `${node} now exits with status ${first.exitCode}, which the evidence never saw. Mend the program, or run "looplab record --again".`,
        ];
  // Times and random values differ in every run, so only the exit status can be compared.
  if (unfitnessOf(evidence.recordings)) return ending;

  const runs = [first];
  const failures = [...ending];
  if (recorded.length > 0) {
    const key = answerKey(evidence, scope);
    const seen = key.runtimes.flatMap(({ accepted }) =>
      accepted.filter(({ plain, provoked }) => plain + provoked > 0),
    );
    const agrees = (): boolean =>
      runs.some(({ lines }) => seen.some(({ id }) => id === key.keyed(lines).id));
    while (!agrees() && runs.length < PATIENCE.plain) runs.push(await runner.run());
    if (!agrees()) {
      const provoker = new Provoker(
        runner,
        seen.flatMap(({ listed }) => listed ?? []),
        [],
      );
      runs.push(...(await provoker.take(PATIENCE.provoked, () => provoker.shown > 0)));
    }
    if (!agrees() && !hasCheapRun(runs, analysis, recorded)) {
      failures.push(
        `${node} now prints ${quoteOrder(first)}, and in ${runs.length} runs never what the evidence says. Run "looplab record --again".`,
      );
    }
  }
  if (analysis.complete) {
    const isListed = isAmong(analysis.orders);
    const stray = runs.find((run) => !isListed(run));
    if (stray)
      failures.push(
        `${node} printed an order that our loop forbids: ${quoteOrder(stray)}. That is looplab's fault.`,
      );
  }
  return failures;
}

/** In a race of many orders a new run may match no old one. Both being cheap on the loop is enough. */
function hasCheapRun(
  runs: readonly RealRun[],
  analysis: OrderSearch,
  recorded: readonly Pick<RealRun, 'lines'>[],
): boolean {
  const cheap = new Set(
    analysis.orders.filter(({ cost }) => cost <= RACE_COST).map(({ lines }) => outputKey(lines)),
  );
  return [runs, recorded].every((outputs) =>
    outputs.some(({ lines }) => cheap.has(outputKey(lines))),
  );
}
