/** When real runs cannot tell what is ordinary, so that a mark would be a matter of luck. */
import { ORDINARY_SHARE, type SourceKey } from '../answer-key.ts';

/** Why no answer can be marked on these runs. */
export function busyDoubt(runtimes: readonly SourceKey[]): string | undefined {
  const busy = runtimes.find((key) => key.busy);
  return (
    busy &&
    `The machine was busy while ${busy.name} ran this program, and its output depends on timing that our loop cannot vouch for. Run it again on a quiet machine.`
  );
}

/** Why it is open whether one order is enough: another came in about a tenth of the runs. */
export function raceDoubt(runtimes: readonly SourceKey[]): string | undefined {
  for (const { analysis, orders, plainRuns, ordinary } of runtimes) {
    if (analysis !== undefined && !analysis.unseen?.length) continue;
    const margin = 2 * Math.sqrt((ORDINARY_SHARE * (1 - ORDINARY_SHARE)) / plainRuns);
    const isClear = (plain: number): boolean => plain / plainRuns > ORDINARY_SHARE + margin;
    if (ordinary.filter(({ plain }) => isClear(plain)).length !== 1) continue;
    const rival = [...orders.values()].find(({ plain }) => plain > 1 && !isClear(plain));
    if (rival)
      return `Another order came in ${rival.plain} of ${plainRuns} real runs, which is too near a tenth to tell whether this program counts as a race.`;
  }
  return undefined;
}
