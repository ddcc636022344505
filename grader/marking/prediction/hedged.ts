/** What prose around an answer does to its mark. Hedging can lower a score, but not raise it. */
import { blankMark, type Lines, type PredictionMark } from '../mark.ts';
import type { Hedge } from '../reading/hedges.ts';
import { inQuotes } from '../reading/parts.ts';

const ADVICE =
  'Write each printed line on a line of its own, with --- between orders, and nothing else.';

export function inDoubt(
  doubt: string,
  explanation = `looplab cannot tell what this answer means, so it has not marked it. ${doubt}\n\n${ADVICE}`,
): PredictionMark {
  return { ...blankMark('unmarked', explanation), doubt };
}

/** `mark` is for the listed orders alone, and `markWith` adds others as if they were listed. */
export function weighHedges(
  mark: PredictionMark,
  hedges: readonly Hedge[],
  race: boolean,
  markWith: (orders: readonly Lines[]) => PredictionMark,
): PredictionMark {
  const spelt = (...kinds: Hedge['kind'][]) =>
    hedges.flatMap((hedge) =>
      'lines' in hedge && kinds.includes(hedge.kind) ? [hedge.lines] : [],
    );
  const offered = markWith(spelt('offered'));
  const outright = markWith(spelt('offered', 'mentioned'));
  // An order that the prose offers outright may complete a race's answer. It raises no other score.
  const stated = offered.verdict === 'correct' || offered.score <= mark.score ? offered : mark;
  const isAccepted = stated.verdict === 'correct' || stated.verdict === 'possible';
  const namesEveryOrder =
    stated.orders.length === 2 && stated.orders.every(({ lines }) => lines.length === 2);

  const matters: Record<Hedge['kind'], string | false> = {
    offered: false,
    mentioned:
      isAccepted &&
      outright.verdict !== stated.verdict &&
      'mentions another order, which may or may not be meant',
    alternative: !namesEveryOrder && 'points to another order without giving it',
    unsettled: isAccepted && !race && 'leaves the order open',
    rival: isAccepted && !race && 'may be a reason, or may offer another order',
    retraction: 'seems to take the answer back',
    stray: isAccepted && 'may be a remark, or one more printed line',
  };
  const hedge = hedges.find(({ kind }) => matters[kind]);
  if (hedge) return inDoubt(`The text ${inQuotes(hedge.text)} ${matters[hedge.kind]}.`);
  return outright.score < stated.score ? outright : stated;
}
