import { type AnswerKey, answerKey } from '../marking/answer-key.ts';
import { type Evidence, majorOf, systemName, systemOf, unfitnessOf } from '../marking/evidence.ts';

export interface EvidenceSummary {
  /** One line: the tier and the number of ordinary orders, by version and system. */
  readonly summary: string;
  /** Orders that real Node printed and the loop forbids. */
  readonly faults: readonly string[];
}

export interface Cell {
  readonly name: string;
  readonly key: AnswerKey;
}

/** Each version and system that has runs. */
export function cellsOf(evidence: Evidence): Cell[] {
  const scopes = new Map(
    evidence.recordings.map(({ runtime }) => {
      const scope = { major: majorOf(runtime), system: systemOf(runtime) };
      return [`${systemName(scope.system)} ${scope.major}`, scope];
    }),
  );
  return [...scopes].map(([name, scope]) => ({ name, key: answerKey(evidence, scope) }));
}

export function summarise(evidence: Evidence): EvidenceSummary {
  const unfit = unfitnessOf(evidence.recordings);
  if (unfit)
    return { summary: `fit for a lesson but not for an exercise: it ${unfit}`, faults: [] };
  const cells = cellsOf(evidence);
  const names = new Map<string, string[]>();
  for (const { name, key } of cells) {
    const analysis = key.runtimes[0]?.analysis;
    const tier = analysis
      ? `${analysis.tier}${analysis.complete ? '' : ' (search incomplete)'}`
      : 'not modelled';
    const text = [
      tier,
      key.ordinary.length > 1 && `${key.ordinary.length} ordinary orders`,
      key.runtimes.some(({ busy }) => busy) && 'run on too busy a machine',
    ]
      .filter(Boolean)
      .join(', ');
    names.set(text, [...(names.get(text) ?? []), name]);
  }
  return {
    summary: [...names].map(([text, where]) => `${text} on ${where.join(', ')}`).join('; '),
    faults: cells.flatMap(({ key }) => key.faults),
  };
}
