import type { StoredAnalysis } from '../../../grader/marking/evidence.ts';
import { howItWasRead } from '../../../grader/marking/how-read.ts';
import { markByLoop } from '../../../grader/marking/prediction/mark-prediction.ts';
import { type PossibleOrder, RACE_COST } from '../../../loop/core/orders.ts';
import type { Program } from '../../../loop/core/program.ts';
import { describeChange } from '../../../loop/explain/difference.ts';
import { callout, element, find, prose } from '../../shared/dom.ts';
import { verdictBadge } from '../../shared/verdicts.ts';

/** Marks the prediction in a quiz. Says whether it was marked, so the output may now be shown. */
export async function markQuiz(
  root: HTMLElement,
  program: Program,
  analyse: () => Promise<StoredAnalysis>,
): Promise<boolean> {
  const answer = find<HTMLTextAreaElement>(root, 'textarea').value;
  const outcome = find(root, '.verdict');
  const refuse = (text: string): false => {
    outcome.replaceChildren(callout('warn', text));
    return false;
  };
  outcome.replaceChildren();
  if (answer.trim() === '')
    return refuse('Write your prediction first. For no output, write (nothing).');

  const analysis = await analyse();
  if (analysis.stop) return refuse(`This program cannot be a quiz. ${analysis.stop.message}`);
  const mark = markByLoop(answer, analysis, { program });
  const { verdict, explanation } = mark;
  if (verdict === 'unmarked') return refuse(explanation);
  if (verdict === 'wrong' && !analysis.complete) {
    refuse(
      `Not marked: the loop did not find that order, but could not try them all. ${analysis.incompleteReason ?? ''}`,
    );
    return true;
  }
  outcome.replaceChildren(
    element('p', { class: 'answer' }, verdictBadge(verdict), ' according to our loop'),
    ...[...explanation.split('\n\n'), howItWasRead(mark), raceOutsideStdout(analysis)]
      .filter(Boolean)
      .map((paragraph) => element('p', {}, ...prose(paragraph))),
  );
  return true;
}

/** Points out a race that a prediction cannot show, because it is in stderr or the exit status. */
function raceOutsideStdout({ orders }: StoredAnalysis): string {
  const firstToPrint = new Map<string, PossibleOrder>();
  for (const order of orders.filter(({ cost }) => cost <= RACE_COST)) {
    const twin = firstToPrint.get(JSON.stringify(order.lines));
    if (twin) return `Outside stdout, this program races. ${describeChange(twin, order)}`;
    firstToPrint.set(JSON.stringify(order.lines), order);
  }
  return '';
}
